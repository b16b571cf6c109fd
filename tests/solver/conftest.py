import os
from pathlib import Path

import pytest


@pytest.fixture
def reference():
    if not (folder := os.environ.get("WORDGUESS_REFERENCE_LISTS")):
        pytest.skip("WORDGUESS_REFERENCE_LISTS doesn't name a folder of other people's lists")
    return Path(folder)


@pytest.fixture
def use_lists(settings, tmp_path):
    """Gives the solvers these words."""

    def use(dictionary, answers):
        for name, listed in (("DICTIONARY", dictionary), ("ANSWERS", answers)):
            (tmp_path / name).write_text("\n".join(listed))
            setattr(settings, f"SOLVER_{name}", str(tmp_path / name))

    return use
