"""The names, titles and clues that players show to others.

Characters are classed by `regex`, whose Unicode tables are newer than Python's.
"""

import unicodedata
from functools import lru_cache

import precis_i18n
import regex

from game.players.models import LONGEST_NAME
from game.sentences import Sentence
from game.words.lists import offensive, slurs

# Emoji and some scripts need these, though they aren't printable by themselves.
JOINERS = "\u200c\u200d"
_NICKNAME = precis_i18n.get_profile("NicknameCaseMapped")
# Copying from a chat or a contact brings these along.
_STRAY = "\u200b\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069\ufeff "
# Tags spell out a flag, and U+180E is part of Mongolian spelling.
_UNPRINTABLE = regex.compile(
    r"(?V1)[[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Noncharacter_Code_Point}]"
    rf"--[{JOINERS}\u180e\p{{Emoji_Component}}]]"
)
# The empty Braille cell and the null notehead are as blank as the rest.
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800\U0001d159]")
_SEEN = regex.compile(r"[^\s\p{Mark}]")


def clean_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """Raises a ValueError, which says why in a sentence."""
    name = stored_name(typed, longest)
    if typed.strip() and not _SEEN.search(fold(name)):
        raise ValueError(Sentence("only_invisible", "That is only invisible characters."))
    _refuse_words(fold(name), slurs())
    return name


def stored_name(text: str, longest: int = LONGEST_NAME) -> str:
    """For an import, which must take whatever an earlier release stored."""
    name = " ".join(text.split()).strip(_STRAY)
    # Normalising is slow on a long text, and joins no more than four characters into one.
    name = unicodedata.normalize("NFC", name[: 4 * longest + 4])
    if len(name) > longest:
        raise ValueError(
            Sentence("name_too_long", "Use at most {longest} characters.", longest=longest)
        )
    if _UNPRINTABLE.search(name):
        raise ValueError(Sentence("invisible_characters", "Take out the invisible characters."))
    _refuse_words(name.lower(), slurs() & offensive())
    return name


def _refuse_words(name: str, refused: frozenset[str]) -> None:
    if refused.intersection(regex.findall("[a-z]+", name)):
        raise ValueError(Sentence("refused_word", "Don’t use that word: others will see it."))


@lru_cache(maxsize=1024)
def fold(nickname: str) -> str:
    """Without case, width, spare spaces or what can't be seen."""
    # Only the profile's mappings: its list of characters has no joined emoji, nor any new one.
    return _NICKNAME.apply_five_rules(_UNSEEN.sub("", nickname)).casefold()


def are_alike(one: str, other: str) -> bool:
    """Whether two people with these names would be taken for each other."""
    return fold(one) == fold(other) or outline(one) == outline(other)


@lru_cache(maxsize=1024)
def outline(name: str) -> str:
    """Each character as the Latin letter that it looks like. Case stays, or Ian would be Lan."""
    # Here, because its table takes several megabytes that most workers never need.
    from confusable_homoglyphs.confusables import confusables_data

    letters = []
    for sign in unicodedata.normalize("NFKD", " ".join(_UNSEEN.sub("", name).split())):
        twins = [sign, *(twin["c"] for twin in confusables_data.get(sign, ()))]
        letters.append(max(filter(regex.compile("[A-Za-z']").fullmatch, twins), default=sign))
    return "".join(letters)
