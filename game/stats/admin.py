from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from game.stats.models import Player


class ReadOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Only play may change a record."""

    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Player)
class PlayerAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "created_at", "length", "hard"]
    list_filter = [("user", admin.EmptyFieldListFilter)]
    list_select_related = ["user"]
    search_fields = ["user__username"]
