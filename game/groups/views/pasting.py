"""Results for a group that plays on the Times: a member's own, and the owner's whole chat."""

from itertools import compress

from django.contrib import messages
from django.contrib.humanize.templatetags.humanize import intcomma
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from game.errors import RefusedError
from game.groups import chats, membership, times
from game.groups.models import Group, Member, SeatResult, Upload
from game.groups.sheets import Sheet
from game.groups.views.checking import Checking
from game.groups.views.group import own_membership
from game.groups.views.managing import as_owner
from game.pasted.chats import Chat, read_chat, read_chat_file
from game.pasted.headings import day_of, number_on
from game.players.visitors import Request
from game.views.board import Context
from game.views.forms import refused
from game.web import limits

ONLY_THE_OWNER = gettext_lazy("Only the group’s owner can add a chat. Paste just your own result.")
NONE_FOUND = gettext_lazy(
    "No Wordle results were found. Use WhatsApp’s own export, or copy its messages."
)
NOTHING_SENT = gettext_lazy("Choose the chat’s file, or paste some of its messages.")
ADDED = gettext_lazy(
    "New results: {new}. Already here: {here}. Left out: {left_out}. Found in all: {found}."
)
ALSO_FOUND = gettext_lazy("Line {line} looks like a result too ({result}). It is left out.")


def on_the_times(request: Request, pk: int) -> Member:
    member = own_membership(request, pk)
    if not member.group.is_on_the_times:
        raise Http404
    return member


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def add_results(request: Request, pk: int) -> HttpResponse:
    member, text = on_the_times(request, pk), request.POST.get("text", "")
    context: Context = {"group": member.group, "is_owner": member.group.owner() == member}
    if request.method != "POST":
        return render(request, "groups/results.html", context | {"uploads": _uploads(member.group)})
    limits.count(limits.PASTED_RESULTS, request)
    try:
        if chat := _chat_sent(request, text, is_owner=context["is_owner"]):
            return Checking(request, member.group, Sheet.of(chat)).page()
        result, others = times.own_result(text)
        messages.info(request, times.add(member, request.visitor.player, result))
        for other in others[:10]:
            messages.info(request, ALSO_FOUND.format(line=other.line, result=other.heading))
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
        chat = read_chat_file(upload.file)  # type: ignore[arg-type]
    elif is_owner and not text.strip():
        raise RefusedError(NOTHING_SENT)
    else:
        chat = read_chat(text)
        senders = {find.sender for find in chat.finds if find.heading.number is not None}
        if len(senders - {""}) < 2 and not (is_owner and chat.stamped_messages):
            return None
        if not is_owner:
            raise RefusedError(ONLY_THE_OWNER)
    if not chat.finds:
        raise RefusedError(NONE_FOUND)
    return chat


def _to_day(group: Group, number: int) -> HttpResponse:
    day = day_of(number)
    return redirect(group.get_absolute_url() + f"?day={day}" * (day != timezone.localdate()))


@sensitive_post_parameters()
@require_POST
def add_chat(request: Request, pk: int) -> HttpResponse:
    """Takes the owner's answers, and then stores the results or shows more of them."""
    member = on_the_times(request, pk)
    group, is_final = member.group, "open" not in request.POST
    if group.owner() != member:
        raise PermissionDenied
    limits.count(limits.IMPORTS if is_final else limits.PASTED_RESULTS, request)
    try:
        checking = Checking(request, group, Sheet.unpacked(request.POST.get("results", ""), group))
        if not is_final or not (totals := _store(request, checking)):
            return checking.page()
    except RefusedError as refusal:
        context = {"group": group, "is_owner": True, "error": refusal}
        return refused(request, "groups/results.html", context)
    messages.success(
        request, ADDED.format(**{name: intcomma(n) for name, n in totals._asdict().items()})
    )
    return redirect(f"{group.get_absolute_url()}?period=all")


def _store(request: Request, checking: Checking) -> chats.Totals | None:
    """All of the new seats are made, or none, and then a form has the reason."""
    if not checking.is_settled:
        return None
    outcomes, seats = checking.outcomes, {}
    new = list(compress(checking.sheet.finds, (outcome == chats.NEW for outcome in outcomes)))
    senders = {find.sender for find in new}
    try:
        with as_owner(request, checking.group.pk) as owner:
            upload, _ = owner.group.uploads.get_or_create(digest=checking.digest)
            for name, form in checking.senders.items():
                if isinstance(form.choice, int):
                    seats[name] = form.choice
                elif name in senders:
                    seats[name] = membership.empty_seat(upload, form.cleaned_data["nickname"]).pk
            chats.keep_out(upload, checking.sheet, seats)
    except RefusedError as refusal:
        form.add_error("nickname", str(refusal))
        return None
    # Sent twice, the new seats have their results by now.
    outcomes = chats.outcomes_of(checking.sheet.finds, checking.seats | seats)
    chats.add_new(upload, request.visitor.player, new, seats)
    return chats.Totals.of(outcomes)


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
            messages.info(request, _("The upload is undone. You can send the chat again."))
    return redirect("groups:results", pk)


@require_http_methods(["GET", "HEAD", "POST"])
def remove_result(request: Request, pk: int, result: int) -> HttpResponse:
    """By its member or the owner. A GET asks first."""
    member = on_the_times(request, pk)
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
    messages.info(request, _("The result is removed. Another can be pasted for that day."))
    return _to_day(group, number)
