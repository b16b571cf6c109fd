"""Games from elsewhere that are kept for Progress, or scored in a group as they are reviewed."""

import pytest
from django.core.management import call_command

from solver.coach.models import KeptGame
from tests.support.saying import Said
from tests.support.times import TODAYS, result
from tests.support.together import play_daily, standings, start_group

KEPT = "/stats/5/progress/?kind=kept"
GAME = "Wordle 1,234 3/6\ncrane tiger their"


def keep(browser, guesses=GAME, **fields):
    return browser.submit(browser.get("/review/", {"guesses": guesses} | fields), "#keep")


def kept(browser):
    return [
        " ".join(row.select_one("th").text.split())
        for row in browser.get(KEPT).all("#kept tbody tr")
    ]


def test_a_kept_game_is_in_progress_and_nowhere_else(guest):
    review = guest.get("/review/", {"guesses": GAME})
    for _ in range(2):
        page = guest.submit(review, "#keep")
    assert (bool(page.text("#kept")), page.all("#keep")) == (True, [])
    progress = guest.get("/stats/5/progress/")
    assert progress.attribute("#kinds [aria-current]", "href") == "?kind=kept"
    assert (
        progress.text("#kept tbody").removesuffix(progress.text("#kept .button"))
        == f"their Wordle 1,234 3 {page.text('[data-review=skill]')} "
    )
    assert (progress.text("#openers tbody th"), progress.numbers("#openers tbody")[:3]) == (
        "crane",
        [1, 1, 3.0],
    )
    assert (guest.stats()["played"], guest.export()["rounds"]) == ("0", [])


def test_one_with_a_number_is_kept_once(guest):
    keep(guest, "crane tiger their")
    guest.post("/review/keep/", guesses=GAME)
    assert keep(guest, "Wordle 1,234 2/6\ncrane their").says("first_stands", ".flash")
    keep(guest, "Wordle 1,235 X/6\nslate catch match patch batch hatch", answer="watch")
    assert kept(guest) == ["watch Wordle 1,235", "their Wordle 1,234"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"guesses": "crane tiger", "answer": "their"}, "unfinished"),
        ({"guesses": "Wordle 9,999 1/6\ncrane"}, "not_out_yet"),
    ],
)
def test_what_cannot_be_kept(guest, fields, cause):
    assert not guest.get("/review/", fields).all("#keep")
    assert guest.post("/review/keep/", **fields).says(cause, "[role=alert]")


def test_a_game_that_stopped_is_unfinished(guest):
    fields = {"guesses": "crane tiger", "answer": "their"}
    assert guest.get("/review/", fields).says("stopped_early", "h1 + p")
    assert guest.client.get("/api/review/", fields).json()["finished"] is False


def test_only_its_keeper_removes_it(guest, member):
    keep(guest)
    url = guest.get(KEPT).attribute("#kept .button", "href")
    assert guest.get(url).all("main form[method=post] .danger")
    member.post(url)
    assert kept(guest)
    assert [guest.post(url).status for _ in range(2)] == [200, 200]
    assert kept(guest) == []


def test_they_merge_export_import_and_go_with_the_account(guest, member, new_browser):
    phone, elsewhere = new_browser(), new_browser()
    for browser, others in ((guest, "crane other"), (phone, "crane crime"), (member, "crane")):
        keep(browser)
        keep(browser, others)
    phone.link_to(guest)
    guest.sign_in()
    assert len(kept(member)) == 4
    for _ in range(2):
        said = elsewhere.upload(member.export())
        assert said.says(["no_rounds", Said("kept_games", count=4)], ".flash")
    assert elsewhere.export()["kept_games"] == member.export()["kept_games"]
    member.post("/accounts/delete/", password="correct horse")
    call_command("rebuild_grades")
    assert (KeptGame.objects.exclude(skill=None).count(), KeptGame.objects.count()) == (4, 4)
    bad = elsewhere.export()
    bad["kept_games"][0]["moves"] = ["cat"]
    assert elsewhere.upload(bad).says(
        [Said("kept_entry", number=1), Said("wrong_length", number=1, word="CAT")], "[role=alert]"
    )


