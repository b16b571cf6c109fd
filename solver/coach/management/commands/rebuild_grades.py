from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from tqdm import tqdm

from game.models import Round
from solver.advice.games import Game
from solver.coach import grading
from solver.coach.models import KeptGame
from solver.coach.reviewing import work_out


class Command(BaseCommand):
    help = "Work the stored grades out again from their rounds."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--all", action="store_true", help="also grade rounds that have none")

    def handle(self, *args: Any, **options: Any) -> None:
        rounds = Round.objects.finished().select_related("player")
        wanted = rounds if options["all"] else rounds.filter(grade__isnull=False)
        ids = list(wanted.values_list("pk", flat=True))
        for pk in tqdm(ids, unit=" rounds", disable=None):
            if played := rounds.filter(pk=pk).first():  # The site may be live.
                grading.store(played.player, played, work_out(Game.of(played)))
        kept_ids = list(KeptGame.objects.values_list("pk", flat=True))
        for pk in tqdm(kept_ids, unit=" kept games", disable=None):
            if kept := KeptGame.objects.filter(pk=pk).first():
                grading.store(kept.player, kept, work_out(kept.game))
        self.stdout.write(f"Rounds graded: {len(ids) + len(kept_ids)}.")
