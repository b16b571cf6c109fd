"""The page on which the owner checks a chat: its totals, its senders, and what is left out."""

from collections import Counter, defaultdict
from functools import cached_property
from http import HTTPStatus
from itertools import compress, islice
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy

from game.groups import chats
from game.groups.chat_forms import FindForm, SenderForm, ask_about_namesakes
from game.groups.models import Departure, Group
from game.groups.senders import likely_seats, nicknames_for
from game.groups.sheets import DROPPED, Sheet, result_of
from game.pasted.chats import Find, Reason
from game.pasted.headings import day_of
from game.players.visitors import Request
from game.rules.scoring import Mark
from game.views.board import Context
from game.web.polling import fingerprint

# Questions first. Only those are unfolded.
QUESTIONS: dict[str, Any] = {
    Reason.SECOND: gettext_lazy(
        "The sender has a different result for the same day. Is this the right one?"
    ),
    Reason.COPY: gettext_lazy("Someone else sent the same grid first. Did both of them get it?"),
    Reason.WHOSE: gettext_lazy("It doesn’t begin its message. Is it the sender’s own?"),
    Reason.FAR: gettext_lazy(
        "Its number is far from the day that it was sent. Is it the Times’s Wordle?"
    ),
    Reason.DISAGREES: gettext_lazy("Its squares don’t match its score. Should the score count?"),
    Reason.NO_NUMBER: gettext_lazy("The squares have no Wordle number. Which day are they for?"),
    Reason.NO_GRID: gettext_lazy("It has a remark and no squares. Is it a result?"),
    chats.TAKEN: gettext_lazy(
        "The group has another result for that day, which must be removed first."
    ),
}
REASONS = QUESTIONS | {
    Reason.TALK: gettext_lazy("A score is only spoken of."),
    chats.FUTURE: gettext_lazy("Its day is still to come."),
    chats.REMOVED: gettext_lazy("It was removed or moved before."),
    DROPPED: gettext_lazy("You left it out."),
    chats.NOBODY: gettext_lazy("Its sender is left out."),
    Reason.REPEAT: gettext_lazy("It was sent twice, and counts once."),
    Reason.OTHER: gettext_lazy("It is from another game."),
}
ANSWERED_TOGETHER = (Reason.COPY, Reason.WHOSE, Reason.FAR, Reason.NO_GRID)
# These keep the page's size in step with the chat's. A list that is opened shows more.
FIRST_FINDS, FINDS_PER_PAGE, FIRST_SEATS = 5, 50, 30
_MARKS = {str(mark.value): mark.name.lower() for mark in Mark}


