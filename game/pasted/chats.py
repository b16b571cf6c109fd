"""Finds the Wordle results in a chat, and who sent each. It keeps no other line."""

import io
import json
import re
import sys
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import IO, NamedTuple

from game.errors import RefusedError
from game.pasted.headings import LENGTH, WORDLE, Heading, day_of, find_heading
from game.pasted.squares import colours_in
from game.pasted.text import reader

MOST_BYTES, MOST_LINES, MOST_RESULTS, MOST_SENDERS = 50 * 2**20, 2_000_000, 120_000, 300
_MOST_IN_A_ZIP, _LONGEST_LINE = 10_000, 600

_UNSEEN = re.compile("[\ufeff\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_TIME = r"\d{1,2}(?:[:.]|\s?h\s?)\d\d(?:[:.]\d\d)?"
_DATE = r"\d{1,4}[./-]\s?\w{1,4}[./-]\s?\d{1,4}"
# Between the date and the time, or after them: a comma, `klo`, `à`, `p. m.`, `下午` and the like.
_WORDS = r"[^\d:\[\]]{0,16}?"
_STAMP = re.compile(
    rf"\s{{0,4}}(?:\[(?=[^\]]{{0,40}}?{_TIME})[^\]]{{4,50}}\]\s?(?:-\s)?"
    rf"|(?:{_DATE}{_WORDS}{_TIME}|{_TIME}{_WORDS}{_DATE}){_WORDS}(?:\s[-–—]|:)\s)"
)
_SENDER = re.compile(r"[~\s]{0,3}(.{1,100}?)[:：](?:\s|$)")  # noqa: RUF001
# A damaged zip can send a read anywhere.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)


class Result(NamedTuple):
    heading: Heading
    colours: list[str]

    @property
    def number(self) -> int:
        """A heading may have none, but then no result is made of it."""
        return self.heading.number or 0

    @property
    def day(self) -> date:
        return day_of(self.number)


@dataclass
class Chat:
    # By sender, and then by the puzzle's number.
    results: dict[str, dict[int, Result]] = field(default_factory=lambda: defaultdict(dict))
    has_stamps: bool = False
    other_games: Counter[str] = field(default_factory=Counter)
    # Those whose heading and squares disagree, that have no sender, or are only spoken of.
    unclear: int = 0

    @property
    def size(self) -> int:
        return sum(map(len, self.results.values()))


@reader(1_000_000, RefusedError)
def read_chat(text: str) -> Chat:
    return _Reading().of(_lines(io.StringIO(text, newline=None)))


def read_chat_file(file: IO[bytes]) -> Chat:
    """WhatsApp's export: its text, or the zip that holds it."""
    _check_size(file.seek(0, io.SEEK_END))
    file.seek(0)
    try:
        data = _unzipped(file) if file.read(2) == b"PK" else file
        data.seek(0)
        encoding = json.detect_encoding(data.read(4))
        data.seek(0)
        with io.TextIOWrapper(data, encoding, errors="replace") as text:
            return _Reading().of(_lines(text))
    except _DAMAGE as error:
        raise RefusedError("That file is damaged or cut short. Export the chat again.") from error


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RefusedError(f"The chat is over {MOST_BYTES // 2**20} MB, which is the most.")


def _unzipped(file: IO[bytes]) -> IO[bytes]:
    # Counted first, because opening a zip makes an object for each of its files.
    blocks = iter(partial(file.read, 2**20), b"")
    if sum(block.count(b"PK\x01\x02") for block in blocks) > _MOST_IN_A_ZIP:
        raise RefusedError("That zip holds too many files. Export the chat without media.")
    archive = zipfile.ZipFile(file)
    texts = [
        one for one in archive.infolist() if re.fullmatch(r"(?!__MACOSX).*\.txt", one.filename)
    ]
    chats = [one for one in texts if re.search(r"_chat\.txt$|WhatsApp", one.filename)] or texts
    if len(chats) != 1:
        raise RefusedError("That zip must hold one chat, as a .txt file. Unzip it, and send that.")
    (chat,) = chats
    _check_size(chat.file_size)
    # Only deflating is unpacked a little at a time.
    if chat.flag_bits & 1 or chat.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise RefusedError(
            "That zip is locked, or of an unusual kind. Unzip it, and send the text."
        )
    return archive.open(chat)


def _lines(text: IO[str]) -> Iterator[str]:
    for count, line in enumerate(iter(partial(text.readline, _LONGEST_LINE), "")):
        if count == MOST_LINES:
            raise RefusedError(f"The chat has over {MOST_LINES:,} lines, which is the most.")
        yield line if line.isascii() else _UNSEEN.sub("", line)


@dataclass
class _Reading:
    chat: Chat = field(default_factory=Chat)
    sender: str = ""
    # The result whose rows are still coming, and whether words came before it in its message.
    result: Result | None = None
    is_introduced: bool = False
    is_in_a_sentence: bool = False
    # Who first sent each grid, and the results that may only be copies of another's.
    first_senders: dict[int, str] = field(default_factory=dict)
    copies: set[tuple[str, int]] = field(default_factory=set)
    seen: int = 0

    def of(self, lines: Iterable[str]) -> Chat:
        for line in lines:
            self._take(line)
        self._close()
        return self.chat

    def _take(self, line: str) -> None:
        # A message that was copied into another has two stamps, and belongs to the second.
        while stamp := _STAMP.match(line):
            self._close()
            sender = _SENDER.match(line, stamp.end())
            self.sender = " ".join(sender[1].split()) if sender else ""
            self.chat.has_stamps, self.is_introduced = True, False
            line = line[sender.end() :] if sender else ""
        if line.isspace() or not line or line.lstrip().startswith(">"):
            return
        if found := find_heading(line):
            self._close()
            self._open(found.heading, found.before)
            line = found.after
        if self.result is None:
            self.is_introduced = True
        elif len(self.result.colours) < self.result.heading.tries:
            row = colours_in(line)
            ends = range(LENGTH, len(row) + 1, LENGTH)
            self.result.colours.extend(sys.intern(row[end - LENGTH : end]) for end in ends)

    def _open(self, heading: Heading, before: str) -> None:
        if not self.chat.has_stamps and (sender := _SENDER.fullmatch(before)):
            self.sender, self.is_introduced, before = sender[1].strip(), False, ""
        self.is_introduced |= bool(before.strip(" *_"))
        self.is_in_a_sentence = bool(re.search(r"\w", before))
        if heading.game == WORDLE:
            self.result = Result(heading, [])
        elif len(self.chat.other_games) < 50 or heading.game in self.chat.other_games:
            self.chat.other_games[heading.game] += 1

    def _close(self) -> None:
        result, self.result = self.result, None
        if result is None or result.heading.number is None:
            return
        self._count()
        is_only_mentioned = self.is_in_a_sentence and not result.colours
        if not self.sender or is_only_mentioned or result.heading.disagreement(result.colours):
            self.chat.unclear += 1
            return
        number, grid = result.number, hash((result.heading, *result.colours))
        is_copy = self.first_senders.setdefault(grid, self.sender) != self.sender
        if is_copy and self.is_introduced and result.colours:
            return  # As in `Look at this: Wordle…`
        own, key = self.chat.results[self.sender], (self.sender, number)
        # Two people can have the same grid, so a copy stands unless its sender has another.
        if number not in own or (key in self.copies and not is_copy):
            own[number] = result
            (self.copies.add if is_copy and result.colours else self.copies.discard)(key)

    def _count(self) -> None:
        self.seen += 1
        if len(self.chat.results) > MOST_SENDERS:
            raise RefusedError(f"Over {MOST_SENDERS} people sent results, which is the most.")
        if self.seen > MOST_RESULTS:
            raise RefusedError(f"The chat has over {MOST_RESULTS:,} results, which is the most.")
