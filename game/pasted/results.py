"""The one reader of a shared result: its heading, its squares and its guesses.

Each line is recognised for what it is. Nothing here knows what the result is wanted for.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, filterfalse

from game.choices import LENGTHS
from game.pasted.headings import BARE_SCORE, LENGTH, OURS, WORDLE, Heading, find_heading
from game.pasted.rows import BadRowsError, Entry
from game.pasted.squares import HINT_TILE, SQUARE, SQUARES, colours_in, is_row, with_grey
from game.pasted.text import reader
from game.rules.scoring import score
from game.sentences import Counted, Sentence
from game.words.languages import unaccented

# What is written beside a row's count, and may be as long as its word.
LABELS = {"word", "words", "left", "guess", "tries", "skill", "luck", "remain", "wordle", "legal"}
_FILLERS = {"i", "my", "and", "then", "guessed", "guesses", "tried", "finally"}
_FILLERS |= {"started", "opened", "with", "went", "to", "got", "lost"}
_SENTENCE_END = re.compile(r"(?<=[A-Za-z][.!?])\s+(?=[A-Z][a-z])")
_ORDINAL = r"first|second|third|fourth|fifth|sixth|last|final|\d(?:st|nd|rd|th)"
_NOT_GUESSES = re.compile(
    r"https?://\S+|\bwww\.\S+|:\w{1,40}:|#\w+|\([^()]{0,60}\d[^()]{0,60}\)"
    r"|\b(?:wordle ?bot|scoredle)\b|\b(?:skill|luck|steps|streak):? ?\d[\d/]*"
    r"|\b\d[\d,]{0,6} (?:guess(?:es)?|tries|(?:(?:possible )?words? )?(?:left|remain(?:s|ing)?))\b"
    rf"|\b(?:guess|try|row|word|turn) ?#?\d\b|\b(?:{_ORDINAL}) (?:guess|try|word)(?= ?[:=-])"
    r"|^\W*(?:my )?(?:guess|guesses|words|opener|starter):|\bhard mode\b|\b[1-6X]/6"
    # Any label before a list, such as a day or a name.
    r"|^\W{0,3}[a-z]{1,20}:(?=\s[a-z]{4,6}[\s,]{1,3}[a-z]{4}[^:]*$)",
    re.IGNORECASE,
)
_ANSWER = re.compile(
    r"\b(?:the )?(?:(?:answer|solution)(?: was| is)?|word was|it was(?= \W{0,3}(?-i:[A-Z]{4})))"
    r"\W{1,6}([a-z]{4,6})\b(?=\W*$)",
    re.IGNORECASE,
)
_SPACED_LETTERS = re.compile(r"(?<=\b[A-Za-z]) (?=[A-Za-z]\b)")


@dataclass
class Shared:
    heading: Heading | None = None
    rows: list[Entry] = field(default_factory=list)
    # In order. Any of them may still be no word of the right length.
    guesses: list[str] = field(default_factory=list)
    # If the text names it.
    answer: str = ""
    # By an X/6 or a star, which need no heading.
    is_marked_lost: bool = False
    hard: bool = False
    # A question, if the guesses can be read in two ways.
    doubt: Sentence | None = None

    @property
    def colours(self) -> list[str]:
        return [row.colours for row in self.rows]

    @property
    def tries(self) -> int:
        """As the heading or the squares have it, and 0 if there are neither."""
        return (self.heading.tries if self.heading else 0) or len(self.rows)

    @property
    def won(self) -> bool | None:
        if self.heading and self.heading.number is not None:
            return self.heading.won
        if self.rows:
            return set(self.rows[-1].colours) == {"2"}
        return False if self.is_marked_lost else None

    def check_heading(self) -> None:
        if self.heading and (fault := self.heading.disagreement(self.colours)):
            raise BadRowsError(
                Sentence(
                    "heading_disagrees",
                    "{reason} Which is right? Paste the whole result again.",
                    reason=fault,
                )
            )

    def check_colours(self, guesses: Sequence[str], answer: str) -> None:
        if number := _first_misfit(self.colours, guesses, answer):
            raise BadRowsError(
                Sentence(
                    "squares_disagree",
                    "The squares of row {number} don’t fit {word} when the answer is {answer}. Is "
                    "a word mistyped, or out of order?",
                    number=number,
                    word=guesses[number - 1].upper(),
                    answer=answer.upper(),
                )
            )


@reader(8000, BadRowsError)
def read_shared(
    text: str, lengths: tuple[int, ...] = LENGTHS, seated: str = "g", language: str = "en"
) -> Shared:
    """Rows of any one of these lengths. A line may also be a row as it is typed.

    `seated` is that colour's letter in such a row.
    """
    heading, lines = _one_result(text)
    shared, lines = Shared(heading), [_in_squares(line, seated) for line in lines]
    # A hint's letter isn't in the grid, so its row says nothing.
    lines = list(filterfalse(HINT_TILE.search, with_grey("\n".join(lines)).splitlines()))
    if sum(len(colours_in(line)) >= 2 * min(lengths) for line in lines) > 1:
        raise BadRowsError(
            Sentence(
                "two_grids",
                "That has two grids side by side, as from Quordle. Paste one at a time.",
            )
        )
    if heading and heading.game not in OURS and language == "en":  # Others have many names.
        raise BadRowsError(
            Sentence(
                "other_game",
                "That is a result of {game}, which is another game.",
                game=heading.game,
            )
        )
    scores = list(BARE_SCORE.finditer("\n".join(lines)))
    shared.is_marked_lost = any(score["tries"] in "xX" for score in scores)
    shared.hard = heading.hard if heading else any(score["star"] for score in scores)
    rest = [_add_rows(shared.rows, line, lengths) if is_row(line) else line for line in lines]
    _add_guesses(shared, rest)
    return shared


def _one_result(text: str) -> tuple[Heading | None, list[str]]:
    """Its heading and lines. Wordle's is often sent along with those of the Times's other games."""
    before: list[str] = []
    sections: dict[Heading, list[str]] = {}
    lines = before
    for line in map(unaccented, text.splitlines()):
        if found := find_heading(line):
            lines, line = sections.setdefault(found.heading, []), found.after
        lines.append(line)
    headings = [heading for heading in sections if heading.game == WORDLE] or list(sections)
    if len(headings) > 1:
        first, second, *_ = headings
        raise BadRowsError(
            Sentence(
                "two_results",
                "That has two results, {first} and {second}. Paste one at a time.",
                first=first,
                second=second,
            )
        )
    return (headings[0], [*before, *sections[headings[0]]]) if headings else (None, before)


def _in_squares(line: str, seated: str) -> str:
    entry = Entry.typed(line, seated)
    word, colours = entry.word, entry.colours
    if word.isalpha() and len(word) == len(colours) in LENGTHS and not colours.strip("012"):
        return word.upper() + "".join(SQUARES[digit][0] for digit in colours)
    return line


def _add_rows(rows: list[Entry], line: str, lengths: tuple[int, ...]) -> str:
    """Returns its words, if they are more than its own rows'."""
    colours = colours_in(line)
    fitting = (length for length in lengths if len(colours) % length == 0)
    length = len(rows[0].colours) if rows else next(fitting, lengths[0])
    if len(colours) % length:
        raise BadRowsError(
            Counted(
                "grid_row_length",
                "Row {row} of the pasted grid has {count} square, not {length}.",
                "Row {row} of the pasted grid has {count} squares, not {length}.",
                len(colours),
                row=len(rows) + 1,
                length=length,
            )
        )
    # A grid that has lost its line ends is one long line.
    in_line = [colours[at : at + length] for at in range(0, len(colours), length)]
    found = [word for word in _words(SQUARE.sub("|", line)) if len(word) == length]
    if re.search(r"\d", line):
        found = [word for word in found if word.isupper() or word.lower() not in LABELS]
    words = [word.lower() for word in [word for word in found if word.isupper()] or found]
    rows += map(Entry, words if len(words) == len(in_line) else [""] * len(in_line), in_line)
    return " ".join(words) if len(words) > len(in_line) else ""


