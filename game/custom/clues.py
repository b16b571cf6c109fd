import regex

from game.words.alphabets import Alphabet

ENDINGS = ("es", "ed", "ing", "er", "ers", "est", "ly", "en")


def without_word(clue: str, spelling: str, alphabet: Alphabet) -> str:
    """A spelling list's clue is often a sentence with the word in it, perhaps with an ending."""
    word, fold = alphabet.fold(spelling), alphabet.fold
    stems = {word, word + word[-1], word.removesuffix("e"), regex.sub("y$", "i", word)}
    forms = {word + "s", word} | {stem + ending for stem in stems for ending in ENDINGS}
    return regex.sub(r"\w+", lambda found: "____" if fold(found[0]) in forms else found[0], clue)
