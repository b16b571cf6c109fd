from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from tqdm import tqdm

from game.models import Round
from solver.advice.reviews import work_out
from solver.coach import grading
from solver.coach.models import KeptGame
from solver.site.searches import site_source


class Command(BaseCommand):
    help = "Work the stored grades out again from their rounds."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--all", action="store_true", help="also grade rounds that have none")

    def handle(self, *args: Any, **options: Any) -> None:
        rounds = Round.objects.finished()
        wanted = (rounds if options["all"] else rounds.exclude(grade=None), KeptGame.objects.all())
        ids = [(rows, pk) for rows in wanted for pk in rows.values_list("pk", flat=True)]
        for rows, pk in tqdm(ids, unit=" games", disable=None):
            if played := rows.filter(pk=pk).first():  # The site may be live.
                review = work_out(grading.game_of(played), site_source())
                grading.store(played.player, played, review)
        self.stdout.write(f"Rounds graded: {len(ids)}.")