class Checking:
    def __init__(self, request: Request, group: Group, sheet: Sheet) -> None:
        self.request, self.group, self.sheet = request, group, sheet
        self.digest = fingerprint(request.POST.get("results", ""))
        self.members = list(group.members.order_by("folded_nickname"))
        self.nicknames = {str(seat.pk): seat.nickname for seat in self.members}
        self.opened, _, self.page_number = request.POST.get("open", "").partition(" ")
        self.faulty: dict[int, FindForm] = {}
        self.chosen: dict[int, FindForm] = {}
        self.gone: dict[str, str] = {}
        self._take_answers()
        prefixes = {name: f"sender-{at}" for at, name in enumerate(sheet.names)}
        is_complete = all(f"{prefix}-seat" in request.POST for prefix in prefixes.values())
        data = ({} if is_complete else self._proposals()) | request.POST.dict()
        self.senders = {
            name: SenderForm(data, prefix=prefix, seats=self.nicknames)
            for name, prefix in prefixes.items()
        }
        ask_about_namesakes(list(self.senders.values()))
        self.seats = {name: seat for name, form in self.senders.items() if (seat := form.choice)}
        self.is_complete = is_complete

    @property
    def is_settled(self) -> bool:
        """Not if an answer was in vain, or pushed another result out: the owner must see that."""
        moved = [self.sheet.finds[at] for at, form in self.chosen.items() if form.is_moved]
        days = {(self.seats.get(find.sender), find.heading.number) for find in moved}
        pushed_out = (
            outcome == Reason.SECOND and (self.seats.get(find.sender), find.heading.number) in days
            for find, outcome in zip(self.sheet.finds, self.outcomes, strict=True)
        )
        in_vain = (self.outcomes[at] in REASONS for at in self.chosen)
        return self.is_complete and not (self.has_errors or any(in_vain) or any(pushed_out))

    @property
    def has_errors(self) -> bool:
        return bool(self.faulty) or any(form.errors for form in self.senders.values())

    @cached_property
    def outcomes(self) -> list[str]:
        return chats.outcomes_of(self.sheet.finds, self.seats)

    @cached_property
    def _new(self) -> dict[tuple[str, int | None], Find]:
        new = compress(self.sheet.finds, (outcome == chats.NEW for outcome in self.outcomes))
        return {(find.sender, find.heading.number): find for find in new}

    def _take_answers(self) -> None:
        sent = self.request.POST
        for at, find in enumerate(self.sheet.finds):
            if f"find-{at}-sender" not in sent or not result_of(find):
                continue
            form = FindForm(sent, prefix=f"find-{at}", initial=_initial(find))
            if not form.is_valid():
                self.faulty[at] = form
            elif not form.is_wanted:
                self.sheet.drop(at)
            elif form.has_changed():
                self.chosen[at] = form
                self.sheet.choose(at, form.cleaned_data["sender"], form.cleaned_data["number"])
        for reason in set(sent.getlist("all")).intersection(ANSWERED_TOGETHER):
            self.sheet.accept(reason)

    def _proposals(self) -> dict[str, str]:
        senders, proposals = self.sheet.senders(), {}
        gone = self.group.seats.exclude(removed_at=None).exclude(departure=Departure.PASSED_ON)
        likely = likely_seats(senders, [*self.members, *gone])
        new = [sender for sender, seat in zip(senders, likely, strict=True) if not seat]
        nicknames = iter(nicknames_for(new, list(self.nicknames.values())))
        for at, seat in enumerate(likely):
            if seat is None:
                proposals[f"sender-{at}-nickname"] = next(nicknames)
            elif seat.removed_at:
                self.gone[senders[at].name] = seat.nickname
            choice = seat and (SenderForm.NOBODY if seat.removed_at else seat.pk)
            proposals[f"sender-{at}-seat"] = str(choice or SenderForm.NEW)
        return proposals

    def page(self) -> HttpResponse:
        finds, lists = self.sheet.finds, defaultdict(list)
        for at, (find, outcome) in enumerate(zip(finds, self.outcomes, strict=True)):
            lists[outcome if outcome in REASONS else ("sender", find.sender)].append(at)
        context = {
            "group": self.group,
            "packed": self.sheet.packed(self.group),
            "totals": chats.Totals.of(self.outcomes),
            "cut_at": self.sheet.messages * self.sheet.seems_cut_short,
            "names": sorted({*self.sheet.names, *self.nicknames.values()}),
            "is_held_back": "results" in self.request.POST and not self.opened,
            "questions": sum(len(lists[reason]) for reason in QUESTIONS),
            "senders": self._senders({name: lists["sender", name] for name in self.senders}),
            "left_out": [self._left_out(one, lists[one]) for one in REASONS if lists[one]],
        }
        status = HTTPStatus.UNPROCESSABLE_ENTITY if self.has_errors else HTTPStatus.OK
        return render(self.request, "groups/senders.html", context, status=status)

    def _senders(self, counted: dict[str, list[int]]) -> list[Context]:
        chosen = {form["seat"].value() for form in self.senders.values()}
        free_first = sorted(self.nicknames, key=chosen.__contains__)
        order, listed = {pk: at for at, pk in enumerate(self.nicknames)}, []
        for name, form in self.senders.items():
            shown = {*islice(free_first, None if self.opened == form.prefix else FIRST_SEATS)}
            shown |= {form["seat"].value()} & self.nicknames.keys()
            seats = [(pk, self.nicknames[pk]) for pk in sorted(shown, key=order.__getitem__)]
            about = {"name": name, "form": form, "gone": self.gone.get(name), "seats": seats}
            about["has_more_seats"] = len(seats) < len(self.nicknames)
            listed.append(about | self._list(str(form.prefix), counted[name][::-1], 0))
        return listed

    def _left_out(self, reason: str, places: list[int]) -> Context:
        finds = [self.sheet.finds[at] for at in places]
        is_question = reason in QUESTIONS
        return self._list(reason, places, FIRST_FINDS) | {
            "sentence": REASONS[reason],
            "is_unfolded": is_question or reason == self.opened or self.faulty.keys() & set(places),
            "can_accept_all": reason in ANSWERED_TOGETHER and len(places) > 1,
            "games": Counter(find.heading.game for find in finds).most_common(8)
            if reason == Reason.OTHER
            else [],
            "lines": ", ".join(str(find.line) for find in finds),
        }

    def _list(self, key: str, places: list[int], at_first: int) -> Context:
        page = key == self.opened and Paginator(places, FINDS_PER_PAGE).get_page(self.page_number)
        shown = [*(page or places[:at_first]), *(at for at in places if at in self.faulty)]
        finds = [self._find(at) for at in dict.fromkeys(shown)]
        return {"key": key, "size": len(places), "page": page, "finds": finds}

    def _find(self, at: int) -> Context:
        find, outcome = self.sheet.finds[at], self.outcomes[at]
        initial = _initial(find) | {"counts": outcome == chats.NEW}
        form = self.faulty.get(at) or FindForm(prefix=f"find-{at}", initial=initial)
        return {
            "find": find,
            "rows": [[_MARKS[digit] for digit in row[:12]] for row in find.colours[:12]],
            "sent": find.sent is not None and day_of(find.sent),
            "rival": self._new.get((find.sender, find.heading.number), find),
            "is_here": outcome == chats.HERE,
            "form": form if result_of(find) and outcome != chats.HERE else None,
        }


def _initial(find: Find) -> Context:
    number = find.sent if find.heading.number is None else find.heading.number
    return {"sender": find.sender, "day": None if number is None else day_of(number)}
