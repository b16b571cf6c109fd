"""The options that name a solver and its lists, for the commands that take them."""

from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError

from game.choices import DEFAULT_LENGTH, LENGTHS, RULE_SETS
from game.errors import NoSuchWordError
from game.web.caching import cached
from game.words.languages import LANGUAGES
from solver.advice.question import POOLS
from solver.antiwordle.rules import LENGTH, Rules
from solver.engine.strategy import Strategy
from solver.site.searches import site_source


def add_solver_options(parser: ArgumentParser) -> None:
    parser.add_argument("solver", choices=["antiwordle", "wordle"])
    parser.add_argument("--dictionary", help="a file of the words that may be guessed")
    parser.add_argument("--answers", help="a file of the words that the solver thinks possible")
    parser.add_argument("--rules", choices=RULE_SETS, default=Rules.STANDARD, help="Antiwordle")
    parser.add_argument("--hard", action="store_true", help="hard mode")
    parser.add_argument(
        "--length", type=int, choices=LENGTHS, default=DEFAULT_LENGTH, help="Wordle"
    )
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="Wordle")
    parser.add_argument("--pool", choices=[*POOLS, "daily"], default="everyday")


def chosen_strategy(options: dict[str, Any]) -> Strategy:
    is_wordle = options["solver"] == "wordle"
    try:
        source = site_source(cached, options["dictionary"], options["answers"])
        length = options["length"] if is_wordle else LENGTH
        language = options["language"] if is_wordle else "en"
        lexicon = source.lexicon(length, options["pool"], options["solver"], language)
    except (ImproperlyConfigured, NoSuchWordError) as error:
        raise CommandError(error) from error
    if is_wordle:
        return source.wordle(lexicon, options["hard"])
    return source.survival(lexicon, Rules.HARD if options["hard"] else Rules(options["rules"]))
