from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from game.models import Round
from game.stats.admin import ReadOnlyAdmin


@admin.register(Round)
class RoundAdmin(ReadOnlyAdmin):
    list_display = ["id", "player", "length", "number", "day", "state", "tries", "finished_at"]
    list_filter = ["state", "length", "counts"]
    list_select_related = ["player__user"]
    search_fields = ["player__user__username"]
    actions = None

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Rounds go with their player. Deleting one alone would leave the statistics wrong."""
        view = request.resolver_match.func if request.resolver_match else None
        return getattr(view, "model_admin", None) is not self
