"""Reads a list of words, with their clues, as teachers have it.

Each line is recognised for what it is. Where there are two readings, the likelier is given along
with a question, for the setter to confirm or mend.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import compress
from typing import NamedTuple

from game.errors import RefusedError
from game.pasted.classroom import (
    ARTICLES,
    BEFORE_A_CLUE,
    BETWEEN_WORDS,
    CLUE_COLUMNS,
    DASH,
    HEADING_WORDS,
    LANGUAGE_NAMES,
    WORD_COLUMNS,
    bare,
    first_form,
    has_number,
    is_heading,
    listed_in,
    noun_in,
    parts_of,
    words_in,
)
from game.pasted.text import reader
from game.rules.alphabets import ENGLISH, Alphabet

MOST_WORDS = 50

_NUMBER = (
    r"(?:\(?\d{1,3}(?:[.):]|\s?[-–](?=\s)|(?=\s)|$)"
    r"|\(?(?:[a-zA-Z]|[ivx]{2,4})[.)]|\#\d{1,3}|No\.\s?\d{1,3})"
)
_NUMBERING = re.compile(rf"(?:{_NUMBER}|[-–—*•·▪◦●○■□☐✓>\uf0a7\uf0b7]+)\s*")
_INLINE_NUMBER = re.compile(r"(?<=\s)\(?\d{1,3}(?:[.):]|\s[-–])\s*")
_NOT_COLUMNS = ("#", "no", "no.", "artikel", "article")
_IN_SENTENCES = frozenset(("a", "an", "is", "of", "that", "to", "was", "where", "who"))
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))


HEADING_OR_WORD = "“{}” looks like a heading, so it is left out. Is it a word to guess?"
WORDS_OR_PHRASE = "“{}” is read as separate words. Is it a phrase, or a word and its clue?"
LABEL_OR_WORD = "“{}” is read as a heading for the words after it. Is it a word with its clue?"
WORD_OR_LABEL = "“{}” is read as a word with its clue. Is it a heading for a list?"
CLUE_OR_WORDS = "“{}” is read as a word with its clue. Are they separate words?"
WITHOUT_ARTICLE = "Words such as “{}” are read without their articles. Is that right?"
FIRST_FORM = "Only the first form of words such as “{}” is taken. Is that right?"
CLUE_BELOW = "Lines such as “{}” are read as clues to the word above. Is that right?"
SWAPPED = "“{}” is read with the clue first and the word second. Is that right?"


class Entry(NamedTuple):
    """A word as it was written, which may still be at fault."""

    word: str
    clue: str = ""
    question: str = ""
    is_kept: bool = True


@dataclass
class Listing:
    entries: list[Entry] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    repeats: list[str] = field(default_factory=list)
    # Those that its articles are in.
    languages: set[str] = field(default_factory=set)

    @property
    def title(self) -> str:
        """The first heading that is more than a date, a blank to fill in or its columns' names."""
        plain = WORD_COLUMNS | CLUE_COLUMNS | {"no", "name", "date"}
        is_title = (
            not words_in(one) <= plain and len(words_in(one) & plain) < 3 for one in self.headings
        )
        return next(compress(self.headings, is_title), "")


class _Line(NamedTuple):
    cells: list[str]
    is_numbered: bool

    @property
    def text(self) -> str:
        return " ".join(self.cells)


@reader(10_000, RefusedError)
def read_list(text: str, alphabet: Alphabet = ENGLISH) -> Listing:
    """In order, and each word once."""
    text, reading = text.translate(_UNSEEN), _Reading(alphabet=alphabet)
    lines = _lines(text, "\t")
    if any(len(line.cells) > 1 for line in lines):
        reading.table(lines, is_certain=len(lines) > 1)
    elif columns := _two_columns(text):
        reading.table(columns, is_certain=False)
    else:
        reading.plain_lines(lines)
    unique: dict[object, Entry] = {}
    repeats = [
        entry.word
        for entry in reading.entries
        if unique.setdefault((_spelling(entry.word), entry.is_kept), entry) is not entry
    ]
    return Listing(list(unique.values()), reading.headings, repeats, reading.languages)


def _lines(text: str, separator: str) -> list[_Line]:
    rows: Iterable[list[str]] = ([line] for line in text.splitlines())
    if separator in text:  # A spreadsheet quotes a cell that has a line end or a separator in it.
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    lines = []
    for row in rows:
        first, *rest = [" ".join(cell.split()) for cell in row if cell.strip()] or [""]
        number = _NUMBERING.match(first)
        if cells := list(filter(None, [first[number.end() :] if number else first, *rest])):
            lines.append(_Line(cells, bool(number)))
    return lines


