"""One pupil never sees, plays or takes away another's rounds."""

import re
from unittest import mock

import pytest

from game.custom.models import TRIAL
from game.web import limits
from tests.support.together import set_words, sheet


@pytest.fixture
def made(member):
    return set_words(member, "horse sheep")


@pytest.fixture
def link(made):
    return made[1]


def join(browser, link, name, way="next-player/"):
    """Returns their digits."""
    return browser.post(link + way, display_name=name).attribute("[data-digits]", "data-digits")


def tap(browser, link, name, **fields):
    (button,) = (one for one in browser.get(link).all("#earlier button") if one.text == name)
    return browser.post(button["formaction"], **fields)


def exported(browser):
    export = browser.export()
    return {
        entry.get("entrant") or entry["name"]
        for entry in export["set_rounds"] + export["set_entrants"]
    }


@pytest.fixture
def tablet(new_browser, link):
    """Ann has solved word 1, Bo has missed with CRANE, and Cy is playing."""
    browser = new_browser()
    browser.digits = {}
    for name, guess in (("Ann", "horse"), ("Bo", "crane"), ("Cy", "moist")):
        browser.digits[name] = join(browser, link, name)
        browser.play(link + "1/", guess)
    return browser


def guesses(setter, made):
    return [(row["player"], row["guesses"]) for row in sheet(setter, made[0])]


@pytest.mark.parametrize("way", ["next-player/", "1/join/"])
def test_pupils_take_turns_in_one_browser(member, made, link, guest, way):
    digits = join(guest, link, "Ann", way)
    guest.play(link + "1/", "horse")
    guest.play(link + "2/", "crane")
    anns_tab = guest.get(link + "2/")
    assert digits not in anns_tab.text()
    for _ in range(2):
        fresh = guest.post(link + way, display_name="Bo")
    assert (fresh.board_url, fresh.rows, fresh.text("#who b")) == (link + "1/", [], "Bo")
    assert guest.submit(anns_tab, "#guess-form", guess="sheep").status == 403
    guest.post(link + "1/give-up/")
    back = tap(guest, link, "Ann", digits=f" {digits[0]} {digits[1:]}")
    assert (back.text("#who b"), len(back.rows)) == ("Ann", 1)
    guest.submit(back, "#guess-form", guess="sheep")
    assert guesses(member, made) == [("Ann", "horse"), ("Ann", "crane sheep"), ("Bo", "")]


def test_a_lone_pupil_is_asked_too_and_a_tap_is_enough(link, guest):
    join(guest, link, "Ann")
    guest.play(link + "1/", "crane")
    asked = guest.get(link)
    assert (asked.says("who_is_playing"), "crane" in asked.html) == (True, False)
    assert len(tap(guest, link, "Ann").rows) == 1


def test_on_a_shared_tablet_nothing_opens_without_the_digits(member, made, link, tablet):
    cys_tab = tablet.get(link + "1/")
    assert [one.text for one in tablet.get(link).all("#earlier button")] == ["Ann", "Bo", "Cy"]
    wrong = min({"100", "101"} - {tablet.digits["Ann"]})
    pages = [tap(tablet, link, name) for name in ("Ann", "Cy")]
    pages += [tap(tablet, link, "Ann", digits=typed) for typed in ("", "12", wrong)]
    pages += [tablet.get(link + path) for path in ("1/", "2/", "next/")]
    pages += [tablet.get("/accounts/export.json"), tablet.post(link + "1/give-up/")]
    pages += [tablet.htmx(link + "1/guess/", guess="fuzzy", row=1)]
    pages += [tablet.submit(cys_tab, "#guess-form", guess="fuzzy")]
    assert not any(re.search("horse|moist|data-digits", page.html) for page in pages)
    assert guesses(member, made) == [("Ann", "horse"), ("Bo", "crane"), ("Cy", "moist")]


def test_wrong_tries_run_out_and_the_setter_gives_a_new_number(
    member, made, link, tablet, settings, tmp_path
):
    settings.RATE_LIMIT, settings.DATA_DIR = True, tmp_path
    for _ in range(limits.WRONG_DIGITS.times):
        assert tap(tablet, link, "Ann", digits="000").status == 422
    assert tap(tablet, link, "Ann", digits=tablet.digits["Ann"]).status == 429
    assert tap(tablet, link, "Bo", digits=tablet.digits["Bo"]).text("#who b") == "Bo"
    projected = member.get(made[0], {"letters": "on"})
    assert not projected.all("[data-digits]")
    page = member.get(projected.attribute(".scores tbody a", "href"))
    assert page.text("[data-digits]") == tablet.digits["Ann"]
    renewed = member.submit(page, "#secret form", digits=tablet.digits["Ann"])
    assert tap(tablet, link, "Ann", digits=renewed.text("[data-digits]")).text("#who b") == "Ann"


@pytest.mark.parametrize("name", ["Bo", "Cy"])
def test_a_pupil_goes_on_from_another_tablet(link, tablet, guest, name):
    refused = guest.post(link + "1/join/", display_name=name.lower())
    question = guest.get(refused.attribute("#that-is-me", "href"))
    assert not guest.submit(question, "main form").all("#board")
    board = guest.submit(question, "main form", digits=tablet.digits[name])
    assert (board.text("#who b"), len(board.rows), exported(guest)) == (name, 1, {name})
    assert name not in exported(tablet)
    assert tap(guest, link, name).text("#who b") == name


