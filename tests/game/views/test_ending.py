import pytest

from game.views.six_tries import PRAISE
from tests.game.views.test_daily import TODAY, win_daily
from tests.support.browsing import url_of
from tests.support.pages import PAGES
from tests.support.saying import Said, says
from tests.support.together import play_daily

PEARL = url_of("pearl")
DAILY = f"/daily/5/{TODAY}/"


def test_a_win_is_praised_by_its_tries_and_marked_in_the_distribution(guest):
    first, second = guest.win("cloud", misses=5), guest.win("pearl", misses=1)
    assert (first.text("#end h2"), second.text("#end h2")) == (PRAISE[5], PRAISE[1])
    assert second.tally == ("streak", 2, 2)
    assert second.text(".spread [aria-current=true] span") == "2: 1"
    assert second.text(".spread li:last-child span") == "6: 1"


def test_a_loss_shows_the_word_and_marks_nothing(guest):
    guest.win("cloud")
    page = guest.lose("pearl")
    assert "PEARL" in page.text("#end .result [data-code=out_of_tries]")
    assert page.all(".spread")
    assert not page.all(".spread [aria-current=true]")


def test_the_primary_button_is_share_after_a_daily_and_new_word_after_practice(guest):
    daily, practice = win_daily(guest, TODAY), guest.win("pearl")
    assert ["data-shares" in button for button in daily.all("#end .primary:not([hidden])")] == [
        True
    ]
    assert [button.get("form") for button in practice.all("#end .primary")] == ["new-word"]
    assert daily.tally == ("days_in_a_row", 1, 1)


def test_share_is_a_link_to_the_unfolded_result_without_javascript(guest):
    win_daily(guest, TODAY)
    page = guest.get(DAILY)
    assert not page.all("#share[open]")
    link = page.attribute("#end .primary.without-script", "href")
    assert link == f"{DAILY}?share=1#share"
    assert "🟩🟩🟩🟩🟩" in guest.get(link).text("#share[open] #share-text")


def test_a_lost_daily_shows_the_daily_figures_and_no_tick(guest, clock):
    guest.win("cloud")
    guest.win("pearl")
    assert win_daily(guest, TODAY).all("#today.done")
    clock.shift(24 * 3600)
    page = guest.post(guest.get("/daily/").board_url + "give-up/")
    assert page.tally == ("days_in_a_row", 0, 1)
    assert page.attribute("#today", "class") == "today missed"


def test_giving_up_warns_of_the_streak_only_where_it_would_end(guest, clock):
    assert not guest.get(DAILY).all(".stake")
    win_daily(guest, TODAY)
    clock.shift(24 * 3600)
    daily = guest.get("/daily/")
    for page in (daily, guest.get(daily.board_url + "give-up/")):
        assert page.numbers(".stake") == [1, 0]
        (way_out,) = page.all("[action$='give-up/'] .primary")
        assert way_out.get("formmethod") == "dialog" or way_out["href"] == daily.board_url
    for url in (PEARL, "/daily/4/", "/daily/5/2026-03-01/"):
        assert not guest.get(url).all(".stake"), url


@pytest.mark.parametrize(
    ("url", "cost"), [(PEARL, "counts_as_a_loss"), ("/antiwordle/play/7/", "no_score")]
)
def test_giving_up_a_replay_costs_nothing(guest, url, cost):
    def questions():
        return guest.get(url).text("#give-up"), guest.get(url + "give-up/").text("main")

    assert all(says(question, cost) for question in questions())
    guest.post(url + "give-up/")
    guest.post(url + "again/")
    assert not any(says(question, cost) for question in questions())


def test_the_legend_and_the_tries_left_go(guest):
    assert guest.get(PEARL).all(".below .legend")
    guest.win("pearl")
    page = guest.get(PEARL)
    assert not page.all(".legend")
    assert not page.says("tries_left", "#status")


def test_two_everyday_senses_are_both_shown(guest):
    assert len(guest.win("crane").all("#end .meaning i")) == 2


@pytest.mark.parametrize("typed", ["cr_ne", "cr ne"])
def test_a_row_with_a_blank_is_refused(guest, typed):
    page = guest.play(PEARL, typed)
    assert page.status == 422
    assert page.says(Said("blank_place", place=3), "#message")


def test_no_translator_may_touch_a_tile_a_key_or_a_word(guest):
    guest.win("pearl", misses=1)
    review = guest.get(PEARL).attribute("#end [href$='/review/']", "href")
    for url in [PEARL, review, *PAGES]:
        page = guest.get(url)
        words = page.all(
            ":is(.tile, .word, .word-list, [data-key]):not([translate=no], [translate=no] *)"
        )
        assert [word for word in words if word.text.strip().isalpha()] == [], url
    assert guest.play(url_of("cloud"), "cranx").text("#message [translate=no]") == "CRANX"


def test_an_earlier_days_result_leads_to_todays_word_until_that_is_done(guest, clock):
    win_daily(guest, TODAY)
    clock.shift(24 * 3600)
    main = "#end .primary:not([hidden], .without-script)"
    (link,) = guest.get(DAILY).all(main)
    assert link["href"] == "/daily/5/"
    play_daily(guest)
    assert ["data-shares" in button for button in guest.get(DAILY).all(main)] == [True]


def test_an_archive_win_shows_no_streak_and_is_listed_under_its_own_day(guest):
    guest.win("pearl")
    assert play_daily(guest, url="/daily/5/2026-02-03/").tally == ("win_rate", 100)
    assert guest.get("/stats/5/history/").text("tbody td:last-child") == "3 Feb 2026"


def test_a_round_left_overnight_has_no_time(guest, clock):
    guest.play(PEARL, "crane")
    clock.shift(10 * 3600)
    assert not guest.get(PEARL).all(".clock")
    ending = guest.play(PEARL, "pearl")
    assert (ending.all(".clock"), ending.stats["best-time"]) == ([], "–")
    assert guest.get("/stats/5/history/").text("tbody .number") == "–"


def test_the_statistics_have_their_names(guest):
    names = [name.text for name in guest.get("/stats/").all("#totals dt")]
    assert ", ".join(names) == (
        "Played, Won, Win rate, Streak, Best streak, Best time, Guesses used, Days in a row"
    )
