"""What import-linter can't see."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
GAME_TEMPLATES = ("game", "carried", "custom", "groups")


def files_with(pattern, *globs):
    found = [path for glob in globs for path in ROOT.glob(glob)]
    assert found
    return [str(path) for path in found if re.search(pattern, path.read_text(encoding="utf-8"))]


def test_game_reverses_no_route_of_solver():
    templates = [f"templates/{folder}/**/*.html" for folder in GAME_TEMPLATES]
    assert files_with(r"""["'](solver|coach|antiplay):""", "game/**/*.py", *templates) == []
