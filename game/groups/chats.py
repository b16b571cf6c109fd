"""A chat's results on their way into a group: whose they are, and storing the new ones."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from django.core import signing

from game.errors import RefusedError
from game.groups import times
from game.groups.membership import changing
from game.groups.models import Group, Member, RemovedResult, SeatResult, Upload
from game.pasted.chats import Chat, Result
from game.pasted.headings import WORDLE, Heading
from game.players.models import LONGEST_NAME, Player
from game.players.names import are_alike, clean_name, fold
from game.players.writing import in_batches
from game.rounds.days import is_out_somewhere

BATCH = 1000


class Sender(NamedTuple):
    name: str
    results: list[Result]


def senders_in(chat: Chat) -> list[Sender]:
    """The busiest first, and without days that are still to come."""
    senders = [
        Sender(name, [one for one in results.values() if is_out_somewhere(one.day)])
        for name, results in chat.results.items()
    ]
    return sorted((one for one in senders if one.results), key=lambda one: -len(one.results))


def packed(senders: Sequence[Sender], group: Group) -> str:
    """For the owner's form to carry, so that the site keeps nothing until they confirm."""
    lines = [(name, [_line(result) for result in found]) for name, found in senders]
    return signing.dumps(lines, salt=f"chat {group.pk}", compress=True)


def unpacked(text: str, group: Group) -> list[Sender]:
    try:
        lines = signing.loads(text, salt=f"chat {group.pk}")
    except signing.BadSignature:
        raise RefusedError("That form was damaged on its way. Send the chat again.") from None
    return [Sender(name, [_result(*line.split()) for line in found]) for name, found in lines]


def _line(result: Result) -> str:
    heading = result.heading
    figures = (result.number, heading.tries, int(heading.won), int(heading.hard))
    return " ".join([*map(str, figures), *result.colours])


def _result(number: str, tries: str, won: str, hard: str, *rows: str) -> Result:
    return Result(Heading(WORDLE, int(number), int(tries), won == "1", hard == "1"), list(rows))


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
    for index, name in enumerate(first_names):
        if first_names.count(name) == 1:  # Of two Anns, the owner decides.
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
    for _, results in senders:
        keys = (hash((one.day, one.heading.tries, *one.colours)) for one in results)
        shared = Counter(seat_id for key in keys for seat_id in holders.get(key, ()))
        yield [
            by_id[pk] for pk, n in shared.most_common() if 3 * n > 2 * min(sizes[pk], len(results))
        ]


def nicknames_for(senders: Sequence[Sender], taken: Sequence[str]) -> list[str]:
    """Their names in the chat, where those will do."""
    spare = (f"Friend {number}" for number in count(1))
    nicknames: list[str] = []
    for sender in senders:
        try:
            name = "" if is_phone_number(sender.name) else clean_name(sender.name[:LONGEST_NAME])
        except ValueError:
            name = ""
        while not name or any(are_alike(name, other) for other in (*taken, *nicknames)):
            name = next(spare)
        nicknames.append(name)
    return nicknames


def add_new(upload: Upload, owner: Player, by_seat: Mapping[int, Sequence[Result]]) -> str:
    """Says what it added. Its transactions are short: sent again, it finishes what was cut off."""
    missing, removed, group = [], 0, upload.group
    for seat_id, results in by_seat.items():
        held = set(SeatResult.objects.filter(seat=seat_id).values_list("day", flat=True))
        unwanted = set(RemovedResult.objects.filter(seat=seat_id).values_list("day", "tries"))
        for day, result in {result.day: result for result in reversed(results)}.items():
            if day not in held and (day, result.heading.tries) in unwanted:
                removed += 1
            elif day not in held:
                missing.append((seat_id, result))
    for batch in in_batches(missing, BATCH):
        new = [times.as_seats(seat_id, result, upload) for seat_id, result in batch]
        with changing(group, owner):
            if not group.uploads.filter(pk=upload.pk).exists():
                raise RefusedError("That upload was undone while it was being added.")
            seated = set(group.members.values_list("pk", flat=True))
            times.store(group, [result for result in new if result.seat_id in seated])
    known = sum(map(len, by_seat.values())) - len(missing) - removed
    said = f"New results: {len(missing):,}. Already here: {known:,}."
    return f"{said} Removed before, so left out: {removed:,}." if removed else said


def undo(upload: Upload) -> None:
    """Its results go, and so do the seats that it made, unless they have been put to use."""
    made = list(upload.group.members.filter(made_by=upload).values_list("pk", flat=True))
    upload.delete()
    Member.objects.filter(pk__in=made, player=None, results=None).delete()
    Member.with_removed.filter(group=upload.group).outdate_standings()
