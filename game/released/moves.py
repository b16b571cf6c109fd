"""The table of what has moved since a release, and the import hook that keeps old paths working."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

# A whole module and its new path; or, after a colon, some of its names and where they are now.
# A name that has changed follows its new module.
MOVES = {
    "game.assets": "game.words.assets",
    "game.caching": "game.web.caching",
    "game.carried.record": "game.carried.records",
    "game.carried.totals": "game.carried.templatetags.carried",
    "game.challenges": "game.sharing.challenges",
    "game.challenges: RivalRow": "game.sharing.watching: SeenRow",
    "game.challenges: SQUARES": "game.sharing.results",
    "game.challenges: score_out_of_six": "game.released.records",
    "game.charts": "game.web.charts",
    "game.converters": "game.web.converters",
    "game.custom.lists": "game.pasted.lists",
    "game.custom.lists: LONGEST_CLUE LONGEST_TITLE": "game.custom.models",
    "game.custom.lists: SPELLED_OUT": "game.rules.alphabets",
    "game.custom.lists: read_words": "game.released.lists",
    "game.custom.models: withdraw_with_the_setter": "game.released.records",
    "game.custom.records: MOST_SETS": "game.custom.editing",
    "game.custom.records: make_set": "game.released.records",
    "game.custom.views.setting: own_sets": "game.custom.views.making",
    "game.custom.views.setting: SHOWN_PLAYERS": "game.custom.projector",
    "game.custom.views.playing: join": "game.custom.views.turns",
    "game.dealing": "game.rounds.dealing",
    "game.glosses": "game.words.glosses",
    "game.groups.membership: exported merge": "game.groups.records",
    "game.groups.race": "game.groups.chart",
    "game.groups.race: race": "game.groups.chart: leaders_chart",
    "game.groups.race: Runner": "game.groups.chart: Trace",
    "game.groups.standings: Tries": "game.rounds.querysets",
    "game.groups.views.table": "game.groups.views.group",
    "game.invitations": "game.sharing.invitations",
    "game.limits": "game.web.limits",
    "game.meanings": "game.words.meanings",
    "game.merging": "game.players.merging",
    "game.merging: lock_rounds": "game.released.records",
    "game.models: is_timely": "game.rounds.days",
    "game.names": "game.players.names",
    "game.narration": "game.rules.narration",
    "game.play": "game.rounds.play",
    "game.replay": "game.sharing.replay",
    "game.rounds: A AnyRound BaseRound FINISHED R Variant": "game.rounds.models",
    "game.rounds: games round_models": "game.rounds.models",
    "game.rounds: RoundQuerySet": "game.rounds.querysets",
    "game.rounds: is_timely": "game.rounds.days",
    "game.scoring": "game.rules.scoring",
    "game.sharing: absolute_url": "game.web.addresses",
    "game.sharing: CONTRAST_SQUARES Share emoji_grid grid_in_words": "game.sharing.results",
    "game.sharing: result_share share_of title word_link": "game.sharing.results",
    "game.templatetags.board: LAYOUTS": "game.rules.alphabets",
    "game.transfer.importing: PAUSE_SECONDS": "game.stats.writing",
    "game.transfer.schema: Day Moment RoundEntry RuleSet Strict one_of": "game.rounds.entries",
    "game.transfer.schema: WordSetEntry": "game.custom.records",
    "game.turns": "game.rounds.turns",
    "game.views.board: PRAISE clues_context": "game.views.six_tries",
    "game.views.record: CalendarDay archive": "game.views.archive",
    "game.views.marks": "game.web.marks",
    "game.views.released": "game.released.routes",
    "game.views.table: time_to_midnight": "game.rounds.days",
    "game.views.together: DOUBLE_SEND": "game.web.limits",
    "game.views.together: fingerprint unchanged": "game.web.polling",
    "game.visitors": "game.players.visitors",
    "game.visitors: ZONE_COOKIE template_context visitor_middleware": "game.players.middleware",
    "game.visitors: route_of safe_next": "game.web.addresses",
    "game.watching": "game.sharing.watching",
    "game.wordnet": "game.words.wordnet",
    "solver.benchmark": "solver.engine.benchmark",
    "solver.books": "solver.engine.books",
    "solver.coach.games": "solver.advice.games",
    "solver.coach.progress: latest_rounds": "solver.released.progress",
    "solver.coach.reviewing: HABITS Review": "solver.advice.reviews",
    "solver.commonness": "solver.lists.commonness",
    "solver.editing": "solver.views.editing",
    "solver.facts": "solver.site.facts",
    "solver.grids": "game.pasted.grids",
    "solver.grids: DIGITS SQUARES": "game.pasted.squares",
    "solver.grids: LABELS": "game.pasted.results",
    "solver.lexicon": "solver.engine.lexicon",
    "solver.lists: SHIPPED_BOOKS game_lexicon review_lexicon": "solver.lists.shipped",
    "solver.lists: shipped_lexicon": "solver.lists.shipped",
    "solver.lists: read_word_file solver_lexicon survival wordle": "solver.site.lists",
    "solver.queue": "solver.site.queue",
    "solver.rows": "solver.engine.rows",
    "solver.rows: BadRowsError Entry": "game.pasted.rows",
    "solver.strategy": "solver.engine.strategy",
    "solver.thinking": "solver.site.thinking",
    "solver.views.address: SolverAddress": "solver.released.views: SolverQuery",
    "solver.views.antiwordle: AntiwordleSolver RUNNERS_UP": "solver.released.views",
    "solver.views.base": "solver.released.views",
    "solver.views.base: SHOWN_ANSWERS": "solver.views.adviser",
    "solver.views.base: Step": "solver.views.editor",
    "solver.views.query: MAX_REJECTED": "solver.advice.analysis",
    "solver.views.query: SolverQuery": "solver.released.views",
    "solver.views.wordle: WordleSolver": "solver.released.views",
    "solver.views.review": "solver.coach.views.reviews",
}

# By a module's path today: each name that has left it, with its new module and name.
_departed: dict[str, dict[str, tuple[str, str]]] = defaultdict(dict)


def install() -> None:
    for old, new in MOVES.items():
        module, _, names = old.partition(": ")
        home, _, new_name = new.partition(": ")
        for name in names.split():
            _departed[MOVES.get(module, module)][name] = home, new_name or name
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVES:
            return ModuleSpec(name, _Alias(name, ""))
        if name in _departed and (spec := PathFinder.find_spec(name, path)):
            spec.loader = _Forwarding(name, str(spec.origin))
            return spec
        return None


class _Alias(SourceFileLoader):
    """The old path gives the very same module, so it has one state and can be patched."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[self.name] = import_module(MOVES[self.name])


class _Forwarding(SourceFileLoader):
    """Loads a module as usual, and has it fetch a name that has left only when asked for it."""

    def exec_module(self, module: ModuleType) -> None:
        departed = _departed[self.name]

        def fetch(name: str) -> Any:
            if name == "__all__":
                return [*departed, *(own for own in vars(module) if not own.startswith("_"))]
            if name not in departed:
                raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
            home, new_name = departed[name]
            return getattr(import_module(home), new_name)

        super().exec_module(module)
        vars(module)["__getattr__"] = fetch
