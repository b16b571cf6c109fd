"""From a pasted list to a set: the first form, and the page where each word can be mended."""

from http import HTTPStatus

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from game.custom import editing
from game.custom.drafts import Draft, draft_of
from game.custom.forms import NO_WORDS, WordSetForm, rows_of
from game.custom.models import LONGEST_TITLE, SetEntrant, WordSet
from game.custom.views.setting import own_set
from game.errors import RefusedError
from game.pasted.lists import Entry
from game.players.visitors import Request
from game.views.forms import shown_at, status_of
from game.web import limits
from game.web.addresses import route_of

SETS_PER_PAGE = 50
ONLY_HEADINGS = gettext_lazy("“{text}” was read as a heading. Type at least one word under it.")
COPY = gettext_lazy("{title} (copy)")


@require_http_methods(["GET", "HEAD", "POST"])
def own_sets(request: Request) -> HttpResponse:
    if request.method != "POST":
        return _first_page(
            request, WordSetForm(initial={"language": request.visitor.player.language})
        )
    limits.count(limits.NEW_SETS, request)
    return _take(request, None)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, pk: int) -> HttpResponse:
    word_set = own_set(request, pk)
    if request.method == "POST":
        return _take(request, word_set)
    return _editor(request, word_set, _form_of(word_set), Draft(_entries_of(word_set)))


@require_safe
def copy(request: Request, pk: int) -> HttpResponse:
    word_set = own_set(request, pk)
    form = _form_of(word_set)
    form.initial["title"] = COPY.format(title=str(word_set)[: LONGEST_TITLE - 10])
    return _editor(request, None, form, Draft(_entries_of(word_set)))


def _form_of(word_set: WordSet) -> WordSetForm:
    return WordSetForm(initial={name: getattr(word_set, name) for name in editing.SETTINGS})


def _entries_of(word_set: WordSet) -> list[Entry]:
    return [Entry(*item) for item in word_set.items]


def _take(request: Request, word_set: WordSet | None) -> HttpResponse:
    form = WordSetForm(request.POST, request.FILES)
    draft = draft_of(form, request.POST)
    has_words = draft.entries or draft.listing.table
    if not (draft.is_mended or word_set or (has_words and "file" not in form.errors)):
        if not form.errors:
            found = ", ".join([draft.listing.title, *draft.listing.left_out]).strip(", ")
            form.add_error("words", ONLY_HEADINGS.format(text=found[:100]) if found else NO_WORDS)
        return _first_page(request, form)
    rows = rows_of(draft.entries, form.alphabet)
    if form.errors or not rows.is_valid() or draft.questions:
        return _editor(request, word_set, form, draft, HTTPStatus.UNPROCESSABLE_ENTITY)
    # The site's own forms ask to see a pasted list first. One word for a friend needs no check.
    if draft.is_chosen_again or ("check" in request.POST and draft.has_news):
        return _editor(request, word_set, form, draft)
    settings = {name: form.cleaned_data[name] for name in editing.SETTINGS}
    try:
        with request.visitor.acting() as player:
            if word_set:
                editing.edit(word_set, player, rows.items(), **settings)
                messages.success(request, _("Your changes are saved. The link is the same."))
            else:
                word_set = editing.create(player, rows.items(), shown_at(request), **settings)
    except RefusedError as refusal:
        form.add_error(None, str(refusal))
        stored = word_set and own_set(request, word_set.pk)
        return _editor(request, stored, form, draft, HTTPStatus.UNPROCESSABLE_ENTITY)
    return redirect(word_set)


def _editor(
    request: Request,
    word_set: WordSet | None,
    form: WordSetForm,
    draft: Draft,
    status: HTTPStatus = HTTPStatus.OK,
) -> HttpResponse:
    rows, entries = rows_of(draft.entries, form.alphabet), draft.entries
    fixed = _played_spellings(word_set) if word_set else {}
    left_out = draft.listing.left_out
    if draft.is_read_now and (title := draft.listing.title):
        if not form["title"].value():
            form.data["title"] = title  # type: ignore[index]
        elif form["title"].value() != title:
            left_out = [title, *left_out]
    faults = [*form.non_field_errors(), *rows.non_form_errors()]
    faults += [fault for row in rows for errors in row.errors.values() for fault in errors]
    context = {
        "editing": word_set,
        "form": form,
        "rows": rows,
        "draft": draft,
        "lines": [
            {"row": row, "entry": entry, "is_fixed": entry.is_kept and entry.word == fixed.get(at)}
            for at, (row, entry) in enumerate(zip(rows, entries, strict=False), 1)
        ],
        "doubts": [*faults, *draft.questions],
        "left_out": left_out,
        "is_played": bool(fixed),
        "is_copy": route_of(request) == "custom:copy" or "is_copy" in request.POST,
        "is_pasted": form.is_bound and not draft.is_mended,
    }
    return render(request, "custom/editor.html", context, status=status)


def _played_spellings(word_set: WordSet) -> dict[int, str]:
    played = word_set.played_positions()
    return {at: item.spelling for at, item in enumerate(word_set.items, 1) if at in played}


def _first_page(request: Request, form: WordSetForm) -> HttpResponse:
    player = request.visitor.player
    joined = SetEntrant.objects.of(player).filter(is_trial=False).values("word_set")
    others = WordSet.objects.filter(pk__in=joined, setter__isnull=False).order_by("-created_at")
    context = {
        "form": form,
        "page": Paginator(WordSet.objects.of(player), SETS_PER_PAGE).get_page(
            request.GET.get("page")
        ),
        "address": request.GET,
        # The template gets none of these sets, because each holds its answers.
        "joined": [(str(word_set), word_set.invite_url) for word_set in others[:20]],
    }
    return render(request, "custom/sets.html", context, status=status_of(form))