def _two_columns(text: str) -> list[_Line]:
    """A CSV file's, unless its lines hold clues in some other way."""
    for separator in ",;|":
        lines = _lines(text, separator)
        pairs = (len(line.cells) == 2 and not BEFORE_A_CLUE.search(line.cells[0]) for line in lines)
        if len(lines) > 1 and all(pairs):
            return lines
    return []


@dataclass
class _Reading(Listing):
    alphabet: Alphabet = ENGLISH
    # What has been asked of the whole list, and needn't be asked of each line.
    asked: set[str] = field(default_factory=set)

    def _once(self, question: str, text: str) -> str:
        is_new = question not in self.asked
        self.asked.add(question)
        return question.format(_short(text)) * is_new

    def table(self, lines: list[_Line], *, is_certain: bool) -> None:
        lines = [_Line(_with_its_article(line.cells), line.is_numbered) for line in lines]
        header = next((line for line in lines if len(line.cells) > 1), lines[0])
        names = [words_in(cell) for cell in header.cells if cell.lower() not in _NOT_COLUMNS]
        for_words = [bool(name & WORD_COLUMNS) and name <= HEADING_WORDS for name in names]
        for_clues = [len(name) < 3 and bool(name & CLUE_COLUMNS) for name in names]
        has_header, is_swapped, is_all_words = not header.is_numbered, False, False
        if has_header and any(for_words) and (any(for_clues) or len(names) == 1):
            own_names = LANGUAGE_NAMES[self.alphabet.language]
            is_certain, is_swapped = True, not for_words[0] or bool(names[-1] & own_names)
            is_swapped &= len(names) > 1
            self.asked.add(SWAPPED)
            self.headings.append(header.text)
        elif has_header and all(name <= HEADING_WORDS for name in names):
            is_all_words = True
            self._doubt_heading(header.text)
        elif has_header and (any(for_words) or header.cells[0] == "#"):
            self._doubt_heading(header.cells[0], " ".join(header.cells[1:]))
        else:
            has_header = False
        rows = [line for line in lines if not (has_header and line is header)]
        is_swapped |= not has_header and all(
            self._is_swapped(*line.cells[:2]) for line in rows if len(line.cells) > 1
        )
        for line in rows:
            if len(line.cells) == 1:
                is_title = line is lines[0] and not line.is_numbered
                self._line(line, is_alone=False, may_be_heading=is_title)
            elif is_all_words or (
                len(line.cells) > 2 and line.text.count(" ") < len(line.cells) and not has_header
            ):
                self._separate(line.cells, self._once(WORDS_OR_PHRASE, line.text))
            else:
                word, *rest = line.cells[::-1] if is_swapped else line.cells
                question = self._once(SWAPPED, line.text) if is_swapped else ""
                if not is_certain or (len(rest) > 1 and not has_header):
                    question = question or self._once(CLUE_OR_WORDS, line.text)
                self._add(word, "; ".join(rest), question)

    def _is_swapped(self, first: str, second: str = "") -> bool:
        """A definition before its word, or `dog` before `el perro`."""
        language = self.alphabet.language
        if language != "en" and noun_in(second)[1] == language and noun_in(first)[1] in ("", "en"):
            return True
        is_phrase = len(first.split()) > 2 and not noun_in(first_form(first))[0]
        return is_phrase and not BETWEEN_WORDS.search(first) and len(second.split()) == 1

    def plain_lines(self, lines: list[_Line]) -> None:
        has_numbers = any(line.is_numbered and not line.text.endswith(":") for line in lines)
        # Then `brave: bold, daring` is one of them.
        has_clues = any(_has_plain_clue(line.text) for line in lines)
        for line, after in zip(lines, [*lines[1:], None], strict=False):
            is_followed = after is not None
            if line.text.endswith(":") and after and not line.is_numbered:
                self.headings.append(line.text.rstrip(": "))
            elif line.text.endswith(":") and after and not after.is_numbered:
                self._doubt_heading(line.text.rstrip(": "))
            else:
                is_title = line is lines[0] and is_followed and _reads_as_title(line, lines[1])
                self._line(
                    line,
                    is_alone=len(lines) == 1,
                    may_be_heading=not line.is_numbered and (has_numbers or is_title),
                    has_clues=has_clues,
                )

    def _line(
        self, line: _Line, *, is_alone: bool, may_be_heading: bool, has_clues: bool = False
    ) -> None:
        text = line.text
        word, separator, clue = parts_of(text)
        numbered = _INLINE_NUMBER.split(text)
        if line.is_numbered and len(numbered) > 1 and not any(" " in bare(p) for p in numbered):
            self._separate(numbered)
        elif not line.is_numbered and not is_alone and is_heading(text):
            self.headings.append(text.lstrip("# "))
        elif separator == ":" and len(listed := listed_in(clue)) > 1:
            self._label_and_list(word, clue, listed, is_clue=has_clues or line.is_numbered)
        elif not line.is_numbered and not is_alone and has_number(word):
            self._doubt_heading(text)
        elif separator and (len(listed_in(word)) < 2 or separator != "("):
            self._with_clue(text, word, clue)
        elif BETWEEN_WORDS.search(text.rstrip(",;")) and not noun_in(text)[0]:
            for part in listed_in(text):
                self._add(*parts_of(part)[::2])
        elif may_be_heading and not self._may_be_a_clue(text):
            self._doubt_heading(text)
        else:
            self._words_on_a_line(line, is_alone=is_alone)

    def _may_be_a_clue(self, text: str) -> bool:
        """A sentence, on the line after a word that has none."""
        is_sentence = len(text.split()) > 3 and bool(words_in(text) & _IN_SENTENCES)
        return is_sentence and bool(self.entries) and not self.entries[-1].clue

    def _words_on_a_line(self, line: _Line, *, is_alone: bool) -> None:
        text = line.text
        first, _, rest = text.partition(" ")
        if not line.is_numbered and self._may_be_a_clue(text):
            question = self._once(CLUE_BELOW, text) or self.entries[-1].question
            self.entries[-1] = self.entries[-1]._replace(clue=text, question=question)
        elif line.is_numbered and len(rest.split()) > 2:
            self._add(first, rest, self._once(CLUE_OR_WORDS, text))
        elif line.is_numbered or " " not in bare(text) or noun_in(text)[0]:
            self._add(text)
        else:
            self._separate(text.split(), "" if is_alone else WORDS_OR_PHRASE.format(_short(text)))

    def _with_clue(self, text: str, word: str, clue: str) -> None:
        """Or several of them, as in `cat (a pet), dog (barks)`."""
        parts = [parts_of(part) for part in BETWEEN_WORDS.split(text) if part.strip()]
        is_closed = parts[0][1] == "(" and ")" in BETWEEN_WORDS.split(text)[0]
        are_pairs = all(separator and bare(word) for word, separator, _ in parts)
        if len(parts) > 1 and (are_pairs or (is_closed and not DASH.search(text))):
            for word, _, clue in parts:
                self._add(word, clue)
        elif self._is_swapped(word, clue):
            self._add(clue, word, self._once(SWAPPED, text))
        else:
            self._add(word, clue)

    def _label_and_list(self, label: str, rest: str, listed: list[str], *, is_clue: bool) -> None:
        is_word = " " not in bare(label) and not words_in(label) <= HEADING_WORDS
        if is_word and 2 * sum(" " in bare(part) for part in listed) > len(listed):
            self._add(label, rest)
        elif is_word and is_clue:
            self._add(label, rest, WORD_OR_LABEL.format(_short(label)))
        else:
            if is_word:
                question = LABEL_OR_WORD.format(_short(label))
                self.entries.append(Entry(bare(label), rest, question, is_kept=False))
            else:
                self.headings.append(label)
            self._separate(listed)

    def _doubt_heading(self, text: str, clue: str = "") -> None:
        self.entries.append(Entry(text, clue, HEADING_OR_WORD.format(_short(text)), is_kept=False))

    def _separate(self, words: Iterable[str], question: str = "") -> None:
        for word in filter(bare, words):
            self._add(word, question=question)
            question = ""

    def _add(self, word: str, clue: str = "", question: str = "") -> None:
        if (first := first_form(word)) != word and bare(first) != bare(word):
            word, question = first, question or self._once(FIRST_FORM, word)
        noun, language = noun_in(word)
        if noun:
            self.languages.add(language)
            word, question = noun, question or self._once(WITHOUT_ARTICLE, word)
        if word := bare(word):
            self.entries.append(Entry(word, clue, question))


def _with_its_article(cells: list[str]) -> list[str]:
    """German's often has a column of its own."""
    has_one = len(cells) > 2 and any(cells[0].lower() in known for known in ARTICLES.values())
    return [" ".join(cells[:2]), *cells[2:]] if has_one else cells


def _has_plain_clue(text: str) -> bool:
    clue = parts_of(text)[2]
    return bool(clue) and len(listed_in(clue)) == 1


def _reads_as_title(first: _Line, second: _Line) -> bool:
    """It isn't shaped like the line after it, or it names a column."""
    word, separator, _ = parts_of(second.text)
    is_list = bool(separator or BETWEEN_WORDS.search(second.text.rstrip(",;")))
    is_unlike = " " in bare(first.text) and (is_list or " " not in bare(word))
    return is_unlike or ENGLISH.fold(first.text) in WORD_COLUMNS


def _spelling(word: str) -> str:
    """PAPA and PAPÁ are two words, however the accent was typed."""
    return "".join(unicodedata.normalize("NFKD", sign) for sign in word[:40]).casefold()


def _short(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:39]}…"
