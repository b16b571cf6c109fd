from django.contrib import admin

from game.groups.models import Group
from game.stats.admin import ReadOnlyAdmin


@admin.register(Group)
class GroupAdmin(ReadOnlyAdmin):
    list_display = ["name", "variant_name", "created_at"]
    search_fields = ["name", "=token", "members__nickname"]
