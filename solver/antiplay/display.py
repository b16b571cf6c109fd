"""What Antiwordle's board shows."""

from collections import Counter

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.players.models import Player
from game.players.visitors import Request
from game.rules.scoring import Mark
from game.sentences import Sentence, say
from game.sharing import results
from game.views import numbered
from game.views.board import Context, Game
from game.web.charts import Bar, banded
from solver.antiplay.models import AntiRound, AntiStatistics
from solver.antiwordle.board import AntiBoard
from solver.antiwordle.rules import COLOURS, LENGTH, Rules
from solver.lists import shipped

# Grey, yellow, red.
SQUARES = "⬛🟨🟥"
CONTRAST_COLOURS = COLOURS | {
    Mark.LOOSE: Sentence("blue", "blue"),
    Mark.SEATED: Sentence("orange", "orange"),
}
SCORE_BANDS, LONG_RUN = 6, 8


def _context(request: Request, played: AntiRound, redraws_board: bool) -> Context:
    board = played.board
    given = "".join(board.known.pinned.get(place, "_") for place in range(LENGTH))
    context: Context = {
        "rows": [*board.rows, given] if played.is_open else board.rows,
        "is_late": played.is_late,
        "rules": board.rules,
        "assisted": played.assisted,
        "legal": legal_after(board, played.tries),
        "required": sorted(board.rules.demands(board.guesses).copies.items()),
    }
    if played.player.contrast:
        context["mark_names"] = CONTRAST_COLOURS
    if not redraws_board:
        return context
    player, record = played.player, AntiStatistics.of(played.player, played.rules)
    context |= numbered.context(request, played, AntiRound.daily_streak(player)) | {
        "cost_of_giving_up": say("no_score", "You will see the word, and get no score."),
        "record": record,
        "daily_url": reverse("antiplay:daily"),
        "record_title": _("Your record, {rules}").format(rules=board.rules.in_full),
        "statistics_url": statistics_url(player, played.rules),
    }
    company = context.get("company", [])
    context["missed_company"] = missed = [
        one for one in company if one.variant_name != played.rules
    ]
    context["their_rules"] = Rules(missed[0].variant_name) if missed else None
    if (company or played.has_own_rules) and not played.started_at:
        context["own_rules"] = played.rules
    if played.is_finished:
        score = played.tries if played.won and played.counts and not played.assisted else None
        context["spread"] = banded(record.scores, SCORE_BANDS, score, played.par or 0)
        context["review_url"] = reverse("coach:antiwordle", args=[played.pk])
        context["praise"] = praise(played)
        context["share"] = share(request, played)
        context["costliest"] = costliest_guess(board)
    return context


ANTIWORDLE = Game(AntiRound, "antiplay/play.html", _context)


def crowd_chart(scores: Counter[int], played: AntiRound) -> list[Bar]:
    lasted = {tries: players for tries, players in scores.items() if tries}
    return banded(lasted, SCORE_BANDS, played.tries if played.won else None, played.tries)


def statistics_url(player: Player, rules: str) -> str:
    """It starts on dailies for someone who plays them."""
    dailies = AntiRound.objects.of(player).of_kind("daily").filter(rules=rules).counted()
    return reverse(
        "antiplay:stats", args=[rules], query={"kind": "daily"} if dailies.exists() else None
    )


def legal_after(board: AntiBoard, guesses: int) -> int:
    return int(
        shipped.everyday_lexicon(LENGTH).obeying(board.rules.objection, board.rows[:guesses]).sum()
    )


def costliest_guess(board: AntiBoard) -> Context | None:
    """The one that left the smallest share of the legal words: by count it is always the first."""
    misses = [move for move in board.moves if move != board.answer]
    if not misses:
        return None
    counts = [legal_after(board, guesses) for guesses in range(len(misses) + 1)]
    worst = min(range(len(misses)), key=lambda index: counts[index + 1] / counts[index])
    before, after = counts[worst : worst + 2]
    return {"word": misses[worst], "before": before, "after": after, "cost": before - after}


def praise(played: AntiRound) -> str:
    if not played.won:
        return _("There’s always another word.")
    if played.tries == 1:
        return _("Caught at the first guess!")
    if played.beat_par:
        return _("You outlasted the solver!")
    if not played.margin:
        return _("Level with the solver!")
    if played.margin > 3:
        return _("Caught this time.")
    return _("A long run!") if played.tries >= LONG_RUN else _("Close to the solver!")


def share(request: Request, played: AntiRound) -> results.Share:
    score = ngettext("{count} guess", "{count} guesses", played.tries)
    if not played.won:
        score = ngettext(
            "gave up after {count} guess", "gave up after {count} guesses", played.tries
        )
    parts = [score.format(count=played.tries), str(played.board.rules.in_full)]
    if played.assisted:
        parts.append(_("assisted"))
    link = results.word_link(request, played)
    return results.result_share(played, results.title(played), link, parts, parts, SQUARES)
