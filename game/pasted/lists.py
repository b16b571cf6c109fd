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
from typing import NamedTuple

from game.pasted.text import reader
from game.rules.alphabets import ENGLISH, Alphabet

MOST_WORDS, MOST_FAULTS = 50, 60

_NUMBER = r"(?:\(?\d{1,3}(?:[.):]|\s?[-–](?=\s)|(?=\s)|$)|\(?[a-zA-Z][.)]|\#\d{1,3}|No\.\s?\d{1,3})"
_NUMBERING = re.compile(rf"(?:{_NUMBER}|[-–—*•·▪◦●○■□☐✓>\uf0a7\uf0b7]+)\s*")
_INLINE_NUMBER = re.compile(r"(?<=\s)\(?\d{1,3}(?:[.):]|\s[-–])\s*")
_BEFORE_A_CLUE = re.compile(r"\s-+|-+\s|--|[–—=:(]")
_BETWEEN_WORDS = re.compile(r"[,;|/•]")
_AND = re.compile(r"\s(?:and|&)\s")
_INSIDE = re.compile(r"[^\W_](.*[^\W_])?[\u0300-\u036f]?")
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))


def _all_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


_LANGUAGES = "english spanish french german espanol francais deutsch ingles anglais englisch"
_WORD_COLUMNS = _all_of(
    "word words spelling spellings term terms vocabulary vocab answer answers "
    f"palabra palabras mot mots wort worter {_LANGUAGES}"
)
_CLUE_COLUMNS = _all_of(
    "clue clues hint hints definition definitions meaning meanings translation sentence example "
    f"pista definicion significado indice sens hinweis bedeutung {_LANGUAGES}"
)
_HEADING_WORDS = _WORD_COLUMNS | _all_of(
    "week wk unit year grade class lesson chapter list set stage level test of for the this s "
    "autumn fall winter spring summer semana unidad leccion semaine unite lecon woche lektion"
)
_ARTICLES = {
    "en": _all_of("a an the to"),
    "es": _all_of("el la los las un una"),
    "fr": _all_of("le la les un une l se"),
    "de": _all_of("der die das ein eine sich"),
}

