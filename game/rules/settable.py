"""Which words a player may set for others to guess."""

from game.rules.alphabets import Alphabet
from game.rules.board import LONGEST_TYPED
from game.words.lists import slurs, unsettable

SHORTEST_WORD, LONGEST_WORD, MOST_WORDS = 3, 10, 50


def fault_in(spelling: str, alphabet: Alphabet) -> str:
    word = alphabet.fold(spelling) if len(spelling) <= LONGEST_TYPED else spelling.lower()
    shown = alphabet.capitals(spelling[:20])
    if " " in word:
        return f"“{shown}” is more than one word. Keep one, or join them up."
    if not alphabet.spells(word):
        return f"“{shown}” can’t be played. {alphabet.only_letters}"
    if not SHORTEST_WORD <= len(word) <= LONGEST_WORD:
        return f"“{shown}” needs {SHORTEST_WORD} to {LONGEST_WORD} letters, and has {len(word)}."
    # What is rude in English may be plain in another language, like RETARD or KRAUT.
    refused = unsettable() if alphabet.language == "en" else slurs()
    return f"“{shown}” is offensive, so it can’t be set." if word in refused else ""
