import pytest

from game.models import Round
from game.words.series import Series, series_of
from tests.support.browsing import url_of
from tests.support.saying import Said

PEARL = url_of("pearl")


def test_home_resumes_the_latest_open_round(guest):
    guest.play(url_of("cloud"), "crane")
    guest.play(PEARL, "eerie")
    guest.get(url_of("float"))
    assert guest.get("/").rows == ["eerie:02100"]


def test_home_offers_the_same_new_word_until_it_is_played(guest):
    guest.win("pearl")
    assert guest.get("/").board_url == guest.get("/").board_url != PEARL


def test_a_new_word_has_the_last_length_and_mode(guest):
    guest.post("/preferences/", length=6, hard="on")
    page = guest.post("/play/new/")
    assert (page.says(Said("letters", count=6), "#status"), page.says("hard", "#status")) == (
        True,
        True,
    )
    assert guest.get("/").board_url == page.board_url


def test_words_that_are_skipped_leave_nothing_behind(guest):
    assert guest.post("/play/new/").board_url != guest.post("/play/new/").board_url
    assert Round.objects.count() == 1
    assert guest.stats()["played"] == "0"


def test_no_word_repeats_until_all_are_played(guest, monkeypatch):
    few = Series(series_of(5).name, series_of(5).answers[:7], (3,))
    monkeypatch.setattr("game.models.Round.series", staticmethod(lambda length: few))
    seen = []
    for _ in few.answers:
        seen.append(guest.post("/play/new/").board_url)
        guest.post(seen[-1] + "give-up/")
    assert len(set(seen)) == 7
    assert seen[-1].startswith("/daily/"), "today's word is kept for last"
    page = guest.post("/play/new/")
    assert page.state == "open"
    assert page.says("uncounted", "#status")


def test_giving_up_is_one_loss_and_shows_the_answer(guest):
    guest.play(PEARL, "crane")
    assert guest.get(PEARL + "give-up/").says("counts_as_a_loss")
    for _ in range(2):
        page = guest.post(PEARL + "give-up/")
        assert page.state == "lost"
        assert "PEARL" in page.text("#end [data-code=gave_up]")
        assert (page.stats["played"], page.stats["won"]) == ("1", "0")


def test_changing_length_leaves_the_round_open(guest):
    guest.play(PEARL, "eerie")
    assert guest.post("/preferences/", length=4).says(Said("letters", count=4), "#status")
    assert guest.get("/").says(Said("letters", count=4), "#status")
    assert guest.post("/preferences/", length=5).rows == ["eerie:02100"]


def test_a_finished_word_can_be_played_again(guest):
    guest.win("pearl", misses=1)
    assert guest.get(PEARL).attribute(".once-over button", "formaction") == PEARL + "again/"
    guest.post(PEARL + "again/")
    page = guest.post(PEARL + "again/")
    assert (page.state, page.rows) == ("open", [])
    assert "pearl" not in page.html.lower()
    assert guest.get(page.attribute("#status a", "href")).state == "won"
    assert Round.objects.count() == 2


def test_play_again_never_wipes_an_open_round(guest):
    guest.play(PEARL, "eerie")
    assert guest.post(PEARL + "again/").rows == ["eerie:02100"]


@pytest.mark.parametrize(
    "typed",
    [
        " #1,234 ",
        "No. 1234",
        "１２３４",
        "https://words.example.org/play/5/1234/",
        "Word Guess No. 1234 · 3/6 🟩🟩 http://localhost:8000/play/5/1234",
    ],
)
def test_the_replay_box_reads_what_people_paste(guest, typed):
    assert guest.get("/replay/", {"number": typed, "length": 5}).board_url == "/play/5/1234/"


@pytest.mark.parametrize("typed", ["0", "3129", "crane", "", "9" * 50, "-4", "1.5"])
def test_the_replay_box_gives_the_range(guest, typed):
    page = guest.get("/replay/", {"number": typed, "length": 5})
    assert page.status == 422
    is_a_number = typed in ("0", "3129")
    cause = Said("no_such_number", last=3128) if is_a_number else Said("not_a_number", last="3,128")
    assert page.says(cause, "[role=alert]")
    assert page.attribute("[name=number]", "value") == typed


@pytest.mark.parametrize(
    ("url", "message"),
    [("/play/4/1865/", Said("no_such_number", last=1864)), ("/play/7/1/", "no_such_length")],
)
def test_a_link_out_of_range_gives_the_range(guest, url, message):
    page = guest.get(url)
    assert page.status == 404
    assert page.says(message)
