"""The options that name a solver and its lists, for the commands that take them."""

from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError

from game.stats.choices import DEFAULT_LENGTH, RULE_SETS
from game.words import LENGTHS, NoSuchWordError
from solver.antiwordle.rules import LENGTH, Rules
from solver.engine.strategy import Strategy
from solver.forms import POOL_CHOICES
from solver.site import lists


def add_solver_options(parser: ArgumentParser) -> None:
    parser.add_argument("solver", choices=["antiwordle", "wordle"])
    parser.add_argument("--dictionary", help="a file of the words that may be guessed")
    parser.add_argument("--answers", help="a file of the words that the solver thinks possible")
    parser.add_argument("--rules", choices=RULE_SETS, default=Rules.STANDARD, help="Antiwordle")
    parser.add_argument("--hard", action="store_true", help="hard mode")
    parser.add_argument(
        "--length", type=int, choices=LENGTHS, default=DEFAULT_LENGTH, help="Wordle"
    )
    parser.add_argument("--pool", choices=[*dict(POOL_CHOICES), "daily"], default="everyday")


def chosen_strategy(options: dict[str, Any]) -> Strategy:
    is_wordle = options["solver"] == "wordle"
    try:
        lexicon = lists.solver_lexicon(
            options["length"] if is_wordle else LENGTH,
            options["pool"],
            game=options["solver"],
            dictionary_file=options["dictionary"],
            answers_file=options["answers"],
        )
    except (ImproperlyConfigured, NoSuchWordError) as error:
        raise CommandError(error) from error
    if is_wordle:
        return lists.wordle(lexicon, options["hard"])
    return lists.survival(lexicon, Rules.HARD if options["hard"] else Rules(options["rules"]))
