"""One address for each kind of page that anyone can open."""

from django.urls import URLResolver, get_resolver

PAGES = [
    "/daily/",
    "/stats/",
    "/stats/5/history/",
    "/rounds/open/",
    "/archive/",
    "/preferences/",
    "/replay/?number=0",
    "/play/5/1/give-up/",
    "/accounts/",
    "/accounts/import/",
    "/accounts/login/",
    "/accounts/signup/",
    "/accounts/password_reset/",
    "/accounts/password_reset/done/",
    "/accounts/reset/MQ/expired/",
    "/antiwordle/",
    "/antiwordle/?row=jumpy:01100&row=xxumx:00120",
    "/antiwordle/?row=jumpy:01100&rank=survival&rejected=mufti",
    "/antiwordle/?row=jumpy:01100&example=on&next=mufti",
    "/wordle-solver/?row=match:02222",
    "/how-to-play/?tried=leper&try=x&opener=adieu",
    "/antiwordle/play/",
    "/antiwordle/play/1/ask/",
    "/antiwordle/play/stats/",
    "/review/",
    "/stats/5/progress/",
    "/stats/carried/",
    "/privacy/",
    "/accounts/delete-record/",
    "/devices/",
    "/devices/link/",
    "/join/?code=x",
    "/groups/",
    "/words/",
    "/races/new/",
    "/nowhere/",
]
ACCOUNT_PAGES = [
    "/accounts/",
    "/accounts/email/",
    "/accounts/password_change/",
    "/accounts/delete/",
]
# The pages that show a fault, with their statuses.
FAULTS = {
    "/replay/?number=0": 422,
    "/join/?code=x": 422,
    "/nowhere/": 404,
}


def views(resolver=None):
    for pattern in (resolver or get_resolver()).url_patterns:
        yield from views(pattern) if isinstance(pattern, URLResolver) else [pattern.callback]
