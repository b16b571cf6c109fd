from collections.abc import Sequence

from django import template
from django.db.models import prefetch_related_objects
from django.utils.html import format_html

from game.models import Round
from game.sharing.watching import masked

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
    """A played word inside a sentence."""
    return format_html('<span class="word" translate="no">{}</span>', masked(word, language))
