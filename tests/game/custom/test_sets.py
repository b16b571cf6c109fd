"""Setting words, playing them, and watching the results."""

import csv
from datetime import timedelta

import pytest
from django.utils import timezone

from game.custom.editing import MOST_SETS
from game.custom.models import WordSet
from game.custom.views.access import CLOSED
from game.words.lists import dictionary, offensive
from tests.support.saying import Said
from tests.support.together import set_words

SECRETS = ("rudolf", "sleigh")


@pytest.fixture
def made(member):
    return set_words(member, "Rudolf, sleigh", title="Winter", clue="Up on the roof")


def spoils(page):
    return [word for word in SECRETS if word in page.html.lower()]


def test_a_bad_entry_is_named_and_the_rest_stay_typed(guest):
    page = guest.post("/words/new/", words="santa\nox", clue="Ho")
    assert (page.status, "OX" in page.text("[role=alert]")) == (422, True)
    assert page.root.select_one("[name=words]").text.split() == ["santa", "ox"]
    assert page.attribute("[name=clue]", "value") == "Ho"


def test_a_set_is_played_word_by_word_and_gives_nothing_away(guest, made):
    link = made[1]
    first = guest.get(link)
    assert first.board_url == link + "1/"
    assert "Up on the roof" in first.text("#table")
    assert (first.says("unlisted", "#status"), first.says("watched", "#status")) == (True, True)
    moved = guest.play(link + "1/", "ruffle", "?")
    assert guest.play(link + "1/", "xxxxxx").status == 422
    open_pages = [
        first,
        moved,
        *map(guest.get, (link + "1/give-up/", "/words/", "/accounts/export.json")),
    ]
    assert [spoils(page) for page in open_pages] == [[]] * 5
    ending = guest.play(link + "1/", "rudolf")
    assert spoils(ending) == ["rudolf"]
    assert ending.attribute("#share-text", "data-grid").startswith("Winter, word 1 · 3/6\n🟩🟩")
    second = guest.get(ending.attribute("#end .primary", "href"))
    assert (second.board_url, second.says("unlisted", "#status")) == (link + "2/", False)
    guest.post(link + "2/give-up/")
    assert guest.get(link).numbers("[data-code=solved_count]") == [1, 2]
    assert guest.stats(6)["played"] == "0"
    assert guest.get(link + "3/").status == 404


def test_hard_mode_holds(guest, made):
    guest.post("/preferences/", hard="on")
    assert guest.play(made[1] + "1/", "ruffle", "banana").says("hard_mode")


def test_the_setter_watches_with_letters_hidden_until_asked_for(member, guest, new_browser, made):
    url, link = made
    assert guest.get(url).status == guest.get(url + "results.csv").status == 404
    poll = member.get(url).attribute("[data-polls]", "hx-get")
    assert member.get(poll).status == 204
    new_browser().post(link + "1/join/", display_name="Tim")
    guest.play(link + "1/", "ruffle", "rudolf")
    guest.post(link + "1/again/")
    guest.play(link + "1/", "rudolf")
    for page in (member.get(poll), member.get(url)):
        tim, other = ".grids > li:first-child", ".grids > li:nth-child(2):last-child"
        assert (page.text(f"{tim} b"), page.numbers(tim), page.says("ready", tim)) == (
            "Tim",
            [1],
            True,
        )
        assert page.says([Said("numbered_player", number=2), Said("solved", tries=2)], other)
        assert page.numbers(f"{other} small") == [1, 2]
        assert (spoils(page), len(page.all(".grids .seated"))) == ([], 9)
    shown = member.get(url, {"letters": "on"})
    assert "r u f f l e" in shown.text(".grids")
    assert [word.text for word in shown.all(".scores thead [lang]")] == ["Rudolf", "sleigh"]
    assert (shown.text(".scores tbody th"), shown.numbers(".scores tbody")) == ("Tim", [0, 2, 1, 2])
    assert [cell.text for cell in shown.all(".scores tfoot td")] == [
        "",
        "1/1",
        "0/0",
        "",
        "2.0",
        "–",
    ]


