import pytest
from django.utils.text import format_lazy

from game.custom.drafts import WHICH_LANGUAGE
from game.custom.forms import NO_WORDS, TOO_MANY
from game.custom.views.making import ONLY_HEADINGS
from game.pasted.lists import read_list
from game.words.alphabets import ENGLISH
from game.words.lists import offensive
from game.words.series import series_of
from tests.support.saying import Said


def understood(text, language="en"):
    """Each kept entry as `word` or `word=clue`, and whether anything was asked."""
    listing = read_list(text, language)
    kept = [f"{one.word}={one.clue}".rstrip("=") for one in listing.entries if one.is_kept]
    return kept, any(one.doubt for one in listing.entries) or not listing.is_choice_sure


@pytest.mark.parametrize(
    "text",
    [
        "santa\r\ncreme\r\n\r\nsleigh\r\n",
        "santa\rcreme\u2028sleigh",
        "\ufeffSanta, CRÈME; sleigh.",
        "santa, creme and sleigh",
        "santa,\ncreme,\nsleigh,",
        "1. Santa\n2) Cre\u0300me\n(3) sleigh",
        "1 santa\n2 creme\n3 sleigh",
        "1.\tsanta\n2.\tcreme\n3.\tsleigh",
        "\uf0b7\tsanta\n\uf0b7\tcreme\n\uf0b7\tsleigh",
        "Week 3:\r\nsanta\ncreme\nsleigh",
        "Year 3 Spelling List\n05/01/2027\nsanta\ncreme\nWeek 2\nsleigh",
        "# Winter\n- santa\n- creme\n- sleigh",
        "Week 3: santa, creme\nWeek 4: sleigh, santa",
        "This week’s words: santa, creme, sleigh",
        "1.santa 2 - creme 10:sleigh",
        "a) santa\nb. creme\nc) sleigh",
        "1. santa:\n2. creme:\n3. sleigh:",
        "• “Santa”\n- 'crème'\n* sleigh\u200b, santa",
        "santa creme\u00a0ｓｌｅｉｇｈ",
        "Spelling Words (short a): santa, creme, sleigh",
        "Topic: Space\nDate: 12/03/2026\n1. santa\n2. creme\n3. sleigh",
        "Animals - Week 4\n1. santa\n2. creme\n3. sleigh",
        "1. santa\t2. creme\n3. sleigh",
        "#\tWord\n1\tsanta\n2\tcreme\n3\tsleigh",
    ],
)
def test_a_list_as_people_paste_it(text):
    kept, is_asked = understood(text)
    assert ([ENGLISH.fold(word) for word in kept], is_asked) == (
        ["santa", "creme", "sleigh"],
        False,
    )


