import os

import pytest

from tests.support.chromium import browser_type_launch_args, open_page, server  # noqa: F401
from tests.support.releases import LAST_RELEASE, source_of
from tests.support.sites import Site


@pytest.fixture(scope="session")
def chromium_flags():
    """The browser as a player has it."""
    return []


@pytest.fixture
def then_and_now(tmp_path):
    """A site on the last release's code, or on the commit in THEN, and one on this."""
    commit = os.environ.get("THEN", LAST_RELEASE)
    with Site(tmp_path / "then") as then, Site(tmp_path / "now") as now:
        then.env["PYTHONPATH"] = str(source_of(commit, tmp_path / "release"))
        assert "release" in then.python("import game; print(game.__file__)")
        yield then, now