def test_the_csv_keeps_names_as_text_and_masks_offensive_guesses(member, guest, made):
    slur = min(word for word in offensive() & dictionary() if len(word) == 6)
    guest.post(made[1] + "1/join/", display_name='=SUM(1,"é")')
    guest.play(made[1] + "1/", slur, "?", "rudolf")
    (row,) = csv.DictReader(member.get(made[0] + "results.csv").html.lstrip("\ufeff").splitlines())
    assert (row["player"], row["guesses"]) == ('\'=SUM(1,"é")', "•••••• (hint) rudolf")
    assert slur not in "".join(member.get(made[0], {"letters": "on"}).text(".grids").split())


def test_titles_and_clues_stay_text(member, guest):
    text = '"><b id=x>&amp;'
    url, link = set_words(member, "santa", title=text, clue=text)
    for page in (member.get(url), member.get("/words/"), guest.get(link)):
        assert (text in page.text("main"), page.all("#x")) == (True, [])
    assert guest.get(link).attribute("[property='og:title']", "content") == text


def test_a_closed_set_takes_no_move_and_shows_no_answer(member, guest, made):
    board = made[1] + "1/"
    guest.play(board, "ruffle")
    member.post(made[0] + "close/")
    pages = [guest.play(board, "rudolx"), guest.post(board + "give-up/"), guest.get(made[1])]
    assert all((page.says("closed") or page.says(CLOSED)) and not spoils(page) for page in pages)
    member.post(made[0] + "close/", closed="off")
    assert guest.play(board, "rudolf").state == "won"


def test_making_a_set_twice_makes_one(member, made):
    assert set_words(member, "rudolf\nSLEIGH", title="Winter", clue="Up on the roof") == made


@pytest.mark.parametrize("way", ["the set", "the account"])
def test_deleting_takes_what_the_setter_wrote_and_leaves_others_rounds(member, guest, made, way):
    guest.play(made[1] + "1/", "rudolf")
    assert guest.post(made[0] + "delete/").status == 404
    for _ in range(2):
        url = made[0] + "delete/" if way == "the set" else "/accounts/delete/"
        assert member.post(url, password="correct horse").status == 200
    assert guest.get(made[1] + "2/").says("no_such_set", "main")
    assert list(WordSet.objects.values_list("title", "clue", "words")) == [("", "", [])]
    assert [played["answer"] for played in guest.export()["set_rounds"]] == ["rudolf"]


def test_sets_and_their_rounds_survive_signing_in(guest, member, new_browser):
    url, link = set_words(guest, "santa sleigh")
    member.play(link + "1/", "crane")
    guest.play(link + "1/", "crane", "satin")
    guest.sign_in()
    assert len(member.get(link).rows) == 2
    assert member.get(url).says("nobody_joined", "#players-title")


def test_a_set_moves_with_an_export(member, guest, made):
    exported = member.export()
    for browser in (guest, guest, member):
        browser.upload(exported)
    assert guest.export()["word_sets"] == member.export()["word_sets"] == exported["word_sets"]
    exported["word_sets"][0]["words"] = ["ox"]
    fault = [
        Said("word_set_entry", number=1),
        Said("bad_value", name="words"),
        Said("wrong_length", word="OX"),
    ]
    assert guest.upload(exported).says(fault, "[role=alert]")


def test_more_sets_than_one_may_make_still_export_and_import(member, guest, new_browser, clock):
    set_words(member, "horse")
    WordSet.objects.bulk_create(
        WordSet(
            setter=member.user.player,
            words=["sheep"],
            created_at=timezone.now() - timedelta(hours=n),
        )
        for n in range(1, MOST_SETS)
    )
    set_words(guest, "goose")
    guest.sign_in()
    elsewhere = new_browser()
    elsewhere.upload(member.export())
    assert len(elsewhere.export()["word_sets"]) == MOST_SETS + 1
    assert elsewhere.get("/words/").numbers(".pager") == [1, 11]
