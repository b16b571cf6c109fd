from typing import Any

from django.conf import settings


def private(seconds: int = 0) -> dict[str, Any]:
    """The options of a cookie that no script reads. By default it lasts as long as a session."""
    max_age, secure = seconds or settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    return {"max_age": max_age, "secure": secure, "httponly": True, "samesite": "Lax"}