@pytest.mark.parametrize(
    "text",
    [
        "brave - very bold\nowl - a bird, at night",
        "1. brave – very bold\n2. owl—a bird, at night",
        "brave: very bold\nowl: a bird, at night",
        "brave = very bold\r\nowl = a bird, at night\r\n",
        "Week 4\nbrave (very bold)\nowl (a bird, at night)",
        "brave\tvery bold\nowl\ta bird, at night",
        'Word\tClue\r\nbrave\tvery bold\r\n\t\r\nowl\t"a bird,\nat night"\r\n',
        "Week 4\t\nNo.\tSpelling word\tDefinition\n1\tbrave\tvery bold\n2\towl\ta bird, at night",
        "Clue\tAnswer\nvery bold\tbrave\na bird, at night\towl",
        'word,clue\nbrave,very bold\nowl,"a bird, at night"',
        "Word;Meaning\nbrave;very bold\nowl;a bird, at night",
        *(
            f'{above}Word,Clue{more}\n{below}brave,very bold{more}\nowl,"a bird, at night"{more}'
            for above, below, more in [
                ("sep=,\n", "", ""),
                ("Autumn report,\n,\n", "", ""),
                ("# Exported: 2017-01-26\nClass,4B\n", "", ""),
                ("Values,\n", "", ""),
                ("", "(to guess),(to show)\n", ""),
                ("", "", ",checked"),
            ]
        ),
        '```csv\nWord,Clue\nbrave,very bold\nowl,"a bird, at night"\n```',
        "| Word | Clue |\n|---|:-:|\n| **brave** | very bold |\n| owl | a bird, at night |",
        "#separator:tab\n#html:true\nbrave\tvery&nbsp;bold\nowl\t<div>a bird,<br>at night</div>",
        "Word,Clue\nbrave,very bold\nowl,a bird, at night",
        "Word - Clue\nbrave - very bold\nowl - a bird, at night",
    ],
)
def test_words_with_their_clues(text):
    assert understood(text) == (["brave=very bold", "owl=a bird, at night"], False)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("1. apple:", ["apple"]),
        ("sheep (noun)", ["sheep=noun"]),
        ("cat (a pet), dog, hen (lays eggs)", ["cat=a pet", "dog", "hen=lays eggs"]),
        ("cat - a pet, dog - it barks", ["cat=a pet", "dog=it barks"]),
        ("spider - it has 8 legs\nant - 6 legs", ["spider=it has 8 legs", "ant=6 legs"]),
        ("the because February", ["the", "because", "February"]),
        ("papa\npapá\nPAPA\u0301", ["papa", "papá"]),
        ("word", ["word"]),
        ("run -> running", ["run=running"]),
        ("Name: ______\ni) jam\nii) jelly", ["jam", "jelly"]),
        ("spring\nsummer\nweek\nyear", ["spring", "summer", "week", "year"]),
        ("winter - the spring\nclass - a set", ["winter=the spring", "class=a set"]),
        ("1. cat\t6. owl\n2. dog\t7. hen", ["cat", "owl", "dog", "hen"]),
        ("2. moon - round, white: shines at night", ["moon=round, white: shines at night"]),
        ("o\tcat\no\tdog", ["cat", "dog"]),
        ('Word\tClue\nsaid\t"Hi\nhen\ta bird[sound:a.mp3]', ['said="Hi', "hen=a bird"]),
        ("cease v. to stop", ["cease=v. to stop"]),
        ("Maße\nMasse", ["Maße", "Masse"]),
        ("cat, dog, hen\ncow, pig, ram", ["cat", "dog", "hen", "cow", "pig", "ram"]),
    ],
)
def test_what_has_one_reading(text, kept):
    assert understood(text) == (kept, False)


