"""Where the shipped templates, static files and fixtures are."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]
# A wheel keeps them inside the `wordguess` package; a checkout keeps them at the top.
_IN_WHEEL = _ROOT / "wordguess"
ASSETS_DIR = _IN_WHEEL if (_IN_WHEEL / "fixtures").is_dir() else _ROOT
FIXTURES_DIR = ASSETS_DIR / "fixtures"
