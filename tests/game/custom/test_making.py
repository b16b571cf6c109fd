"""From a teacher's list to a set, in any language, and changing it afterwards."""

import pytest
from django.utils.text import format_lazy

from game.custom.drafts import WHICH_LANGUAGE
from game.custom.editing import PLAYED, PLAYED_LANGUAGE
from game.custom.forms import TOO_MANY, TWICE
from game.custom.models import WordSet
from game.custom.views.making import COPY
from tests.support.saying import Said
from tests.support.together import handed_out, mend, set_words, sheet

MESSY = "Week 4\nName: ___\n1. horse\n2. Mary-Anne\n3. sheep (noun)"


def rows(page):
    return [
        (fields[1]["value"], fields[2]["value"])
        for fields in (row.select("input") for row in page.all(".items li"))
        if "checked" in fields[0] or fields[0]["type"] == "hidden"
    ]


def test_a_messy_list_is_shown_as_understood_and_mended(guest):
    page = guest.post("/words/new/", words=MESSY)
    assert (page.status, "MARY-ANNE" in page.text("[role=alert]")) == (422, True)
    assert rows(page) == [("horse", ""), ("Mary-Anne", ""), ("sheep", "noun")]
    assert (page.text("#left-out ul"), WordSet.objects.count()) == ("Name: ___", 0)
    assert mend(guest, page).status == 422
    made = mend(guest, page, word_1="Mary", clue_0="It neighs", is_kept_2="")
    assert (made.text("h1 bdi"), made.numbers("h1 small")) == ("Week 4", [2])
    assert WordSet.objects.get().items == [("horse", "It neighs"), ("Mary", "")]


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("brave\tvery bold", [("brave", "very bold")]),
        ("Fruit: apple, pear", [("apple", ""), ("pear", "")]),
    ],
)
def test_a_question_is_asked_once(guest, text, items):
    page = guest.post("/words/new/", words=text)
    assert (page.status, page.text("[role=alert]").endswith("?")) == (422, True)
    mend(guest, page)
    assert WordSet.objects.get().items == items


def test_the_sites_form_shows_a_list_first_and_one_word_not(guest):
    page = guest.post("/words/new/", words="the, because", check="on")
    assert (page.status, rows(page)) == (200, [("the", ""), ("because", "")])
    assert handed_out(mend(guest, page)).startswith("/w/")
    assert handed_out(guest.post("/words/new/", words="Rudolf", check="on")).startswith("/w/")


def test_a_list_that_is_too_long_can_be_cut_down(guest):
    listed = [a + b + "x" for a in "bcdghjklmnpqr" for b in "aeio"]
    page = guest.post("/words/new/", words="\n".join(listed))
    assert page.says(format_lazy(TOO_MANY, count=52, most=50), "[role=alert]")
    assert mend(guest, page, is_kept_0="", is_kept_1="").numbers("h1 small") == [50]


def test_a_clue_that_others_must_not_see_is_named(guest):
    page = guest.post("/words/new/", words="owl - a wog\nhen - " + "x" * 121)
    assert page.says(["refused_word", Said("name_too_long", longest=120)], "[role=alert]")


@pytest.mark.parametrize("word", ["the", "because", "february", "strawberry"])
def test_every_length_plays_with_hints_and_hard_mode_and_is_shared(member, guest, word):
    board = set_words(member, word)[1] + "1/"
    guest.post("/preferences/", hard="on")
    assert guest.play(board, "?").rows[0].startswith(word[0])
    assert guest.play(board, "z" * len(word)).says(Said("must_stay", place=1))
    assert (
        f"{word[0].upper()} seated, Z sunk" in guest.play(board, word[0].ljust(len(word), "z")).html
    )
    ending = guest.play(board, word)
    assert ending.attribute("#share-text", "data-grid").endswith("🟩" * len(word))


@pytest.mark.parametrize(
    ("fields", "guess", "status"),
    [
        ({}, "zzzzz", 422),
        ({"any_guess": "off"}, "zzzzz", 422),
        ({}, "chloe", 200),
        ({"any_guess": "on"}, "zzzzz", 200),
        ({"language": " ES "}, "gatos", 200),
    ],
)
def test_what_is_accepted_as_a_guess(member, guest, fields, guess, status):
    link = set_words(member, "horse Chloë", **fields)[1]
    assert guest.play(link + "1/", guess).status == status


def test_an_unknown_language_is_named(guest):
    page = guest.post("/words/new/", words="hund", language="sv")
    assert (page.status, page.says(Said("invalid_choice", value="sv"), "[role=alert]")) == (
        422,
        True,
    )


