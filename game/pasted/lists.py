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

from game.pasted.classroom import (
    ARTICLES,
    CLUE_COLUMNS,
    HEADING_WORDS,
    LANGUAGE_NAMES,
    WORD_COLUMNS,
)
from game.pasted.text import reader
from game.rules.alphabets import ENGLISH, Alphabet

MOST_WORDS, MOST_FAULTS = 50, 60

_NUMBER = (
    r"(?:\(?\d{1,3}(?:[.):]|\s?[-–](?=\s)|(?=\s)|$)"
    r"|\(?(?:[a-zA-Z]|[ivx]{2,4})[.)]|\#\d{1,3}|No\.\s?\d{1,3})"
)
_NUMBERING = re.compile(rf"(?:{_NUMBER}|[-–—*•·▪◦●○■□☐✓>\uf0a7\uf0b7]+)\s*")
_INLINE_NUMBER = re.compile(r"(?<=\s)\(?\d{1,3}(?:[.):]|\s[-–])\s*")
_DASH = re.compile(r"\s[-–—]\s")
_BEFORE_A_CLUE = re.compile(r"\s?-{1,3}>|=>|\s-+|-+\s|--|[–—→=:]|\s\(")
_NOT_COLUMNS = ("#", "no", "no.", "artikel", "article")
_IN_SENTENCES = frozenset(("a", "an", "is", "of", "that", "to", "was", "where", "who"))
_BETWEEN_WORDS = re.compile(r"[,;|/•]")
_AND = re.compile(r"\s(?:and|&)\s")
_INSIDE = re.compile(r"[^\W_](.*[^\W_])?[\u0300-\u036f]?")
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


class BadListError(Exception):
    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults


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
            not _words_in(one) <= plain and len(_words_in(one) & plain) < 3 for one in self.headings
        )
        return next(compress(self.headings, is_title), "")


class _Line(NamedTuple):
    cells: list[str]
    is_numbered: bool

    @property
    def text(self) -> str:
        return " ".join(self.cells)


@reader(10_000, BadListError)
def read_list(text: str, alphabet: Alphabet = ENGLISH) -> Listing:
    """In order, and each word once."""
    text, reading = text.translate(_UNSEEN), _Reading(alphabet)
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
        pairs = (
            len(line.cells) == 2 and not _BEFORE_A_CLUE.search(line.cells[0]) for line in lines
        )
        if len(lines) > 1 and all(pairs):
            return lines
    return []


@dataclass
class _Reading:
    alphabet: Alphabet
    entries: list[Entry] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    # What has been asked of the whole list, and needn't be asked of each line.
    asked: set[str] = field(default_factory=set)
    languages: set[str] = field(default_factory=set)

    def _once(self, question: str, text: str) -> str:
        is_new = question not in self.asked
        self.asked.add(question)
        return question.format(_short(text)) * is_new

    def table(self, lines: list[_Line], *, is_certain: bool) -> None:
        lines = [_Line(_with_its_article(line.cells), line.is_numbered) for line in lines]
        header = next((line for line in lines if len(line.cells) > 1), lines[0])
        names = [_words_in(cell) for cell in header.cells if cell.lower() not in _NOT_COLUMNS]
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
        if (
            language != "en"
            and _noun_in(second)[1] == language
            and _noun_in(first)[1] in ("", "en")
        ):
            return True
        is_phrase = len(first.split()) > 2 and not _noun_in(_first_form(first))[0]
        return is_phrase and not _BETWEEN_WORDS.search(first) and len(second.split()) == 1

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
        word, separator, clue = _parts(text)
        numbered = _INLINE_NUMBER.split(text)
        if line.is_numbered and len(numbered) > 1 and not any(" " in _bare(p) for p in numbered):
            self._separate(numbered)
        elif not line.is_numbered and not is_alone and _is_heading(text):
            self.headings.append(text.lstrip("# "))
        elif separator == ":" and len(listed := _listed(clue)) > 1:
            self._label_and_list(word, clue, listed, is_clue=has_clues or line.is_numbered)
        elif not line.is_numbered and not is_alone and _has_number(word):
            self._doubt_heading(text)
        elif separator and (len(_listed(word)) < 2 or separator != "("):
            self._with_clue(text, word, clue)
        elif _BETWEEN_WORDS.search(text.rstrip(",;")) and not _noun_in(text)[0]:
            for part in _listed(text):
                self._add(*_parts(part)[::2])
        elif may_be_heading and not self._may_be_a_clue(text):
            self._doubt_heading(text)
        else:
            self._words_on_a_line(line, is_alone=is_alone)

    def _may_be_a_clue(self, text: str) -> bool:
        """A sentence, on the line after a word that has none."""
        is_sentence = len(text.split()) > 3 and bool(_words_in(text) & _IN_SENTENCES)
        return is_sentence and bool(self.entries) and not self.entries[-1].clue

    def _words_on_a_line(self, line: _Line, *, is_alone: bool) -> None:
        text = line.text
        first, _, rest = text.partition(" ")
        if not line.is_numbered and self._may_be_a_clue(text):
            question = self._once(CLUE_BELOW, text) or self.entries[-1].question
            self.entries[-1] = self.entries[-1]._replace(clue=text, question=question)
        elif line.is_numbered and len(rest.split()) > 2:
            self._add(first, rest, self._once(CLUE_OR_WORDS, text))
        elif line.is_numbered or " " not in _bare(text) or _noun_in(text)[0]:
            self._add(text)
        else:
            self._separate(text.split(), "" if is_alone else WORDS_OR_PHRASE.format(_short(text)))

    def _with_clue(self, text: str, word: str, clue: str) -> None:
        """Or several of them, as in `cat (a pet), dog (barks)`."""
        parts = [_parts(part) for part in _BETWEEN_WORDS.split(text) if part.strip()]
        is_closed = parts[0][1] == "(" and ")" in _BETWEEN_WORDS.split(text)[0]
        are_pairs = all(separator and _bare(word) for word, separator, _ in parts)
        if len(parts) > 1 and (are_pairs or (is_closed and not _DASH.search(text))):
            for word, _, clue in parts:
                self._add(word, clue)
        elif self._is_swapped(word, clue):
            self._add(clue, word, self._once(SWAPPED, text))
        else:
            self._add(word, clue)

    def _label_and_list(self, label: str, rest: str, listed: list[str], *, is_clue: bool) -> None:
        is_word = " " not in _bare(label) and not _words_in(label) <= HEADING_WORDS
        if any(" " in _bare(part) for part in listed) and is_word:
            self._add(label, rest)
        elif is_word and is_clue:
            self._add(label, rest, WORD_OR_LABEL.format(_short(label)))
        else:
            if is_word:
                question = LABEL_OR_WORD.format(_short(label))
                self.entries.append(Entry(_bare(label), rest, question, is_kept=False))
            else:
                self.headings.append(label)
            self._separate(listed)

    def _doubt_heading(self, text: str, clue: str = "") -> None:
        self.entries.append(Entry(text, clue, HEADING_OR_WORD.format(_short(text)), is_kept=False))

    def _separate(self, words: Iterable[str], question: str = "") -> None:
        for word in filter(_bare, words):
            self._add(word, question=question)
            question = ""

    def _add(self, word: str, clue: str = "", question: str = "") -> None:
        if (first := _first_form(word)) != word and _bare(first) != _bare(word):
            word, question = first, question or self._once(FIRST_FORM, word)
        noun, language = _noun_in(word)
        if noun:
            self.languages.add(language)
            word, question = noun, question or self._once(WITHOUT_ARTICLE, word)
        if word := _bare(word):
            self.entries.append(Entry(word, clue, question))


