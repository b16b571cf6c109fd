"""What staff should know about the site's hosting, on the admin's first page."""

from datetime import timedelta

from django import template
from django.conf import settings
from django.http import HttpRequest

from wordguess.hosting import proxies, upkeep

register = template.Library()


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
