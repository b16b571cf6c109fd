"""Making a group, and joining one."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.choices import DEFAULT_LENGTH
from game.errors import MissingError, RefusedError
from game.groups import membership, seats
from game.groups.forms import NewGroupForm, NicknameForm
from game.groups.models import Group, Member
from game.groups.views.group import own_membership, weekly_line
from game.players.visitors import Request
from game.rounds import play
from game.sentences import Sentence, say
from game.views.forms import reporting, status_of
from game.web import limits
from game.words.series import SeriesName


@require_safe
def own_groups(request: Request) -> HttpResponse:
    members = Member.objects.of(request.visitor.player).order_by("joined_at")
    context = {"memberships": [weekly_line(member) for member in members]}
    form = _form(request, NewGroupForm, limits.NEW_GROUPS)
    return render(request, "groups/groups.html", context | {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
def new_group(request: Request) -> HttpResponse:
    form = _form(request, NewGroupForm, limits.NEW_GROUPS)
    if form.is_valid():
        with reporting(form), request.visitor.acting() as player:
            return redirect(membership.start(player, **form.cleaned_data))
    return render(request, "groups/groups.html", {"form": form}, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: Request, token: str) -> HttpResponse:
    group = Group.objects.filter(token=token).first()
    if group is None:
        message = say(
            "link_renewed",
            "Its link was renewed or cut short, or the group is gone. Ask for a new one.",
        )
        raise MissingError(Sentence("invitation_ended", "This invitation has ended"), message)
    form = _form(request, NicknameForm, limits.JOINS)
    if seat := Member.with_removed.of(request.visitor.player).filter(group=group).first():
        if not (form.is_bound or seat.removed_at):
            return redirect(group)
        form.initial["nickname"] = seat.nickname
    if form.is_valid():
        with reporting(form, "nickname"), request.visitor.acting() as player:
            membership.join(group, player, form.cleaned_data["nickname"])
    if form.is_valid():
        if not group.is_on_the_times:
            messages.info(
                request, _("You’re in {group}. Here is today’s word.").format(group=group.name)
            )
        return _to_todays_word(request, group)
    context = {
        "group": group,
        "size": group.members.count(),
        "form": form,
        "is_taken": str(membership.TAKEN) in form.errors.get("nickname", ()),
    }
    return render(request, "groups/join.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def take_seat(request: Request, token: str) -> HttpResponse:
    seat, error = seats.offered(token, request.visitor.player), None
    if seats.is_in(seat, request.visitor.player):
        return redirect(seat.group)
    if request.method == "POST":
        try:
            with request.visitor.acting() as player:
                seats.take(token, player)
        except RefusedError as refusal:
            error = refusal
        else:
            messages.success(
                request, _("You are {nickname} in this group.").format(nickname=seat.nickname)
            )
            return redirect(seat.group)
    own = Member.objects.of(request.visitor.player).filter(group=seat.group).first()
    context = {"group": seat.group, "seat": seat, "own": own, "error": error}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if error else HTTPStatus.OK
    return render(request, "groups/take_seat.html", context, status=status)


@require_POST
def play_today(request: Request, pk: int) -> HttpResponse:
    return _to_todays_word(request, own_membership(request, pk).group)


def _to_todays_word(request: Request, group: Group) -> HttpResponse:
    """Under the group's rules, or it would earn nothing."""
    if group.is_on_the_times:
        return redirect(group)
    puzzle = group.puzzle_on(timezone.localdate())
    with request.visitor.acting() as player:
        play.choose_variant(group.round_model, player, puzzle, group.variant_name)
    return redirect(group.round_model.url_of(puzzle))


def _form(request: Request, kind: type[NicknameForm], limit: limits.Limit) -> NicknameForm:
    """Each one that is sent counts against the limit."""
    if request.method == "POST":
        limits.count(limit, request)
    sent = request.POST if request.method == "POST" else None
    player = request.visitor.player
    game = SeriesName.nearest(DEFAULT_LENGTH, player.language).slug
    return kind(sent, initial={"nickname": player.display_name, "game": game})
