"""The setter's pages: watching a set played, and looking after it and its entrants."""

from django.contrib import messages
from django.core.paginator import Page
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from game.custom import entrants, projector
from game.custom.forms import RenameForm
from game.custom.models import SetEntrant, WordSet, new_digits
from game.custom.results import results_csv
from game.errors import RefusedError
from game.players.visitors import Request
from game.players.writing import writing
from game.sharing.joining import new_join_code
from game.views.board import Context
from game.views.forms import csv_separator, status_of
from game.views.handouts import invitation
from game.web.polling import unchanged

MOST_RANKED = 200


@require_safe
def results(request: Request, pk: int) -> HttpResponse:
    word_set = own_set(request, pk)
    page = projector.page_of(word_set, request.GET.get("page"))
    context = _live_context(request, word_set, page, projector.state_of(word_set, page))
    return render(request, "custom/results.html", context | _totals(request, word_set, page))


@require_safe
def live(request: Request, pk: int) -> HttpResponse:
    word_set = WordSet.objects.of(request.visitor.player).filter(pk=pk).first()
    if word_set is None:
        return HttpResponseClientRefresh()  # The page says that it is no longer theirs.
    page = projector.page_of(word_set, request.GET.get("page"))
    state = projector.state_of(word_set, page)
    if nothing_new := unchanged(request, state):
        return nothing_new
    context = _live_context(request, word_set, page, state)
    if projector.is_totalled_live(page):
        context |= _totals(request, word_set, page)
    return render(request, "custom/results.html#update", context)


@require_http_methods(["GET", "HEAD", "POST"])
def rename_entrant(request: Request, pk: int, entrant: int) -> HttpResponse:
    word_set = own_set(request, pk)
    found = get_object_or_404(word_set.entrants.listed(), pk=entrant)
    form = RenameForm(request.POST if request.method == "POST" else None, initial=vars(found))
    if form.is_valid():
        try:
            with writing(request.visitor.player):
                word_set.hold()
                entrants.rename(found, form.cleaned_data["name"])
            return redirect(word_set)
        except RefusedError:
            form.add_error("name", _("Someone else in this set has that name."))
    context = {"word_set": word_set, "entrant": found, "form": form}
    return render(request, "custom/entrant.html", context, status=status_of(form))


@require_POST
def remove_entrant(request: Request, pk: int, entrant: int) -> HttpResponse:
    word_set = own_set(request, pk)
    with writing(request.visitor.player):
        word_set.entrants.filter(pk=entrant, is_trial=False).update(is_removed=True)
    messages.info(request, _("They are out of the results."))
    return redirect(word_set)


@require_POST
def renew_digits(request: Request, pk: int, entrant: int) -> HttpResponse:
    """It also ends a pause after wrong tries."""
    listed = own_set(request, pk).entrants.listed()
    listed.filter(pk=entrant, digits=request.POST.get("digits")).update(digits=new_digits())
    return redirect(reverse("custom:entrant", args=[pk, entrant], query={"digits": "on"}))


@require_POST
def try_out(request: Request, pk: int) -> HttpResponse:
    word_set = own_set(request, pk)
    entrants.try_out(word_set, request.visitor)
    return redirect("custom:next", word_set.token)


@require_safe
def download(request: Request, pk: int) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, f"word-set-{pk}.csv")}
    # Without the mark, Excel misreads names that aren't ASCII.
    text = results_csv(own_set(request, pk), csv_separator(request)).encode("utf-8-sig")
    return HttpResponse(text, content_type="text/csv; charset=utf-8", headers=headers)


@require_POST
def close(request: Request, pk: int) -> HttpResponse:
    word_set = own_set(request, pk)
    with writing(request.visitor.player):
        WordSet.objects.filter(pk=pk).update(is_closed=request.POST.get("closed") != "off")
    return redirect(word_set)


@require_POST
def renew_code(request: Request, pk: int) -> HttpResponse:
    word_set = own_set(request, pk)
    with writing(request.visitor.player):
        shown = request.POST.get("code", word_set.join_code)
        WordSet.objects.filter(pk=pk, join_code=shown).update(join_code=new_join_code())
    messages.info(request, _("There is a new code, and the old one no longer works."))
    return redirect(word_set)


@require_POST
def delete(request: Request, pk: int) -> HttpResponse:
    # Sent twice, it finds nobody's set.
    if WordSet.objects.filter(pk=pk, setter__isnull=False).exists():
        with writing(request.visitor.player):
            WordSet.objects.filter(pk=own_set(request, pk).pk).withdraw()
    messages.info(request, _("The set is deleted, and its link no longer works."))
    return redirect("custom:own")


def own_set(request: Request, pk: int) -> WordSet:
    return get_object_or_404(WordSet.objects.of(request.visitor.player), pk=pk)


def _live_context(
    request: Request, word_set: WordSet, page: "Page[SetEntrant]", state: str
) -> Context:
    """It may be on a projector, so it has no letter until the setter asks."""
    with_letters = "letters" in request.GET
    pupils = projector.pupils(word_set, list(page), with_letters=with_letters)
    address = request.GET.copy()
    address.pop("seen", None)
    if address.get("view") not in ("join", "play"):
        address["view"] = "play" if any(pupil.rows for pupil in pupils) else "join"
    return invitation(request, word_set) | {
        "set_id": word_set.pk,
        "title": str(word_set),
        "clue": word_set.clue,
        "language": word_set.language,
        "is_closed": word_set.is_closed,
        "is_joining": address["view"] == "join" and not word_set.is_closed,
        "address": address,
        "with_letters": with_letters,
        "state": state,
        "page": page,
        "size": page.paginator.count,
        "words": [item.spelling if with_letters else "" for item in word_set.items],
        "players": pupils,
        "totals_wait": not projector.is_totalled_live(page),
    }


def _totals(request: Request, word_set: WordSet, page: "Page[SetEntrant]") -> Context:
    totals, size, items = projector.totals(word_set), page.paginator.count, word_set.items
    is_over = word_set.is_closed or all(total.finished == size for total in totals)
    names_words = word_set.is_closed or "letters" in request.GET
    return {
        "totals": totals,
        "table": projector.ranking(word_set)[:MOST_RANKED] if word_set.is_closed else [],
        "is_over": is_over and len(totals) > 1 and any(total.finished for total in totals),
        "hardest": [
            (total, items[total.position - 1].spelling * names_words)
            for total in projector.hardest(totals)
        ],
    }
