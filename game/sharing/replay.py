"""Reads a word's number as people write it, or a link or a shared result that holds one."""

import re

from django.contrib.humanize.templatetags.humanize import intcomma
from django.urls import is_valid_path

from game.errors import NoSuchWordError
from game.pasted.text import reader
from game.rounds.models import NumberedRound
from game.sentences import Sentence
from game.words.series import Puzzle, SeriesName

NUMBER = re.compile(
    r"(?:word ?)?(?:#|№|no\.?|number)?\s*(\d{1,12}|\d{1,3}(?:[,.\s]\d{3}){1,3})\.?", re.IGNORECASE
)
PATH = re.compile(r"/[-\w/?=&]+", re.ASCII)
# More steps than any board's path has.
MOST_STEPS = 8
# A shared result ends with its link, after a score such as 4/6.
MOST_PATHS = 8


def board_url(model: type[NumberedRound], name: SeriesName, typed: str) -> str:
    if link := _linked_board(typed):
        return link
    series = model.series(name)
    last = len(series.answers)
    if not (match := NUMBER.fullmatch(typed.strip())):
        raise NoSuchWordError(
            Sentence(
                "not_a_number",
                "Type a number from 1 to {last}, or paste a word’s link.",
                last=intcomma(last),
            )
        )
    number = int(re.sub(r"\D", "", match[1]))
    series.check_number(number)
    return model.url_of(Puzzle(name, number))


@reader(2000, NoSuchWordError)
def _linked_board(typed: str) -> str | None:
    """The same board on this site, whichever site the link is for."""
    for found in PATH.findall(typed)[-MOST_PATHS:]:
        path, _, query = found.partition("?")
        steps = path.lower().strip("/").split("/")[-MOST_STEPS:]
        # What comes before the board's own path is some of the other site's name.
        for first in range(len(steps)):
            match = is_valid_path(path := f"/{'/'.join(steps[first:])}/")
            if match and match.url_name in ("word", "day"):
                return f"{path}?{query}" if query else path
    return None
