"""From a pasted list to a set: the first form, and the page where each word can be mended."""

from collections.abc import Sequence
from http import HTTPStatus

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from game.custom import editing
from game.custom.forms import NO_WORDS, WordSetForm, rows_of, sent_rows
from game.custom.models import LONGEST_TITLE, Item, SetEntrant, WordSet
from game.custom.views.setting import own_set
from game.errors import RefusedError
from game.pasted.lists import Entry, Listing
from game.players.visitors import Request
from game.rules.alphabets import ALPHABETS
from game.views.forms import shown_at, status_of
from game.web import limits

SETS_PER_PAGE = 50
COPY = "{} (copy)"


@require_http_methods(["GET", "HEAD", "POST"])
def own_sets(request: Request) -> HttpResponse:
    if request.method != "POST":
        return _first_page(request, WordSetForm())
    limits.count(limits.NEW_SETS, request)
    return _take(request, None)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, pk: int) -> HttpResponse:
    word_set = own_set(request, pk)
    if request.method == "POST":
        return _take(request, word_set)
    return _editor(request, word_set, _form_of(word_set), _entries_of(word_set))


@require_safe
def copy(request: Request, pk: int) -> HttpResponse:
    word_set = own_set(request, pk)
    form = _form_of(word_set)
    form.initial["title"] = COPY.format(str(word_set)[: LONGEST_TITLE - len(COPY)])
    return _editor(request, None, form, _entries_of(word_set), copy_of=pk)


def _form_of(word_set: WordSet) -> WordSetForm:
    return WordSetForm(initial={name: getattr(word_set, name) for name in editing.SETTINGS})


def _entries_of(word_set: WordSet) -> list[Entry]:
    return [Entry(*item) for item in word_set.items]


def _take(request: Request, word_set: WordSet | None) -> HttpResponse:
    """The editor's rows, if it sent any, and then whatever was pasted."""
    form, is_mended = WordSetForm(request.POST), "form-TOTAL_FORMS" in request.POST
    form.is_valid()
    pasted = form.listing.entries
    if not (is_mended or pasted or word_set):
        if "words" not in form.errors:
            form.add_error("words", NO_WORDS)
        return _first_page(request, form)
    entries = [*(sent_rows(request.POST, form.alphabet).entries() if is_mended else ()), *pasted]
    rows, copy_of = rows_of(entries, form.alphabet), _number(request.POST.get("copy_of", ""))
    if form.errors or not rows.is_valid() or any(entry.question for entry in entries):
        return _editor(request, word_set, form, entries, copy_of, is_refused=True)
    # The site's own forms ask to see a pasted list first. One word for a friend needs no check.
    if "check" in request.POST and not is_mended and len(entries) > 1:
        return _editor(request, word_set, form, entries, copy_of)
    settings = {name: form.cleaned_data[name] for name in editing.SETTINGS}
    try:
        with request.visitor.acting() as player:
            if word_set:
                editing.edit(word_set, player, rows.items(), **settings)
                messages.success(request, "Your changes are saved. The link is the same.")
            else:
                word_set = editing.create(player, rows.items(), shown_at(request), **settings)
    except RefusedError as refusal:
        form.add_error(None, str(refusal))
        stored = word_set and own_set(request, word_set.pk)
        return _editor(request, stored, form, entries, copy_of, is_refused=True)
    return redirect(word_set)


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 18 else 0


def _editor(
    request: Request,
    word_set: WordSet | None,
    form: WordSetForm,
    entries: Sequence[Entry],
    copy_of: int = 0,
    *,
    is_refused: bool = False,
) -> HttpResponse:
    rows = rows_of(entries, form.alphabet)
    fixed = word_set.items if word_set and word_set.is_played() else []
    is_pasted = form.is_bound and "form-TOTAL_FORMS" not in request.POST
    if is_pasted and not form["title"].value():
        form.data["title"] = form.listing.title[:LONGEST_TITLE]  # type: ignore[index]
    faults = [*form.non_field_errors(), *rows.non_form_errors()]
    faults += [fault for row in rows for errors in row.errors.values() for fault in errors]
    context = {
        "editing": word_set,
        "form": form,
        "rows": rows,
        "lines": [
            {"row": row, "question": entry.question, "is_fixed": _is_fixed(index, entry, fixed)}
            for index, (row, entry) in enumerate(zip(rows, entries, strict=False))
        ],
        "doubts": [*faults, *filter(None, (entry.question for entry in entries))],
        "headings": form.listing.headings,
        "repeats": form.listing.repeats,
        "looks_foreign": form.alphabet.language == "en" and _looks_foreign(form.listing),
        "is_played": bool(fixed),
        "copy_of": copy_of,
        "is_pasted": is_pasted,
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if is_refused else HTTPStatus.OK
    return render(request, "custom/editor.html", context, status=status)


def _looks_foreign(listing: Listing) -> bool:
    written = "".join(entry.word for entry in listing.entries).lower()
    own_letters = "".join("".join(alphabet.own_keys) for alphabet in ALPHABETS.values())
    return bool(listing.languages - {"en"} or set(written) & set(own_letters))


def _is_fixed(index: int, entry: Entry, played: Sequence[Item]) -> bool:
    return index < len(played) and entry.is_kept and entry.word == played[index].spelling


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
