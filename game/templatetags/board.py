"""The tiles and the keyboard that every board is drawn with."""

import json
import re
from collections.abc import Sequence
from datetime import timedelta
from functools import cache

from django import template
from django.template.defaultfilters import floatformat
from django.template.loader import render_to_string
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from game.rules.narration import MARK_NAMES, MarkNames
from game.rules.scoring import Hint, Knowledge, Mark, Row, Tile
from game.sentences import Sentence
from game.sharing.watching import SeenRow
from game.web.charts import Bar
from game.words.alphabets import SPELLINGS, Alphabet
from game.words.languages import ALPHABETS

register = template.Library()

_CAPITAL = "".join(sorted({key.upper() for one in ALPHABETS.values() for key in one.letters}))
CAPITALS = re.compile(rf"\b(?:[{_CAPITAL}]{{3,10}}|(?![AZ])[{_CAPITAL}])\b")


@cache
def _piece(name: str, letter: str, mark: Mark | None, mark_name: str, live: bool) -> SafeString:
    """Tiles and keys have few states, and rendering them anew is most of a guess's time."""
    look = "" if mark is None else mark.label
    context = {"letter": letter, "look": look, "mark_name": mark_name, "live": live}
    return SafeString(render_to_string(f"game/tiles.html#{name}", context).strip())


@cache
def _form_in(language: str, name: str) -> str:
    """A partial with {fields}. Rendering it for each row would be a tenth of a guess's time."""
    return render_to_string(f"game/tiles.html#{name}").strip()


@cache
def _said(language: str, *names: Sentence) -> list[str]:
    return list(map(str, names))


def _form(name: str) -> str:
    return _form_in(get_language(), name)


def _pieces(name: str, shown: list[Tile], names: MarkNames | None, live: bool) -> SafeString:
    said = _said(get_language(), *map((names or MARK_NAMES).__getitem__, Mark))
    return SafeString(
        "".join(
            _piece(name, letter, mark, "" if mark is None else said[mark], live)
            for letter, mark in shown
        )
    )


@register.simple_tag
def tiles(shown: list[Tile], names: MarkNames | None = None, live: bool = False) -> SafeString:
    """Only live tiles, those of the round in play, carry `data-mark`."""
    return _pieces("tile", shown, names, live)


@register.simple_tag
def board_rows(
    rows: list[Row | str], names: MarkNames, first: int = 0, count: int = 99
) -> SafeString:
    """The live board's rows, or `count` of them from the `first`. A blank one is its letters."""
    chosen = list(enumerate(rows))[first:][:count]
    return SafeString("".join(_board_row(index, row, names) for index, row in chosen))


def _board_row(index: int, row: Row | str, names: MarkNames) -> str:
    if isinstance(row, str):
        blank = tiles([Tile(letter.strip("_")) for letter in row])
        return _form("blank-row").format(index=index, given=escape(row), tiles=blank)
    drawn = tiles(row.tiles, names, live=True)
    if isinstance(row, Hint):
        return _form("hint-row").format(index=index, place=row.place + 1, tiles=drawn)
    return _form("played-row").format(index=index, word=escape(row.word), tiles=drawn)


@register.simple_tag
def keyboard(layout: str, known: Knowledge, names: MarkNames, alphabet: Alphabet) -> SafeString:
    rows = (
        _pieces("key", [Tile(key, known.best_marks.get(key)) for key in row], names, live=True)
        for row in alphabet.keyboard(layout)
    )
    return SafeString(_form("keyboard").format(*rows))


@register.simple_tag
def known_letters(pinned: Sequence[str]) -> SafeString:
    blank = _("blank")
    aloud = ", ".join(letter.upper() or blank for letter in pinned)
    places = "".join(f"<span>{escape(letter)}</span>" for letter in pinned)
    return SafeString(_form("known").format(letters=escape(aloud), places=places))


@register.filter
def for_scripts(alphabet: Alphabet) -> str:
    spellings = SPELLINGS if alphabet.folds else None
    return json.dumps({"letters": alphabet.letters, "spellings": spellings}, ensure_ascii=False)


@register.simple_tag
def columns(chart: list[Bar]) -> SafeString:
    """A small chart, in which a screen reader hears each label and then its value."""
    drawn = (
        _form("column").format(
            label=escape(label), value=value, size=size, marked=str(marked).lower()
        )
        for label, value, size, marked in chart
    )
    return SafeString("".join(drawn))


@register.filter
def with_words(message: str) -> SafeString:
    """Keeps a browser's translator off the words and letters that a message has in capitals."""
    return SafeString(CAPITALS.sub(r'<span translate="no">\g<0></span>', escape(message)))


@register.filter
def word(text: str, language: str = "") -> SafeString:
    """A played word inside a sentence."""
    lang = format_html(' lang="{}"', language) if language else ""
    return format_html('<span class="word" translate="no"{}>{}</span>', lang, text)


@register.filter
def clock(time: timedelta | None) -> str:
    if time is None:
        return "–"
    minutes, seconds = divmod(int(time.total_seconds()), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@register.filter
def plain_percent(share: float) -> str:
    """For an attribute, which is the same in every language."""
    return f"{100 * share:.1f}".removesuffix(".0")


@register.filter
def percent(share: float) -> str:
    return floatformat(round(100 * share, 1), -1)


@register.filter
def squares(row: SeenRow) -> SafeString:
    """A row's colours, in the least markup: a race sends a hundred boards every second."""
    looks = [mark.label for _letter, mark in row.tiles if mark is not None]
    return SafeString(f"<span>{''.join(f'<i class={look}></i>' for look in looks)}</span>")
