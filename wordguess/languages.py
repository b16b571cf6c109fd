"""The language of the pages: the player's choice, else the browser's, else the host's."""

from django.conf import settings
from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from game.players.visitors import Request

# For programs, and for those who read the docs and logs.
ALWAYS_ENGLISH = ("/api/", "/admin/", "/healthz")


class BrowserLanguageMiddleware(LocaleMiddleware):
    """It is early and needs no database, so that every error page has a language."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path_info.startswith(ALWAYS_ENGLISH):
            translation.activate(settings.ENGLISH)
        else:
            super().process_request(request)


class ChosenLanguageMiddleware(MiddlewareMixin):
    def process_request(self, request: Request) -> None:
        if not request.path_info.startswith(ALWAYS_ENGLISH) and (player := request.visitor.stored):
            player.speak()
