import pytest

from tests.game.test_daily import TODAY, win_daily
from tests.support.browsing import url_of
from tests.support.pages import PAGES

PEARL = url_of("pearl")


def test_a_win_is_praised_by_its_tries_and_marked_in_the_distribution(guest):
    first, second = guest.win("cloud", misses=5), guest.win("pearl", misses=1)
    assert (first.text("#end h2"), second.text("#end h2")) == ("Just in time!", "Brilliant!")
    assert second.text(".streak") == "2 win streak Best 2"
    assert second.text(".spread [aria-current=true]") == "2 : 1"
    assert second.text(".spread li:last-child") == "6 : 1"


def test_a_loss_shows_the_word_and_marks_nothing(guest):
    guest.win("cloud")
    page = guest.lose("pearl")
    assert page.text("#end .result") == "Out of tries. It was PEARL"
    assert page.all(".spread")
    assert not page.all(".spread [aria-current=true]")


def test_the_primary_button_is_share_after_a_daily_and_new_word_after_practice(guest):
    daily, practice = win_daily(guest, TODAY), guest.win("pearl")
    assert [button.text for button in daily.all("#end .primary")] == ["Share"]
    assert [button.text for button in practice.all("#end .primary")] == ["New word"]
    assert daily.text(".streak") == "1 day streak Best 1"


def test_the_legend_and_the_tries_left_go(guest):
    assert guest.get(PEARL).all(".below .legend")
    guest.win("pearl")
    page = guest.get(PEARL)
    assert not page.all(".legend")
    assert "left" not in page.text("#status")


def test_two_everyday_senses_are_both_shown(guest):
    assert len(guest.win("crane").all("#end .meaning i")) == 2


@pytest.mark.parametrize("typed", ["cr_ne", "cr ne"])
def test_a_row_with_a_blank_is_refused(guest, typed):
    page = guest.play(PEARL, typed)
    assert page.status == 422
    assert page.text("#message").startswith("Place 3 is blank.")


def test_no_translator_may_touch_a_tile_a_key_or_a_word(guest):
    guest.win("pearl", misses=1)
    review = guest.get(PEARL).attribute("[aria-label='Review this round']", "href")
    for url in [PEARL, review, *PAGES]:
        page = guest.get(url)
        words = page.all(
            ":is(.tile, .word, .word-list, [data-key]):not([translate=no], [translate=no] *)"
        )
        assert [word for word in words if word.text.strip().isalpha()] == [], url
    assert guest.play(url_of("cloud"), "cranx").text("#message [translate=no]") == "CRANX"
