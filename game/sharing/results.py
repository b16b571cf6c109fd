"""What a player shows to friends, none of which spoils the word."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.rounds.models import AnyRound, NumberedRound
from game.rounds.six_tries import SixTries
from game.rules.board import TRIES
from game.rules.narration import MarkNames
from game.rules.scoring import Hint, Mark, Row
from game.web.addresses import absolute_url
from game.words.series import day_number

# Sunk, loose, seated.
SQUARES, CONTRAST_SQUARES = "⬛🟨🟩", "⬛🟦🟧"


@dataclass(frozen=True)
class Share:
    grid: str
    plain: str
    link: str
    challenge_link: str = ""


def word_link(request: HttpRequest, played: NumberedRound) -> str:
    """A daily's carries its day, so that it means the same in every time zone."""
    return absolute_url(request, played.get_absolute_url())


def title(played: NumberedRound) -> str:
    if played.day:
        return title_of_day(played.title, played.day)
    return _("{game} No. {number}").format(game=played.title, number=played.number)


def title_of_day(game: str, day: date) -> str:
    return _("{game} day {number}").format(game=game, number=day_number(day))


def emoji_grid(rows: list[Row], squares: str) -> str:
    return "\n".join(
        "".join("⬜" if mark is None else "💡" for _, mark in row.tiles)
        if isinstance(row, Hint)
        else "".join([squares[mark] for mark in row.marks])
        for row in rows
    )


def grid_in_words(rows: list[Row], names: MarkNames) -> str:
    lines = []
    for index, row in enumerate(rows, 1):
        if isinstance(row, Hint):
            lines.append(
                _("Row {index}: a hint for place {place}.").format(index=index, place=row.place + 1)
            )
            continue
        counts = [(row.marks.count(mark), names[mark]) for mark in reversed(Mark)]
        tally = _("{count} {mark}")
        said = ", ".join(tally.format(count=count, mark=name) for count, name in counts if count)
        lines.append(_("Row {index}: {marks}.").format(index=index, marks=said))
    return "\n".join(lines)


def six_tries_share(
    played: SixTries, name: str, link: str, before: Sequence[str] = (), after: Sequence[str] = ()
) -> Share:
    """`before` and `after` stand around the score."""
    score = played.score + "*" * played.hard
    solved = _("solved in {tries} of {most} tries").format(tries=played.tries, most=TRIES)
    said = solved if played.won else _("not solved")
    in_short, in_words = [*before, score, *after], [*before, said, *after]
    return result_share(played, name, link, in_short, in_words, SQUARES)


def result_share(
    played: AnyRound, name: str, link: str, in_short: list[str], in_words: list[str], squares: str
) -> Share:
    rows, names, replay = (
        played.board.rows,
        played.mark_names,
        [] if played.counts else [_("replay")],
    )
    grid = emoji_grid(rows, CONTRAST_SQUARES if played.player.contrast else squares)
    return Share(
        grid=f"{' · '.join([name, *in_short, *replay])}\n{grid}".strip(),
        plain=f"{', '.join([name, *in_words, *replay])}.\n{grid_in_words(rows, names)}".strip(),
        link=link,
    )
