import hashlib
from datetime import date, timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from game.players.models import AntiwordleRules
from game.web.charts import banded
from game.words.assets import FIXTURES_DIR
from game.words.series import series_of
from solver.antiplay import models
from solver.antiplay.display import costliest_guess
from solver.antiplay.models import AntiRound, AntiStatistics
from solver.antiplay.par import solver_line
from solver.antiwordle.board import AntiBoard, series
from solver.antiwordle.rules import Rules
from solver.engine.strategy import line_against
from solver.lists import shipped
from solver.site.searches import site_source
from tests.support.saying import Said


def url_of(answer):
    return f"/antiwordle/play/{series().answers.index(answer) + 1}/"


MOUND = url_of("mound")


def test_no_number_or_day_gives_away_word_guess():
    ours, theirs = series(), series_of(5)
    assert sorted(ours.answers) == sorted(theirs.answers)
    assert not any(a == b for a, b in zip(ours.answers, theirs.answers, strict=True))
    assert len(ours.daily_numbers) == len(theirs.daily_numbers)
    for day in (date(2026, 1, 1) + timedelta(days) for days in range(len(ours.daily_numbers))):
        assert ours.answer(ours.number_on(day)) != theirs.answer(theirs.number_on(day))


def test_the_preference_offers_each_rule_set():
    assert AntiwordleRules.values == list(Rules)


def test_a_guess_shows_the_demands_and_the_count(guest):
    page = guest.play(MOUND, "jumpy")
    assert page.rows == ["jumpy:01100"]
    assert page.text("[data-count=legal]") == "302"
    assert [letter.text for letter in page.all("#required b")] == ["M", "U"]
    assert page.text("#announcer") == "J grey, U yellow, M yellow, P grey, Y grey."
    page = guest.play(MOUND, "mufti")
    assert page.attribute("[data-given]", "data-given") == "m____"
    for seen in (page, guest.get(MOUND), guest.get("/antiwordle/play/")):
        assert "mound" not in seen.html.lower()


@pytest.mark.parametrize(
    ("rules", "word", "reason"),
    [
        ("standard", "dumpy", Said("banned", letter="P")),
        ("standard", "crumb", Said("must_stay", letter="M", place=1)),
        ("lenient", "manor", Said("must_use", letter="U")),
        ("standard", "mufti", "already_tried"),
    ],
)
def test_an_illegal_guess_is_refused_with_its_reason(guest, rules, word, reason):
    guest.post("/preferences/", antiwordle_rules=rules)
    page = guest.play(MOUND, "jumpy", "mufti", word)
    assert page.status == 422
    assert page.says(reason, "#message")
    assert len(guest.get(MOUND).rows) == 2


def test_the_hard_rules_make_a_yellow_move(guest):
    guest.post("/preferences/", antiwordle_rules="hard")
    assert guest.play(MOUND, "jumpy", "mufti").says(
        Said("wrong_place", letter="U", place=2), "#message"
    )


def test_the_rules_are_fixed_at_the_first_guess(guest):
    guest.play(MOUND, "jumpy")
    guest.post("/preferences/", antiwordle_rules="hard")
    assert guest.play(MOUND, "mufti").status == 200


def test_a_double_submit_spends_one_guess(guest):
    guest.play(MOUND, "jumpy")
    page = guest.htmx(MOUND + "guess/", guess="jumpy", row=0)
    assert (page.status, page.rows) == (409, ["jumpy:01100"])


def test_the_end_panel(guest):
    page = guest.play(MOUND, "jumpy", "mufti", "mound")
    assert (page.numbers("#end [data-code=scored]"), "MOUND" in page.text("#result")) == ([3], True)
    assert (page.text(".costliest .word"), page.numbers(".costliest")) == ("jumpy", [12893, 302])
    assert page.all(".meaning")
    assert page.attribute("#share-text", "data-grid").splitlines()[1:3] == [
        "⬛🟨🟨⬛⬛",
        "🟥🟨⬛⬛⬛",
    ]
    par = guest.get(page.attribute("#par", "hx-get"))
    line = [row.text for row in par.all(".rows .row")]
    assert (par.text("[data-par]"), line[-1]) == (str(len(line)), "mound")
    assert guest.stats()["played"] == "0"


