"""Reads a word's number as people write it, or a link or a shared result that holds one."""

import re
from urllib.parse import urlsplit

from django.urls import Resolver404, resolve

from game.rounds import BaseRound
from game.words import NoSuchWordError, Puzzle

NUMBER = re.compile(
    r"(?:word ?)?(?:#|№|no\.?|number)?\s*(\d{1,12}|\d{1,3}(?:[,.\s]\d{3}){1,3})\.?", re.IGNORECASE
)
LINK = re.compile(r"(?:/antiwordle)?/(?:play|daily)/[-\w/?=&]+", re.IGNORECASE | re.ASCII)


def board_url(game: type[BaseRound], length: int, typed: str) -> str:
    if link := _linked_board(typed):
        return link
    series = game.series(length)
    if not (match := NUMBER.fullmatch(typed.strip())):
        raise NoSuchWordError(
            f"Type a number from 1 to {len(series.answers):,}, or paste a word’s link."
        )
    number = int(re.sub(r"\D", "", match[1]))
    series.check_number(number)
    return game.url_of(Puzzle(length, number))


def _linked_board(typed: str) -> str | None:
    """The same board on this site, whichever site the link is for."""
    if not (found := LINK.search(typed)):
        return None
    link = urlsplit(found[0])
    path = link.path.lower().rstrip("/") + "/"
    try:
        is_board = resolve(path).url_name in ("word", "day")
    except Resolver404:
        return None
    return (f"{path}?{link.query}" if link.query else path) if is_board else None
