"""A Word Guess result as a challenge, and what the friend who opens it may see."""

from dataclasses import dataclass, replace
from datetime import timedelta

from django.http import HttpRequest
from django.template.defaultfilters import pluralize

from game.models import Round
from game.rules.board import TRIES
from game.sharing.results import Share, six_tries_share, title, word_link
from game.sharing.watching import SeenRow, seen_rows


@dataclass(frozen=True)
class RivalView:
    name: str
    rows: list[SeenRow]
    score: str
    hard: bool
    time: timedelta | None
    is_replay: bool = False


def word_guess_share(request: HttpRequest, played: Round) -> Share:
    notes = ["hard mode"] if played.hard else []
    if played.hints:
        notes.append(f"{played.hints} hint{pluralize(played.hints)}")
    link = word_link(request, played)
    share = six_tries_share(played, title(played), link, [played.series_name.label], notes)
    return replace(share, challenge_link=f"{link}?challenge={played.token}")


def shown_name(played: Round) -> str:
    player = played.player
    if player.user and played.shows_username and not player.display_name:
        return player.user.get_username()
    return player.display_name


def rival_view(rival: Round, *, with_letters: bool) -> RivalView:
    rows = seen_rows(rival.board.rows, with_letters=with_letters, language=rival.language)
    name = shown_name(rival) or "A friend"
    return RivalView(name, rows, rival.score, rival.hard, rival.time, not rival.counts)


def preview(played: Round, rival: RivalView | None) -> dict[str, str]:
    """What a chat app shows under a link."""
    about = f"Find the hidden {played.length}-letter word in six tries."
    if played.language != "en":
        about += f" The word is in {played.series_name.language_name}."
    if rival:
        dare = f"{rival.name} scored {rival.score}. Can you do better?"
        if rival.is_replay:
            dare = f"{rival.name} scored {rival.score} on a replay. Can you do better?"
        about = f"{dare} {about}"
    return {"heading": title(played), "about": about}


def verdict(own: Round, rival: Round) -> str:
    mine, theirs = (played.tries if played.won else TRIES + 1 for played in (own, rival))
    name = shown_name(rival) or "Your friend"
    if not own.counts or own.is_foreseen:
        return "You had played this word before, so nobody wins."
    if not rival.counts or rival.is_foreseen:
        return f"{name} had played this word before, so nobody wins."
    if mine == theirs:
        return "The challenge is a draw."
    return f"{name} wins the challenge." if mine > theirs else "You win the challenge."
