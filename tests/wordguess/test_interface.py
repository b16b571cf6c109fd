"""The language of the pages."""

import re

import polib
import pytest
from django.test import Client
from django.utils import translation

from game.groups.models import SeatResult
from game.pasted.headings import WORD_GUESS, find_heading
from game.words.languages import LANGUAGES, unaccented
from solver.site.queue import BusyError
from solver.views import teaching
from tests.support import inputs
from tests.support.browsing import HTMX, MISSES, Browser, Page, url_of
from tests.support.pages import ACCOUNT_PAGES, PAGES
from tests.support.together import answer_of, set_words, start_group
from tests.wordguess.test_catalogues import PLACE_OR_TAG, catalogue, each_language


def reader_of(languages):
    return Browser(Client(headers={"Accept-Language": languages}))


def language_of(page):
    return page.attribute("html", "lang")


@pytest.mark.parametrize(
    ("asked", "usual", "given"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "en-gb", "es"),
        ("pl,de-AT;q=0.5", "en-gb", "de"),
        ("en-US", "fr", "en"),
        ("pl", "fr", "fr"),
        ("", "en-gb", "en"),
    ],
)
def test_a_first_visit_follows_the_browser_and_then_the_host(guest, settings, asked, usual, given):
    settings.LANGUAGE_CODE = usual
    page = reader_of(asked).get("/")
    assert language_of(page) == given
    assert page.board_url.startswith("/daily/5/" if given == "en" else f"/daily/{given}/5/")


def test_a_choice_beats_the_browser_and_leaves_the_words_alone(guest):
    browser = reader_of("es")
    browser.post("/preferences/", interface="DE")
    page = browser.get("/daily/")
    assert (language_of(page), page.board_url[:10]) == ("de", "/daily/es/")
    assert language_of(browser.get("/nowhere/")) == "de"
    assert browser.client.get("/manifest.webmanifest").json()["lang"] == "de"
    assert language_of(browser.post("/preferences/", language="en")) == "de"
    assert language_of(browser.post("/preferences/", interface="auto")) == "es"
    assert browser.post("/preferences/", interface="xx").status == 422


def test_a_choice_follows_an_account_and_leaves_with_it(member):
    member.post("/preferences/", interface="fr")
    browser = reader_of("de")
    assert language_of(browser.sign_in()) == "fr"
    assert language_of(browser.post("/accounts/logout/")) == "de"


def test_programs_get_the_same_in_any_language(guest):
    german = reader_of("de")
    for url in (
        "/api/wordle/?row=cat:000",
        "/api/wordle/?row=qqqqq:00000",
        "/api/review/",
        "/api/",
    ):
        assert german.client.get(url).json() == guest.client.get(url).json()
    page = german.play(url_of("pearl"), "crane")
    assert float(page.attribute("[data-elapsed]", "data-elapsed")) >= 0
    german.win("pearl")
    assert "Word Guess,2026-03-10,5," in german.get("/accounts/history.csv").html


def test_people_who_play_together_each_read_their_own(guest, clock):
    german, spanish = reader_of("de"), reader_of("es")
    race = german.post("/races/new/", nickname="Ada", words=1).response.wsgi_request.path
    spanish.post(race + "join/", nickname="Bo")
    _, link = set_words(german, "horse")
    spanish.play(link + "1/", "horse")
    results = german.get("/words/").attribute("main .listing a", "href")
    for browser, language in ((german, "de"), (spanish, "es")):
        with translation.override(language):
            assert translation.gettext("Players:") in browser.get(race).text("#live")
    with translation.override("de"):
        assert translation.gettext("Player {number}").format(number=1) in german.get(results).text()


def test_a_kept_note_is_a_code(guest, member):
    start_group(member, game="hard")
    board = member.get("/antiwordle/play/daily/").board_url
    member.play(board, answer_of(board))
    guest.play(board, answer_of(board))
    guest.sign_in()
    assert SeatResult.objects.get().note == "other rules"


def test_mail_is_in_the_language_that_asked_for_it(member, settings, mailoutbox):
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "http://testserver"
    member.user.email = "ada@example.org"
    member.user.save()
    reader_of("de").post("/accounts/password_reset/", email="ada@example.org")
    assert all("Passwort" in text for text in (mailoutbox[0].subject, mailoutbox[0].body))


def test_the_terminal_stays_english_on_a_german_site(site):
    site.env["WORDGUESS_LANGUAGE"] = "de"
    refusal = site.run("benchmark_solver", "wordle", "--language", "es", "--length", 6, check=False)
    assert "letters" in refusal.stderr
    site.env["WORDGUESS_LANGUAGE"] = "xx"
    assert "en, de, es, fr" in site.run("check", check=False).stderr