def test_kept_games_show_a_habit_once_they_are_graded(guest):
    export = guest.export()
    export["kept_games"] = [
        {
            "number": n,
            "answer": "tale",
            "moves": ["jazz", "tale"],
            "hard": False,
            "day": "2026-01-01",
        }
        for n in range(10)
    ]
    guest.upload(export)
    page = guest.post("/stats/4/progress/?kind=kept")
    assert page.attribute("#habit", "data-habit") == "opener"
    example = guest.get(page.attribute("#habit a", "href"))
    assert (bool(example.all("[data-habit=opener]")), bool(example.all("#kept"))) == (True, True)
    assert guest.get(page.attribute("#habit a", "href")).text("h1 .word") == "tale"


@pytest.mark.parametrize("field", ["guesses", "text"])
def test_one_paste_scores_in_every_times_group_and_reviews(member, guest, field):
    groups = [start_group(member, name=name, game="times") for name in ("Home", "Work")]
    here, _ = start_group(member, name="Here")
    guest.post(groups[0][1], nickname="Bo")
    assert member.get("/review/").attribute("main form", "action") == "/review/score/"
    assert member.get(groups[0][0]).all("[formaction='/review/score/']")
    page = member.post("/review/score/", **{field: f"Wordle {TODAYS} 3/6\ncrane tiger their"})
    assert (page.text("h1 .word"), len(page.all(".flash")), len(page.all("#keep"))) == (
        "their",
        2,
        1,
    )
    assert [standings(member, url)[0][2] for url in (groups[0][0], groups[1][0], here)] == [4, 4, 0]
    seen = guest.get(groups[0][0])
    assert (len(seen.all("#day .tile")), "tiger" in seen.html.lower()) == (15, False)


def test_nothing_is_scored_unasked_or_in_doubt(member):
    url, _ = start_group(member, game="times")
    assert member.post("/review/score/", guesses=GAME, only="on").text("h1 .word") == "their"
    assert member.post("/review/score/", text=result().replace("3/6", "2/6")).status == 400
    assert standings(member, url, "all") == [(1, "Ada", 0)]


def test_squares_alone_are_scored_while_the_review_asks_for_the_guesses(member):
    url, _ = start_group(member, game="times")
    asked = member.post("/review/score/", text=result())
    assert (asked.says("scored", ".flash"), asked.says("only_squares", "[role=alert]")) == (
        True,
        True,
    )
    assert asked.root.select_one("#guesses").text == result()
    assert standings(member, url) == [(1, "Ada", 4)]


def test_progress_opens_on_the_fuller_kind_and_says_what_it_leaves_out(guest):
    openers = ["bald", "calm", "dart", "fern", "gulp", "hymn", "jump", "kiwi", "lynx", "mock"]
    for number, opener in enumerate(openers, 1):
        guest.play(f"/play/4/{number}/", opener)
        guest.post(f"/play/4/{number}/give-up/")
    guest.post("/play/4/11/give-up/")
    play_daily(guest, url="/daily/4/")
    page = guest.get(guest.get("/stats/4/?kind=daily").attribute("main [href*=progress]", "href"))
    assert page.attribute("#kinds [aria-current]", "href") == "?kind=practice"
    assert (page.numbers("#other-openers"), page.numbers("#left-out")) == ([2], [1])


def test_two_games_under_one_number_both_survive_a_merge(guest, member):
    keep(member)
    keep(guest, "Wordle 1,234 2/6\nmoist their")
    export = guest.export()
    guest.sign_in()
    member.upload(export)
    assert [game["moves"][0] for game in member.export()["kept_games"]] == ["crane", "moist"]


def test_a_kept_games_link_keeps_its_number(guest):
    keep(guest, "Wordle 1,234 2/6\ncrane their")
    link = guest.get("/stats/5/progress/?kind=kept").attribute("#kept a", "href")
    assert "Wordle 1,234" in guest.get(link).text("h1 + p")