@pytest.mark.parametrize(
    ("text", "language", "kept"),
    [
        ("brave\tvery bold", "en", ["brave=very bold"]),
        ("Fruit: apple, pear", "en", ["apple", "pear"]),
        ("owl: a bird\nbrave: bold, daring", "en", ["owl=a bird", "brave=bold, daring"]),
        ("Farm animals\nhorse\nsheep", "en", ["horse", "sheep"]),
        ("Animals\n1. horse\n2. sheep", "en", ["horse", "sheep"]),
        ("Words\nhorse\nsheep", "en", ["horse", "sheep"]),
        ("Unit 2 - Animals\nhorse", "en", ["horse"]),
        ("1. Fruit:\napple\npear", "en", ["apple", "pear"]),
        ("holly\nmince pies", "en", ["holly", "mince", "pies"]),
        ("cat\tdog\then\ncow\tpig\tram", "en", ["cat", "dog", "hen", "cow", "pig", "ram"]),
        (
            "it is very bold\tbrave\na night bird\towl",
            "en",
            ["brave=it is very bold", "owl=a night bird"],
        ),
        ("Word\tNotes\nowl\ta bird", "en", ["owl=a bird"]),
        ("gato,cat\nperro,dog", "es", ["gato=cat", "perro=dog"]),
        ("el gato - cat\nla niña - girl", "es", ["gato=cat", "niña=girl"]),
        ("der Bär", "de", ["Bär"]),
        ("el niño - boy", "en", ["niño=boy"]),
        ("Monday\tTuesday\nrain\tboat", "en", ["rain", "boat"]),
        ("Word\tWord\nlight\tnight", "en", ["light", "night"]),
        ("English\tSpanish\ndog\tel perro", "es", ["perro=dog"]),
        ("dog - el perro\nhouse - la casa", "es", ["perro=dog", "casa=house"]),
        ("An animal that hunts - predator", "en", ["predator=An animal that hunts"]),
        ("• accident(ally)\n• forward(s)", "en", ["accident", "forward"]),
        ("der Bär, -en - bear\ndas Mädchen (-) - girl", "de", ["Bär=bear", "Mädchen=girl"]),
        ("der Apfel, die Äpfel - apple", "de", ["Apfel=apple"]),
        ("der\tHund\tdog\ndie\tKatze\tcat", "de", ["Hund=dog", "Katze=cat"]),
        ("l'école (f) - school\nde l'eau - water", "fr", ["école=school", "eau=water"]),
        ("alto/a - tall\nel/la estudiante - student", "es", ["alto=tall", "estudiante=student"]),
        ("1. because  I was late.\n2. bus", "en", ["because=I was late.", "bus"]),
        ("habitat\nWhere an animal lives", "en", ["habitat=Where an animal lives"]),
        ("der Garten, -ä\ndie Katze, -n", "de", ["Garten", "Katze"]),
        ("cat - dog - hen", "en", ["cat=dog - hen"]),
        ("Name: Sam\nTeacher: Mrs Jones\nowl", "en", ["owl"]),
        ("Word\tClue\tWord\tClue\nowl\ta bird\tcat\ta pet", "en", ["owl=a bird"]),
        ("Target\tWhat it is\nowl\ta bird", "en", ["Target=What it is", "owl=a bird"]),
        ("el perro the dog", "es", ["perro=the dog"]),
        ("1. cat\nBonus\n2. owl", "en", ["cat", "owl"]),
        ("1. Mary Anne", "en", ["Mary=Anne"]),
        ("gato,cat;perro,dog;sol,sun", "es", ["gato=cat", "perro=dog", "sol=sun"]),
        ("l’école\nle thé", "fr", ["école", "thé"]),
    ],
)
def test_with_two_readings_it_asks(text, language, kept):
    assert understood(text, language) == (kept, True)


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        (" \n1.", [NO_WORDS]),
        (
            "ox santa grandfather",
            [
                Said("wrong_length", word=word, shortest_word=3, longest_word=10)
                for word in ("OX", "GRANDFATHER")
            ],
        ),
        (
            "don't r2d2 слово",
            [Said("not_letters", word=word) for word in ("DON'T", "R2D2", "СЛОВО")],
        ),
        ("Pets: guinea pig, dog", [Said("several_words", word="GUINEA PIG")]),
        (
            "baj@: short\nmoren@: dark-haired",
            [Said("not_letters", word=word) for word in ("BAJ@", "MOREN@")],
        ),
        ("Schüler:in - pupil", [Said("not_letters", word="SCHÜLER:IN")]),
        ("año", [WHICH_LANGUAGE]),
        ("Week 4\nName: ___", [format_lazy(ONLY_HEADINGS, text="Week 4, Name: ___")]),
        (min(offensive()).upper(), ["offensive"]),
        (" ".join(series_of(5).answers[:51]), [format_lazy(TOO_MANY, count=51, most=50)]),
    ],
    ids=lambda value: str(value)[:12],
)
def test_every_bad_entry_is_named(guest, text, faults):
    page = guest.post("/words/new/", words=text)
    assert page.status == 422
    assert page.says(faults, "main")


def test_a_title_is_no_date_and_no_header():
    assert read_list("9/14/2026\nWeek 4\t\nWord\tDefinition\nowl\ta bird").title == "Week 4"
