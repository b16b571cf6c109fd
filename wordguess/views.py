import logging
from pathlib import Path
from tempfile import TemporaryFile

from django.conf import settings
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.models import Round
from game.players.models import Player
from game.players.visitors import Request
from game.views import lobby
from game.views.word_guess import WORD_GUESS
from wordguess.errors import unavailable

logger = logging.getLogger(__name__)
ROOM_FOR_MOVES = 256 * 1024


@require_safe
def health(request: Request) -> HttpResponse:
    """Fails when the front page or a move would. A database on a full disk still answers reads."""
    try:
        Player.objects.exists()
        Round.objects.exists()
        lobby.home(request, WORD_GUESS)
    except Exception:
        logger.exception("The front page can't be shown")
        return unavailable(request)
    if connection.vendor == "sqlite":
        try:
            with TemporaryFile(dir=Path(connection.settings_dict["NAME"]).parent) as probe:
                probe.write(bytes(ROOM_FOR_MOVES))
        except OSError:
            logger.exception("The database's disk can't be written to")
            return unavailable(request)
    else:
        # A result this large spills to a file on the server's disk, and stores no row.
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL work_mem = '64kB'")
            cursor.execute("SELECT count(*) FROM generate_series(1, 20000)")
    return HttpResponse("ok\n", content_type="text/plain")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"icons/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = {
        "name": settings.SITE_NAME,
        "short_name": settings.SITE_NAME,
        "description": _("Find the hidden word in six tries."),
        "lang": get_language()[:2],
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f6f1e7",
        "theme_color": "#f6f1e7",
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")
