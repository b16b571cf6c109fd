from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from game.carried.forms import CarriedForm
from game.carried.records import LENGTH, Carried, keep
from game.players.visitors import Request
from game.stats.writing import writing
from game.views.forms import status_of


@require_http_methods(["GET", "HEAD", "POST"])
def carry_over(request: Request) -> HttpResponse:
    held = Carried.of(request.visitor.player)
    form = CarriedForm(request.POST if request.method == "POST" else None, held)
    if form.is_valid():
        return _keep(request, form.record, "Your record is carried over.")
    return render(
        request, "carried/form.html", {"form": form, "held": held}, status=status_of(form)
    )


@require_POST
def remove(request: Request) -> HttpResponse:
    return _keep(request, None, "The carried-over record is removed.")


def _keep(request: Request, record: Carried | None, message: str) -> HttpResponse:
    with request.visitor.acting() as player, writing(player):
        keep(player, record)
    messages.info(request, message)
    return redirect(reverse("game:stats", args=[LENGTH], fragment="dailies"))
