from django.conf import settings
from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme


def absolute_url(request: HttpRequest, path: str) -> str:
    return (settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}") + path


def route_of(request: HttpRequest) -> str:
    """The name of the route that the request took, such as `game:home`."""
    return request.resolver_match.view_name if request.resolver_match else ""


def safe_next(request: HttpRequest, field: str = "next") -> str:
    """The request's `next`, or another field, if that is a path on this site."""
    target = request.POST.get(field) or request.GET.get(field, "")
    is_path = target.startswith("/") and target.isprintable() and len(target) < 2000
    return target if is_path and url_has_allowed_host_and_scheme(target, None) else ""