def _noun_in(text: str) -> tuple[str, str]:
    """GATO and its language in `el gato`, and EAU in `de l’eau`. Otherwise nothing."""
    *before, noun = re.split(r"[ '’/]", _bare(text))
    articles = {word.lower() for word in before}
    languages = [language for language, known in ARTICLES.items() if articles <= known]
    return (noun, languages[0]) if articles and languages else ("", "")


def _first_form(word: str) -> str:
    """Of those that a vocabulary gives: `bonito, -a`, `alto/a`, `école (f)` or `actual(ly)`."""
    return (
        word
        if _noun_in(word)[0]
        else re.split(r"(?<=\w)\s?[,/(]", word.rstrip(" ,"), maxsplit=1)[0]
    )


def _with_its_article(cells: list[str]) -> list[str]:
    """German's often has a column of its own."""
    has_one = len(cells) > 2 and any(cells[0].lower() in known for known in ARTICLES.values())
    return [" ".join(cells[:2]), *cells[2:]] if has_one else cells


def _parts(text: str) -> tuple[str, str, str]:
    """A word, what parts it from its clue, and the clue."""
    text = text.strip()
    found, dash = _BEFORE_A_CLUE.search(text, 1), _DASH.search(text, 1)
    if dash and found and found[0] not in ":=":  # What comes before it is all the word's.
        found = dash
    if not found:
        return text, "", ""
    clue, separator = text[found.end() :].strip(" ,;"), found[0].strip()
    if separator == "(":
        clue = clue.removesuffix(".").replace(")", "", 1).strip()
    return text[: found.start()].strip(), separator, clue


def _listed(text: str) -> list[str]:
    parts = [part.strip() for part in _BETWEEN_WORDS.split(text) if _bare(part)]
    return [*parts[:-1], *_AND.split(f" {parts[-1]}")] if len(parts) > 1 else parts


def _bare(word: str) -> str:
    """Without the quotes, bullets and stops around it."""
    inside = _INSIDE.search(word)
    return inside[0] if inside else ""


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", ENGLISH.fold(text)))


def _has_number(text: str) -> bool:
    return any(part[0].isdecimal() for part in text.split()) and not _BETWEEN_WORDS.search(text)


def _is_heading(text: str) -> bool:
    """Such as `Week 4`, `Year 3 spelling list`, a date, or a Markdown heading."""
    (word, _, clue), words = _parts(text), _words_in(text)
    if (word.lower() in WORD_COLUMNS and clue.lower() in CLUE_COLUMNS) or (
        "___" in clue[:4] and word.lower() in HEADING_WORDS
    ):
        return True
    is_named = _has_number(word) or (" " in word and bool(words & WORD_COLUMNS))
    return text.startswith("#") or not words or (is_named and words <= HEADING_WORDS)


def _has_plain_clue(text: str) -> bool:
    clue = _parts(text)[2]
    return bool(clue) and len(_listed(clue)) == 1


def _reads_as_title(first: _Line, second: _Line) -> bool:
    """It isn't shaped like the line after it, or it names a column."""
    word, separator, _ = _parts(second.text)
    is_list = bool(separator or _BETWEEN_WORDS.search(second.text.rstrip(",;")))
    is_unlike = " " in _bare(first.text) and (is_list or " " not in _bare(word))
    return is_unlike or ENGLISH.fold(first.text) in WORD_COLUMNS


def _spelling(word: str) -> str:
    """PAPA and PAPÁ are two words, however the accent was typed."""
    return "".join(unicodedata.normalize("NFKD", sign) for sign in word[:40]).casefold()


def _short(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:39]}…"
