"""What a player shows to friends, none of which spoils the word."""

from dataclasses import dataclass, replace
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest
from django.template.defaultfilters import pluralize

from game.models import Round
from game.narration import MARK_NAMES, MarkNames
from game.rounds import BaseRound
from game.rules import TRIES
from game.scoring import Hint, Mark, Row, Tile
from game.words import Puzzle

# Sunk, loose, seated.
SQUARES = "⬛🟨🟩"
CONTRAST_SQUARES = "⬛🟦🟧"


@dataclass(frozen=True)
class Share:
    grid: str
    plain: str
    link: str
    challenge_link: str = ""


@dataclass(frozen=True)
class RivalView:
    name: str
    rows: list[list[Tile]]
    score: str
    elapsed: timedelta


def absolute_url(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def word_link(request: HttpRequest, played: BaseRound) -> str:
    """By number even for a daily, because a friend's date may still be the day before."""
    return absolute_url(request, played.url_of(Puzzle(played.length, played.number)))


def title(played: BaseRound) -> str:
    return (
        f"{played.title} daily {played.day}"
        if played.day
        else f"{played.title} No. {played.number}"
    )


def emoji_grid(rows: list[Row], squares: str) -> str:
    return "\n".join(
        "".join(
            "⬜" if mark is None else "💡" if row.is_hint else squares[mark]
            for _, mark in row.tiles
        )
        for row in rows
    )


def grid_in_words(rows: list[Row], names: MarkNames) -> str:
    lines = []
    for index, row in enumerate(rows, 1):
        if isinstance(row, Hint):
            lines.append(f"Row {index}: a hint for place {row.place + 1}.")
            continue
        counts = [(row.marks.count(mark), names[mark]) for mark in reversed(Mark)]
        said = ", ".join(f"{count} {name}" for count, name in counts if count)
        lines.append(f"Row {index}: {said}.")
    return "\n".join(lines)


def score_out_of_six(played: Round) -> str:
    return f"{played.tries if played.won else 'X'}/{TRIES}"


def share_of(
    request: HttpRequest,
    played: BaseRound,
    in_short: list[str],
    in_words: list[str],
    squares: str,
    names: MarkNames,
) -> Share:
    name, replay = title(played), [] if played.counts else ["replay"]
    rows = played.board.rows
    grid = emoji_grid(rows, CONTRAST_SQUARES if played.player.contrast else squares)
    return Share(
        grid=f"{' · '.join([name, *in_short, *replay])}\n{grid}".strip(),
        plain=f"{', '.join([name, *in_words, *replay])}.\n{grid_in_words(rows, names)}".strip(),
        link=word_link(request, played),
    )


def word_guess_share(request: HttpRequest, played: Round) -> Share:
    size, notes = f"{played.length} letters", ["hard mode"] * played.hard
    if played.hints:
        notes.append(f"{played.hints} hint{pluralize(played.hints)}")
    score = score_out_of_six(played) + "*" * played.hard
    result = f"solved in {played.tries} of {TRIES} tries" if played.won else "not solved"
    in_short, in_words = [size, score, *notes], [size, result, *notes]
    share = share_of(request, played, in_short, in_words, SQUARES, MARK_NAMES)
    return replace(share, challenge_link=f"{share.link}?challenge={played.token}")


def rival_view(rival: Round, *, with_letters: bool) -> RivalView:
    rows = [
        [tile if with_letters else Tile(mark=tile.mark) for tile in row.tiles]
        for row in rival.board.rows
    ]
    name = rival.player.user.get_username() if rival.player.user else "A friend"
    return RivalView(name, rows, score_out_of_six(rival), rival.elapsed)


def preview(played: Round, rival: RivalView | None) -> dict[str, str]:
    """What a chat app shows under a link."""
    about = f"Find the hidden {played.length}-letter word in six tries."
    if rival:
        about = f"{rival.name} scored {rival.score}. Can you do better? {about}"
    return {"heading": title(played), "about": about}
