from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from game.carried.forms import CarriedForm
from game.carried.records import every_record, take_in
from game.models import Round
from game.players.visitors import Request
from game.players.writing import writing
from game.rounds.dailies import round_on
from game.rules.board import State
from game.stats.carried import SERIES, Carried
from game.views.forms import status_of


@require_http_methods(["GET", "HEAD", "POST"])
def carry_over(request: Request) -> HttpResponse:
    held = Carried.of(request.visitor.player)
    form = CarriedForm(request.POST if request.method == "POST" else None, held)
    if form.is_valid():
        return _keep(request, form.record, _("Your record is carried over."))
    todays = round_on(Round, request.visitor.player, SERIES, timezone.localdate())
    context = {
        "form": form,
        "held": held,
        "is_lost_today": todays.bears_on_streak and todays.state == State.LOST,
    }
    return render(request, "carried/form.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def remove(request: Request) -> HttpResponse:
    if request.method != "POST":
        return render(request, "carried/remove.html", {"held": Carried.of(request.visitor.player)})
    return _keep(request, None, _("The carried-over record is removed."))


@require_POST
def choose(request: Request) -> HttpResponse:
    """Of the records that the page showed, it keeps one."""
    chosen, shown = request.POST.get("record"), request.POST.getlist("shown")
    with request.visitor.acting() as player, writing(player):
        player.refresh_from_db()
        records = sorted(every_record(player), key=lambda record: record.tag != chosen)
        if records and records[0].tag == chosen:
            unseen = [record.stored for record in records[1:] if record.tag not in shown]
            player.prefer(carried=records[0].stored, carried_rivals=unseen)
    return redirect(reverse("game:stats", args=[SERIES], fragment="dailies"))


def _keep(request: Request, record: Carried | None, message: str) -> HttpResponse:
    with request.visitor.acting() as player, writing(player):
        player.prefer(carried=record and record.stored)
        if record is None:
            take_in(player, ())  # One that was waiting takes its place.
    messages.info(request, message)
    return redirect(reverse("game:stats", args=[SERIES], fragment="dailies"))
