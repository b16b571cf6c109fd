"""Reads a list of words, with their clues, as teachers have it.

Every piece of it becomes an entry, the title or something left out. An entry that was cut or
guessed at has a doubt, which the setter is asked about.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.errors import RefusedError
from game.pasted import classroom, tables
from game.pasted.classroom import NUMBERING, bare, listed_in, parts_of, playable_part, words_in
from game.pasted.text import UNSEEN, reader

_NEXT_NUMBER = re.compile(r"\s(?=\(?\d{1,3}(?:[.):]|\s[-–])\s*[^\W\d]+(?:\s*$|\s+[-–(\d]|[:\t]))")
_IN_SENTENCES = frozenset(("a", "an", "is", "of", "that", "to", "was", "where", "who"))
Doubt = StrEnum("Doubt", "HEADING SEPARATE_WORDS WORD_AND_CLUE CUT")


class Entry(NamedTuple):
    """A word, which may still be at fault."""

    word: str
    clue: str = ""
    is_kept: bool = True
    doubt: str = ""
    written: str = ""


@dataclass
class Listing:
    entries: list[Entry] = field(default_factory=list)
    title: str = ""
    left_out: list[str] = field(default_factory=list)
    # Those that its articles are in.
    languages: set[str] = field(default_factory=set)
    table: tables.Rows = field(default_factory=list)
    choice: tables.Choice | None = None
    is_choice_sure: bool = True


@reader(10_000, RefusedError)
def read_list(text: str, language: str = "en", choice: tables.Choice | None = None) -> Listing:
    """In order, and each word once."""
    text, reading = UNSEEN.sub("", text), _Reading(language=language)
    if rows := tables.table_in(text):
        reading.take_table(rows, choice)
    else:
        reading.take_lines(list(_lines(text)))
    return reading


def _lines(text: str) -> Iterator[tuple[str, bool]]:
    """Each without its number or bullet, and whether it had one."""
    for whole in map(str.strip, text.splitlines()):
        for line in _NEXT_NUMBER.split(whole) if whole[:1].isdecimal() else [whole]:
            number = NUMBERING.match(line)
            if re.search(r"\w", line := line[number.end() if number else 0 :].strip()):
                yield line, bool(number)


@dataclass
class _Reading(Listing):
    language: str = "en"
    spellings: set[str] = field(default_factory=set)

    def take_table(self, rows: tables.Rows, choice: tables.Choice | None) -> None:
        choice, is_sure = (choice, True) if choice else tables.guess(rows, self.language)
        self.table, self.choice, self.is_choice_sure = rows, choice, is_sure
        for at, row in enumerate(rows):
            cells, text = dict(enumerate(row)), " ".join(filter(None, row))
            word = next(_lines(cells.get(choice.words, "")), [""])[0]
            if at < choice.first_row or row in rows[: min(choice.first_row, 10)]:
                self._heading(text, may_be_title=text in row)
            elif choice.words == tables.EVERY_COLUMN:
                for cell in filter(words_in, row):
                    self._add(cell)
            elif not words_in(word) or (text in row and classroom.is_heading(text)):
                self._heading(text, may_be_title=False)
            else:
                self._add(word, cells.get(choice.clues, ""))

    def take_lines(self, lines: list[tuple[str, bool]]) -> None:
        has_numbers = any(is_numbered and not text.endswith(":") for text, is_numbered in lines)
        for at, (text, is_numbered) in enumerate(lines):
            word, _, clue = parts_of(text)
            is_followed, is_plain = at + 1 < len(lines), not is_numbered and len(lines) > 1
            is_label = text.endswith(":") and is_followed and not (is_numbered and lines[at + 1][1])
            is_top = is_plain and not any(entry.is_kept for entry in self.entries[-1:])
            if is_plain and (is_label or classroom.is_heading(text)):
                self._heading(text)
            elif is_plain and self._is_a_clue(text):
                word, *_, above = self.entries.pop()
                self.entries.append(Entry(word, text, True, Doubt.WORD_AND_CLUE, f"{above} {text}"))
            elif is_top and has_numbers and " " in text:
                self._heading(text)
            elif is_label or (is_plain and (has_numbers or (is_top and _is_title(text)))):
                self.entries.append(Entry(bare(word), clue, False, Doubt.HEADING, text))
            else:
                self._line(text, is_numbered=is_numbered, is_alone=len(lines) == 1)

    def _is_a_clue(self, text: str) -> bool:
        """A sentence, on the line after a word that has none."""
        is_prose = len(text.split()) > 3 and bool(words_in(text) & _IN_SENTENCES)
        return is_prose and bool(self.entries) and not (self.entries[-1].clue or parts_of(text)[1])

    def _line(self, text: str, *, is_numbered: bool, is_alone: bool) -> None:
        (word, separator, clue), pieces = parts_of(text), text.split()
        listed, after = listed_in(text), listed_in(clue)
        has_article = playable_part(" ".join(pieces[:2]))[1] not in ("", "en")
        separators = {parts_of(part)[1] for part in listed}
        is_series = len(listed) > 1 and (separators == {separator} or separators <= {"(", ""})
        is_series &= all(part.count("(") == part.count(")") for part in listed)
        is_label = separator == ":" and 2 * sum(" " in bare(one) for one in after) <= len(after) > 1
        if is_label and not is_numbered and not any(one.clue for one in self.entries):
            if " " in word or words_in(word) <= classroom.HEADING_WORDS:
                self._heading(word)
            else:
                self.entries.append(Entry(bare(word), "", False, Doubt.HEADING, text))
            for part in after:
                self._add(part)
        elif is_series and (separator in ("", "(") or (is_alone and not is_numbered)):
            for part in listed:
                self._add(*parts_of(part)[::2])
        elif separator and self._is_swapped(word, clue):
            self._add(clue, word, Doubt.WORD_AND_CLUE, text)
        elif separator:
            is_doubted = f" {separator} " in clue or (not is_numbered and (is_label or is_series))
            self._add(word, clue, Doubt.WORD_AND_CLUE * is_doubted, text)
        elif " " not in playable_part(text)[0]:
            self._add(text)
        elif is_numbered or has_article:
            cut = 2 if has_article else 1
            self._add(" ".join(pieces[:cut]), " ".join(pieces[cut:]), Doubt.WORD_AND_CLUE, text)
        else:
            for piece in filter(bare, pieces):
                self._add(piece, "", Doubt.SEPARATE_WORDS * (not is_alone), text)

    def _is_swapped(self, first: str, second: str) -> bool:
        """A definition before its word, or `dog` before `el perro`."""
        (word, language), theirs = playable_part(first), playable_part(second)[1]
        is_foreign = theirs == self.language != "en" and language in ("", "en")
        return is_foreign or (word.count(" ") > 1 and len(second.split()) == 1)

    def _heading(self, text: str, *, may_be_title: bool = True) -> None:
        plain = classroom.WORD_COLUMNS | classroom.CLUE_COLUMNS | {"name", "date", "sep", "csv"}
        is_title = may_be_title and not words_in(text) <= plain and not re.match(r"#.*:", text)
        if is_title and not self.title and len(text) <= 60:
            self.title = text.strip("#*: ")
        else:
            self.left_out.append(text)

    def _add(self, written: str, clue: str = "", doubt: str = "", line: str = "") -> None:
        word, language = playable_part(written)
        self.languages |= {language} - {""}
        # PAPA and PAPÁ are two words, however the accent was typed.
        spelling = "".join(unicodedata.normalize("NFKD", sign) for sign in word[:40]).lower()
        if spelling in self.spellings or not word:
            self.left_out.append(f"{written} {clue}".strip())
            return
        self.spellings.add(spelling)
        doubt = doubt or Doubt.CUT * (word != bare(written))
        self.entries.append(Entry(word, clue, True, doubt, line or written))


def _is_title(text: str) -> bool:
    """A first line that names a column or a topic, or whose word is several."""
    word = parts_of(text)[0].lower()
    is_several = " " in word and not playable_part(" ".join(word.split()[:2]))[1]
    is_label = word in ("topic", "title", "name", "teacher") or word in classroom.WORD_COLUMNS
    return len(listed_in(text)) == 1 and (is_label or (is_several and "(" not in word))
