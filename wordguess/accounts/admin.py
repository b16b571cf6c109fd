from django.conf import settings
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group
from django.http import HttpRequest
from django.urls import reverse

from wordguess.accounts.models import User

admin.site.site_header = admin.site.site_title = f"{settings.SITE_NAME} admin"
admin.site.register(User, UserAdmin)
admin.site.unregister(Group)


@admin.register(Group)
class _StaffGroupAdmin(GroupAdmin):
    def has_module_permission(self, request: HttpRequest) -> bool:
        """Listed only once it is reached from a user's page: elsewhere, "Groups" are players'."""
        is_open = request.path.startswith(reverse("admin:app_list", args=["auth"]))
        return is_open and super().has_module_permission(request)
