"""The released reader of lists, which knows no clues and can ask no questions."""

from game.pasted.lists import MOST_WORDS, BadListError, read_list
from game.rules.alphabets import ENGLISH
from game.rules.settable import fault_in

_MOST_FAULTS = 60


def read_words(text: str) -> list[str]:
    kept = [entry.word for entry in read_list(text.replace("\t", " ")).entries if entry.is_kept]
    faults = list(filter(None, (fault_in(word, ENGLISH) for word in kept)))
    words = list(dict.fromkeys(map(ENGLISH.fold, kept)))
    if not words:
        faults.append("Type at least one word.")
    if len(words) > MOST_WORDS:
        faults.insert(0, f"That is {len(words)} words, and a set takes up to {MOST_WORDS}.")
    if faults:
        raise BadListError(*faults[:_MOST_FAULTS])
    return words
