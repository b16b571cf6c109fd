import pytest

from game import words
from game.pasted.lists import BadListError, read_words


@pytest.mark.parametrize(
    "text",
    [
        "santa\r\ncreme\r\n\r\nsleigh\r\n",
        "\ufeffSanta, CRÈME; sleigh.",
        "1. Santa\n2) Cre\u0300me\n(3) sleigh",
        "Week 3:\r\nsanta\ncreme\nsleigh",
        "1.santa 2 - creme 10:sleigh",
        "a) santa\nb. creme\nc) sleigh",
        "• “Santa”\n- 'crème'\n* sleigh\u200b, santa",
        "santa\tcreme\u00a0ｓｌｅｉｇｈ",
    ],
)
def test_a_list_as_people_paste_it(text):
    assert read_words(text) == ["santa", "creme", "sleigh"]


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        (" \n1.", ["Type at least one word."]),
        ("elf santa reindeer", ["“ELF” needs 4 to 6", "“REINDEER” needs 4 to 6"]),
        (
            "don't r2d2 слово",
            ["“DON'T” may have only", "“R2D2” may have only", "“СЛОВО” may have only"],
        ),
        (min(words.offensive()).upper(), ["is offensive"]),
        (" ".join(words.series(5).answers[:51]), ["51 words"]),
    ],
    ids=lambda value: str(value)[:12],
)
def test_every_bad_entry_is_named(text, faults):
    with pytest.raises(BadListError) as refusal:
        read_words(text)
    assert all(part in said for part, said in zip(faults, refusal.value.faults, strict=True))
