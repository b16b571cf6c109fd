"""What a member, and an owner, may change. Sent twice, each leaves things as once would."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.groups import membership, seats
from game.groups.forms import NameForm, NicknameForm
from game.groups.models import Departure, Group, Member
from game.groups.views.group import own_membership
from game.models import new_token
from game.players.visitors import Request
from game.sentences import say
from game.sharing.joining import new_join_code
from game.views.forms import reporting, status_of
from game.views.handouts import handout

GONE = gettext_lazy("They are no longer in the group.")


@contextmanager
def as_owner(request: Request, pk: int) -> Iterator[Member]:
    member = own_membership(request, pk)
    with membership.changing(member.group, request.visitor.player):
        _check_owner(member)
        yield member


def _check_owner(member: Member) -> None:
    owner = member.group.owner()
    if not owner or owner.player_id != member.player_id:
        raise PermissionDenied


@require_safe
def settings_page(request: Request, pk: int) -> HttpResponse:
    return _settings(request, own_membership(request, pk))


@require_POST
def change_nickname(request: Request, pk: int) -> HttpResponse:
    member, form = own_membership(request, pk), NicknameForm(request.POST)
    if form.is_valid():
        with reporting(form, "nickname"), membership.changing(member.group, request.visitor.player):
            membership.name_seat(member, form.cleaned_data["nickname"])
            return _done(
                request,
                member.group,
                _("You are now {nickname} here.").format(nickname=member.nickname),
            )
    return _settings(request, member, nickname_form=form)


@require_POST
def leave(request: Request, pk: int) -> HttpResponse:
    if member := Member.objects.of(request.visitor.player).filter(group=pk).first():
        with membership.changing(member.group, request.visitor.player):
            for seat in member.group.members.filter(player=member.player_id):
                membership.remove(seat, Departure.LEFT)
    messages.info(request, _("You have left the group. If you join again, your points come back."))
    return redirect("groups:own")


@require_POST
def rename(request: Request, pk: int) -> HttpResponse:
    form = NameForm(request.POST)
    with as_owner(request, pk) as owner:
        if not form.is_valid():
            return _settings(request, owner, name_form=form)
        Group.objects.filter(pk=pk).update(name=form.cleaned_data["name"])
    return _done(request, owner.group, _("The group has its new name."))


@require_POST
def renew_link(request: Request, pk: int) -> HttpResponse:
    with as_owner(request, pk) as owner:
        shown = request.POST.get("token", owner.group.token)
        Group.objects.filter(pk=pk, token=shown).update(
            token=new_token(), join_code=new_join_code()
        )
    messages.info(
        request, _("The invite link and the code are new, and the old ones no longer work.")
    )
    return redirect(owner.group)


@require_http_methods(["GET", "HEAD", "POST"])
def offer_seat(request: Request, pk: int, member: int) -> HttpResponse:
    if request.method != "POST":
        return _ask(request, pk, member, "seat")
    with as_owner(request, pk) as owner:
        if (seat := _other(owner, member)) is None:
            return _done(request, owner.group, GONE)
        token = seats.offer(seat, owner, request.POST.get("ending", ""))
    context = {"group": owner.group, "seat": seat, "token": token}
    context |= handout(request, reverse("groups:seat", args=[token]))
    return render(request, "groups/seat_link.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def remove_member(request: Request, pk: int, member: int) -> HttpResponse:
    if request.method != "POST":
        return _ask(request, pk, member, "remove")
    with as_owner(request, pk) as owner:
        if (seat := _other(owner, member)) is None:
            return _done(request, owner.group, GONE)
        membership.remove(seat)
    if seat.player_id is None:
        return _done(
            request, owner.group, _("{nickname} is removed.").format(nickname=seat.nickname)
        )
    message = _("{nickname} is out. Renew the link to keep them from rejoining.").format(
        nickname=seat.nickname
    )
    return _done(request, owner.group, message)


@require_http_methods(["GET", "HEAD", "POST"])
def rename_empty_seat(request: Request, pk: int, member: int) -> HttpResponse:
    with as_owner(request, pk) as owner:
        seat = get_object_or_404(owner.group.members.filter(player=None), pk=member)
        sent, name = request.POST if request.method == "POST" else None, seat.nickname
        form = NicknameForm(sent, initial={"nickname": name})
        form.fields["nickname"].label = _("Its nickname")
        if form.is_valid():
            with reporting(form, "nickname"):
                membership.name_seat(seat, form.cleaned_data["nickname"])
                return _done(
                    request,
                    owner.group,
                    say(
                        "seat_renamed",
                        "{name} is now {nickname}.",
                        name=name,
                        nickname=seat.nickname,
                    ),
                )
    context = {"group": owner.group, "name": name, "form": form}
    return render(request, "groups/rename_seat.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def hand_over(request: Request, pk: int, member: int) -> HttpResponse:
    if request.method != "POST":
        return _ask(request, pk, member, "hand-over")
    sender = own_membership(request, pk)
    group = sender.group
    with membership.changing(group, request.visitor.player):
        if (heir := group.members.filter(pk=member).exclude(player=None).first()) is None:
            return _done(request, group, _("They have left, so the group hasn’t changed hands."))
        if group.owner() != heir:
            _check_owner(sender)
        membership.hand_over(heir)
    return _done(request, group, _("{nickname} owns the group now.").format(nickname=heir.nickname))


@require_http_methods(["GET", "HEAD", "POST"])
def take_over(request: Request, pk: int) -> HttpResponse:
    """From an owner who has long been away. A GET asks first."""
    member = own_membership(request, pk)
    group = member.group
    with membership.changing(group, request.visitor.player):
        owner = group.owner()
        if owner is None or owner == member or not group.members.filter(pk=member.pk).exists():
            return redirect("groups:settings", pk)
        if (away_since := membership.away_since(owner)) is None:
            message = _("{nickname} owns the group, and has been here in the last 30 days.").format(
                nickname=owner.nickname
            )
            return _done(request, group, message)
        if request.method != "POST":
            context = {"group": group, "owner": owner, "away_since": away_since}
            return render(request, "groups/take_over.html", context)
        membership.hand_over(member, taken_from=owner.nickname)
    message = _("You own the group now. If {nickname} lost a device, send them a link.").format(
        nickname=owner.nickname
    )
    return _done(request, group, message)


@require_POST
def acknowledge_owning(request: Request, pk: int) -> HttpResponse:
    member = own_membership(request, pk)
    if member.group.owner() == member:
        Group.objects.filter(pk=pk).update(owner_knows=True)
    return redirect(member.group)


@require_POST
def delete_group(request: Request, pk: int) -> HttpResponse:
    if Group.objects.filter(pk=pk).exists():
        with as_owner(request, pk) as owner:
            owner.group.delete()
    messages.info(request, _("The group is deleted. Everyone keeps their own rounds."))
    return redirect("groups:own")


def _other(owner: Member, member: int) -> Member | None:
    return owner.group.members.filter(pk=member).exclude(pk=owner.pk).first()


def _ask(request: Request, pk: int, member: int, question: str) -> HttpResponse:
    owner = own_membership(request, pk)
    _check_owner(owner)
    if (seat := _other(owner, member)) is None:
        return _done(request, owner.group, GONE)
    context = {"group": owner.group, "seat": seat, "question": question}
    return render(request, "groups/ask.html", context)


def _done(request: Request, group: Group, message: Any) -> HttpResponse:
    messages.info(request, message)
    return redirect("groups:settings", group.pk)


def _settings(request: Request, member: Member, **refused: NameForm | NicknameForm) -> HttpResponse:
    group = member.group
    owner = group.owner()
    others = group.members.exclude(pk=member.pk).order_by("folded_nickname")
    context = {
        "group": group,
        "member": member,
        "owner": owner,
        "away_since": owner and owner != member and membership.away_since(owner),
        "others": others,
        "is_last": not any(other.player_id for other in others),
        "name_form": NameForm(initial={"name": group.name}),
        "nickname_form": NicknameForm(initial={"nickname": member.nickname}),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if refused else HTTPStatus.OK
    return render(request, "groups/settings.html", context | refused, status=status)
