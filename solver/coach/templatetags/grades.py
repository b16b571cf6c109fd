from collections.abc import Sequence

from django import template
from django.db.models import prefetch_related_objects

from game.models import Round
from game.sharing.watching import masked
from game.templatetags import board

register = template.Library()
register.filter(masked)


@register.filter
def with_grades(rounds: Sequence[Round]) -> list[Round]:
    """In one query. The game's own views know nothing of grades."""
    listed = list(rounds)
    prefetch_related_objects(listed, "grade")
    return listed


@register.filter
def as_word(word: str, language: str = "en") -> str:
    return board.word(masked(word, language))
