"""The game in Spanish, French and German."""

import csv

import pytest

from game.custom.models import WordSet
from game.races.models import Race
from game.words.languages import LANGUAGES
from game.words.series import series_of
from tests.support.together import answer_of, set_words, standings, start_group

OTHERS = ["es", "fr", "de"]


def url_of(language, spelling):
    return f"/play/{language}/5/{series_of(5, language).spellings.index(spelling) + 1}/"


@pytest.mark.parametrize("language", OTHERS)
def test_the_lists_agree(language):
    series, lists = series_of(5, language), LANGUAGES[language]
    assert len(set(series.answers)) == len(series.answers) >= 800
    assert {len(word) for word in series.answers} == {5}
    assert set(series.answers) <= lists.dictionary - lists.offensive
    assert all(map(lists.alphabet.spells, lists.dictionary | lists.offensive))
    assert len(set(series.daily_numbers)) == len(series.daily_numbers) >= 800
    assert set(series.daily_numbers) <= set(range(1, len(series.answers) + 1))


@pytest.mark.parametrize(("language", "word"), [("es", "negro"), ("fr", "douche"), ("de", "dick")])
def test_what_offends_in_english_may_not_elsewhere(language, word):
    assert word in LANGUAGES["en"].offensive - LANGUAGES[language].offensive


@pytest.mark.parametrize(
    ("language", "spelling", "guess", "row", "shown"),
    [
        ("es", "árbol", "Señor", "señor:00021", "ÁRBOL"),
        ("es", "araña", "sen\u0303al", "señal:00110", "ARAÑA"),
        ("fr", "trône", "cœur", "coeur:01101", "TRÔNE"),
        ("de", "träne", "KÜCHE", "küche:00002", "TRÄNE"),
        ("de", "spaß", "groß", "gross:00022", "SPAẞ"),
    ],
)
def test_a_round_is_played_in_its_own_letters(guest, language, spelling, guess, row, shown):
    url = url_of(language, spelling)
    assert guest.play(url, "which").status == 422
    page = guest.play(url, guess)
    assert page.rows == [row]
    assert shown.lower() not in guest.get(url).html.lower()
    page = guest.play(url, spelling)
    assert page.text("#result .word") == shown
    assert page.attribute(".meaning a", "href").startswith(f"https://{language}.wiktionary.org/")
    assert guest.get(page.attribute("#end [href$='review/']", "href")).text("h1 .word") == spelling


def test_each_language_has_its_own_record(guest, clock):
    for _ in range(2):
        board = guest.get("/daily/es/").board_url
        guest.play(board, "?", answer_of(board))
        clock.shift(24 * 3600)
    guest.play("/play/5/1/", "norms")
    guest.play("/play/fr/5/1/", "haine")
    figures = {name: guest.stats(name) for name in ("5", "es/5", "fr/5", "de/5")}
    assert [one["played"] for one in figures.values()] == ["1", "2", "1", "0"]
    assert [one["daily-streak"] for one in figures.values()] == ["0", "2", "0", "0"]
    assert len(guest.get("/archive/es/5/").all("[data-result=won]")) == 2
    assert not guest.get("/archive/5/").all("[data-result=won]")
    assert guest.post("/stats/es/5/progress/").all("#openers") == []


def test_the_choice_is_remembered_and_english_addresses_stay_english(guest):
    assert guest.post("/preferences/", language="DE").board_url.startswith("/play/de/5/")
    assert guest.get("/daily/").board_url.startswith("/daily/de/5/")
    assert guest.get("/daily/5/").board_url.startswith("/daily/5/")
    assert guest.post("/play/new/", language="fr").board_url.startswith("/play/fr/5/")
    assert guest.post("/play/new/").board_url.startswith("/play/de/5/")
    assert guest.post("/play/new/", language="xx").status == 422
    assert guest.get("/replay/", {"length": "es/5", "number": "7"}).board_url == "/play/es/5/7/"
    assert guest.get("/play/es/6/1/").status == 404
    assert guest.post("/preferences/", length=6).board_url.startswith("/play/6/")


