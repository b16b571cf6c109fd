"""A Word Guess result as a challenge, and what the friend who opens it may see."""

from dataclasses import dataclass, replace
from datetime import timedelta

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.models import Round
from game.rules.board import TRIES
from game.sentences import say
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
    notes = [_("hard mode")] if played.hard else []
    if played.hints:
        notes.append(
            ngettext("{count} hint", "{count} hints", played.hints).format(count=played.hints)
        )
    link = word_link(request, played)
    share = six_tries_share(played, title(played), link, [str(played.series_name.label)], notes)
    return replace(share, challenge_link=f"{link}?challenge={played.token}")


def shown_name(played: Round) -> str:
    player = played.player
    if player.user and played.shows_username and not player.display_name:
        return player.user.get_username()
    return player.display_name


def rival_view(rival: Round, *, with_letters: bool) -> RivalView:
    rows = seen_rows(rival.board.rows, with_letters=with_letters, language=rival.language)
    name = shown_name(rival) or say("a_friend", "A friend")
    return RivalView(name, rows, rival.score, rival.hard, rival.time, not rival.counts)


def preview(played: Round, rival: RivalView | None) -> dict[str, str]:
    """What a chat app shows under a link."""
    about = _("Find the hidden {length}-letter word in six tries.").format(length=played.length)
    if played.language != "en":
        about = f"{played.series_name.label} · {about}"
    if rival:
        dare = say(
            "dare", "{name} scored {score}. Can you do better?", name=rival.name, score=rival.score
        )
        if rival.is_replay:
            dare = _("{name} scored {score} on a replay. Can you do better?").format(
                name=rival.name, score=rival.score
            )
        about = f"{dare} {about}"
    return {"heading": title(played), "about": about}


def verdict(own: Round, rival: Round) -> str:
    mine, theirs = (played.tries if played.won else TRIES + 1 for played in (own, rival))
    name = shown_name(rival) or _("Your friend")
    if not own.counts or own.is_foreseen:
        return say("you_had_played", "You had played this word before, so nobody wins.")
    if not rival.counts or rival.is_foreseen:
        return say(
            "rival_had_played", "{name} had played this word before, so nobody wins.", name=name
        )
    if mine == theirs:
        return _("The challenge is a draw.")
    return (
        say("rival_wins", "{name} wins the challenge.", name=name)
        if mine > theirs
        else say("you_win", "You win the challenge.")
    )
