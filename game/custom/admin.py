from django.contrib import admin

from game.custom.models import WordSet
from game.stats.admin import ReadOnlyAdmin


@admin.register(WordSet)
class WordSetAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "setter", "clue", "is_closed", "created_at"]
    list_select_related = ["setter__user"]
    search_fields = ["title", "clue", "=token"]
