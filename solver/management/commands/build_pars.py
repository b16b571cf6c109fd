from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from tqdm import tqdm

from game.choices import RULE_SETS
from solver.antiplay.par import par_file
from solver.antiwordle.board import series
from solver.antiwordle.rules import LENGTH, Rules
from solver.engine.benchmark import play_games
from solver.lists import shipped
from solver.site.searches import site_source


class Command(BaseCommand):
    help = "Replay every Antiwordle word with the survival solver, and store the games as par."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("rules", choices=RULE_SETS)

    def handle(self, *args: Any, rules: str, **options: Any) -> None:
        strategy = site_source().survival(shipped.game_lexicon(LENGTH), Rules(rules))
        games = play_games(
            tqdm(series().answers, unit=" games", disable=None), strategy.picks
        ).games
        lines = sorted(" ".join(row.word for row in game) + "\n" for game in games)
        par_file(strategy.rules).write_text("".join(lines), encoding="ascii")
        self.stdout.write(f"Mean par: {sum(map(len, games)) / len(games):.3f}")
