"""A player's races, as part of their record."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from game.players.models import Player
from game.races.models import Race, Racer
from game.records.parts import Part, Section, register

ROUND_FIELDS = ("position", "moves", "state", "finished_at")


def _merge(guest: Player, account: Player) -> None:
    Race.objects.filter(host=guest).update(host=account)
    Racer.objects.filter(player=guest).update(player=account)


def _exported(player: Player) -> list[dict[str, Any]]:
    """A word's answer is in it only once that word has ended for everyone."""
    return [
        {
            "created_at": race.created_at,
            "is_host": race.host_id == player.pk,
            "nicknames": [racer.nickname for racer in racers],
            "rounds": [
                {name: getattr(played, name) for name in ROUND_FIELDS}
                | ({"answer": played.answer} if played.position <= race.last_ended else {})
                for racer in racers
                for played in racer.rounds.order_by("position")
            ],
        }
        for race in Race.of(player).order_by("pk")
        for racers in [list(race.racers.filter(player=player.pk))]
    ]


@receiver(post_delete, sender=Player)
def _end_empty_races(**signal: Any) -> None:
    Race.objects.filter(host=None, racers=None).delete()


# Not imported: they are part of other people's races.
register(Part(sections={"races": Section(_exported)}, merge=_merge))
