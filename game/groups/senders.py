"""Which seat each of a chat's senders is likely to have."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from django.utils.translation import gettext_lazy

from game.groups.models import Member, SeatResult
from game.pasted.chats import Find
from game.pasted.headings import day_of
from game.players.models import LONGEST_NAME
from game.players.names import clean_name, fold, outline

SPARE_NAME = gettext_lazy("Friend {number}")


class Sender(NamedTuple):
    name: str
    results: list[Find]


def is_phone_number(name: str) -> bool:
    return len(re.findall(r"\d", name[:100])) >= 7


def likely_seats(senders: Sequence[Sender], seats: Sequence[Member]) -> list[Member | None]:
    """By name; else by the results that a seat has, as no sender is kept; else by first name."""
    # Someone who is here comes before a namesake who has gone.
    free = {fold(seat.nickname): seat for seat in sorted(seats, key=lambda one: not one.removed_at)}
    likely = [free.pop(fold(sender.name), None) for sender in senders]
    for index, alike in enumerate(_with_the_same_results(senders, seats)):
        for nickname in (fold(seat.nickname) for seat in alike):
            likely[index] = likely[index] or free.pop(nickname, None)
    first_names = [fold(sender.name.split()[0]) for sender in senders]
    times_met = Counter(first_names)
    for index, name in enumerate(first_names):
        if times_met[name] == 1:  # Of two Anns, the owner decides.
            likely[index] = likely[index] or free.pop(name, None)
    return likely


def _with_the_same_results(
    senders: Sequence[Sender], seats: Sequence[Member]
) -> Iterator[list[Member]]:
    """For each sender, the seats that have mostly their results, the closest first."""
    holders, by_id = defaultdict(list), {seat.pk: seat for seat in seats}
    sizes: Counter[int] = Counter()
    stored = SeatResult.objects.filter(seat__in=seats).values_list("seat", "day", "tries", "rows")
    for seat_id, day, tries, rows in stored.iterator():
        holders[hash((day, tries, *rows))].append(seat_id)
        sizes[seat_id] += 1
    for sender in senders:
        results = sender.results
        days = ((day_of(one.heading.number or 0), one) for one in results)
        keys = (hash((day, one.heading.tries, *one.colours)) for day, one in days)
        shared = Counter(seat_id for key in keys for seat_id in holders.get(key, ()))
        yield [
            by_id[pk] for pk, n in shared.most_common() if 3 * n > 2 * min(sizes[pk], len(results))
        ]


def nicknames_for(senders: Sequence[Sender], taken: Sequence[str]) -> list[str]:
    """Their names in the chat, where those will do."""
    spare = (SPARE_NAME.format(number=number) for number in count(1))
    nicknames: list[str] = []
    used = {form for name in taken for form in (fold(name), outline(name))}
    for sender in senders:
        try:
            name = "" if is_phone_number(sender.name) else clean_name(sender.name[:LONGEST_NAME])
        except ValueError:
            name = ""
        while not name or used & {fold(name), outline(name)}:
            name = next(spare)
        nicknames.append(name)
        used |= {fold(name), outline(name)}
    return nicknames
