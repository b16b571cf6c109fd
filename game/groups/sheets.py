"""All that was found in a chat, with the owner's answers so far.

Their own form carries it, so that the site keeps nothing until they confirm.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Self

from django.conf import settings
from django.core import signing

from game.errors import RefusedError
from game.groups.models import Group
from game.groups.senders import Sender
from game.groups.times import Result
from game.pasted.chats import Chat, Find, Reason
from game.pasted.headings import WORDLE, Heading
from game.rules.board import TRIES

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

    @classmethod
    def of(cls, chat: Chat) -> Self:
        """The busiest sender is first."""
        sent = Counter(one.sender for one in chat.finds if one.reason != Reason.OTHER_GAME)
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

    def choose(self, find: Find, sender: str, number: int) -> None:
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
        text = signing.dumps([self.names, self.messages, columns], salt=_salt(group), compress=True)
        if len(text) > 0.9 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise RefusedError("That is too much to check at once. Send the chat in two parts.")
        return text

    @classmethod
    def unpacked(cls, text: str, group: Group) -> Self:
        try:
            names, messages, columns = signing.loads(text, salt=_salt(group))
        except signing.BadSignature:
            raise RefusedError("That form was damaged on its way. Send the chat again.") from None
        finds = [
            Find(line, sender, Heading(*heading), rows.split(), reason, quote, sent)
            for line, sender, rows, reason, quote, sent, *heading in zip(*columns, strict=True)
        ]
        return cls(names, finds, messages)


def _cells(find: Find) -> tuple[object, ...]:
    is_bulk = find.reason == Reason.OTHER_GAME and not result_of(find)
    rows = "" if is_bulk else " ".join(row[:12] for row in find.colours[:12])
    quote = "" if is_bulk or not find.reason else find.quote
    return find.line, find.sender, rows, find.reason, quote, find.sent, *find.heading


def _salt(group: Group) -> str:
    return f"sheet {group.pk}"