@each_language
def test_how_to_play_has_the_languages_own_words(guest, language):
    lists = LANGUAGES[language]
    with translation.override(language):
        examples = {name: str(words) for name, words in teaching.EXAMPLES.items()}
        words = lists.alphabet.fold(" ".join([*examples.values(), str(teaching.POPULAR[5])]))
    assert set(words.split()) <= lists.dictionary - lists.offensive
    page = reader_of(language).get("/how-to-play/", {"try": examples["one_copy"].split()[1]})
    assert page.all("#practice-board .tile") == page.all("#practice-board .seated") != []
    told = lists.alphabet.fold(page.text("main"))
    assert all(word in told for word in lists.alphabet.fold(examples["first_example"]).split())


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_a_share_text_is_known_for_ours(guest, language):
    browser = reader_of(language)
    for board in (browser.get("/daily/5/").board_url, url_of("pearl")):
        shared = browser.play(board, answer_of(board)).attribute("#share-text", "data-grid")
        assert find_heading(unaccented(shared)).heading.game == WORD_GUESS


@pytest.fixture
def pseudo_language(settings, tmp_path):
    """Greek, so that Django's own words have no Latin letters either. Ours become omegas."""

    def disguised(text):
        pieces = re.split(f"({PLACE_OR_TAG.pattern})", text)
        pieces[::2] = (re.sub("[A-Za-z]", "ω", piece) for piece in pieces[::2])
        return "".join(pieces)

    pseudo = catalogue("de")
    examples = map(str, [*teaching.EXAMPLES.values(), teaching.POPULAR[5]])
    pseudo[:] = [entry for kept in [set(examples)] for entry in pseudo if entry.msgid not in kept]
    for entry in pseudo:
        if entry.msgid_plural:
            entry.msgstr_plural = dict(enumerate(map(disguised, (entry.msgid, entry.msgid_plural))))
        else:
            entry.msgstr = disguised(entry.msgid)
    (folder := tmp_path / "el/LC_MESSAGES").mkdir(parents=True)
    polib.POFile.save_as_mofile(pseudo, folder / "django.mo")
    settings.LOCALE_PATHS, settings.LANGUAGE_CODE = [tmp_path], "el"
    settings.LANGUAGES = [("el", "el")]


# Names, and what the test itself types. Words in capitals are played ones.
NOT_SENTENCES = {"Word", "Guess", "Wordle", "Antiwordle", "antiwordle", "com", "Dvorak", "Ada"}
NOT_SENTENCES |= {"The", "Lovelaces", "testserver", "zzz"}
UNTRANSLATED = "[translate=no]:not(:has([aria-label])), [lang=en]:not(html), code, kbd, script"


def bare_words(response):
    if not response.get("Content-Type", "").startswith(("text/html", "text/plain")):
        return set()
    page = Page(response)
    for element in page.all(UNTRANSLATED):
        element.node.remove()
    spoken = [
        element[name]
        for name in ("aria-label", "placeholder", "title", "alt")
        for element in page.all(f"[{name}]")
    ]
    spoken += [meta["content"] for meta in page.all("[name=description], [property='og:title']")]
    # Programs' names stand in quotes, or after a colon in a list of choices.
    text = re.sub(r"“.*?”(?: [ω ]+: [-\w, ]+)?|\S*/\S*", "", " ".join([page.text("html"), *spoken]))
    return set(re.findall(r"\b[A-Za-z][a-z]+\b", text)) - NOT_SENTENCES


@pytest.mark.slow
def test_no_page_or_refusal_has_bare_english(member, guest, clock, pseudo_language):
    urls, found = inputs.addresses(member), {}
    race = member.post("/races/new/", nickname="Ada", words=1).response.wsgi_request.path

    def read(response):
        if not response.request["PATH_INFO"].startswith(("/admin/", "/healthz")):
            found.update(dict.fromkeys(bare_words(response), response.request["PATH_INFO"]))

    for url in [*urls, *PAGES, *ACCOUNT_PAGES, race]:
        for browser in (member, guest):
            read(inputs.undone(browser, "get", url, None))
        read(inputs.undone(member, "post", url, {}))
    for field in inputs.fields(member, urls):
        read(field.send(member, "zzz"))
    member.post("/preferences/", hard="on")
    for moves in (["crane", "?"], ["which"], ["cloud"]):
        read(member.play(url_of("cloud"), *moves).response)
    read(guest.play(url_of("cloud"), *MISSES).response)
    for action in ("start/", "next/"):
        member.post(race + action)
        clock.shift(5)
        read(member.get(race).response)
    read(member.get("/review/?guesses=crane,moist,fuzzy,fight").response)
    read(member.get("/wordle-solver/?row=crane:22221", headers=HTMX).response)
    assert found == {}
    assert "ω" in guest.get("/").text("h1")


def test_being_turned_away_is_worded_for_the_one_who_was():
    with translation.override("de"):
        refusal = BusyError()
    assert str(refusal) == str(BusyError())
