"""Results for a group that plays on the Times: a member's own, and the owner's whole chat."""

from collections import defaultdict
from collections.abc import Sequence

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from game.errors import RefusedError
from game.groups import chats, membership, times
from game.groups.forms import SenderForm, ask_about_namesakes
from game.groups.models import Departure, Group, Member, SeatResult, Upload
from game.groups.views.group import own_membership
from game.groups.views.managing import as_owner
from game.pasted.chats import Chat, Result, read_chat, read_chat_file
from game.pasted.headings import day_of, number_on
from game.players.visitors import Request
from game.views.board import Context
from game.views.forms import refused
from game.web import limits
from game.web.polling import fingerprint

ONLY_THE_OWNER = "Only the group’s owner can add a chat. Paste just your own result."
NONE_FOUND = (
    "No Wordle results with a sender were found. Use WhatsApp’s own export, or copy several of its "
    "messages at once."
)


def _member(request: Request, pk: int) -> Member:
    member = own_membership(request, pk)
    if not member.group.is_on_the_times:
        raise Http404
    return member


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def add_results(request: Request, pk: int) -> HttpResponse:
    member, text = _member(request, pk), request.POST.get("text", "")
    context: Context = {"group": member.group, "is_owner": member.group.owner() == member}
    if request.method != "POST":
        return render(request, "groups/results.html", context | {"uploads": _uploads(member.group)})
    limits.count(limits.PASTED_RESULTS, request)
    try:
        if chat := _chat_sent(request, text, is_owner=context["is_owner"]):
            return _preview(request, member.group, chat)
        result = times.own_result(text)
        messages.info(request, times.add(member, request.visitor.player, result))
    except RefusedError as refusal:
        context |= {"error": refusal, "typed": text}
        return refused(request, "groups/results.html", context)
    return _to_day(member.group, result.number)


def _uploads(group: Group) -> QuerySet[Upload]:
    """Those that still have results, the latest first."""
    return group.uploads.annotate(size=Count("results")).filter(size__gt=0).order_by("-pk")


def _chat_sent(request: Request, text: str, *, is_owner: bool) -> Chat | None:
    if upload := request.FILES.get("file"):
        if not is_owner:
            raise RefusedError(ONLY_THE_OWNER)
        limits.count(limits.IMPORTS, request)
        return read_chat_file(upload.file)  # type: ignore[arg-type]
    chat = read_chat(text)
    if is_owner:
        return chat if chat.has_stamps or len(chat.results) > 1 else None
    if chat.size > 1:
        raise RefusedError(ONLY_THE_OWNER)
    return None


def _to_day(group: Group, number: int) -> HttpResponse:
    day = day_of(number)
    return redirect(group.get_absolute_url() + f"?day={day}" * (day != timezone.localdate()))


def _preview(request: Request, group: Group, chat: Chat) -> HttpResponse:
    if not (senders := chats.senders_in(chat)):
        others = ", ".join(name for name, _ in chat.other_games.most_common(5))
        raise RefusedError(
            f"Only other games’ results were found: {others}." if others else NONE_FOUND
        )
    seats = list(group.members.order_by("folded_nickname"))
    gone = group.seats.exclude(removed_at=None).exclude(departure=Departure.PASSED_ON)
    likely = chats.likely_seats(senders, [*seats, *gone])
    new = [sender for sender, seat in zip(senders, likely, strict=True) if not seat]
    nicknames = iter(chats.nicknames_for(new, [seat.nickname for seat in seats]))
    forms = []
    for index, seat in enumerate(likely):
        forms.append(form := SenderForm(prefix=f"sender-{index}", seats=seats))
        if seat is None:
            form.initial = {"seat": SenderForm.NEW, "nickname": next(nicknames)}
        elif seat.removed_at:
            form.initial = {"seat": SenderForm.NOBODY}
            form.fields["seat"].help_text = f"{seat.nickname} is no longer in the group."
        else:
            form.initial = {"seat": seat.pk}
    left_out = {
        "other_games": chat.other_games.most_common(8),
        "unclear": chat.unclear,
        "future": chat.size - sum(len(sender.results) for sender in senders),
    }
    context = _matching(group, senders, forms, chats.packed(senders, group))
    return render(request, "groups/senders.html", context | left_out)


