from pathlib import Path

import pytest
from django.core.management import call_command

from game import words
from game.meanings import MEANINGS_FILE, meaning_of


@pytest.mark.parametrize("length", words.LENGTHS)
def test_nearly_every_answer_has_a_meaning(length):
    answers = words.series(length).answers
    assert sum(meaning_of(word) is not None for word in answers) >= 0.95 * len(answers)


@pytest.mark.parametrize(
    ("word", "base"),
    [("does", "do"), ("geese", "goose"), ("rated", "rate"), ("years", "year"), ("seed", "seed")],
)
def test_inflections_lead_to_their_base(word, base):
    assert meaning_of(word).base == base


def test_the_end_panel_shows_the_meaning_or_nothing(guest):
    assert "clam or oyster" in guest.win("pearl").text("#end .meaning")
    assert not guest.win("those").all("#end .meaning")


@pytest.mark.skipif(not Path("/usr/share/wordnet").is_dir(), reason="wordnet-base isn't installed")
def test_the_fixture_is_what_the_command_builds(tmp_path):
    call_command("build_meanings", output=tmp_path / "meanings.tsv")
    assert (tmp_path / "meanings.tsv").read_bytes() == MEANINGS_FILE.read_bytes()
