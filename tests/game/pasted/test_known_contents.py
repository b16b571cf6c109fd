"""Chats and lists are made from known contents. They read as that, or the difference is shown."""

import csv
import io
import random
import re

import pytest

from game.pasted.chats import read_chat
from game.pasted.headings import day_of
from game.pasted.lists import read_list
from game.words.series import series_of
from tests.support.times import TODAYS, result, send_chat, totals
from tests.support.together import start_group

STAMPS = [
    "{:%d/%m/%Y}, 8:15 in the morning - ",
    "[{:%m/%d/%y}, 8:15:02\u202fPM] ",
    "{:%Y.%m.%d}. 오후 8:15 - ",
    "[{:%d.%m.%y} klo 8.15] ~ ",
    "{:%d %b %Y} 20:15: ",
]
NAMES = ["Ann", "Bo Peep", "+1 (555) 010-9999", "Gran 👵", "李"]
REMARKS = ["Nice", "At 7:30 - be there: ok?", "<Media omitted>", "a\n\nlong one", "On 3/6/25 💚"]
# Each has a result or its like, which must not be counted for the message's sender.
TRAPS = [
    "Hello\nyesterday - Zed: {}",
    "Hello\n{}",
    "Grandad got this: {}",
    "[10/03, 08:15] Zed: {}",
    "Hello\n[8:15] Zed: {}",
    "> {}",
    "I got 3/6",
    "🟩🟩⬛🟩🟩\n🟩🟩🟩🟩🟩",
    "Connections\nPuzzle #9\n🟨🟨🟨🟨\n🟦🟦🟦🟦",
]
SPELLINGS = [
    str,
    lambda text: text.replace("\n\n", "\n"),
    lambda text: text.replace("\n", " "),
    lambda text: text.replace("⬛", "⬜\ufe0f").replace(",", "."),
    lambda text: re.sub(r" (?=./6)", "\n\n", text),
    lambda text: f"{text} Phew!\nHard one",
]


def chat_from(seed):
    """Its text, and by line the real results and the rest."""
    dice = random.Random(seed)
    stamp, lines, real, traps = dice.choice(STAMPS), [], {}, set()
    for number in range(TODAYS - 12, TODAYS):
        for opener, name in enumerate(NAMES):
            tries, start = dice.randint(2, 7), f"{stamp.format(day_of(number))}{name}: "
            lines += (start + dice.choice(REMARKS)).split("\n")
            if dice.random() < 0.2:
                trap = dice.choice(TRAPS).format(result(number, 1))
                traps.add(len(lines) + 1 + trap.startswith("Hello"))
                lines += (start + trap).split("\n")
            text = dice.choice(SPELLINGS)(result(number, tries, opener=opener))
            at = len(lines) + 1 + text[: text.index("/6")].count("\n")
            real[at] = (name, number, min(tries, 6), tries < 7)
            lines += (start + text).split("\n")
    return dice.choice(["\n", "\r\n"]).join(lines), real, traps


@pytest.mark.parametrize("seed", range(40))
def test_a_chat_counts_only_its_real_results_and_lists_all_else(seed):
    text, real, traps = chat_from(seed)
    finds = {find.line: find for find in read_chat(text).finds}
    assert finds.keys() == real.keys() | traps
    assert all(finds[line].reason for line in traps)
    for line, known in real.items():
        assert (finds[line].sender, *finds[line].heading[1:4]) == known
        assert finds[line].reason in ("", "copy")


def test_the_page_accounts_for_every_one(member):
    text, real, traps = chat_from(1)
    page = send_chat(member, start_group(member, game="times")[0], text)
    found, new, here, left = totals(page)
    assert found == new + here + left == len(real) + len(traps)
    listed = {int(one["data-line"]) for one in page.all("#left-out [data-line]")}
    listed |= {int(line) for one in page.all("[data-lines]") for line in one.text.split(",")}
    assert (listed >= traps, len(listed)) == (True, left)


CLUES = [
    "it is very big",
    "round, white: shines",
    "a kind of 2-legged thing",
    "sad (or not)",
    "cold",
]
NOISE = ["Week 4", "Name: ____", "Date: 12/03/2026", "Bonus", "Our farm trip", "Topic: Space", ""]
NUMBERS = ["", "{}. ", "{})\t", "• ", "- "]


def table_from(dice, pairs):
    rows = [["Word", "Clue"]] * dice.randrange(2) + [list(pair) for pair in pairs]
    if dice.random() < 0.3:
        rows = [row[::-1] for row in rows]
    if dice.random() < 0.3:
        rows = [[str(at), *row, "checked today"] for at, row in enumerate(rows)]
    text = io.StringIO()
    csv.writer(text, delimiter=dice.choice(",;\t|")).writerows(rows)
    return text.getvalue().splitlines()


def list_from(seed):
    dice = random.Random(seed)
    words, kind = dice.sample(series_of(5).answers, dice.randint(3, 9)), dice.randrange(4)
    pairs = [(word, dice.choice(CLUES) if kind > 1 else "") for word in words]
    number, separator = dice.choice(NUMBERS), dice.choice([" - ", ": ", " = ", " – "])
    lines = [
        number.format(at) + word + (separator + clue) * bool(clue)
        for at, (word, clue) in enumerate(pairs, 1)
    ]
    if kind == 0:
        lines = [dice.choice([", ", "; ", ","]).join(words)]
    if kind == 3:
        lines = table_from(dice, pairs)
    lines = dice.sample(NOISE[:3] + NOISE[4:], dice.randrange(3)) + lines
    if number and kind in (1, 2):
        lines.insert(dice.randrange(len(lines)), dice.choice(NOISE))
    return dice.choice(["\n", "\r\n", "\n\n"]).join(lines), pairs


def test_a_list_is_its_known_contents_or_asks_and_every_piece_is_in_view():
    silent = 0
    for seed in range(2000):
        text, pairs = list_from(seed)
        listing = read_list(text)
        if listing.is_choice_sure and not any(one.doubt for one in listing.entries):
            assert [(one.word, one.clue) for one in listing.entries] == pairs, text
            silent += 1
        shown = [listing.title, *listing.left_out, *(" ".join(row) for row in listing.table)]
        shown += [
            f"{one.word} {one.clue} {one.written * bool(one.doubt)}" for one in listing.entries
        ]
        pieces = re.compile("[a-zA-Z]+").findall
        assert set(pieces(text)) <= set(pieces(" ".join(shown))), text
    assert silent > 1000
