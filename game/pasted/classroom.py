"""How teachers write a list: its headings, its articles, and a word with its clue."""

import re

from game.words.alphabets import ENGLISH

_NUMBER = r"\(?\d{1,3}(?:[.):]|\s?[-–](?=\s)|(?=\s)|$)|\(?(?:[a-zA-Z]|[ivx]{2,4})[.)]|\#\d{1,3}"
NUMBERING = re.compile(rf"(?:{_NUMBER}|No\.\s?\d{{1,3}}|[-–—*o](?=\s)|[•·▪◦●○■☐✓>\uf0a7\uf0b7])\s*")
# The surest first. A dash after a comma marks a plural, as in `der Garten, -ä`.
_BEFORE_A_CLUE = [
    re.compile(r"\t|\s?-{1,3}>|=>|(?<!,)\s-+\s|--|[–—→=]|:(?=\s|$)"),
    re.compile(r"(?<=\w)(?:\s-|-\s)|\s(?=(?:n|v|adj|adv|prep|conj|pron)\.\s)|\s\("),
]
_BETWEEN_WORDS = re.compile(r"[,;|•](?!\s?[-¨])|\s/\s")
_INSIDE = re.compile(r"[-@]?[^\W_](?:.*[^\W_])?[\u0300-\u036f]?[-@)]?")


def _all_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NAMES = {"en": "english ingles anglais englisch", "es": "spanish espanol"}
_NAMES |= {"fr": "french francais", "de": "german deutsch"}
LANGUAGE_NAMES = {language: _all_of(names) for language, names in _NAMES.items()}
_LANGUAGES = " ".join(_NAMES.values())
WORD_COLUMNS = _all_of(
    "word words spelling spellings term terms vocabulary vocab answer answers front "
    f"palabra palabras mot mots wort worter nomen {_LANGUAGES}"
)
CLUE_COLUMNS = _all_of(
    "clue clues hint hints definition definitions meaning meanings translation sentence example "
    f"back pista definicion significado indice sens hinweis bedeutung {_LANGUAGES}"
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
    for found in filter(None, (pattern.search(text, 1) for pattern in _BEFORE_A_CLUE)):
        clue, separator = " ".join(text[found.end() :].split()), found[0].strip() or " "
        if separator == "(":
            clue = clue.removesuffix(".").replace(")", "", 1)
        return text[: found.start()].strip(), separator, clue.strip(" ,;")
    return text, "", ""


def listed_in(text: str) -> list[str]:
    parts = [part.strip() for part in _BETWEEN_WORDS.split(text) if bare(part)]
    return [*parts[:-1], *re.split(r"\s(?:and|&)\s", f" {parts[-1]}")] if len(parts) > 1 else parts


def bare(word: str) -> str:
    """Without the quotes, bullets and stops around it."""
    inside = _INSIDE.search(word)
    return (inside[0] if "(" in inside[0] else inside[0].rstrip(")")) if inside else ""


def playable_part(written: str) -> tuple[str, str]:
    """Its first form, without its article, and that article's language: `l’eau (f)` has EAU."""
    *before, noun = re.split(r"[ '’/]", re.split(r"(?<=\w)\s?[,(]", bare(written))[0])
    articles = {word.lower() for word in before}
    for language, known in ARTICLES.items():
        if articles and articles <= known:
            return noun, language
    return re.split(r"(?<=\w)\s?[,/(]", bare(written))[0], ""


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", ENGLISH.fold(text)))


def is_heading(text: str) -> bool:
    """Such as `Week 4`, `Year 3 spelling list`, `Date: 12/03`, `Name: ___` or `# Winter`."""
    words, (word, _, clue) = words_in(text), parts_of(text)
    is_named = bool(re.search(r"\d|___", text)) or (" " in word and bool(words & WORD_COLUMNS))
    is_header = word.lower() in WORD_COLUMNS and clue.lower() in CLUE_COLUMNS
    is_markup = text.startswith(("#", "```", "sep="))
    return is_markup or is_header or not words or (is_named and words <= HEADING_WORDS)