def _matching(
    group: Group, senders: Sequence[chats.Sender], forms: list[SenderForm], packed: str
) -> Context:
    numbers = [result.number for sender in senders for result in sender.results]
    return {
        "group": group,
        "senders": [
            (one.name, len(one.results), form) for one, form in zip(senders, forms, strict=True)
        ],
        "packed": packed,
        "total": len(numbers),
        "first_day": day_of(min(numbers)),
        "last_day": day_of(max(numbers)),
    }


@sensitive_post_parameters()
@require_POST
def add_chat(request: Request, pk: int) -> HttpResponse:
    member, packed = _member(request, pk), request.POST.get("results", "")
    group = member.group
    if group.owner() != member:
        raise PermissionDenied
    limits.count(limits.IMPORTS, request)
    try:
        senders = chats.unpacked(packed, group)
    except RefusedError as refusal:
        context = {"group": group, "is_owner": True, "error": refusal}
        return refused(request, "groups/results.html", context)
    seats = list(group.members.order_by("folded_nickname"))
    forms = [
        SenderForm(request.POST, prefix=f"sender-{n}", seats=seats) for n in range(len(senders))
    ]
    if (seated := _seat_everyone(request, pk, senders, forms)) is None:
        context = _matching(group, senders, forms, packed)
        return refused(request, "groups/senders.html", context)
    upload, by_seat = seated
    messages.success(request, chats.add_new(upload, request.visitor.player, by_seat))
    return redirect(f"{group.get_absolute_url()}?period=all#standings")


def _seat_everyone(
    request: Request, pk: int, senders: Sequence[chats.Sender], forms: Sequence[SenderForm]
) -> tuple[Upload, dict[int, list[Result]]] | None:
    """All of the new seats are made, or none, and then a form has the reason."""
    ask_about_namesakes(forms)
    if any(form.errors for form in forms):
        return None
    by_seat: dict[int, list[Result]] = defaultdict(list)
    try:
        with as_owner(request, pk) as owner:
            upload, _ = owner.group.uploads.get_or_create(
                digest=fingerprint(request.POST["results"])
            )
            for sender, form in zip(senders, forms, strict=True):
                choice, nickname = form.cleaned_data["seat"], form.cleaned_data.get("nickname", "")
                if choice == SenderForm.NEW:
                    choice = membership.empty_seat(upload, nickname).pk
                if choice != SenderForm.NOBODY:
                    by_seat[int(choice)] += sender.results
    except RefusedError as refusal:
        form.add_error("nickname", str(refusal))
        return None
    return upload, by_seat


@require_http_methods(["GET", "HEAD", "POST"])
def undo_upload(request: Request, pk: int, upload: int) -> HttpResponse:
    """A GET asks first."""
    with as_owner(request, pk) as owner:
        found = _uploads(owner.group).filter(pk=upload).first()
        if found and request.method != "POST":
            sizes = found.results.values_list("seat__nickname").annotate(Count("pk"))
            context = {"group": owner.group, "upload": found, "sizes": sizes.order_by("seat")}
            return render(request, "groups/undo_upload.html", context)
        if found:
            chats.undo(found)
            messages.info(request, "The upload is undone. You can send the chat again.")
    return redirect("groups:results", pk)


@require_http_methods(["GET", "HEAD", "POST"])
def remove_result(request: Request, pk: int, result: int) -> HttpResponse:
    """By its member or the owner. A GET asks first."""
    member = _member(request, pk)
    group = member.group
    found = SeatResult.objects.filter(seat__in=group.members.all(), pk=result).first()
    if found is None:  # It was sent twice.
        return redirect(group)
    if found.seat != member and group.owner() != member:
        raise PermissionDenied
    number = number_on(found.day)
    if request.method != "POST":
        context = {"group": group, "result": found, "number": number}
        return render(request, "groups/remove_result.html", context)
    with membership.changing(group, request.visitor.player):
        times.remove(found)
    messages.info(request, "The result is removed. Another can be pasted for that day.")
    return _to_day(group, number)
