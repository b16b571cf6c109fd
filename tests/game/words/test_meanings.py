import re
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from game.choices import LENGTHS
from game.management.commands.build_meanings import SENSES_FILE
from game.words.glosses import shortened
from game.words.meanings import MEANINGS_FILE, meanings_of
from game.words.series import series_of
from game.words.wordnet import WordNet

WORDNET = Path("/usr/share/wordnet")
needs_wordnet = pytest.mark.skipif(
    not all((WORDNET / name).exists() for name in ("data.noun", "index.sense")),
    reason="wordnet-base and wordnet-sense-index aren't installed",
)
ANSWERS = [word for length in LENGTHS for word in series_of(length).answers]

# Not taken from the builder's filter, so that it can catch what the filter and the list let by.
UNFIT_STEMS = """
    sex erotic amorous lust$ lustful libid orgy orgasm intercourse copulat fornicat
    genital penis phall vagina clitor testic scrot pubic semen nipple foreplay fondle condom$
    contracept venereal harlot whore prostitut pimp$ brothel slut mistress seduct voluptu
    chastity hymen$ lewd porn obscene smut bawd stripper
    anus$ anal$ rectum buttock feces fecal excrement defecat urinat farts?$ turd
    negro eskimo gypsy oriental$ redskin savages halfbreed heathen queer gay$ effemina
    retarded imbecil moron idiot cretin cripple spastic lunatic insane deranged deformed midget
    stupid$ fatuous despicable slattern hag$ ugly unattractive derogatory pejorative dismissive
    marijuana cannabis cocaine heroin$ narcotics opium stoned junkie recreationally
"""
UNFIT = re.compile("|".join(UNFIT_STEMS.split()))
# Read, and harmless where they stand.
ALLOWED = {"regardless of sex or age"}


def unfit_words(definition):
    for phrase in ALLOWED:
        definition = definition.replace(phrase, "")
    return [word for word in re.findall("[a-z]+", definition.lower()) if UNFIT.match(word)]


@pytest.mark.parametrize("length", LENGTHS)
def test_nearly_every_answer_has_a_meaning(length):
    answers = series_of(length).answers
    assert sum(bool(meanings_of(word)) for word in answers) >= 0.95 * len(answers)


@pytest.mark.parametrize(
    ("word", "base"),
    [
        ("does", "do"),
        ("geese", "goose"),
        ("rated", "rate"),
        ("years", "year"),
        ("seed", "seed"),
        ("bees", "bee"),
        ("lobes", "lobe"),
    ],
)
def test_inflections_lead_to_their_base(word, base):
    assert meanings_of(word)[0].base == base


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("screw", "a fastener"),
        ("next", "immediately following"),
        ("mound", "hill"),
        ("foggy", "fog or mist"),
        ("drawn", "making a drawing"),
        ("bunny", "rabbit"),
        ("tiger", "feline"),
    ],
)
def test_the_first_meaning_is_the_everyday_one(word, expected):
    assert expected in meanings_of(word)[0].definition


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("crane", ["bird", "lifts"]),
        ("cranes", ["bird", "lifts"]),
        ("watch", ["look", "timepiece"]),
        ("those", []),
        ("geek", []),
        ("geeks", []),
        ("drills", ["tool", "training"]),
        ("barged", ["push"]),
    ],
)
def test_a_word_has_the_senses_that_its_form_allows(word, expected):
    meanings = meanings_of(word)
    for meaning, part in zip(meanings, expected, strict=True):
        assert part in meaning.definition


def test_every_meaning_is_fit_for_a_classroom():
    found = {
        word: unfit
        for word in ANSWERS
        for meaning in meanings_of(word)
        if (unfit := unfit_words(meaning.definition))
    }
    assert found == {}


@pytest.mark.parametrize(
    "definition",
    ["have sexual intercourse with", "a dull stupid fatuous person", "street names for marijuana"],
)
def test_the_scan_can_fail(definition):
    assert unfit_words(definition)


def test_every_meaning_fits_a_phone():
    for word in ANSWERS:
        lengths = [len(meaning.definition) for meaning in meanings_of(word)]
        assert len(lengths) <= 2, word
        assert sum(lengths) <= (135 if len(lengths) == 2 else 150), word


@pytest.mark.parametrize(
    ("definition", "expected"),
    [
        ("a small hill; a heap", "a small hill; a heap"),
        ("a cap with no brim or bill; made of soft cloth", "a cap with no brim or bill"),
        ("a cage (usually of wood; or wire) for small animals", "a cage for small animals"),
        (
            "a long-necked wading bird of marshes that eats fish",
            "a long-necked wading bird of marshes",
        ),
        ("a large piece of heavy fabric by means of which wind drives a ship", None),
    ],
)
def test_a_long_definition_is_cut_at_a_clause_or_not_at_all(definition, expected):
    assert shortened(definition, 40) == (expected or definition)


def test_the_end_panel_shows_the_meaning_or_nothing(guest):
    assert "clam or oyster" in guest.win("pearl").text("#end .meaning")
    assert not guest.win("those").all("#end .meaning")


@needs_wordnet
def test_the_counts_alone_avoid_stale_numbers_fields_and_crude_senses():
    source = WordNet(WORDNET, frozenset())
    assert "immediately following" in source.meanings("next")[0].definition
    assert "hill" in source.meanings("mound")[0].definition
    assert not unfit_words(source.meanings("screw")[0].definition)
    assert source.meanings("amour") == []


@needs_wordnet
def test_every_listed_sense_exists():
    known = {line.split()[0] for line in (WORDNET / "index.sense").read_text().splitlines()}
    entries = [line.split() for line in SENSES_FILE.read_text().splitlines()]
    assert [key for _, *keys in entries for key in keys if key not in known] == []
    assert {len(keys) for _, *keys in entries} == {1, 2}
    listed = [word for word, *_ in entries]
    assert listed == sorted(set(listed))
    assert not set(listed) & set(SENSES_FILE.with_name("withheld.txt").read_text().split())


def test_the_command_says_what_to_install(tmp_path):
    with pytest.raises(CommandError, match="wordnet-sense-index"):
        call_command("build_meanings", wordnet=tmp_path, output=tmp_path / "meanings.tsv")


@needs_wordnet
def test_the_fixture_is_what_the_command_builds(tmp_path):
    call_command("build_meanings", output=tmp_path / "meanings.tsv")
    assert (tmp_path / "meanings.tsv").read_bytes() == MEANINGS_FILE.read_bytes()
