"""Antiwordle, played on the site."""

from collections import Counter

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.views.decorators.http import require_POST, require_safe

from game.players.visitors import Request
from game.rounds import play
from game.rounds.dailies import streak_today, unfinished_url
from game.sharing import results
from game.stats.choices import RULE_SETS
from game.stats.models import AntiwordleRules, Player
from game.stats.streaks import DailyStreak
from game.stats.writing import writing
from game.views.lobby import Lobby
from game.views.record import ROUNDS_PER_PAGE, kind_context
from game.views.table import Context, board_view
from game.web.charts import Bar, banded, bars
from game.words import Puzzle
from solver.antiplay.models import AntiRound, AntiStatistics
from solver.antiwordle.board import AntiBoard
from solver.antiwordle.rules import COLOURS, LENGTH, Rules
from solver.engine.strategy import write_row
from solver.lists import shipped

# Grey, yellow, red.
SQUARES = "⬛🟨🟥"
SCORE_BANDS, LONG_RUN = 6, 8


class AntiwordleViews(Lobby[AntiRound]):
    game = AntiRound
    lengths = (LENGTH,)
    page_template = "antiplay/play.html"
    move_template = "antiplay/play.html#move"
    mark_names = COLOURS
    cost_of_giving_up = "it is played, with no score"

    def preferred_length(self, player: Player) -> int:
        return LENGTH

    @board_view("GET", "POST")
    def ask_the_solver(self, request: Request, puzzle: Puzzle) -> HttpResponse:
        """A POST marks the round as assisted. A GET asks first, unless it is marked already."""

        def mark_assisted(played: AntiRound) -> None:
            played.assisted = True

        if request.method == "GET":
            played = self.load(request, puzzle)
            if not played.is_open:
                return redirect(AntiRound.url_of(puzzle))
            if not played.assisted:
                return self.ask_first(request, played, "antiplay/ask.html")
            return redirect(solver_url(played))
        try:
            with request.visitor.acting() as player:
                played = play.amend(AntiRound, player, puzzle, mark_assisted)
        except play.StaleError:
            return redirect(AntiRound.url_of(puzzle))
        return redirect(solver_url(played))

    @board_view("POST")
    def choose_rules(self, request: Request, puzzle: Puzzle) -> HttpResponse:
        """For a group's daily, which leaves the player's other games alone."""
        if (rules := request.POST.get("antiwordle_rules", "")) in RULE_SETS:
            with request.visitor.acting() as player:
                play.choose_variant(AntiRound, player, puzzle, rules)
        return redirect(AntiRound.url_of(puzzle))

    @method_decorator(require_POST)
    def new_word(self, request: Request) -> HttpResponse:
        rules = request.POST.get("antiwordle_rules", "")
        if rules in RULE_SETS and rules != request.visitor.player.antiwordle_rules:
            with request.visitor.acting() as player, writing(player):
                player.prefer(antiwordle_rules=rules)
        return super().new_word(request)

    def daily_streak(self, played: AntiRound) -> DailyStreak:
        return AntiRound.daily_streak(played.player)

    def crowd_chart(self, scores: Counter[int], played: AntiRound) -> list[Bar]:
        lasted = {tries: players for tries, players in scores.items() if tries}
        return banded(lasted, SCORE_BANDS, played.tries if played.won else None, played.tries)

    def blank_rows(self, played: AntiRound) -> list[str]:
        pinned = played.board.known.pinned
        return (
            ["".join(pinned.get(place, "_") for place in range(LENGTH))] if played.is_open else []
        )

    def board_context(self, request: Request, played: AntiRound) -> Context:
        board = played.board
        demands = board.rules.demands(board.guesses)
        return super().board_context(request, played) | {
            "rules": board.rules,
            "assisted": played.assisted,
            "legal": legal_after(board, played.tries),
            "required": sorted(demands.copies.items()),
        }

    def page_context(self, request: Request, played: AntiRound) -> Context:
        record = AntiStatistics.of(played.player, played.rules)
        usual_rules = played.player.antiwordle_rules if played.has_own_rules else played.rules
        context = super().page_context(request, played) | {
            "record": record,
            "daily_url": reverse("antiplay:daily"),
            "new_word_fields": {"antiwordle_rules": usual_rules},
            "has_own_rules": played.has_own_rules,
            "record_title": f"Your record, {played.rules} rules",
            "statistics_url": statistics_url(played.player, played.rules),
            "all_rules": list(Rules),
        }
        company = context.get("company", [])
        context["missed_company"] = [one for one in company if one.variant_name != played.rules]
        if played.is_finished:
            is_scored = played.won and played.counts and not played.assisted
            context["spread"] = banded(
                record.scores, SCORE_BANDS, played.tries if is_scored else None, played.par or 0
            )
            context["review_url"] = reverse("coach:antiwordle", args=[played.pk])
            context["praise"] = praise(played)
            context["share"] = share(request, played)
            context["costliest"] = costliest_guess(played.board)
        return context