def test_the_keyboard_is_the_languages_own_until_one_is_chosen(guest):
    def keys(language):
        return "".join(key.text for key in guest.get(f"/daily/{language}/").all("[data-key]"))

    assert (keys("fr")[:6], keys("de")[:11], keys("es")[19]) == ("azerty", "qwertzuiopü", "ñ")
    guest.post("/preferences/", keyboard="qwerty")
    assert keys("fr")[:6] == "qwerty"
    guest.post("/preferences/", keyboard="auto")
    assert keys("fr")[:6] == "azerty"


def test_a_challenge_is_of_its_own_language(guest, new_browser):
    page = guest.play("/play/es/5/1/", "negro", "arbol")
    query = "?" + page.attribute("#share-text", "data-challenge-link").partition("?")[2]
    friend = new_browser()
    assert not friend.get(f"/play/5/1/{query}").all("#rival .row")
    friend.play("/play/es/5/1/", "arbol")
    assert "n e g r o" in friend.get(f"/play/es/5/1/{query}").text("#rival")


def test_a_group_scores_only_its_own_language(guest):
    url, _ = start_group(guest, language="fr")
    for daily, moves in (("/daily/5/", []), ("/daily/fr/", ["?"])):
        board = guest.get(daily).board_url
        guest.play(board, *moves, answer_of(board))
    assert standings(guest, url) == [(1, "Ada", 5)]
    refused = guest.post("/groups/new/", name="A", nickname="B", game="hard", language="fr")
    assert refused.status == 422


def test_a_race_deals_and_checks_its_languages_words(guest, clock):
    url = guest.post("/races/new/", nickname="Ada", words=1, language="de").response.request
    url = url["PATH_INFO"]
    guest.post(url + "start/")
    clock.shift(5)
    (spelling,) = Race.objects.get().words
    assert spelling in series_of(5, "de").spellings
    assert guest.htmx(url + "guess/", guess="which", row=0).status == 422
    guest.htmx(url + "guess/", guess=spelling, row=0)
    assert guest.get(url).text("#answer b").lower() == spelling
    assert guest.post("/races/new/", nickname="Ada", length=6, language="de").status == 422


def test_an_export_with_another_language_has_a_version_of_its_own(guest, new_browser):
    guest.play("/play/5/1/", "norms")
    assert guest.export()["version"] == 1
    guest.play("/play/de/5/1/", "küche", "hafer")
    export, other = guest.export(), new_browser()
    assert export["version"] == 2
    other.upload(export)
    assert other.export()["rounds"] == export["rounds"]
    assert [other.stats(name)["played"] for name in ("5", "de/5")] == ["1", "1"]
    lines = csv.DictReader(other.get("/accounts/history.csv").html.lstrip("\ufeff").splitlines())
    assert [line["language"] for line in lines] == ["en", "de"]


def test_signing_in_keeps_one_number_in_two_languages_apart(guest, member):
    member.play("/play/5/1/", "norms")
    guest.play("/play/es/5/1/", "arbol")
    guest.sign_in()
    assert [guest.stats(name)["played"] for name in ("5", "es/5")] == ["1", "1"]


@pytest.mark.parametrize(("any_guess", "status"), [("off", 422), ("on", 200)])
def test_a_set_checks_guesses_against_its_language(guest, new_browser, any_guess, status):
    _, link = set_words(guest, "niño", language="es", any_guess=any_guess)
    pupil = new_browser()
    assert pupil.play(link + "1/", "gato").status == 200
    assert pupil.play(link + "1/", "rrrr").status == status


def test_a_set_from_an_older_export_still_takes_any_letters(guest, new_browser):
    set_words(guest, "niño", language="es")
    export = guest.export()
    new_browser().upload(export)
    del export["word_sets"][0]["has_dictionary"]
    new_browser().upload(export)
    assert [one.any_guess for one in WordSet.objects.order_by("pk")] == [False, False, True]
