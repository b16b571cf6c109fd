"""Finds every score and every block of squares in a chat. Each counts, or has a reason not to."""

import io
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from itertools import chain, islice
from typing import IO

from game.errors import RefusedError
from game.pasted import files, stamps
from game.pasted.headings import AWAITING_ITS_SCORE, LENGTH, WORDLE, Heading, find_heading
from game.pasted.squares import HEARTS, SQUARE, colours_in, is_row
from game.pasted.text import UNSEEN, reader
from game.sentences import Sentence

MOST_LINES, MOST_RESULTS, MOST_SENDERS = 2_000_000, 200_000, 300
_LONGEST_LINE, _LINES_TO_LEARN_FROM, _LONGEST_QUOTE = 2000, 5000, 80
Reason = StrEnum("Reason", "SECOND COPY WHOSE FAR DISAGREES NO_NUMBER NO_GRID TALK REPEAT OTHER")


@dataclass(slots=True)
class Find:
    line: int
    sender: str
    heading: Heading
    colours: list[str] = field(default_factory=list)
    reason: str = ""
    # The words around it in its message, and that message's day as a puzzle's number.
    quote: str = ""
    sent: int | None = None


@dataclass
class Chat:
    finds: list[Find] = field(default_factory=list)
    stamped_messages: int = 0


@reader(1_000_000, RefusedError)
def read_chat(text: str) -> Chat:
    return _Reading().of(_lines(io.StringIO(text, newline=None)))


def read_chat_file(file: IO[bytes]) -> Chat:
    with files.opened(file) as text:
        return _Reading().of(_lines(text))


def _lines(text: IO[str]) -> Iterator[str]:
    for count, line in enumerate(iter(partial(text.readline, _LONGEST_LINE), "")):
        if count == MOST_LINES:
            raise RefusedError(
                Sentence(
                    "too_many_lines",
                    "The chat has over {most_lines} lines, which is the most.",
                    most_lines=MOST_LINES,
                )
            )
        yield line if line.isascii() else UNSEEN.sub("", line)


class _Reading:
    def __init__(self) -> None:
        self.chat, self.line, self.stamps = Chat(), 1, list[str]()
        self._begin("", "")

    def _begin(self, sender: str, stamp: str, *, is_sure: bool = True) -> None:
        self.sender, self.stamp = " ".join(sender.split()), stamp
        # Whether a result here can only be the sender's, and the message's words so far.
        self.is_sure, self.said = is_sure, ""
        self.open: Find | None = None

    def of(self, lines: Iterator[str]) -> Chat:
        first = list(islice(lines, _LINES_TO_LEARN_FROM))
        shape = stamps.usual_shape(first)
        for whole in chain(first, lines):
            line, is_sure = whole, True
            # A message that was copied into another has two stamps.
            while stamp := stamps.stamp_of(line):
                is_sure &= stamp.shape == shape
                self.chat.stamped_messages += is_sure
                self._begin(stamp.sender, stamp.text, is_sure=is_sure)
                line, is_sure = stamp.rest, False
            if not shape and (name := stamps.NAME.match(line)) and not is_row(name[0]):
                self._begin(name[1], "")
                line = line[name.end() :]
            self._take(line)
            self.line += whole.endswith("\n")
        finds = self.chat.finds
        days = stamps.days_sent(self.stamps, [find.heading.number for find in finds])
        for find, day in zip(finds, days, strict=True):
            find.sent = day
            find.reason = _own_fault(find) or find.reason
        _compare(finds)
        return self.chat

    def _take(self, text: str, *, leads_in: bool = False) -> None:
        while found := find_heading(text, or_score=True):
            heading, text = found.heading, found.after
            broken = heading.number is None and AWAITING_ITS_SCORE.search(self.said + found.before)
            if broken and (whole := find_heading(broken[0] + str(heading).removeprefix(WORDLE))):
                heading, self.said = whole.heading, broken.string[: broken.start()].strip("* ")
            else:
                self._take(found.before, leads_in=True)
            self._add(heading)
        find, words = self.open, SQUARE.sub("", text)
        is_said = bool(re.search(r"[^\W_]|[>?]", words))
        if is_said and stamps.NAME.match(words):  # It may begin a message.
            find = self.open = None
        if is_row(text):
            self._add_rows(find or self._add(Heading(WORDLE)), text)
        elif find and find.colours and (is_said or len(find.colours) >= find.heading.tries):
            find = self.open = None
        if is_said and not is_row(text) and (leads_in or not find or find.heading.game == WORDLE):
            self.said = (self.said + words)[-_LONGEST_QUOTE:]
            if find and not leads_in:
                find.quote = f"{find.quote} {words.strip()}"[: 2 * _LONGEST_QUOTE]

    def _add(self, heading: Heading) -> Find:
        if len(self.chat.finds) == MOST_RESULTS:
            raise RefusedError(
                Sentence(
                    "too_many_results",
                    "The chat has over {most_results} results, which is the most.",
                    most_results=MOST_RESULTS,
                )
            )
        reason = "" if self.is_sure and self.sender and not self.said.strip() else Reason.WHOSE
        quote = " ".join([*self.said.split(), "…"])
        self.open = Find(self.line, self.sender, heading, [], reason, quote)
        self.chat.finds.append(self.open)
        self.stamps.append(self.stamp)
        self.is_sure &= heading.game != WORDLE
        return self.open

    def _add_rows(self, find: Find, text: str) -> None:
        # A grid may have lost its line ends, and its last row may be followed by a heart.
        row = colours_in(re.sub(f"[{HEARTS}]", "", text)) or colours_in(text)
        size = len(row) if len(row) % LENGTH else LENGTH
        find.colours += [sys.intern(row[at : at + size]) for at in range(0, len(row), size)]


def _own_fault(find: Find) -> Reason | None:
    heading = find.heading
    if heading.game != WORDLE:
        return Reason.OTHER
    if heading.number is None:
        return Reason.NO_NUMBER if find.colours else Reason.TALK
    if not find.colours and find.quote != "…":
        return Reason.NO_GRID
    if heading.disagreement(find.colours):
        return Reason.DISAGREES
    is_far = find.sent is not None and abs(find.sent - heading.number) > stamps.FAR
    return Reason.FAR if is_far else None


def _compare(finds: list[Find]) -> None:
    """Leaves each sender one result a day, and none whose grid another sent first."""
    if len({find.sender for find in finds}) > MOST_SENDERS:
        raise RefusedError(
            Sentence(
                "too_many_senders",
                "Over {most_senders} people sent results, which is the most.",
                most_senders=MOST_SENDERS,
            )
        )
    first_senders: dict[object, str] = {}
    by_day = defaultdict(list)
    for find in finds:
        if not find.reason:
            first = first_senders.setdefault((find.heading, *find.colours), find.sender)
            if find.colours and first != find.sender:
                find.reason = Reason.COPY
            else:
                by_day[find.sender, find.heading.number].append(find)
    for rivals in by_day.values():
        best = min(rivals, key=lambda find: not find.colours)
        for find in [find for find in rivals if find is not best]:
            is_same = find.heading == best.heading and find.colours in (best.colours, [])
            find.reason = Reason.REPEAT if is_same else Reason.SECOND
