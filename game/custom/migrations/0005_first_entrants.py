from itertools import count

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import Min

from game.players.names import fold, outline


def enrol_everyone(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    """Under the name that the setter saw. A second Sam becomes Sam (2)."""
    entrants = apps.get_model("custom", "SetEntrant").objects
    for word_set in apps.get_model("custom", "WordSet").objects.iterator():
        players = word_set.rounds.values_list("player", "player__display_name")
        joined = players.annotate(first=Min("pk"), at=Min("updated_at")).order_by("first")
        taken: set[str] = set()
        for player, typed, _, joined_at in list(joined):
            is_trial, number = player == word_set.setter_id, len(taken) + 1
            wanted = typed or f"Player {number}"
            names = (f"{wanted} ({copy})" if copy > 1 else wanted for copy in count(1))
            name = "Your own trial" if is_trial else next(n for n in names if fold(n) not in taken)
            if not is_trial:
                taken.add(fold(name))
            entrant = entrants.create(
                word_set=word_set,
                player_id=player,
                number=0 if is_trial else number,
                name=name,
                is_named=bool(typed) or is_trial,
                folded_name=fold(name),
                outline=outline(name),
                is_trial=is_trial,
                joined_at=joined_at,
            )
            word_set.rounds.filter(player=player).update(entrant=entrant)


class Migration(migrations.Migration):
    dependencies = [("custom", "0004_entrants")]

    operations = [migrations.RunPython(enrol_everyone, migrations.RunPython.noop)]
