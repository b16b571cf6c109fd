"""Making a group, and joining one."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.groups import membership
from game.groups.forms import NewGroupForm, NicknameForm
from game.groups.models import Group, Member
from game.groups.views.group import own_membership, weekly_line
from game.players.visitors import Request
from game.rules import RefusedError
from game.stats.writing import writing
from game.views.together import together
from game.web import limits
from game.words import NoSuchWordError


class DeadInviteError(NoSuchWordError):
    title = "This invitation has ended"


@together
@require_safe
def own_groups(request: Request) -> HttpResponse:
    members = Member.objects.of(request.visitor.player).order_by("joined_at")
    context = {"memberships": [weekly_line(member) for member in members]}
    return render(request, "groups/groups.html", context | {"form": _form(request, NewGroupForm)})


@together
@require_http_methods(["GET", "HEAD", "POST"])
def new_group(request: Request) -> HttpResponse:
    form = _form(request, NewGroupForm)
    if form.is_valid():
        limits.count(limits.NEW_GROUPS, request)
        name, game, nickname = (form.cleaned_data[field] for field in ("name", "game", "nickname"))
        try:
            with request.visitor.acting() as player:
                group = membership.start(player, name, game, nickname)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            request.visitor.renew_session()
            return redirect(group)
    return render(request, "groups/groups.html", {"form": form}, status=_status(form))


@together
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: Request, token: str) -> HttpResponse:
    group = Group.objects.filter(token=token).first()
    if group is None:
        raise DeadInviteError(
            "Its link was renewed or cut short, or the group is gone. Ask for a new one."
        )
    form = _form(request, NicknameForm)
    if not form.is_bound and Member.objects.of(request.visitor.player).filter(group=group).exists():
        return redirect(group)
    if form.is_valid():
        limits.count(limits.JOINS, request)
        try:
            with request.visitor.acting() as player:
                membership.join(group, player, form.cleaned_data["nickname"])
        except RefusedError as refusal:
            form.add_error("nickname", str(refusal))
        else:
            request.visitor.renew_session()
            messages.info(request, f"You’re in {group.name}. Here is today’s word.")
            return _to_todays_word(request, group)
    context = {"group": group, "size": group.members.count(), "form": form}
    return render(request, "groups/join.html", context, status=_status(form))


@together
@require_POST
def play_today(request: Request, pk: int) -> HttpResponse:
    return _to_todays_word(request, own_membership(request, pk).group)


def _to_todays_word(request: Request, group: Group) -> HttpResponse:
    """Under the group's rules, or it would earn nothing."""
    if group.variant.preferences:
        with request.visitor.acting() as player, writing(player):
            player.prefer(**group.variant.preferences)
    return redirect(group.game.url_of(group.puzzle_on(timezone.localdate())))


def _form(request: Request, kind: type[NicknameForm]) -> NicknameForm:
    sent = request.POST if request.method == "POST" else None
    return kind(sent, initial={"nickname": request.visitor.player.display_name})


def _status(form: NicknameForm) -> HTTPStatus:
    return HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
