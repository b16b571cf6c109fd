"""Making a set, and changing one."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.custom.models import Item, NoSuchSetError, WordSet
from game.errors import RefusedError
from game.players.models import Player
from game.players.writing import writing
from game.web.limits import DOUBLE_SEND

# For making one more. A merge or an import loses none, so it may pass this.
MOST_SETS = 500
SETTINGS = ("title", "clue", "language", "any_guess", "requires_name")
_CONTENT = (*SETTINGS, "words", "spellings", "clues")
PLAYED = gettext_lazy(
    "Someone has played word {number}, so it must stay the same, and in the same place."
)
PLAYED_LANGUAGE = gettext_lazy("Someone has played this set, so its language must stay the same.")


def create(
    player: Player, items: Sequence[Item], shown_at: datetime | None = None, **settings: Any
) -> WordSet:
    word_set = WordSet(**settings)
    word_set.fill(items)
    with writing(player):
        own = WordSet.objects.of(player)
        recent = own.filter(created_at__gt=timezone.now() - DOUBLE_SEND)
        if shown_at:
            recent = recent.filter(created_at__gte=shown_at)
        for other in recent:
            if _content(other) == _content(word_set):
                return other
        if own.count() >= MOST_SETS:
            raise RefusedError(
                _("You can keep {most_sets} sets. Delete an old one first.").format(
                    most_sets=MOST_SETS
                )
            )
        word_set.setter = player
        word_set.save()
    return word_set


def _content(word_set: WordSet) -> list[object]:
    return [getattr(word_set, name) for name in _CONTENT if name != "spellings"]


def edit(word_set: WordSet, player: Player, items: Sequence[Item], **settings: Any) -> WordSet:
    with writing(player):
        word_set.hold()  # As a round's first move does.
        words, language = word_set.words, word_set.language
        if word_set.setter_id != player.pk:
            raise NoSuchSetError
        for name, value in settings.items():
            setattr(word_set, name, value)
        word_set.fill(items)
        played = word_set.played_positions()
        if played and word_set.language != language:
            raise RefusedError(PLAYED_LANGUAGE)
        changed = {
            place + 1
            for place, word in enumerate(words)
            if word_set.words[place : place + 1] != [word] or word_set.language != language
        }
        if clashing := changed & played:
            raise RefusedError(PLAYED.format(number=min(clashing)))
        word_set.rounds.filter(position__in=changed).delete()  # Only the setter's own trial.
        word_set.save(update_fields=_CONTENT)
    return word_set
