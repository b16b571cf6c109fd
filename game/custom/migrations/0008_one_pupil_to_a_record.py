"""A shared browser's record held all of its pupils. Now it holds only the one who is playing."""

import secrets
from collections import defaultdict
from typing import Any

from django.db import migrations
from django.db.models import Max


def part_pupils(apps: Any, editor: Any) -> None:
    entrants = apps.get_model("custom", "SetEntrant").objects
    for pk in list(entrants.order_by("player").values_list("player", flat=True).distinct()):
        theirs = entrants.filter(player=pk).select_related("player", "word_set").order_by("pk")
        _part(apps, list(theirs.annotate(last_move=Max("rounds__updated_at"))))


def _part(apps: Any, theirs: list[Any]) -> None:
    player = theirs[0].player
    links = apps.get_model("stats", "LinkedBrowser").objects.filter(player=player)
    keys = [*filter(None, [player.guest_key]), *links.values_list("key", flat=True)]
    is_just_a_browser = player.user_id is None and len(keys) < 2
    digits: dict[str, str] = defaultdict(lambda: str(100 + secrets.randbelow(900)))
    by_set = defaultdict(list)
    for entrant in theirs:
        entrant.digits = digits[entrant.folded_name]
        entrant.save(update_fields=["digits"])
        by_set[entrant.word_set].append(entrant)
    was_shared = any(sum(not one.is_removed for one in some) > 1 for some in by_set.values())
    on_screen = [_on_screen(some) for some in by_set.values()]
    latest = max(on_screen, key=lambda one: one.last_move or one.joined_at)
    for word_set, some in by_set.items():
        present = [one for one in some if not one.is_removed]
        playing = _on_screen(some)
        if word_set.setter_id == player.pk:
            kept = next((one for one in some if one.is_trial), None)
        elif not is_just_a_browser:
            kept = next(iter(present), None)
        elif was_shared and playing.is_named and playing.folded_name != latest.folded_name:
            kept = playing = None
        else:
            kept = playing
        if present not in ([], [kept]):
            for entrant in present:
                is_on = playing and (entrant == playing or entrant.chosen_in)
                entrant.turns.create(
                    device=entrant.chosen_in or next(iter(keys), ""),
                    player=player if is_on else None,
                )
                if entrant != kept:
                    entrant.player = type(player).objects.create()
                    entrant.save(update_fields=["player"])
                    entrant.rounds.update(player=entrant.player)


def _on_screen(some: list[Any]) -> Any:
    return min(some, key=lambda one: (one.is_removed, not one.chosen_in, not one.is_trial))


class Migration(migrations.Migration):
    dependencies = [("custom", "0007_turns")]
    run_before = [("stats", "0008_browsers")]
    operations = [migrations.RunPython(part_pupils, migrations.RunPython.noop)]