HEADING_OR_WORD = "“{}” looks like a heading, so it is left out. Is it a word to guess?"
WORDS_OR_PHRASE = "“{}” is read as separate words. Is it a phrase, or a word and its clue?"
LABEL_OR_WORD = "“{}” is read as a heading for the words after it. Is it a word with its clue?"
WORD_OR_LABEL = "“{}” is read as a word with its clue. Is it a heading for a list?"
CLUE_OR_WORDS = "“{}” is read as a word with its clue. Are they separate words?"
WITHOUT_ARTICLE = "“{}” is read without its first word. Is that right?"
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
    for entry in reading.entries:
        unique.setdefault((_spelling(entry.word), entry.is_kept), entry)
    return Listing(list(unique.values()), reading.headings)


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

    def table(self, lines: list[_Line], *, is_certain: bool) -> None:
        header = next(line for line in lines if len(line.cells) > 1)
        names = [_words_in(cell) for cell in header.cells if cell.lower() not in ("#", "no", "no.")]
        for_words = [bool(name & _WORD_COLUMNS) and name <= _HEADING_WORDS for name in names]
        for_clues = [len(name) < 3 and bool(name & _CLUE_COLUMNS) for name in names]
        is_swapped = _is_swapped(lines)
        if not header.is_numbered and any(for_words) and (any(for_clues) or len(names) == 1):
            is_certain, is_swapped = True, not for_words[0]
            self.headings.append(header.text)
        elif not header.is_numbered and (any(for_words) or header.cells[0] == "#"):
            self._doubt_heading(header.cells[0], " ".join(header.cells[1:]))
        elif all(_is_heading(cell) for cell in header.cells):
            self.headings.append(header.text)
        else:
            header = _Line([], False)
        for line in lines:
            if len(line.cells) == 1:
                is_title = line is lines[0] and not line.is_numbered
                self._line(line, is_alone=False, may_be_heading=is_title)
            elif line is not header:
                self._row(line, is_certain=is_certain, is_swapped=is_swapped, asks=not header.cells)
                is_certain = True  # One question covers them all.

    def _row(self, line: _Line, *, is_certain: bool, is_swapped: bool, asks: bool) -> None:
        word, *rest = line.cells[::-1] if is_swapped else line.cells
        question = ""
        if is_swapped and asks:
            question = SWAPPED
        elif not is_certain or len(rest) > 1:
            question = CLUE_OR_WORDS
        if len(rest) > 1 and not any(" " in cell for cell in line.cells):
            self._separate(line.cells, WORDS_OR_PHRASE.format(_short(line.text)))
        else:
            self._add(word, "; ".join(rest), question.format(_short(line.text)))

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
        elif separator and len(_listed(word)) < 2:
            self._with_clue(text, word, clue)
        elif _BETWEEN_WORDS.search(text.rstrip(",;")):
            for part in _listed(text):
                self._add(*_parts(part)[::2])
        elif may_be_heading:
            self._doubt_heading(text)
        elif line.is_numbered or " " not in _bare(text) or self._noun_in(text):
            self._add(text)
        else:
            self._separate(text.split(), "" if is_alone else WORDS_OR_PHRASE.format(_short(text)))

    def _with_clue(self, text: str, word: str, clue: str) -> None:
        """Or several of them, as in `cat (a pet), dog (barks)`."""
        parts = [_parts(part) for part in _BETWEEN_WORDS.split(text) if part.strip()]
        is_closed = parts[0][1] == "(" and ")" in _BETWEEN_WORDS.split(text)[0]
        if len(parts) > 1 and (is_closed or all(separator for _, separator, _ in parts)):
            for word, _, clue in parts:
                self._add(word, clue)
        else:
            self._add(word, clue)

    def _label_and_list(self, label: str, rest: str, listed: list[str], *, is_clue: bool) -> None:
        is_word = " " not in _bare(label) and not _words_in(label) <= _HEADING_WORDS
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
        if noun := self._noun_in(word):
            word, question = noun, question or WITHOUT_ARTICLE.format(_short(word))
        if word := _bare(word):
            self.entries.append(Entry(word, clue, question))

    def _noun_in(self, text: str) -> str:
        """GATO in `el gato`, and EAU in `l’eau`."""
        first, *rest = re.split(r"[ '’]", _bare(text))
        return (
            rest[0] if len(rest) == 1 and first.lower() in _ARTICLES[self.alphabet.language] else ""
        )


def _parts(text: str) -> tuple[str, str, str]:
    """A word, what parts it from its clue, and the clue."""
    if not (found := _BEFORE_A_CLUE.search(text := text.strip(), 1)):
        return text, "", ""
    clue = text[found.end() :].strip(" ,;")
    if found[0] == "(":
        clue = clue.removesuffix(".").replace(")", "", 1).strip()
    return text[: found.start()].strip(), found[0], clue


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
    if word.lower() in _WORD_COLUMNS and clue.lower() in _CLUE_COLUMNS:
        return True
    is_named = _has_number(word) or (" " in word and bool(words & _WORD_COLUMNS))
    return text.startswith("#") or not words or (is_named and words <= _HEADING_WORDS)


def _has_plain_clue(text: str) -> bool:
    clue = _parts(text)[2]
    return bool(clue) and len(_listed(clue)) == 1


def _reads_as_title(first: _Line, second: _Line) -> bool:
    """It isn't shaped like the line after it, or it names a column."""
    word, separator, _ = _parts(second.text)
    is_list = bool(separator or _BETWEEN_WORDS.search(second.text.rstrip(",;")))
    is_unlike = " " in _bare(first.text) and (is_list or " " not in _bare(word))
    return is_unlike or ENGLISH.fold(first.text) in _WORD_COLUMNS


def _is_swapped(lines: list[_Line]) -> bool:
    pairs = [line.cells for line in lines if len(line.cells) == 2]
    return bool(pairs) and all(one.count(" ") > 1 and " " not in other for one, other in pairs)


def _spelling(word: str) -> str:
    """PAPA and PAPÁ are two words, however the accent was typed."""
    return "".join(unicodedata.normalize("NFKD", sign) for sign in word[:40]).casefold()


def _short(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:39]}…"