@pytest.mark.parametrize(
    ("language", "written", "typed", "shown", "keys"),
    [
        ("es", "cañón", "CAÑON", "CAÑÓN", "ñ"),
        ("de", "Größe", "größe", "GRÖSSE", "äöü"),
        ("fr", "retard", "rétard", "RETARD", ""),
    ],
)
def test_a_language_has_its_keys_and_its_accents(
    member, guest, language, written, typed, shown, keys
):
    url, link = set_words(member, written, language=language)
    page = guest.get(link)
    assert {key["data-key"] for key in page.all("[data-key]") if not key.text.isascii()} == set(
        keys
    )
    assert (written.lower() not in page.html.lower(), page.all(".meaning")) == (True, [])
    ending = guest.play(link + "1/", typed)
    assert (ending.text(f".result .word[lang={language}]"), ending.all(".meaning i")) == (shown, [])
    assert sheet(member, url)[0]["word"] == written.lower()


def test_a_word_has_its_own_clue_which_never_holds_it(member, guest):
    link = set_words(member, "owl - The OWL’s bowl\nhen - It lays eggs")[1]
    page = guest.get(link)
    assert (page.text("#word-clue bdi"), "eggs" in page.html) == ("The ____’s bowl", False)


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("owl - Owls hoot", "____ hoot"),
        ("baby - Babies cry", "____ cry"),
        ("run - He is running", "He is ____"),
        ("car - It carries a card", "It carries a card"),
    ],
)
def test_a_clue_hides_its_word_under_an_ending_too(member, guest, line, shown):
    assert guest.get(set_words(member, line)[1]).text("#word-clue bdi") == shown


def test_a_finished_set_shows_its_words_as_spelled_with_their_boards(member, guest):
    url, link = set_words(member, "Straße", language="de")
    guest.play(link + "1/", "strasse")
    done = guest.get(link + "next/")
    assert (done.text(".own-boards a"), len(done.all(".own-boards .seated"))) == ("Straße", 7)
    assert not done.all("main .primary")
    assert member.get(url, {"letters": "on"}).text(".scores [lang=de]") == "Straße"
    assert sheet(member, url)[0]["seconds"] == ""


def test_it_is_locked_only_where_it_is_played(member, guest):
    url, link = set_words(member, "horse sheep")
    member.play(link + "1/", "horse")
    early = guest.get(link)
    guest.post(link + "1/join/", display_name="Tim")
    assert handed_out(mend(member, member.get(url + "edit/"), word_0="donkey")) == link
    assert guest.submit(early, "#guess-form", guess="crane").says("word_changed", "main")
    assert member.get(link).rows == []
    editor = member.get(url + "edit/")
    guest.play(link + "1/", "monkey")
    fixed = format_lazy(PLAYED, number=1)
    for change, cause in (
        ({"word_0": "horse"}, fixed),
        ({"is_kept_0": ""}, fixed),
        ({"language": "fr"}, PLAYED_LANGUAGE),
    ):
        refused = mend(member, editor, **change)
        assert (refused.status, refused.says(cause, "[role=alert]")) == (422, True)
    editor = member.get(url + "edit/")
    assert len(editor.all(".items [readonly]")) == 1
    mend(member, editor, clue_0="It brays", word_1="lamb", words="goat - It climbs")
    assert WordSet.objects.get().items == [
        ("donkey", "It brays"),
        ("lamb", ""),
        ("goat", "It climbs"),
    ]
    assert guest.play(link + "1/", "donkey").state == "won"
    assert {guest.get(url + step).status for step in ("edit/", "copy/")} == {404}


def test_a_copy_has_the_words_and_none_of_the_results(member, guest):
    url, link = set_words(member, "niño - boy", language="es", title="5A", requires_name="on")
    guest.post(link + "1/join/", display_name="Tim")
    editor = member.get(url + "copy/")
    copies = [mend(member, editor) for _ in range(2)]
    assert (handed_out(copies[0]) == handed_out(copies[1]) != link) is True
    assert copies[0].says("nobody_joined", "#players-title")
    first, second = (
        {**entry, "created_at": 0, "title": ""} for entry in member.export()["word_sets"]
    )
    assert (first == second, copies[0].text("h1 bdi")) == (True, COPY.format(title="5A"))
    assert handed_out(mend(member, member.get(url + "copy/"))) != handed_out(copies[0])


def test_repeats_and_another_language_are_pointed_out(guest):
    page = guest.post("/words/new/", words="niño - boy\nsol\nSOL - star", check="on")
    assert (page.text("#left-out ul"), page.says(WHICH_LANGUAGE, "main")) == ("SOL star", True)
    assert mend(guest, page, word_0="Sol").says(format_lazy(TWICE, word="SOL"), "[role=alert]")


def test_a_new_kind_of_set_survives_a_sign_in_an_export_and_an_import(guest, member, new_browser):
    set_words(guest, "cañón - a gorge\npapá\npapa", language="es", any_guess="on")
    guest.sign_in()
    elsewhere = new_browser()
    elsewhere.upload(member.export())
    assert elsewhere.export()["word_sets"] == member.export()["word_sets"]
    link = WordSet.objects.latest("pk").invite_url
    assert member.get(link).text("#word-clue bdi") == "a gorge"
    assert member.play(link + "2/", "papa").text(".result .word") == "PAPÁ"
