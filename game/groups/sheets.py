"""All that was found in a chat, with the owner's answers so far.

Their own form carries it, so that the site keeps nothing until they confirm.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Self

from django.conf import settings
from django.core import signing
from django.utils.translation import gettext as _

from game.errors import RefusedError
from game.groups.models import Group
from game.groups.senders import Sender
from game.groups.times import Result
from game.pasted.chats import Chat, Find, Reason
from game.pasted.headings import WORDLE, Heading
from game.rules.board import TRIES
from game.sentences import Sentence

COUNTS = ""
# The owner's answers: to one result, to all of a kind, and against one.
CHOSEN, ACCEPTED, DROPPED = "chosen", "accepted", "dropped"
# Of those for one seat and day, the first kind here stands.
WANTED = (CHOSEN, COUNTS, ACCEPTED)
# WhatsApp exports about this many of the latest messages, with media and without.
EXPORT_CAPS = (10_000, 40_000)


def result_of(find: Find) -> Result | None:
    """What it would score: its heading if it has one, and otherwise its squares."""
    heading, colours = find.heading, find.colours
    if heading.tries:
        fitting = [] if heading.disagreement(colours) else colours
        return Result(heading, fitting) if heading.tries <= TRIES else None
    won = bool(colours) and set(colours[-1]) == {"2"}
    heading = Heading(WORDLE, heading.number, len(colours) if won else TRIES, won)
    is_whole = 0 < len(colours) <= TRIES and not heading.disagreement(colours)
    return Result(heading, colours) if is_whole else None


@dataclass
class Sheet:
    names: list[str]
    finds: list[Find]
    messages: int
    # By a find's place, the sender and number that it had before the owner changed it.
    origins: dict[str, tuple[str, int | None]] = field(default_factory=dict)

    @classmethod
    def of(cls, chat: Chat) -> Self:
        """The busiest sender is first."""
        sent = Counter(one.sender for one in chat.finds if one.reason != Reason.OTHER)
        names = [name for name, _ in sent.most_common() if name]
        return cls(names, chat.finds, chat.stamped_messages)

    @property
    def seems_cut_short(self) -> bool:
        return any(abs(self.messages - cap) <= cap // 50 for cap in EXPORT_CAPS)

    def senders(self) -> list[Sender]:
        own = defaultdict(list)
        for find in self.finds:
            if find.heading.number is not None:
                own[find.sender].append(find)
        return [Sender(name, own[name]) for name in self.names]

    def accept(self, reason: str) -> None:
        for find in self.finds:
            if find.reason == reason and find.sender:
                find.reason = ACCEPTED

    def drop(self, at: int) -> None:
        self._about_to_change(at).reason = DROPPED

    def _about_to_change(self, at: int) -> Find:
        find = self.finds[at]
        self.origins.setdefault(str(at), (find.sender, find.heading.number))
        return find

    def disowned(self) -> Iterator[tuple[str, int, int]]:
        """The sender, number and tries of each that the owner dropped or moved."""
        for at, (sender, number) in self.origins.items():
            find = self.finds[int(at)]
            is_moved = (find.sender, find.heading.number) != (sender, number)
            if number is not None and (is_moved or find.reason == DROPPED):
                yield sender, number, find.heading.tries

    def choose(self, at: int, sender: str, number: int) -> None:
        find = self._about_to_change(at)
        for other in self.finds:
            if other.reason == CHOSEN and (other.sender, other.heading.number) == (sender, number):
                other.reason = COUNTS
        find.sender, find.reason = sender, CHOSEN
        find.heading = find.heading._replace(number=number)
        if sender not in self.names:
            self.names.append(sender)

    def packed(self, group: Group) -> str:
        # By column, which compresses far better.
        columns = list(zip(*map(_cells, self.finds), strict=True))
        parts = [self.names, self.messages, self.origins, columns]
        text = signing.dumps(parts, salt=_salt(group), compress=True)
        if len(text) > 0.9 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise RefusedError(_("That is too much to check at once. Send the chat in two parts."))
        return text

    @classmethod
    def unpacked(cls, text: str, group: Group) -> Self:
        try:
            names, messages, origins, columns = signing.loads(text, salt=_salt(group))
        except signing.BadSignature:
            raise RefusedError(
                Sentence("damaged_form", "That form was damaged on its way. Send the chat again.")
            ) from None
        finds = [
            Find(line, sender, Heading(*heading), rows.split(), reason, quote, sent)
            for line, sender, rows, reason, quote, sent, *heading in zip(*columns, strict=True)
        ]
        return cls(names, finds, messages, origins)


def _cells(find: Find) -> tuple[object, ...]:
    is_bulk = find.reason == Reason.OTHER and not result_of(find)
    rows = "" if is_bulk else " ".join(row[:12] for row in find.colours[:12])
    quote = "" if is_bulk or not find.reason else find.quote
    return find.line, find.sender, rows, find.reason, quote, find.sent, *find.heading


def _salt(group: Group) -> str:
    return f"sheet {group.pk}"