game = AntiwordleViews()


def statistics_url(player: Player, rules: str) -> str:
    """It starts on dailies for someone who plays them."""
    dailies = AntiRound.objects.of(player).of_kind("daily").filter(rules=rules).counted()
    return reverse(
        "antiplay:stats", args=[rules], query={"kind": "daily"} if dailies.exists() else None
    )


def solver_url(played: AntiRound) -> str:
    query = QueryDict(mutable=True)
    query.setlist("row", [write_row(row) for row in played.board.rows])
    query.update({"rules": played.rules, "pool": "game"})
    return f"{reverse('solver:antiwordle')}?{query.urlencode(safe=':')}"


def legal_after(board: AntiBoard, guesses: int) -> int:
    return int(shipped.shipped_lexicon().obeying(board.rules.objection, board.rows[:guesses]).sum())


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
        return "There’s always another word."
    if played.tries == 1:
        return "Caught at the first guess!"
    if played.beat_par:
        return "You outlasted the solver!"
    if not played.margin:
        return "Level with the solver!"
    if played.margin > 3:
        return "Caught this time."
    return "A long run!" if played.tries >= LONG_RUN else "Close to par!"


def share(request: Request, played: AntiRound) -> results.Share:
    guesses = f"{played.tries} guess{pluralize(played.tries, 'es')}"
    parts = [guesses if played.won else f"gave up after {guesses}", f"{played.rules} rules"]
    if played.assisted:
        parts.append("assisted")
    return results.share_of(request, played, parts, parts, SQUARES, COLOURS)


@require_safe
def par(request: Request, pk: int) -> HttpResponse:
    played = get_object_or_404(AntiRound.objects.of(request.visitor.player).finished(), pk=pk)
    context = {"finished": played, "rows": played.par_board.rows, "mark_names": COLOURS}
    return render(
        request, "antiplay/par.html#par" if request.htmx else "antiplay/par.html", context
    )


@require_safe
def statistics(request: Request, rules: str | None = None) -> HttpResponse:
    player = request.visitor.player
    rules = rules or player.antiwordle_rules
    if rules not in AntiwordleRules.values:
        raise Http404
    record, kinds = AntiStatistics.of(player, rules), kind_context(request)
    rounds = AntiRound.objects.of(player).filter(rules=rules).of_kind(kinds["kind"]).finished()
    if kinds["kind"]:
        tallied = AntiRound.tally(player, rounds.counted().reverse())
        record = next(iter(tallied), AntiStatistics(player=player, rules=rules))
    streak = AntiRound.daily_streak(player)
    scores = range(min(record.scores, default=1), (record.best or 0) + 1)
    context = kinds | {
        "record": record,
        "rule_sets": AntiwordleRules.choices,
        "distribution": bars({str(score): record.scores.get(score, 0) for score in scores}),
        "page": Paginator(rounds, ROUNDS_PER_PAGE).get_page(request.GET.get("page")),
        "address": request.GET,
        "routes": AntiRound.routes,
        "game_title": AntiRound.title,
        "daily_streak": streak_today(AntiRound, player, LENGTH, streak),
        "unfinished_url": unfinished_url(AntiRound, player, LENGTH, streak),
    }
    return render(request, "antiplay/statistics.html", context)
