"""A group's page: the day's grids and the standings, which keep themselves up to date."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.db.models import Count, Max
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from game.errors import MissingError
from game.groups.chart import leaders_chart
from game.groups.day import day_of, has_finished
from game.groups.membership import MOST_MEMBERS, away_since
from game.groups.models import Departure, Group, Member, SeatResult, monday_of
from game.groups.standings import PERIODS, UNSETTLED, Line, Standings, is_final
from game.pasted.headings import number_on
from game.players.visitors import Request
from game.rounds.days import DAY
from game.views.board import Context
from game.views.handouts import invitation
from game.web.polling import fingerprint, unchanged

# A class fits in the standings. Any more wait behind "Show everyone".
SHOWN_CARDS, SHOWN_LINES, SHOWN_WEEKS = 12, 35, 8
SEAT_NEWS = timedelta(days=14)
WHAT_HAPPENED: dict[str, Any] = {
    Departure.LEFT: gettext_lazy("You left it. Its invite link brings you back, with your points."),
    Departure.REMOVED: gettext_lazy(
        "You were removed. An invite link brings you back, with your points."
    ),
    Departure.PASSED_ON: gettext_lazy(
        "Its owner moved your nickname and points to another device."
    ),
    # Stored with no reason.
    "": gettext_lazy(
        "Its owner removed you, or moved you to another device. An invite link lets you back in."
    ),
}
NOT_IN = gettext_lazy("You aren’t in this group")
LOST_A_DEVICE = gettext_lazy(
    "If you were a member on a device that you have lost, ask the group’s owner for a link to "
    "your seat."
)


def own_membership(request: Request, pk: int) -> Member:
    member = Member.with_removed.of(request.visitor.player).filter(group=pk).first()
    if member is None:
        raise MissingError(NOT_IN, LOST_A_DEVICE, may_be_theirs=True)
    if member.removed_at:
        raise MissingError(NOT_IN, WHAT_HAPPENED[member.departure])
    member.player = request.visitor.player
    return member


@require_safe
def group_page(request: Request, pk: int) -> HttpResponse:
    member = own_membership(request, pk)
    context = _live_context(request, member, _state(request, member))
    owner = context["owner"]
    context["away_since"] = owner and owner != member and away_since(owner)
    return render(request, "groups/group.html", context)


@require_safe
def live(request: Request, pk: int) -> HttpResponse:
    member = Member.objects.of(request.visitor.player).filter(group=pk).first()
    if member is None:
        return HttpResponseClientRefresh()  # The page says that it is no longer theirs.
    state = _state(request, member)
    return unchanged(request, state) or render(
        request, "groups/group.html#update", _live_context(request, member, state)
    )


@require_safe
def own_places(request: Request, variant: str) -> HttpResponse:
    """For a daily's end panel, which loads it afterwards."""
    members = Member.objects.of(request.visitor.player).filter(group__variant_name=variant)
    context = {"memberships": [weekly_line(member) for member in members.order_by("joined_at")]}
    return render(request, "groups/groups.html#places", context)


def weekly_line(member: Member) -> Context:
    today = timezone.localdate()
    lines = Standings(member.group, today, monday_of(today)).ranking("week")
    line = next((line for line in lines if line.player_id == member.player_id), None)
    return {"group": member.group, "line": line, "size": len(lines)}


def _day(request: Request, group: Group) -> date:
    today = timezone.localdate()
    try:
        asked: date = forms.DateField().clean(request.GET.get("day"))
    except forms.ValidationError:
        return today
    return min(today, max(group.first_day, asked))


def _state(request: Request, member: Member) -> str:
    """Changes whenever the page would."""
    group, today = member.group, timezone.localdate()
    day, seats = _day(request, group), group.members.order_by("pk")
    days = {day, *(today - DAY * ago for ago in range(UNSETTLED.days + 1))}
    if group.is_on_the_times:
        pasted = SeatResult.objects.filter(seat__in=seats, day__in=days)
        latest = pasted.aggregate(Max("pk"), Count("pk"))
    else:
        latest = group.attempts().filter(day__in=days).aggregate(Max("updated_at"), Count("pk"))
    sees_letters = has_finished(group, request.visitor.player, day)
    is_settled = is_final(group, monday_of(today) - DAY)
    about = (group.name, group.token, group.owner_changed_at, group.owner_knows)
    roster = list(seats.values_list("pk", "player", "nickname", "restatements"))
    return fingerprint(about, roster, today, latest, sees_letters, is_settled)


def _live_context(request: Request, member: Member, state: str) -> Context:
    group, today, viewer = member.group, timezone.localdate(), request.visitor.player
    day, shows_all = _day(request, group), "all" in request.GET
    standings, period = Standings(group, today), request.GET.get("period", "")
    if period not in PERIODS and period not in standings.months:
        period = "month" if period == f"{today:%Y-%m}" else "week"
    period_name = PERIODS.get(period) or date_format(standings.months[period], "YEAR_MONTH_FORMAT")
    seats, lines = standings.seats, standings.ranking(period)
    shown = [
        line
        for index, line in enumerate(lines)
        if shows_all or index < SHOWN_LINES or line.player_id == viewer.pk
    ]
    address = request.GET.copy()
    address.pop("seen", None)
    played = day_of(standings, day, viewer, MOST_MEMBERS if shows_all else SHOWN_CARDS)
    owner = group.owner()
    is_owner = owner == member
    lately = timezone.now() - SEAT_NEWS
    return invitation(request, group) | {
        "passed_on": [seat for seat in seats if (seat.changed_hands_at or lately) > lately],
        "owner": owner,
        "has_new_owner": (group.owner_changed_at or lately) > lately,
        "group": group,
        "variant": group.variant,
        "is_antiwordle": group.round_model.routes == "antiplay",
        "mark_names": group.round_model.mark_names,
        "address": address,
        "state": state,
        "poll_seconds": 3 if len(seats) <= SHOWN_LINES else 10,
        "size": len(seats),
        "is_alone": len(seats) == 1 and not group.is_on_the_times,
        "viewer_id": viewer.pk,
        "date": day,
        "is_today": day == today,
        "earlier": (day - DAY).isoformat() if day > group.first_day else None,
        "later": (day + DAY).isoformat() if day + DAY < today else None,
        "day_url": group.round_model.url_of(group.puzzle_on(day)),
        "day": played,
        "removable": [one for one in played.cards if one.result_id and (one.is_own or is_owner)],
        "periods": PERIODS,
        "period": period,
        "lines": [(line, standings.career(line) if period == "all" else None) for line in shown],
        "past_month": standings.months.get(period),
        "months": [month for month in standings.months.items() if standings.has_games(month[0])],
        "chart_end": standings.end_of(period),
        "number": number_on(day),
        "is_owner": is_owner,
        "standings_text": _as_text(group, str(period_name), shown),
        "chart": leaders_chart(standings, lines, period, viewer.pk),
        "chart_start": standings.start_of(period),
        "weeks": standings.past_weeks(999 if shows_all else SHOWN_WEEKS),
    }


def _as_text(group: Group, period: str, lines: list[Line]) -> str:
    heading = f"{group.name} · {group.variant.label} · {period}"
    return "\n".join(
        [heading, *(f"{line.place}. {line.nickname}: {line.points}" for line in lines)]
    )
