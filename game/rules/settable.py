"""Which words a player may set for others to guess."""

from game.rules.board import LONGEST_TYPED
from game.sentences import Sentence
from game.words.alphabets import Alphabet
from game.words.languages import LANGUAGES

SHORTEST_WORD, LONGEST_WORD, MOST_WORDS = 3, 10, 50


def fault_in(spelling: str, alphabet: Alphabet, *, may_offend: bool = False) -> Sentence | None:
    word = alphabet.fold(spelling) if len(spelling) <= LONGEST_TYPED else spelling.lower()
    shown = alphabet.capitals(spelling[:20])
    if " " in word:
        return Sentence(
            "several_words",
            "“{word}” is more than one word. Keep one, or join them up.",
            word=shown,
        )
    if not alphabet.spells(word):
        return Sentence(
            "not_letters",
            "“{word}” can’t be played. {advice}",
            word=shown,
            advice=alphabet.only_letters,
        )
    if not SHORTEST_WORD <= len(word) <= LONGEST_WORD:
        return Sentence(
            "wrong_length",
            "“{word}” needs {shortest_word} to {longest_word} letters, and has {count}.",
            word=shown,
            shortest_word=SHORTEST_WORD,
            longest_word=LONGEST_WORD,
            count=len(word),
        )
    is_refused = word in LANGUAGES[alphabet.language].unsettable and not may_offend
    return (
        Sentence("offensive", "“{word}” is offensive, so it can’t be set.", word=shown)
        if is_refused
        else None
    )
