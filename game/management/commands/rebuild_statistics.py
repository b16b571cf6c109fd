from typing import Any

from django.core.management import BaseCommand

from game.players.models import Player
from game.rounds.models import numbered_models


class Command(BaseCommand):
    help = "Work every player's statistics out again from their rounds. Safe on a live site."

    def handle(self, *args: Any, **options: Any) -> None:
        players = list(Player.objects.only("pk"))
        for player in players:
            for model in numbered_models():
                model.rebuild_statistics(player)
        self.stdout.write(f"Players whose statistics were rebuilt: {len(players)}")
