"""A guest's browsers: linking another by a code, and unlinking."""

from contextlib import suppress
from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from game.errors import RefusedError
from game.players.models import Browser, LinkCode, Player
from game.players.visitors import Request
from game.records import linking, parts
from game.records.merging import count_begun
from game.sentences import Sentence, say
from game.sharing.joining import JOIN_CODE_LENGTH, invite_url_of
from game.views.forms import refused
from game.views.handouts import handout
from game.web import codes, limits
from game.web.addresses import safe_next

SIGNED_IN = gettext_lazy(
    "This browser is signed in, and a code is for guests. Sign in on the other device too, and "
    "its rounds join your account."
)


@require_safe
def own_devices(request: Request) -> HttpResponse:
    visitor = request.visitor
    browsers = [(found, found.key == visitor.key) for found in Browser.objects.of(visitor.player)]
    return render(request, "devices/devices.html", {"browsers": browsers})


@require_POST
def new_code(request: Request) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("devices:own")
    code, onward = linking.issue_code(request.visitor), _onward(request)
    path = reverse("devices:link", query={"code": code} | onward)
    context = handout(request, path) | {
        "code": code,
        "waiting_url": reverse("devices:waiting", query=onward),
    }
    return render(request, "devices/code.html", context)


@require_safe
def waiting(request: Request) -> HttpResponse:
    """The page with the code asks this, until the code is used or gone."""
    code = LinkCode.objects.live().filter(player=request.visitor.stored_guest()).first()
    if code is None:
        messages.info(request, _("That code has run out. You can get a new one."))
        return HttpResponseClientRedirect(reverse("devices:own", query=_onward(request)))
    if not code.used_by:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    messages.success(request, _("The other device is linked. Both now have your record."))
    return HttpResponseClientRedirect(safe_next(request) or reverse("devices:own"))


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def link(request: Request) -> HttpResponse:
    """A GET only says whose the code is, because a chat app opens links to preview them."""
    typed = (request.POST if request.method == "POST" else request.GET).get("code", "")
    if not typed and request.method != "POST":
        return render(request, "devices/enter.html")
    try:
        return _use_code(request, codes.read_code(typed))
    except RefusedError as refusal:
        context = {"typed": typed[: codes.LONGEST_TYPED], "error": refusal}
        return refused(request, "devices/enter.html", context)


def _use_code(request: Request, code: str) -> HttpResponse:
    visitor = request.visitor
    may_join = settings.PLAY_TOGETHER and not codes.fault_in(code, JOIN_CODE_LENGTH)
    if may_join and request.method != "POST":
        with suppress(RefusedError), limits.counting_failures(limits.WRONG_DEVICE_CODES, request):
            return redirect(invite_url_of(code))
    if visitor.player.user_id:
        raise RefusedError(SIGNED_IN)
    if fault := codes.fault_in(code, linking.CODE_LENGTH):
        raise RefusedError(fault)
    with limits.counting_failures(limits.WRONG_DEVICE_CODES, request):
        found = linking.find_code(visitor, code)
    if found.player == visitor.player and not found.used_by:
        raise RefusedError(
            Sentence(
                "same_record",
                "This browser has that record already. Use the code on the other one.",
            )
        )
    if request.method != "POST" and not found.used_by:
        context = {"code": code, "theirs": _summary(found.player), "own": _summary(visitor.player)}
        return render(request, "devices/confirm.html", context)
    if request.method == "POST":
        report = linking.link(visitor, code)
        messages.success(
            request, " ".join([say("linked", "This device is linked."), report]).strip()
        )
    return redirect(safe_next(request) or "game:home")


@require_POST
def unlink_others(request: Request) -> HttpResponse:
    if _is_stored_guest(request):
        linking.unlink_others(request.visitor, request.POST.get("browser"))
        if request.visitor.other_browsers():
            messages.success(request, _("That browser is unlinked."))
        else:
            messages.success(request, _("Only this browser has your record now."))
    return redirect("devices:own")


@require_http_methods(["GET", "HEAD", "POST"])
def unlink_this(request: Request) -> HttpResponse:
    """It asks again if this has become the last browser since it asked."""
    visitor = request.visitor
    if not _is_stored_guest(request):
        return redirect("game:home")
    if request.method != "POST":
        status = HTTPStatus.OK
    elif linking.unlink_this(visitor, even_if_last="last" in request.POST):
        messages.success(request, _("This browser is unlinked, and starts afresh."))
        return redirect("game:home")
    else:
        status = HTTPStatus.CONFLICT
    return render(request, "devices/unlink.html", _summary(visitor.player), status=status)


@require_POST
def dismiss_absence(request: Request) -> HttpResponse:
    absence = request.visitor.absence()
    if absence == "signed-out":
        request.session.flush()
    elif absence:
        Browser.objects.filter(key=request.visitor.key).update(loss="")
    return redirect(safe_next(request) or "game:home")


def _is_stored_guest(request: Request) -> bool:
    return bool(request.visitor.player.pk and not request.visitor.player.user_id)


def _onward(request: Request) -> dict[str, str]:
    """A long address would make a QR code too fine to scan."""
    target = safe_next(request)
    return {"next": target} if 1 < len(target) <= 80 else {}


def _summary(guest: Player) -> dict[str, object]:
    return {
        "name": guest.display_name,
        "since": guest.created_at,
        "rounds": count_begun(guest),
        "holdings": parts.holdings(guest),
    }
