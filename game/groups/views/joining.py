"""Making a group, and joining one."""

from functools import partial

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
from game.stats.models import Player
from game.stats.writing import writing
from game.views.forms import status_of, stored
from game.views.together import together
from game.web import limits
from game.web.missing import MissingError


class DeadInviteError(MissingError):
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
    if group := stored(request, form, limits.NEW_GROUPS, _start):
        return redirect(group)
    return render(request, "groups/groups.html", {"form": form}, status=status_of(form))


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
    if stored(request, form, limits.JOINS, partial(membership.join, group), "nickname"):
        messages.info(request, f"You’re in {group.name}. Here is today’s word.")
        return _to_todays_word(request, group)
    context = {"group": group, "size": group.members.count(), "form": form}
    return render(request, "groups/join.html", context, status=status_of(form))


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


def _start(player: Player, name: str, game: str, nickname: str) -> Group:
    return membership.start(player, name, game, nickname)
