"""The options that name a solver and its lists, for the commands that take them."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError

from game.words import LENGTHS, NoSuchWordError
from solver import lists
from solver.antiwordle.rules import LENGTH, Rules
from solver.forms import POOL_CHOICES
from solver.strategy import Strategy


def add_solver_options(parser: ArgumentParser) -> None:
    parser.add_argument("solver", choices=["antiwordle", "wordle"])
    parser.add_argument("--dictionary", help="a file of the words that may be guessed")
    parser.add_argument("--answers", help="a file of the words that the solver thinks possible")
    parser.add_argument(
        "--rules", choices=list(map(str, Rules)), default="standard", help="Antiwordle"
    )
    parser.add_argument("--hard", action="store_true", help="hard mode")
    parser.add_argument("--length", type=int, choices=LENGTHS, default=5, help="Wordle")
    parser.add_argument("--pool", choices=dict(POOL_CHOICES), default="everyday", help="Wordle")


def chosen_strategy(options: dict[str, Any]) -> Strategy:
    settings.SOLVER_DICTIONARY = options["dictionary"] or settings.SOLVER_DICTIONARY
    settings.SOLVER_ANSWERS = options["answers"] or settings.SOLVER_ANSWERS
    try:
        if options["solver"] == "antiwordle":
            rules = Rules.HARD if options["hard"] else Rules(options["rules"])
            return lists.survival(lists.solver_lexicon(LENGTH), rules)
        return lists.wordle(
            lists.solver_lexicon(options["length"], options["pool"]), options["hard"]
        )
    except (ImproperlyConfigured, NoSuchWordError) as error:
        raise CommandError(error) from error
