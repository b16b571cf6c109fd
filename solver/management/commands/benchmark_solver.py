import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from game.rules.scoring import Guess
from solver.antiwordle.advice import Position
from solver.antiwordle.survival import SurvivalStrategy
from solver.engine.benchmark import Results, habits, play_games
from solver.engine.strategy import Pick, Rows, Strategy
from solver.management.options import add_solver_options, chosen_strategy
from solver.site.word_files import read_word_file


class Command(BaseCommand):
    help = "Play a whole game for each hidden word, with the same code and effort as the page."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_solver_options(parser)
        parser.add_argument(
            "--hidden", help="a file of hidden words; default: the solver's answers"
        )
        parser.add_argument(
            "--accepted", help="a file of the words that the game takes; it rejects any other pick"
        )
        parser.add_argument("--rank", choices=["survival", "classic"], default="survival")
        parser.add_argument("--opener", type=str.lower, default="", help="start every game with it")
        parser.add_argument("--every", type=int, default=1, help="play only every Nth word")
        parser.add_argument("--no-book", action="store_true", help="ignore the opening book")

    def handle(self, *args: Any, **options: Any) -> None:
        strategy = chosen_strategy(options)
        if options["no_book"]:
            strategy.book = {}
        if options["opener"] and options["opener"] not in strategy.lexicon.index:
            raise CommandError(f"The opener {options['opener']} isn't in the dictionary.")
        is_classic = options["rank"] == "classic"
        if is_classic and not isinstance(strategy, SurvivalStrategy):
            raise CommandError("--rank is for the Antiwordle solver.")
        hidden = self.hidden_words(strategy, options["hidden"])[:: max(1, options["every"])]
        advise = partial(classic_picks, strategy) if is_classic else strategy.picks
        self.stdout.write(f"{strategy.key}, {len(strategy.book)} positions in the book")
        accepted = set(_words_in(options["accepted"])) if options["accepted"] else set()
        with_progress = tqdm(hidden, unit=" games", disable=None)
        results = play_games(with_progress, advise, options["opener"], accepted)
        self.report(results, in_detail=options["verbosity"] > 1)
        if accepted:
            share = results.games_with_a_rejection / len(hidden)
            self.stdout.write(f"Games with a rejected pick: {share:.1%}")

    def hidden_words(self, strategy: Strategy, path: str | None) -> list[str]:
        lexicon = strategy.lexicon
        listed = _words_in(path) if path else lexicon.spell(lexicon.pool.nonzero()[0])
        known = [word for word in listed if word in lexicon.index]
        if not known:
            raise CommandError("The solver's dictionary has none of the hidden words.")
        if unknown := sorted(set(listed) - set(known)):
            self.stdout.write(
                f"Left out {len(unknown)} not in the dictionary: {' '.join(unknown[:9])}"
            )
        return known

    def report(self, results: Results, *, in_detail: bool) -> None:
        scores = [len(game) for game in results.games]
        times = 1000 * np.array(results.seconds or [0])
        spread = " ".join(f"{score}:{games}" for score, games in sorted(Counter(scores).items()))
        self.stdout.write(
            f"Games: {len(scores)}\nMean guesses: {np.mean(scores):.4f}\nBy score: {spread}\n"
            f"Advice, ms: median {np.median(times):.1f}, "
            f"95th percentile {np.percentile(times, 95):.1f}, worst {times.max():.1f}"
        )
        for move in range(min(10, max(scores)) if in_detail else 0):
            self.stdout.write(f"Move {move + 1}: {habits(results.games, move)}")
        if sys.platform == "linux":
            import resource

            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            self.stdout.write(f"Peak memory, MB: {peak:.0f}")


def _words_in(path: str) -> list[str]:
    try:
        return read_word_file(path)
    except ImproperlyConfigured as error:
        raise CommandError(error) from error


def classic_picks(strategy: Any, rows: Rows, rejected: Sequence[str] = ()) -> list[Pick]:
    guesses = [row for row in rows if isinstance(row, Guess)]
    position = Position(strategy.lexicon, strategy.rules, guesses, rejected)
    return [Pick(word) for word in strategy.lexicon.spell(position.classic_order()[:20])]
