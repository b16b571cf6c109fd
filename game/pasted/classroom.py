"""The words by which a teacher's headings and columns are known, in lower case with no accents."""


def _all_of(text: str) -> frozenset[str]:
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
