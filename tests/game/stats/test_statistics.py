from datetime import timedelta
from itertools import groupby

from django.core.management import call_command
from django.db import transaction
from django.forms import model_to_dict
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from game.models import Round
from game.players.models import Player
from game.rounds import play
from game.rules.board import HINT
from game.stats.models import Statistics
from game.words.series import SeriesName, series_of
from tests.support.browsing import MISSES, url_of
from tests.support.together import play_daily

PEARL = url_of("pearl")


def test_an_empty_record_shows_zeros_and_a_dash(guest):
    stats = guest.get("/").stats
    assert (stats.pop("best-time"), stats.pop("win-rate")) == ("–", "0%")
    assert set(stats.values()) == {"0"}


def test_the_figures(guest, clock):
    guest.play(PEARL, "crane", HINT)
    clock.shift(83)
    guest.play(PEARL, "pearl")
    guest.win("cloud")
    guest.lose("float")
    guest.play(url_of("those"), "crane")
    page = guest.get("/stats/")
    assert page.stats == {
        "played": "3",
        "won": "2",
        "win-rate": "67%",
        "streak": "0",
        "best-streak": "2",
        "best-time": "1:23",
        "guesses-used": "10",
        "daily-streak": "0",
        "average-tries": "2.00",
        "best-daily-streak": "0",
    }
    assert page.text(".bars tbody") == "1 1 2 0 3 1 4 0 5 0 6 0"
    assert guest.stats(4)["played"] == "0"


def test_one_loss_is_never_a_perfect_rate():
    assert Statistics(played=1000, wins_by_tries={"3": 999}).win_rate == 99


def test_playing_again_never_counts_and_says_so(guest):
    before = guest.lose("pearl").stats
    assert guest.post(PEARL + "again/").says("uncounted", "#status")
    page = guest.win("pearl")
    assert page.stats == before
    assert page.says("uncounted", "#end")


def test_the_history_is_paged_and_opens_each_board(guest, new_browser):
    guest.win("pearl", misses=1)
    guest.post(PEARL + "again/")
    for answer in series_of(5).answers[:25]:
        guest.win(answer)
    assert len(guest.get("/stats/5/history/").all("tbody tr")) == 25
    link = guest.get("/stats/5/history/?page=2").attribute("tbody a", "href")
    assert guest.get(link).rows == ["fuzzy:00000", "pearl:22222"]
    stranger = new_browser()
    stranger.win("cloud")
    assert stranger.get(link).status == new_browser().get(link).status == 404


def figures(player):
    return model_to_dict(Statistics.of(player, SeriesName(5)), exclude=["id"])


STEPS = st.tuples(
    st.integers(-2, 1),  # the word of this day, counted from today
    st.booleans(),  # opened by its day, or by its number
    st.sampled_from(["win", "miss", "hint", "give up", "again"]),
    st.sampled_from([1, 40, 3600 * 11, 3600 * 24]),
)


@given(st.lists(STEPS, max_size=30))
@settings(max_examples=25)
def test_running_and_rebuilt_figures_agree(db, clock, steps):
    series, player = series_of(5), Player.objects.create()
    with transaction.atomic():
        for offset, by_day, action, seconds in steps:
            clock.shift(seconds)
            today = timezone.localdate()
            day = today + timedelta(days=offset)
            puzzle = series.by_number(series.number_on(day), today)
            if by_day and day <= today:
                puzzle = series.by_day(day, today)
            played = play.current_round(Round, player, puzzle)
            if action == "again" or played.is_finished:
                play.begin(Round, player, puzzle)
            elif action == "give up":
                play.give_up(played)
            else:
                moves = {"win": played.answer, "hint": HINT if played.tries < 4 else None}
                move = moves.get(action) or MISSES[played.tries]
                play.move(played, played.tries, lambda one, move=move: one.board.replay(move))
        running = figures(player)
        Statistics.objects.update(played=999)
        call_command("rebuild_statistics")
        assert figures(player) == running
        results = [played.won for played in Round.objects.of(player).counted()]
        assert running["played"] == len(results)
        runs = [len(list(run)) for won, run in groupby(results) if won]
        assert running["best_streak"] == max(runs, default=0)
        transaction.set_rollback(True)
    player.delete()


def test_dailies_and_practice_each_have_their_own_figures(guest):
    guest.lose("pearl")
    assert guest.get("/").all("header [href='/stats/5/']")
    play_daily(guest, misses=1)
    start = guest.get(guest.get("/").attribute("header [href^='/stats/5/?']", "href"))
    assert start.attribute("#kinds [aria-current]", "href") == "?kind=daily"
    pages = [
        guest.get(f"/stats/5/{tab['href']}" if "?" in tab["href"] else tab["href"])
        for tab in start.all("#kinds a")
    ]
    assert [(page.stats["win-rate"], page.stats["guesses-used"]) for page in pages] == [
        ("100%", "2"),
        ("0%", "6"),
        ("50%", "8"),
    ]
    assert [len(page.all("tbody .word")) for page in pages] == [1, 1, 2]


def test_antiwordle_has_them_too(guest):
    guest.post("/antiwordle/play/7/give-up/")
    play_daily(guest, url="/antiwordle/play/daily/")
    kinds = [
        guest.get("/antiwordle/play/stats/", {"kind": kind}).stats
        for kind in ("daily", "practice", "")
    ]
    assert [(kind["played"], kind["best"]) for kind in kinds] == [
        ("1", "1"),
        ("1", "–"),
        ("2", "1"),
    ]
