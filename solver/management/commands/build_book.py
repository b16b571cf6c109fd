from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from solver.engine.books import build_book, save_book
from solver.management.options import add_solver_options, chosen_strategy


class Command(BaseCommand):
    help = "Work out a solver's first moves for its word lists. Restart the site to use them."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_solver_options(parser)
        parser.add_argument("--folder", type=Path, help="default: books/ in the data folder")
        parser.add_argument(
            "--widths", type=int, nargs="+", help="for each move, how many words to compare"
        )
        parser.add_argument(
            "--openers", type=str.lower, nargs="+", default=(), help="the first words to compare"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        strategy = chosen_strategy(options)
        if options["widths"]:
            strategy.plan = replace(strategy.plan, widths=tuple(options["widths"]))
        if unknown := set(options["openers"]) - strategy.lexicon.index.keys():
            raise CommandError(f"The opener {min(unknown)} isn't in the dictionary.")
        strategy.plan = replace(strategy.plan, openers=tuple(options["openers"]))
        with tqdm(unit=" positions", disable=None) as progress:
            book = build_book(strategy, progress.update)
        path = save_book(strategy, book, options["folder"] or settings.DATA_DIR / "books")
        openers = ", ".join(f"{word} {guesses}" for word, guesses in book.get("", ()) if guesses)
        self.stdout.write(f"Wrote {len(book)} positions to {path}. Openers: {openers or 'none'}.")