def _words(line: str) -> list[str]:
    plain = _SPACED_LETTERS.sub("", _NOT_GUESSES.sub("|", line))
    return re.findall(r"[^\W\d_]+(?:['’][a-z]+)?", plain)


def _add_guesses(shared: Shared, lines: list[str]) -> None:
    """From beside the squares, or else from the other lines."""
    listed: list[list[str]] = []
    for line in lines:
        if named := _ANSWER.search(line):
            shared.answer, line = named[1].lower(), line[: named.start()]
        listed += map(_words, _SENTENCE_END.split(line))
    if shared.rows and all(row.word for row in shared.rows):
        shared.guesses = [row.word for row in shared.rows]
        return
    length = _length_of(shared, listed)
    last_words = _capitalised_ending([words for words in listed if words], length)
    listed = [words for words in (_without_prose(words, length) for words in listed) if words]
    sure = [word for words in listed if _all_fit(words, length) for word in words]
    # A slip such as CAT is kept, to be asked about. A line that is mostly other words is a remark.
    likely = [word for words in listed if _mostly_fit(words, length) for word in words]
    beside = [row.word for row in shared.rows if row.word]
    shared.guesses = _as_many_as_played(shared, [*beside, *sure]) or [*beside, *likely]
    if last_words and not shared.rows and shared.tries != len(shared.guesses):
        if shared.tries != len(shared.guesses) - len(last_words):
            shared.doubt = Sentence(
                "remark_or_guess",
                "Is “{words}” a remark? Take it out, or else write it like the other guesses.",
                words=" ".join(last_words)[:40],
            )
        del shared.guesses[-len(last_words) :]
    if len(shared.guesses) == len(shared.rows) and _all_fit(shared.guesses, length):
        shared.rows = list(map(Entry, shared.guesses, shared.colours))


