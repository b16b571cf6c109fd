"""The admin's first page: how the hosting stands, and one search of every table."""

from datetime import timedelta

from django import template
from django.apps import apps
from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse

from wordguess.hosting import proxies, upkeep

register = template.Library()
MOST_FOUND = 20


@register.simple_tag
def hosting(request: HttpRequest) -> dict[str, object]:
    backups, failure = upkeep.daily_backups(), upkeep.failure_file()
    recent = (upkeep.today(), upkeep.today() - timedelta(days=1))
    return {
        "takes_backups": settings.DAILY_BACKUPS,
        "latest_backup": backups[0] if backups else None,
        "is_late": not any(map(upkeep.has_backup_of, recent)),
        "has_failed": failure.exists(),
        "failure": failure.read_text(encoding="utf-8") if failure.exists() else "",
        "proxy_advice": proxies.advice(request),
    }


@register.simple_tag
def found_by(request: HttpRequest, text: str) -> list[dict[str, object]]:
    found = []
    for model in filter(admin.site.is_registered, apps.get_models()):
        table = admin.site.get_model_admin(model)
        if text.strip() and table.has_view_permission(request):
            rows, _ = table.get_search_results(request, table.get_queryset(request), text[:300])
            route = f"admin:{model._meta.app_label}_{model._meta.model_name}_change"
            found += [
                {
                    "kind": model._meta.verbose_name,
                    "row": row,
                    "place": getattr(row, "group", None) or getattr(row, "word_set", None),
                    "url": reverse(route, args=[row.pk]),
                }
                for row in rows.order_by("-pk")[:MOST_FOUND]
            ]
    return found
