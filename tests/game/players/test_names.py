import pytest

from game.players.names import are_alike, clean_name
from game.words.lists import offensive, read_list, slurs
from tests.support.saying import refusal
from tests.support.together import set_words, standings, start_group

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Nancy",
            "Mick",
            "Dick Van Dyke",
            "Kike",
            "Lynch",
            "O’Brien",
            "李小龍",
            "Ελένη",
            "김민준",
        ),
        *(
            "علی\u200cرضا",
            "ශ්\u200dරී",
            "דָּוִד",
            "Mia🩷",
            "🫩",
            "\U0001faff",
            "❤️",
            "1️⃣",
            FAMILY,
            SCOTLAND,
        ),
    ],
)
def test_a_real_name_is_kept_as_it_was_typed(guest, new_browser, name):
    url, _ = start_group(guest, nickname=name, name=name)
    assert standings(guest, url) == [(1, name, 0)]
    guest.post("/preferences/", display_name=name)
    set_words(guest, "santa", title=name, clue=name)
    elsewhere = new_browser()
    elsewhere.upload(guest.export())
    arrived = elsewhere.export()
    assert (arrived["preferences"]["display_name"], arrived["word_sets"][0]["title"]) == (
        name,
        name,
    )


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u2800 \u2800", "\u200d", "\ufe0f", "\u115f\u1160", "\u0301", "\u200b"]
)
def test_a_blank_name_is_refused(guest, blank):
    for url, field in (("/groups/new/", "nickname"), ("/preferences/", "display_name")):
        page = guest.post(url, **{"name": "Us", field: blank})
        assert (page.status, page.says("only_invisible", "main")) == (422, True)


def test_what_a_paste_brings_along_is_dropped():
    assert clean_name("\u202a Ann  Lee\u202c\r\n") == "Ann Lee"


@pytest.mark.parametrize("name", ["Mr WOG", "ｗｏｇ", "w\u200dog", "wetback1"])
def test_a_slur_is_refused(name):
    with refusal("refused_word", ValueError):
        clean_name(name)


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Ann", "Ann\u200d", True),
        ("Ann", "Ａｎｎ\u3164", True),
        ("Ann", "\u0410nn", True),
        ("Ian", "lan", True),
        ("Вера", "ВЕРА", True),
        ("Groß", "GROSS", True),
        ("O'Neil", "O’Neil", True),
        ("Jo ❤", "Jo  ❤️", True),
        ("Ian", "Lan", False),
        ("Amie", "Arnie", False),
        ("Rene", "René", False),
        ("Mia🩷", "Mia🩵", False),
    ],
)
def test_names_that_look_the_same_are_the_same(one, other, alike):
    assert are_alike(one, other) == alike


def test_a_name_can_be_set_and_its_setter_sees_it(guest, member):
    url, link = set_words(member, "Nancy Mick", clue="From Moby Dick")
    assert guest.play(link + "1/", "nancy").state == "won"
    assert "n a n c y" in member.get(url, {"letters": "on"}).text(".grids")
    assert member.get(url + "results.csv").html.strip().endswith(",nancy")
    assert set(read_list("harmless")) < offensive() - slurs()


def test_a_name_that_an_earlier_release_stored_still_imports(guest):
    export = guest.export()
    export["preferences"]["display_name"] = "\u3164"
    guest.upload(export)
    assert guest.export()["preferences"]["display_name"] == "\u3164"
