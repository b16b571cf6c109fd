"""A finished game to review: a round played here, or guesses that someone typed."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.choices import DEFAULT_LENGTH, LENGTHS
from game.errors import RefusedError
from game.pasted.headings import ANTIWORDLE
from game.pasted.results import Shared, read_shared
from game.rules.board import HINT, LONGEST_TYPED, TRIES, Board, Vocabulary
from game.sentences import Counted, Sentence, not_a_choice
from game.words.alphabets import Alphabet
from game.words.languages import LANGUAGES, read_language, unaccented

POOLS = ("common", "everyday", "game", "daily")
CUT_SHORT = Sentence(
    "link_cut_short", "That link is cut short. Ask for it again, or type the guesses."
)


class AnswerNeededError(RefusedError):
    pass


@dataclass(frozen=True)
class Game:
    answer: str
    moves: tuple[str, ...]
    hard: bool = False
    pool: str = "common"
    language: str = "en"
    # The Times's number for it, if it came with a heading.
    number: int | None = field(default=None, compare=False, kw_only=True)

    @cached_property
    def board(self) -> Board:
        return Board(self.answer, self.moves, self.hard, vocabulary=Vocabulary(self.alphabet))

    @property
    def alphabet(self) -> Alphabet:
        return LANGUAGES[self.language].guessed_in

    @property
    def code(self) -> str:
        """For a link that can be read without spoiling the word. It is no secret."""
        mode = "hard" * self.hard + ("" if self.number is None else str(self.number))
        language = "" if self.language == "en" else f"{self.language}:"
        text = " ".join([f"{language}{self.pool}{len(self.moves)}", mode, self.answer, *self.moves])
        return urlsafe_b64encode(text.encode()).decode().rstrip("=")

    @classmethod
    def from_code(cls, code: str) -> "Game":
        try:
            pool, mode, answer, *moves = urlsafe_b64decode(code + "===").decode().split(" ")
        except ValueError:
            raise RefusedError(CUT_SHORT) from None
        language, _, pool = pool.rpartition(":")
        if (language := language or "en") not in LANGUAGES:
            raise RefusedError(CUT_SHORT)
        # The count of moves shows a cut between two words. A link from version 1.0 has none.
        pool, last = pool.removesuffix(str(len(moves))), (moves or [answer])[-1]
        if pool not in POOLS or (last != HINT and len(last) < max(len(answer), min(LENGTHS))):
            raise RefusedError(CUT_SHORT)
        number = re.search(r"[0-9]{1,5}$", mode)
        hard = mode.startswith("hard")
        game = cls(
            answer, tuple(moves), hard, pool, language, number=int(number[0]) if number else None
        )
        return checked(game)


def read_game(guesses: str, answer: str, *, hard: bool, pool: str = "", language: str = "") -> Game:
    """The heading, the squares, the guesses and the answer must all tell of the same game."""
    language = read_language(language.strip() or "en").code
    shared, fold = read_shared(guesses, language=language), LANGUAGES[language].guessed_in.fold
    shared.guesses = list(map(fold, shared.guesses))
    shared.check_heading()
    game = checked(_game_of(shared, fold(_named_answer(shared, answer)), hard, language))
    shared.check_colours(game.moves, game.answer)
    if (pool := pool.strip().lower() or game.pool) not in POOLS:
        raise RefusedError(not_a_choice("pool", POOLS))
    return replace(game, pool=pool)


def _named_answer(shared: Shared, typed: str) -> str:
    if len(typed := typed.strip()) > LONGEST_TYPED:
        raise RefusedError(Sentence("several_answers", "The answer is one word."))
    named = {*re.findall(r"[^\W\d_]+", unaccented(typed).lower()), shared.answer} - {""}
    if len(named) > 1:
        choices = ", ".join(word.upper() for word in sorted(named))
        raise RefusedError(
            Sentence(
                "several_answers",
                "The answer is one word. Which of these is it: {choices}?",
                choices=choices,
            )
        )
    return next(iter(named), "")


def _game_of(shared: Shared, answer: str, hard: bool, language: str) -> Game:
    heading, moves = shared.heading, shared.guesses
    if heading and heading.game == ANTIWORDLE:
        raise RefusedError(
            Sentence(
                "other_game", "That is a result of Antiwordle, whose solver reviews its games."
            )
        )
    if shared.doubt:
        raise RefusedError(shared.doubt)
    if not moves and shared.rows:
        raise RefusedError(
            Sentence(
                "only_squares",
                "Type the words that you guessed. Coloured squares alone aren’t enough.",
            )
        )
    if not moves:
        raise RefusedError(
            Sentence(
                "no_guesses",
                "No guesses were found. Type just the words, such as crane tiger their.",
            )
        )
    if shared.won and answer and answer not in moves and len(moves) == shared.tries - 1:
        moves = [*moves, answer]
    if shared.tries not in (0, len(moves)):
        listed = ", ".join(move[:12] for move in moves[:12]).upper()
        raise RefusedError(
            Counted(
                "guesses_disagree",
                "The result is of {count} try, but its guesses read as {words}. Which guesses did "
                "you make?",
                "The result is of {count} tries, but its guesses read as {words}. Which guesses "
                "did you make?",
                shared.tries,
                words=listed,
            )
        )
    if shared.won is False and not answer:
        raise AnswerNeededError(
            Sentence("answer_needed", "That game wasn’t solved, so what was the answer?")
        )
    answer = answer or moves[-1]
    if shared.won is not None and shared.won != (answer == moves[-1]):
        if shared.won:
            raise RefusedError(
                Sentence(
                    "answer_disagrees", "The result is a win, but its last guess isn’t the answer."
                )
            )
        raise AnswerNeededError(
            Sentence(
                "answer_needed", "That game wasn’t solved, so its last guess isn’t the answer."
            )
        )
    number = heading.number if heading and language == "en" else None
    return Game(answer, tuple(moves), hard or shared.hard, language=language, number=number)


def checked(game: Game) -> Game:
    """Like a board, but it takes any word: other games have words that we lack."""
    if len(game.moves) > TRIES:
        raise RefusedError(
            Sentence(
                "too_many_guesses",
                "That is {count} guesses, and a game has at most {tries}.",
                count=len(game.moves),
                tries=TRIES,
            )
        )
    lengths = LANGUAGES[game.language].lengths
    length = _usual_length([*game.moves, game.answer]) if len(lengths) > 1 else lengths[0]
    for number, move in enumerate(game.moves, 1):
        if move != HINT:
            _check_word(move, number, length, game.alphabet)
    _check_word(game.answer, 0, length, game.alphabet)
    if game.answer in game.moves[:-1]:
        number, word = game.moves.index(game.answer) + 1, game.answer.upper()
        raise RefusedError(
            Sentence(
                "guess_after_the_end",
                "Guess {number}, {word}, is the answer, but more follow it.",
                number=number,
                word=word,
            )
        )
    for number, move in enumerate(game.moves, 1):
        board = Board(game.answer, game.moves[: number - 1], game.hard)
        try:
            board.hint() if move == HINT else board.check(move)
        except RefusedError as refusal:
            raise RefusedError(
                Sentence(
                    refusal.code,
                    "Guess {number}, {word}: {reason}",
                    number=number,
                    word=move.upper(),
                    reason=refusal.args[0],
                )
            ) from refusal
    return game


def _usual_length(words: Sequence[str]) -> int:
    lengths = [len(word) for word in words if len(word) in LENGTHS]
    return max([DEFAULT_LENGTH, *lengths], key=lengths.count)


def _check_word(word: str, number: int, length: int, alphabet: Alphabet) -> None:
    """The answer has no number."""
    if not alphabet.spells(word):
        fault = Sentence(
            "not_letters", "{advice} Is the language right?", advice=alphabet.only_letters
        )
    elif len(word) != length:
        fault = Counted(
            "wrong_length",
            "It has {count} letter, and needs {length}.",
            "It has {count} letters, and needs {length}.",
            len(word),
            length=length,
        )
    else:
        return
    about = {"word": word[:12].upper(), "reason": fault}
    if number:
        raise RefusedError(
            Sentence(fault.code, "Guess {number}, {word}: {reason}", number=number, **about)
        )
    raise RefusedError(Sentence(fault.code, "The answer, {word}: {reason}", **about))