def _capitalised_ending(listed: list[list[str]], length: int) -> list[str]:
    """Such as `Lucky!` after guesses that have no such capital."""
    *earlier, last = listed or [[]]
    is_unlike = earlier and last[0].istitle() and not any(map(str.istitle, chain(*earlier)))
    return last if is_unlike and _all_fit(last, length) else []


def _length_of(shared: Shared, listed: list[list[str]]) -> int:
    if shared.rows:
        return len(shared.rows[0].colours)
    lengths = [len(word) for words in listed for word in words if len(word) in LENGTHS]
    is_wordle = shared.heading and shared.heading.game == WORDLE
    # Guesses have lines of their own more often than a remark's words do.
    lengths += [len(words[0]) for words in listed if words and _all_fit(words, len(words[0]))] * 2
    return LENGTH if is_wordle else max((LENGTH, *LENGTHS), key=lengths.count)


def _without_prose(words: list[str], length: int) -> list[str]:
    if len(words) == 1 and len(words[0]) > max(LENGTHS) and len(words[0]) % length == 0:
        return re.findall("." * length, words[0].lower())  # They were run together.
    if not _all_fit(words, length):
        capitals = [word for word in words if word.isupper() and len(word) == length]
        is_prose = capitals and not all(word.isupper() for word in words)
        words = capitals if is_prose else [word for word in words if word.lower() not in _FILLERS]
    return [word.lower() for word in words]


def _all_fit(words: list[str], length: int) -> bool:
    return all(len(word) == length and word.isalpha() for word in words)


def _mostly_fit(words: list[str], length: int) -> bool:
    return len(words) == 1 or 2 * sum(len(word) == length for word in words) > len(words)


def _as_many_as_played(shared: Shared, words: list[str]) -> list[str]:
    """Any more are a remark such as `tough today`, but only the squares can show which."""
    tries = shared.tries
    if len(words) == tries:
        return words
    starts = range(len(words) - tries + 1) if shared.rows and shared.won else ()
    runs = {tuple(words[start : start + tries]) for start in starts}
    fitting = [run for run in runs if not _first_misfit(shared.colours, run, run[-1])]
    return list(fitting[0]) if len(fitting) == 1 else []


def _first_misfit(colours: Sequence[str], guesses: Sequence[str], answer: str) -> int:
    for number, (row, guess) in enumerate(zip(colours, guesses, strict=False), 1):
        if not len(row) == len(guess) == len(answer):
            return number
        if row != "".join(str(mark.value) for mark in score(guess, answer)):
            return number
    return 0