def test_par_is_for_the_owner_of_a_finished_round(guest, member):
    member.play(MOUND, "jumpy")
    url = f"/antiwordle/play/rounds/{AntiRound.objects.get().pk}/par/"
    assert member.get(url).status == 404
    member.play(MOUND, "mound")
    assert (member.get(url).status, guest.get(url).status) == (200, 404)


@pytest.mark.parametrize("rules", Rules)
def test_par_is_what_the_solver_plays(rules):
    strategy = site_source().survival(shipped.game_lexicon(5), rules)
    assert all(solver_line(rules, answer)[-1] == answer for answer in series().answers)
    for answer in series().answers[:8]:
        board = AntiBoard(answer, rules=rules)
        for row in line_against(answer, strategy.picks):
            board = board.guess(row.word)
        assert board.moves == solver_line(rules, answer)


def play_a_record(browser):
    """One round above par, one below, one assisted and one given up."""
    unlucky = min(series().answers, key=lambda answer: len(solver_line(Rules.STANDARD, answer)))
    board, lexicon = AntiBoard(unlucky), shipped.everyday_lexicon(5)
    while len(board.moves) < len(solver_line(Rules.STANDARD, unlucky)):
        legal = lexicon.spell(lexicon.obeying(board.rules.objection, board.rows).nonzero()[0])
        board = board.guess(
            min(legal, key=lambda word: len(set(word)) + 9 * len(set(word) & set(unlucky)))
        )
    best = browser.play(url_of(unlucky), *board.moves, unlucky).stats["best"]
    browser.play(MOUND, "mound")
    browser.post(url_of("cloud") + "ask/")
    browser.play(url_of("cloud"), "fuzzy", "cloud")
    browser.post(url_of("pearl") + "give-up/")
    return {"played": "4", "average": f"{(int(best) + 1) / 2}", "best": best, "beat-par": "1"}


def test_statistics_merge_export_import_and_go_with_the_account(guest, member, new_browser):
    expected = play_a_record(guest)
    assert guest.get("/antiwordle/play/stats/").stats == expected
    member.play(MOUND, "jumpy", "mound")
    guest.sign_in()
    assert member.get("/antiwordle/play/stats/").stats == expected
    other = new_browser()
    other.upload(member.export())
    assert other.get("/antiwordle/play/stats/").stats == expected
    assert "Antiwordle," in member.get("/accounts/history.csv").html
    member.post("/accounts/delete/", password="correct horse")
    assert (AntiRound.objects.count(), AntiStatistics.objects.count()) == (5, 1)


def test_asking_the_solver_fills_in_the_rows_and_marks_the_round(guest):
    guest.play(MOUND, "jumpy")
    assert guest.post(MOUND + "ask/").text("[data-count=possible]") == "21"
    assert guest.get(MOUND).says("assisted", "#status")


def test_the_solver_is_asked_for_only_after_a_question(guest):
    guest.play(MOUND, "jumpy")
    question = guest.get(MOUND + "ask/")
    assert question.all("main form[method=post][action$='/ask/']")
    assert "mound" not in question.html.lower()
    assert guest.get(MOUND).all("[data-opens=ask]")
    guest.submit(question, "main form")
    assert not guest.get(MOUND).all("[data-opens=ask]")
    assert guest.get(MOUND + "ask/").text("[data-count=possible]") == "21"
    guest.play(MOUND, "mound")
    assert guest.get(MOUND + "ask/").state == "won"


def test_the_rules_are_a_setting_in_the_menu(guest):
    page = guest.get(MOUND)
    assert not page.all(".opening button")
    assert {button["name"] for button in page.all("#menu button")} == {"antiwordle_rules"}
    assert guest.submit(page, "#menu form", antiwordle_rules="hard").says("hard", "#status")
    guest.play(MOUND, "jumpy")
    later = guest.submit(guest.get(MOUND), "#menu form", antiwordle_rules="lenient")
    assert (later.says("hard", "#status"), later.says("next_word", "#message")) == (True, True)


