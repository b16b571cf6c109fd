# Needs only Python 3.11+ and make. Without uv on the PATH, it puts one into .tools/.
PYTHON ?= python3
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)
export UV
# A new environment takes the system's Python if it can. One from pyenv is often a quarter slower.
SYSTEM_PYTHON := $(shell /usr/bin/python3 -c 'import sys, tomllib; print(sys.executable)' 2>/dev/null)
ifneq ($(if $(wildcard .venv),,$(SYSTEM_PYTHON)),)
export UV_PYTHON ?= $(SYSTEM_PYTHON)
endif
unexport PYTHONDONTWRITEBYTECODE
RUN := $(UV) run --frozen

.PHONY: run test test-postgres test-outside lint benchmark messages wheel

run: | $(UV)
	$(RUN) --no-dev wordguess serve $(ARGS)

test: | $(UV)
	$(RUN) --extra postgres pytest -n auto $(ARGS)

# Without the browser, on a PostgreSQL server that is started on loopback and removed afterwards.
test-postgres: | $(UV)
	$(RUN) --extra postgres python -m tests.support.postgres pytest -n auto --ignore tests/browser -m 'not benchmark and not outside' $(ARGS)

# The slow tests, packaging, the proxies, Firefox and WebKit, and the solvers' strength on other people's lists.
test-outside: | $(UV)
	$(RUN) --extra postgres pytest -n auto -m 'outside or slow' $(ARGS)

benchmark: | $(UV)
	$(RUN) --extra postgres pytest -m benchmark -q -s $(ARGS)

lint: | $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) djlint templates --lint
	$(RUN) lint-imports
	$(RUN) django-admin makemigrations --check --dry-run --settings tests.settings --pythonpath .

# Needs gettext. The compiled catalogues are committed, so that an install doesn't.
messages: | $(UV)
	$(RUN) django-admin makemessages --all --settings tests.settings --pythonpath .
	$(RUN) django-admin compilemessages --verbosity 0 --ignore ".*"

wheel: | $(UV)
	$(UV) build --wheel

# Debian's Python has no ensurepip unless python3-venv is installed; its pip can still do it.
.tools/bin/uv:
	($(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv) \
		|| $(PYTHON) -m pip install --quiet --upgrade --target .tools uv
