"""The pages use nothing that Safari 15.4, Chrome 99 or Firefox 98 lacks."""

import re

import pytest

from game.words.assets import ASSETS_DIR

NEWER = {
    "css": [
        r"light-dark\(|color-mix\(|oklch\(",
        r":has\(|&|@container|@layer|@starting-style|subgrid",
        r"\((width|height) [<>]",
        r"(?<![-\w])(rotate|scale|translate):",
        # The only small-viewport unit is the one that `--vh` is set to.
        r"(?<!: 1)(?<=\d)([sdl]v[hw]|cq[whib]|r?lh)\b",
    ],
    "js": [
        r"requestSubmit|\.aria[A-Z]|checkVisibility|:has\(",
        r"\.(toSorted|toReversed|findLast|groupBy|withResolvers)\(|\(\?<[=!]",
    ],
}


@pytest.mark.parametrize("kind", NEWER)
def test_no_newer_feature_is_used(kind):
    files = sorted((ASSETS_DIR / "static" / kind).iterdir())
    found = [
        (file.name, match[0])
        for file in files
        for match in re.finditer("|".join(NEWER[kind]), file.read_text(encoding="utf-8"))
    ]
    assert files
    assert found == []