def test_high_contrast_is_named_by_its_own_colours(guest):
    guest.post("/preferences/", contrast="on")
    assert [name.text for name in guest.get(MOUND).all(".opening .legend b")] == [
        "Grey",
        "Blue",
        "Orange",
    ]
    assert guest.play(MOUND, "mufti").text("#announcer").startswith("M orange, U blue, F grey")


def test_the_daily_and_the_replay_box(guest):
    daily = guest.get("/antiwordle/play/daily/")
    assert daily.board_url == "/antiwordle/play/daily/2026-03-10/"
    assert guest.get(daily.attribute("#word-link", "value")).board_url == daily.board_url
    assert (
        guest.get("/antiwordle/play/replay/", {"number": "#7"}).board_url == "/antiwordle/play/7/"
    )
    assert guest.post("/antiwordle/play/new/").state == "open"


def test_the_assisted_mark_outlasts_a_new_word(guest):
    guest.post(MOUND + "ask/")
    guest.post("/antiwordle/play/new/")
    assert guest.get(MOUND).says("assisted", "#status")


def test_a_stronger_solver_changes_nobodys_par(guest, new_browser, monkeypatch):
    expected = play_a_record(guest)
    exported = guest.export()
    monkeypatch.setattr(models, "solver_line", lambda rules, answer: ("fuzzy",) * 40 + (answer,))
    call_command("rebuild_statistics")
    other = new_browser()
    other.upload(exported)
    for browser in (guest, other):
        assert browser.get("/antiwordle/play/stats/").stats == expected
        assert browser.export()["antiwordle_rounds"] == exported["antiwordle_rounds"]
    par = guest.get(guest.get(MOUND).attribute("#par", "hx-get"))
    assert par.text("[data-par]") == str(exported["antiwordle_rounds"][1]["par"])
    assert par.says("solver_changed")
    guest.play(url_of("float"), "float")
    assert guest.export()["antiwordle_rounds"][-1]["par"] == 41


def test_the_first_pars_never_change():
    table = " ".join((FIXTURES_DIR / "pars" / "first.csv").read_text().split())
    assert hashlib.sha256(table.encode()).hexdigest()[:16] == "e08d08a1a2050917"


def test_the_costliest_guess_is_the_one_that_left_the_smallest_share():
    cost = costliest_guess(AntiBoard("mound", ("kayak", "moist", "mound")))
    assert cost["word"] == "moist"
    assert cost["before"] - cost["after"] < 11_503 - cost["before"]


def test_the_daily_streak_holds_under_any_rules_and_without_help(guest, clock):
    streaks = []
    for rules, step in [("hard", ""), ("lenient", ""), ("hard", "ask/"), ("hard", "")]:
        guest.post("/preferences/", antiwordle_rules=rules)
        url = guest.get("/antiwordle/play/daily/").board_url
        if step:
            guest.post(url + step)
        page = guest.play(url, series().answer(series().number_on(timezone.localdate())))
        streaks.append(page.today)
        clock.shift(24 * 3600)
    assert streaks == [(True, 1), (True, 2), (True,), (True, 1)]


def test_only_a_daily_on_its_day_ends_on_the_streak(guest):
    best = ("best_score", 2, 2.0)
    assert guest.play(MOUND, "jumpy", "mound").tally == best
    assert guest.post("/antiwordle/play/daily/2026-03-01/give-up/").tally == best
    today = guest.post("/antiwordle/play/daily/2026-03-10/give-up/")
    assert today.tally == ("days_in_a_row", 0, 0)


def test_a_new_word_leaves_the_saved_rules_alone(guest):
    guest.play(MOUND, "jumpy")
    guest.post("/preferences/", antiwordle_rules="hard")
    guest.play(MOUND, "mound")
    assert guest.submit(guest.get(MOUND), "#new-word").says("hard", "#status")
    assert guest.export()["preferences"]["antiwordle_rules"] == "hard"


def test_scores_are_banded_to_fit():
    chart = banded({3: 1, 11: 2, 12: 1, 14: 1}, 6, marked=11)
    assert [(bar.label, bar.value) for bar in chart if bar.value or bar.is_marked] == [
        ("1–3", 1),
        ("10–12", 3),
        ("13–15", 1),
    ]
    assert [bar.label for bar in chart if bar.is_marked] == ["10–12"]
