"""What becomes of each of a chat's results in a group, and storing the new ones."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.errors import RefusedError
from game.groups import times
from game.groups.membership import changing
from game.groups.models import Member, RemovedResult, SeatResult, Upload
from game.groups.sheets import CHOSEN, WANTED, Sheet, result_of
from game.pasted.chats import Find, Reason
from game.pasted.headings import day_of
from game.players.models import Player
from game.players.writing import in_batches
from game.rounds.days import is_out_somewhere

BATCH = 1000
# What becomes of a result. Any other outcome is the reason that it came with.
NEW, HERE = "new", "here"
NOBODY, FUTURE, REMOVED, TAKEN = "nobody", "future", "removed", "taken"
# A seat's id, or the nickname of one that is yet to be made.
Seats = Mapping[str, int | str]


class Totals(NamedTuple):
    found: int
    new: int
    here: int
    left_out: int

    @classmethod
    def of(cls, outcomes: Sequence[str]) -> "Totals":
        found, counts = len(outcomes), Counter(outcomes)
        return cls(found, counts[NEW], counts[HERE], found - counts[NEW] - counts[HERE])


def outcomes_of(finds: Sequence[Find], seats: Seats) -> list[str]:
    """One for each find, given its sender's seat."""
    ids = [seat for seat in seats.values() if isinstance(seat, int)]
    stored = SeatResult.objects.filter(seat__in=ids).values_list("seat", "day", "tries", "won")
    held: dict[object, object] = {(seat, day): (tries, won) for seat, day, tries, won in stored}
    removed = set(RemovedResult.objects.filter(seat__in=ids).values_list("seat", "day", "tries"))
    outcomes, standing = [find.reason for find in finds], dict[object, object]()
    rank = {reason: at for at, reason in enumerate(WANTED)}
    for at, find in sorted(enumerate(finds), key=lambda one: rank.get(one[1].reason, len(rank))):
        if not (result := result_of(find)) or result.heading.number is None:
            continue
        seat, score = seats.get(find.sender), (result.heading.tries, result.heading.won)
        key = (seat, result.day)
        if held.get(key) == score:  # Then there is nothing to ask about it.
            outcomes[at] = HERE
        elif (*key, score[0]) in removed and find.reason != CHOSEN:
            outcomes[at] = REMOVED
        elif find.reason not in rank:
            continue
        elif seat is None:
            outcomes[at] = NOBODY
        elif not is_out_somewhere(result.day):
            outcomes[at] = FUTURE
        elif key in held:
            outcomes[at] = TAKEN
        elif key in standing:
            outcomes[at] = Reason.REPEAT if standing[key] == score else Reason.SECOND
        else:
            outcomes[at], standing[key] = NEW, score
    return outcomes


def add_new(upload: Upload, owner: Player, finds: Sequence[Find], seats: Mapping[str, int]) -> None:
    """Its transactions are short: sent again, it finishes what was cut off."""
    group = upload.group
    for batch in in_batches(finds, BATCH):
        results = [(seats[find.sender], result_of(find)) for find in batch]
        new = [times.as_seats(seat_id, result, upload) for seat_id, result in results if result]
        with changing(group, owner):
            if not group.uploads.filter(pk=upload.pk).exists():
                raise RefusedError(_("That upload was undone while it was being added."))
            seated = set(group.members.values_list("pk", flat=True))
            times.store(group, [result for result in new if result.seat_id in seated])


def keep_out(upload: Upload, sheet: Sheet, seats: Mapping[str, int]) -> None:
    """So that a later export doesn't bring back what the owner dropped or moved."""
    for sender, number, tries in sheet.disowned():
        if sender in seats:
            RemovedResult.objects.create(
                seat_id=seats[sender], day=day_of(number), tries=tries, upload=upload
            )


def undo(upload: Upload) -> None:
    """Its results go, and so do the seats that it made, unless they have been put to use."""
    made = list(upload.group.members.filter(made_by=upload).values_list("pk", flat=True))
    upload.delete()
    Member.objects.filter(pk__in=made, player=None, results=None).delete()
    Member.with_removed.filter(group=upload.group).outdate_standings()
