"""Chooses one everyday sense of a word from WordNet's database files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.meanings import Meaning

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
SENSE_KEY_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
ENDINGS = {
    "noun": [
        ("s", ""),
        *((f"{end}es", end) for end in ("s", "x", "z", "ch", "sh", "o")),
        ("ies", "y"),
        ("men", "man"),
    ],
    "verb": [
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ed", "e"),
        ("ed", ""),
        ("ing", "e"),
        ("ing", ""),
    ],
    "adj": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
    "adv": [],
}
UNWANTED_USAGES = {
    *("ethnic_slur", "disparagement", "obscenity"),
    *("trade_name", "trademark", "acronym", "abbreviation"),
}
UNWANTED_GLOSS = re.compile(
    r"\b(slur|derogatory|disparaging|pejorative|obscene|vulgar|offensive) (term|name|word|slang)"
    r"|\((ethnic slur|offensive|derogatory|pejorative|vulgar)|term of (abuse|disparagement)"
    r"|\bhomosexual|\bretard|subnormal|\bnegro|^(an? )?(abbreviation|acronym)",
    re.IGNORECASE,
)
LONGEST = 150


@dataclass(frozen=True)
class Synset:
    lemmas: list[str]
    usages: list[str]
    is_instance: bool
    gloss: str


@dataclass(frozen=True)
class Sense:
    meaning: Meaning
    uses: int  # in the corpus that WordNet's makers tagged


class WordNet:
    def __init__(self, folder: Path, avoided: frozenset[str]) -> None:
        self.folder, self.avoided = folder, avoided
        self.synsets = {part: dict(map(_synset, self._lines(f"data.{part}"))) for part in PARTS}
        self.offsets: dict[tuple[str, str], list[str]] = {}
        self.irregular: dict[tuple[str, str], list[str]] = {}
        for part in PARTS:
            for fields in map(str.split, self._lines(f"index.{part}")):
                self.offsets[fields[0], part] = fields[-int(fields[2]) :]
            for form, *bases in map(str.split, self._lines(f"{part}.exc")):
                self.irregular[form, part] = bases
        self.uses: dict[tuple[str, str, int], int] = defaultdict(int)
        for key, number, count in map(str.split, self._lines("cntlist.rev")):
            lemma, _, kind = key.partition("%")
            self.uses[lemma, SENSE_KEY_PARTS[kind[0]], int(number)] += int(count)

    def licence(self) -> str:
        lines = (self.folder / "data.noun").read_text(encoding="utf-8").splitlines()
        return "".join(
            re.sub(r"^ +\d+ ", "", line).rstrip() + "\n" for line in lines if line[0] == " "
        )

    def meaning(self, word: str) -> Meaning | None:
        own = _commonest([sense for part in PARTS for sense in self._senses(word, part)])
        bases = [(base, part) for part in PARTS for base in self._bases(word, part, bool(own))]
        inflected = _commonest([sense for base in bases for sense in self._senses(*base)])
        chosen = own or inflected
        if own and inflected:
            # A plural with a sense of its own, as YEARS has, still mostly means the plural.
            # Other forms, such as WEDDING and GROUND, need only be a tenth as common as their verb.
            is_plural = word.endswith("s")
            own_wins = own.uses > inflected.uses if is_plural else 10 * own.uses >= inflected.uses
            chosen = own if own_wins else inflected
        return chosen.meaning if chosen else None

    def _lines(self, name: str) -> Iterator[str]:
        lines = (self.folder / name).read_text(encoding="utf-8").splitlines()
        return (line for line in lines if not line.startswith(" "))

    def _bases(self, word: str, part: str, is_a_word_itself: bool) -> list[str]:
        # NUMBER isn't more numb, SEED isn't the past of see, and BOSS is no plural.
        if is_a_word_itself and (word.endswith(("er", "est", "eed", "ss", "us"))):
            return []
        if (word, part) in self.irregular:
            return [base for base in self.irregular[word, part] if base != word]
        stems = [word.removesuffix(old) + new for old, new in ENDINGS[part] if word.endswith(old)]
        # The first that exists, so that RATED is from rate and not rat.
        known = [stem for stem in stems if (stem, part) in self.offsets and len(stem) > 1]
        return known[:1]

    def _senses(self, base: str, part: str) -> Iterator[Sense]:
        offsets = self.offsets.get((base, part), [])
        for number, offset in enumerate(offsets, 1):
            synset = self.synsets[part][offset]
            definition = _shortened(synset.gloss)
            usages = {
                lemma for usage in synset.usages for lemma in self.synsets["noun"][usage].lemmas
            }
            if (
                base in synset.lemmas  # A name or an abbreviation has capitals.
                and not synset.is_instance
                and not usages & UNWANTED_USAGES
                and not UNWANTED_GLOSS.search(synset.gloss.partition('"')[0])
                and not self.avoided.intersection(re.findall("[a-z]+", definition.lower()))
                and definition
            ):
                meaning = Meaning(base, PARTS[part], definition)
                yield Sense(meaning, self.uses[base, part, number])


def _commonest(senses: list[Sense]) -> Sense | None:
    """Ties go to the earliest, as WordNet lists senses from the most familiar."""
    return max(senses, key=lambda sense: sense.uses, default=None)


def _synset(line: str) -> tuple[str, Synset]:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    lemmas = [
        re.sub(r"\(\w+\)$", "", lemma) for lemma in fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    ]
    usages = [
        fields[at + 1] for at, field in enumerate(fields) if field == ";u" and fields[at + 2] == "n"
    ]
    return fields[0], Synset(lemmas, usages, "@i" in fields, gloss)


def _shortened(gloss: str) -> str:
    """The definition without its examples, cut at a clause if it is long."""
    text = re.split(r'[;:,]\s*(?:e\.g\.,?\s*)?"|^"', gloss)[0].strip(" ;:").replace("`", "'")
    while len(text) > LONGEST and (cut := max(text.rfind(";"), text.rfind(" ("))) > 20:
        text = text[:cut].rstrip()
    return text if text.count("(") == text.count(")") else text.rpartition("(")[0].rstrip()
