"""Chooses the everyday senses of a word from WordNet's database files."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.words import glosses
from game.words.meanings import Meaning

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
SENSE_KEY_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# Only these take -es, so that BEES isn't from be, nor LOBES from lob.
S_ENDINGS = [
    ("s", ""),
    *((f"{end}es", end) for end in ("s", "x", "z", "ch", "sh", "o")),
    ("ies", "y"),
]
ENDINGS = {
    "noun": [*S_ENDINGS, ("men", "man")],
    "verb": [*S_ENDINGS, ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adj": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
    "adv": [],
}
UNWANTED_USAGES = {
    *("ethnic_slur", "disparagement", "obscenity"),
    *("trade_name", "trademark", "acronym", "abbreviation"),
}
# "(baseball)" names a field, where "(of a person)" and "(usually plural)" only say how it is used.
FIELD_LABEL = re.compile(r"\((?!of |used |usually |often |sometimes |especially |followed |plural)")
# The tagged corpus is rich in sports reports and science, which inflates the counts of their terms.
FIELD_DISCOUNT = 5
# Characters of definition that fill about three lines of a phone, beside the words' own labels.
ROOM = 115
LONGEST = 135  # for two senses that can't be cut any further


@dataclass(frozen=True)
class Synset:
    lemmas: list[str]
    usages: list[str]
    is_instance: bool
    gloss: str
    has_field: bool = False


@dataclass(frozen=True)
class Sense:
    meaning: Meaning
    uses: int  # in the corpus that WordNet's makers tagged
    has_field: bool = False

    @property
    def weight(self) -> int:
        return self.uses // FIELD_DISCOUNT if self.has_field else self.uses


class WordNet:
    def __init__(
        self,
        folder: Path,
        avoided: frozenset[str],
        preferred: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """`preferred` gives the sense keys of words for which the counts choose badly."""
        self.folder, self.avoided = folder, avoided
        self.synsets = {part: dict(map(_synset, self._lines(f"data.{part}"))) for part in PARTS}
        self.irregular = {
            (form, part): bases
            for part in PARTS
            for form, *bases in map(str.split, self._lines(f"{part}.exc"))
        }
        self.keys: dict[str, tuple[str, str, int]] = {}
        self.uses: dict[tuple[str, str, int], int] = defaultdict(int)
        self.offsets: dict[tuple[str, str], list[str]] = {}
        # Not cntlist.rev, whose sense numbers are those of an older WordNet.
        entries = map(str.split, self._lines("index.sense"))
        for key, offset, _, count in sorted(entries, key=lambda entry: int(entry[2])):
            lemma, _, kind = key.partition("%")
            part = SENSE_KEY_PARTS[kind[0]]
            offsets = self.offsets.setdefault((lemma, part), [])
            offsets.append(offset)
            self.keys[key] = lemma, part, len(offsets)
            self.uses[self.keys[key]] = int(count)
        self.preferred = {
            word: [self._sense(*self.keys[key]).meaning for key in keys]
            for word, keys in (preferred or {}).items()
        }

    def licence(self) -> str:
        lines = (self.folder / "data.noun").read_text(encoding="utf-8").splitlines()
        return "".join(
            re.sub(r"^ +\d+ ", "", line).rstrip() + "\n" for line in lines if line[0] == " "
        )

    def meanings(self, word: str) -> list[Meaning]:
        """None, one or two, cut to fit a phone."""
        if word in self.preferred:
            return _fitted(self.preferred[word])
        counted = self._by_counts(word)
        if counted is None:
            return []
        # CRANES has both of CRANE's meanings, but CRANED can't be a bird.
        inherited = [
            meaning
            for meaning in self.preferred.get(counted.base, [])
            for part, name in PARTS.items()
            if meaning.part_of_speech == name and meaning.base in self._bases(word, part, False)
        ]
        return _fitted(inherited or [counted])

    def _by_counts(self, word: str) -> Meaning | None:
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
        for number, offset in enumerate(self.offsets.get((base, part), []), 1):
            synset = self.synsets[part][offset]
            # A name or an abbreviation has capitals.
            if base in synset.lemmas and not synset.is_instance and self._is_fit(synset):
                yield self._sense(base, part, number)

    def _sense(self, base: str, part: str, number: int) -> Sense:
        synset = self.synsets[part][self.offsets[base, part][number - 1]]
        meaning = Meaning(base, PARTS[part], glosses.definition_in(synset.gloss))
        return Sense(meaning, self.uses[base, part, number], synset.has_field)

    def _is_fit(self, synset: Synset) -> bool:
        definition = glosses.definition_in(synset.gloss)
        usages = {lemma for usage in synset.usages for lemma in self.synsets["noun"][usage].lemmas}
        return bool(
            definition
            and not usages & UNWANTED_USAGES
            and not glosses.UNFIT.search(definition)
            and not self.avoided.intersection(re.findall("[a-z]+", definition.lower()))
        )


def _commonest(senses: list[Sense]) -> Sense | None:
    """Ties go to a sense with no field, then to the earliest, as the most familiar."""
    return max(senses, key=lambda sense: (sense.weight, not sense.has_field), default=None)


def _fitted(meanings: list[Meaning]) -> list[Meaning]:
    """Cut to fit. A second sense is dropped if no clause makes room for it."""
    first, *others = meanings
    for second in others:
        # Each may use the room that the other leaves.
        room = ROOM - len(_cut(second, ROOM // 2).definition)
        pair = [_cut(first, room)]
        pair.append(_cut(second, ROOM - len(pair[0].definition)))
        if sum(len(meaning.definition) for meaning in pair) <= LONGEST:
            return pair
    return [_cut(first, ROOM)]


def _cut(meaning: Meaning, room: int) -> Meaning:
    return meaning._replace(definition=glosses.shortened(meaning.definition, room))


def _synset(line: str) -> tuple[str, Synset]:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    lemmas = [
        re.sub(r"\(\w+\)$", "", lemma) for lemma in fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    ]
    usages = [
        fields[at + 1] for at, field in enumerate(fields) if field == ";u" and fields[at + 2] == "n"
    ]
    has_field = ";c" in fields or bool(FIELD_LABEL.match(gloss))
    return fields[0], Synset(lemmas, usages, "@i" in fields, gloss, has_field)
