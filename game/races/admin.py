from django.contrib import admin

from game.races.models import Racer


@admin.register(Racer)
class RacerAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("nickname", "race", "joined_at", "is_removed")
    search_fields = ("nickname", "=race__join_code")
    readonly_fields = ("race", "player", "joined_at")

    def has_add_permission(self, request: object) -> bool:
        return False