@pytest.mark.parametrize("way", ["sign up", "sign in", "link", "give a code", "delete"])
def test_only_whoever_is_playing_goes_with_the_record(member, made, link, tablet, guest, way):
    assert exported(tablet) == {"Cy"}
    if way == "sign in":
        guest.sign_up("Grace")
    {
        "sign up": tablet.sign_up,
        "sign in": lambda: tablet.sign_in("Grace"),
        "link": lambda: tablet.link_to(guest),
        "give a code": lambda: guest.link_to(tablet),
        "delete": lambda: tablet.post("/accounts/delete-record/"),
    }[way]()
    taken = set() if way == "delete" else {"Cy"}
    assert exported(tablet) == taken
    if "sign" in way:
        assert tap(tablet, link, "Ann", digits=tablet.digits["Ann"]).text("#who b") == "Ann"
        assert exported(tablet) == taken
        tablet.post("/accounts/logout/")
        assert not tap(tablet, link, "Cy").all("#board")
    board = tap(tablet, link, "Bo", digits=tablet.digits["Bo"])
    tablet.submit(board, "#guess-form", guess="horse")
    assert guesses(member, made)[:2] == [("Ann", "horse"), ("Bo", "crane horse")]
    if way in ("link", "give a code"):
        assert (exported(guest), guest.get(link + "next/").text("#who b")) == ({"Cy"}, "Cy")


def test_a_pupil_in_another_set_is_another_person_too(member, link, guest):
    _, other = set_words(member, "goose mouse")
    digits = join(guest, link, "Ann")
    assert join(guest, other, "ann", "1/join/") == digits
    join(guest, set_words(member, "tiger zebra")[1], "Bo", "1/join/")
    assert exported(guest) == {"Bo"}
    assert not tap(guest, link, "Ann").all("#board")
    tap(guest, link, "Ann", digits=digits)
    assert exported(guest) == {"Ann", "ann"}


def test_an_account_may_have_another_name_in_each_set(member, link, guest):
    guest.sign_up()
    join(guest, link, "Mum", "1/join/")
    join(guest, set_words(member, "goose")[1], "Grace", "1/join/")
    assert (exported(guest), tap(guest, link, "Mum").text("#who b")) == ({"Mum", "Grace"}, "Mum")


def test_a_pupil_on_the_setters_tablet_has_no_way_to_the_answers(member, made, link):
    member.post(made[0] + "try/")
    member.play(link + "1/", "horse")
    join(member, link, "Ann")
    pages = [member.get(link + "1/"), member.play(link + "1/", "crane", "horse")]
    member.play(link + "2/", "sheep")
    pages += [member.get(link + "next/"), member.get(link), member.get(link + "1/")]
    ways = [one.get("href") or one.get("action") for page in pages for one in page.all("a, form")]
    assert all(way.startswith((link, "#", "?")) for way in ways if way)
    assert (exported(member), pages[-1].says("who_is_playing")) == ({TRIAL}, True)
    trial = member.submit(member.get(made[0]), "#try")
    assert (trial.board_url, trial.says("trial", "#status")) == (link + "2/", True)
    assert guesses(member, made) == [("Ann", "crane horse"), ("Ann", "sheep")]


def test_a_visiting_pupil_plays_by_the_tablets_preferences(member, link):
    member.post("/preferences/", hard="on")
    join(member, link, "Ann")
    assert member.play(link + "1/", "house", "crane").says("hard_mode")


def test_one_word_for_a_friend_is_one_step(member, tablet, guest):
    _, link = set_words(member, "goose")
    for browser in (guest, tablet):
        assert browser.submit(browser.get(link), "#guess-form", guess="goose").state == "won"


def test_typing_someones_name_in_another_set_gives_nothing_of_theirs(member, link, guest):
    guest.sign_up()
    digits = join(guest, link, "Wes")
    guest.play(link + "1/", "horse")
    join(guest, link, "Xan")
    with mock.patch("secrets.randbelow", return_value=(int(digits) - 99) % 900):
        assert join(guest, set_words(member, "goose mouse")[1], "Wes") != digits
    assert not tap(guest, link, "Wes").all("#board")


def test_a_pupil_on_the_setters_tablet_is_asked_in_the_setters_other_sets(member, link):
    setters_page, other = set_words(member, "goose mouse")
    member.play(other + "1/", "goose")
    join(member, link, "Kim")
    for page in (member.get(other), member.get(other + "1/")):
        assert (page.says("who_is_playing"), page.attribute(".brand", "href")) == (
            True,
            other + "next/",
        )
    assert member.submit(member.get(setters_page), "#try").board_url == other + "2/"


@pytest.mark.parametrize("first", ["guest", "member"])
def test_not_you_ends_even_the_first_turn(request, link, first):
    browser = request.getfixturevalue(first)
    if first == "guest":
        join(browser, link, "Cal")
    browser.play(link + "1/", "horse")
    browser.get(browser.get(link + "1/").attribute("#who a", "href"))
    assert browser.get(link + "1/").says("who_is_playing")
    assert "Cal" not in exported(browser)


def test_removing_one_pupil_doesnt_unlock_the_other(member, made, link, guest):
    join(guest, link, "Oli")
    join(guest, link, "Pam")
    member.post(member.get(made[0]).all(".scores tbody a")[1]["href"] + "remove/")
    assert not tap(guest, link, "Oli").all("#board")
