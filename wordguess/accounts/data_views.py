"""A player's own data, to take away, bring in or delete. Guests have these too."""

from collections.abc import Iterator
from http import HTTPStatus
from itertools import chain, islice

from django.contrib import messages
from django.http import HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from game.players.models import Player
from game.players.visitors import Request
from game.players.writing import writing
from game.records import parts
from game.sentences import Counted, say
from game.transfer import exporting
from game.transfer.importing import import_export
from game.transfer.reading import CheckedFile
from game.views.forms import csv_separator, shown_at
from game.web import limits
from wordguess.accounts.forms import ImportForm

PIECES_IN_A_BLOCK = 20_000


@require_safe
def account(request: Request) -> HttpResponse:
    return render(request, "accounts/account.html", {"form": ImportForm()})


@require_safe
def export_json(request: Request) -> HttpResponseBase:
    return _download(exporting.export_json(request.visitor.player), "application/json", "json")


@require_safe
def export_csv(request: Request) -> HttpResponseBase:
    lines = exporting.history_csv(request.visitor.player, csv_separator(request))
    return _download(lines, "text/csv", "csv")


@require_http_methods(["GET", "HEAD", "POST"])
def import_json(request: Request) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/import.html", {"form": ImportForm()})
    limits.count(limits.IMPORTS, request)
    form = ImportForm(request.POST, request.FILES)
    if form.is_valid():
        return _import(request, form.cleaned_data["file"])
    is_too_large = form.has_error("file", "too_large")
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE if is_too_large else HTTPStatus.BAD_REQUEST
    return render(request, "accounts/import.html", {"form": form}, status=status)


def _import(request: Request, export: CheckedFile) -> HttpResponse:
    with request.visitor.acting() as player:
        added = import_export(player, export, shown_at(request))
    known = export.rounds - added
    already = Counted(
        "already_had", "You already had the other one.", "You already had the other {count}.", known
    )
    others = [
        section.report(player, export.entries[key])
        for key, section in parts.sections().items()
        if export.entries.get(key)
    ]
    rounds = str(Counted("imported", "Imported {count} round.", "Imported {count} rounds.", added))
    if not export.rounds:
        rounds = say("no_rounds", "The file is imported. It had no rounds.")
    messages.success(request, " ".join(filter(None, [rounds, str(already) * bool(known), *others])))
    return redirect("account")


@require_http_methods(["GET", "HEAD", "POST"])
def delete_record(request: Request) -> HttpResponse:
    """A guest's. An account's goes with the account, which takes its password."""
    player = request.visitor.player
    if player.user_id:
        return redirect("delete_account")
    if request.method != "POST":
        return render(request, "accounts/delete_record.html", {"holdings": parts.holdings(player)})
    if player.pk:
        with writing(player):  # First, because a sign-in may be taking this very row.
            Player.objects.filter(pk=player.pk, user=None).delete()
    request.visitor.start_afresh()
    messages.success(request, say("record_deleted", "Your record is deleted."))
    return redirect("game:home")


def _download(pieces: Iterator[str], media_type: str, extension: str) -> HttpResponseBase:
    """A long record is sent as it is read."""
    name = f"word-guess-{timezone.localdate()}.{extension}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    blocks = iter(lambda: "".join(islice(pieces, PIECES_IN_A_BLOCK)), "")
    start = list(islice(blocks, 2))
    reply = HttpResponse if len(start) < 2 else StreamingHttpResponse
    return reply(chain(start, blocks), content_type=f"{media_type}; charset=utf-8", headers=headers)
