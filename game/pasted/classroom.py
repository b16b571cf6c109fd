"""How teachers write a line of a list: its headings, its articles, and a word with its clue."""

import re

from game.rules.alphabets import ENGLISH

DASH = re.compile(r"\s[-–—]\s")
BEFORE_A_CLUE = re.compile(r"\s?-{1,3}>|=>|\s-+|-+\s|--|[–—→=:]|\s\(")
BETWEEN_WORDS = re.compile(r"[,;|/•]")
_AND = re.compile(r"\s(?:and|&)\s")
_INSIDE = re.compile(r"[^\W_](.*[^\W_])?[\u0300-\u036f]?")


def _all_of(text: str) -> frozenset[str]:
    """In lower case, and with no accents."""
    return frozenset(text.split())


LANGUAGE_NAMES = {
    "en": _all_of("english ingles anglais englisch"),
    "es": _all_of("spanish espanol"),
    "fr": _all_of("french francais"),
    "de": _all_of("german deutsch"),
}
_LANGUAGES = " ".join(name for names in LANGUAGE_NAMES.values() for name in names)
WORD_COLUMNS = _all_of(
    "word words spelling spellings term terms vocabulary vocab answer answers "
    f"palabra palabras mot mots wort worter nomen {_LANGUAGES}"
)
CLUE_COLUMNS = _all_of(
    "clue clues hint hints definition definitions meaning meanings translation sentence example "
    f"pista definicion significado indice sens hinweis bedeutung {_LANGUAGES}"
)
HEADING_WORDS = WORD_COLUMNS | _all_of(
    "week wk unit year grade class lesson chapter list set stage level test of for the this s "
    "autumn fall winter spring summer semana unidad leccion semaine unite lecon woche lektion "
    "monday tuesday wednesday thursday friday name date"
)
ARTICLES = {
    "en": _all_of("a an the to"),
    "es": _all_of("el la los las un una"),
    "fr": _all_of("le la les un une l se du de des"),
    "de": _all_of("der die das ein eine sich"),
}


def parts_of(text: str) -> tuple[str, str, str]:
    """A word, what parts it from its clue, and the clue."""
    text = text.strip()
    found, dash = BEFORE_A_CLUE.search(text, 1), DASH.search(text, 1)
    if dash and found and found[0] not in ":=":  # What comes before it is all the word's.
        found = dash
    if not found:
        return text, "", ""
    clue, separator = text[found.end() :].strip(" ,;"), found[0].strip()
    if separator == "(":
        clue = clue.removesuffix(".").replace(")", "", 1).strip()
    return text[: found.start()].strip(), separator, clue


def listed_in(text: str) -> list[str]:
    parts = [part.strip() for part in BETWEEN_WORDS.split(text) if bare(part)]
    return [*parts[:-1], *_AND.split(f" {parts[-1]}")] if len(parts) > 1 else parts


def bare(word: str) -> str:
    """Without the quotes, bullets and stops around it."""
    inside = _INSIDE.search(word)
    return inside[0] if inside else ""


def noun_in(text: str) -> tuple[str, str]:
    """GATO and its language in `el gato`, and EAU in `de l’eau`. Otherwise nothing."""
    *before, noun = re.split(r"[ '’/]", bare(text))
    articles = {word.lower() for word in before}
    languages = [language for language, known in ARTICLES.items() if articles <= known]
    return (noun, languages[0]) if articles and languages else ("", "")


def first_form(word: str) -> str:
    """Of those that a vocabulary gives: `bonito, -a`, `alto/a`, `école (f)` or `actual(ly)`."""
    return (
        word if noun_in(word)[0] else re.split(r"(?<=\w)\s?[,/(]", word.rstrip(" ,"), maxsplit=1)[0]
    )


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", ENGLISH.fold(text)))


def has_number(text: str) -> bool:
    return any(part[0].isdecimal() for part in text.split()) and not BETWEEN_WORDS.search(text)


def is_heading(text: str) -> bool:
    """Such as `Week 4`, `Year 3 spelling list`, a date, or a Markdown heading."""
    (word, _, clue), words = parts_of(text), words_in(text)
    if (word.lower() in WORD_COLUMNS and clue.lower() in CLUE_COLUMNS) or (
        "___" in clue[:4] and word.lower() in HEADING_WORDS
    ):
        return True
    is_named = has_number(word) or (" " in word and bool(words & WORD_COLUMNS))
    return text.startswith("#") or not words or (is_named and words <= HEADING_WORDS)
