"""Which words a player may set for others to guess."""

from game.rules.board import LONGEST_TYPED
from game.words.alphabets import Alphabet
from game.words.languages import LANGUAGES

SHORTEST_WORD, LONGEST_WORD, MOST_WORDS = 3, 10, 50


def fault_in(spelling: str, alphabet: Alphabet, *, may_offend: bool = False) -> str:
    word = alphabet.fold(spelling) if len(spelling) <= LONGEST_TYPED else spelling.lower()
    shown = alphabet.capitals(spelling[:20])
    if " " in word:
        return f"“{shown}” is more than one word. Keep one, or join them up."
    if not alphabet.spells(word):
        return f"“{shown}” can’t be played. {alphabet.only_letters}"
    if not SHORTEST_WORD <= len(word) <= LONGEST_WORD:
        return f"“{shown}” needs {SHORTEST_WORD} to {LONGEST_WORD} letters, and has {len(word)}."
    is_refused = word in LANGUAGES[alphabet.language].unsettable and not may_offend
    return f"“{shown}” is offensive, so it can’t be set." if is_refused else ""
