import threading
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import intcomma
from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import is_valid_path
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _

from game.pasted import files
from game.players.visitors import PlayerChangedError, Request
from game.sentences import say
from game.transfer import reading
from game.web.addresses import route_of
from wordguess.errors import ErrorPagesMiddleware, error_response, speaks_json
from wordguess.hosting.server import LONGEST_ADDRESS

# The routes that take more than a form's worth of bytes.
FILE_LIMITS = {
    "import": reading.MAX_BYTES,
    "groups:results": files.MOST_BYTES,
    "groups:senders": 2**22,
    "custom:new": 2**20,
    "custom:edit": 2**20,
}
# Larger than any file but a long record's. Each takes that much disk, so a worker holds one.
LARGE_BYTES = 64 * 2**20
_LARGE_UPLOAD = threading.Lock()


class GuardMiddleware(ErrorPagesMiddleware):
    """Refuses what no view should read, turns refusals into pages, and keeps replies private."""

    def __call__(self, request: HttpRequest) -> Any:
        if _size_of(request) <= LARGE_BYTES:
            return super().__call__(request)
        if not _LARGE_UPLOAD.acquire(blocking=False):
            message = _(
                "The site is taking in another large file. Please try again in a few minutes."
            )
            response = error_response(
                request, HTTPStatus.TOO_MANY_REQUESTS, _("One moment"), message
            )
            response["Retry-After"] = 120
            return self.process_response(request, response)
        try:
            return super().__call__(request)
        finally:
            _LARGE_UPLOAD.release()

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        request.COOKIES = {name: text for name, text in request.COOKIES.items() if "\0" not in text}
        if request.path_info == "/healthz":  # A container is asked by its address.
            request.META["HTTP_HOST"] = "localhost"
        try:
            return _refuse_size(request) or _refuse_nuls(request)
        except RequestDataTooBig:
            return _too_large(request, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)

    def process_view(self, request: Request, *view: object) -> HttpResponse | None:
        is_together = route_of(request).partition(":")[0] in ("groups", "custom", "races", "join")
        if is_together and not settings.PLAY_TOGETHER:
            raise Http404
        try:
            request.visitor.check_page(request.POST.get("player") or request.GET.get("player", ""))
        except PlayerChangedError as error:
            return self.process_exception(request, error)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # Out of every cache, so that Back shows no stale board or signed-out account.
        response.setdefault("Cache-Control", "private, no-store")
        patch_vary_headers(response, ["HX-Request"])
        if speaks_json(request):  # It is the same for everyone, so any site's script may read it.
            response["Access-Control-Allow-Origin"] = "*"
            response["Access-Control-Expose-Headers"] = "Retry-After"
        _spare_newer_cookies(request, response)
        return response


def _spare_newer_cookies(request: HttpRequest, response: HttpResponse) -> None:
    """This reply may cross with a sign-in's, so it doesn't repeat or clear what that replaces."""
    token = response.cookies.get(settings.CSRF_COOKIE_NAME)
    if token and token.value == request.COOKIES.get(token.key):
        del response.cookies[token.key]
    session = response.cookies.get(settings.SESSION_COOKIE_NAME)
    is_done = request.method == "POST" and response.status_code < HTTPStatus.BAD_REQUEST
    if session and not session.value and not (is_done and request.session.modified):
        del response.cookies[session.key]


def _refuse_size(request: HttpRequest) -> HttpResponse | None:
    """Before any of the query or the body is read."""
    if len(request.META.get("QUERY_STRING", "")) > LONGEST_ADDRESS:
        message = _("An address can have at most {longest_address} characters.").format(
            longest_address=intcomma(LONGEST_ADDRESS)
        )
        return error_response(request, HTTPStatus(414), _("That address is too long"), message)
    size, for_fields = _size_of(request), settings.FORM_BYTES
    if size <= for_fields:
        return None
    route = is_valid_path(request.path_info)  # Django hasn't resolved it yet.
    if size <= for_fields + (for_file := FILE_LIMITS.get(route.view_name, 0) if route else 0):
        return None
    return _too_large(request, for_file or for_fields)


def _size_of(request: HttpRequest) -> int:
    size = request.META.get("CONTENT_LENGTH", "")
    return int(size) if size.isdecimal() else 0


def _too_large(request: HttpRequest, size: int) -> HttpResponse:
    limit = _("{size} MB") if size >= 2**20 else _("{size} KB")
    limit = limit.format(size=size // 2**20 or size // 2**10)
    message = say(
        "over_the_limit",
        "What was sent is over the limit of {limit}, so nothing was changed.",
        limit=limit,
    )
    return error_response(request, HTTPStatus(413), _("That is too large"), message)


def _refuse_nuls(request: HttpRequest) -> HttpResponse | None:
    """PostgreSQL can't store one."""
    fields = [*request.GET.lists(), *request.POST.lists()]
    if "\0" not in request.path + "".join(name + "".join(values) for name, values in fields):
        return None
    message = _("The request holds a NUL character, which no field accepts.")
    return error_response(request, HTTPStatus.BAD_REQUEST, _("That didn’t work"), message)
