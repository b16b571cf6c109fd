from django.core.management import call_command

from game.models import Round
from game.words.series import series_of
from solver.coach.grading import game_of, version_for
from solver.coach.models import Grade
from solver.site import searches
from solver.wordle import skill
from tests.support.browsing import url_of
from tests.support.together import answer_of, play_daily

PROGRESS = "/stats/4/progress/"


def play_rounds(browser, count, opener="jazz"):
    for answer in series_of(4).answers[:count]:
        browser.play(url_of(answer), opener, answer)


def grade_all(browser):
    shown, page = [], browser.get(PROGRESS)
    while page.all("#grading"):
        shown.append(int(page.attribute("#grading progress", "value")))
        page = browser.htmx(page.attribute("#grading", "hx-post"))
    return shown, page


def test_rounds_are_graded_a_few_at_a_time_and_show_a_habit(guest):
    play_rounds(guest, 10)
    assert not Grade.objects.exists()
    shown, page = grade_all(guest)
    assert shown == [0, 3, 6, 9]
    assert page.attribute("#habit", "data-habit") == "opener"
    verdict = guest.get(page.attribute("#habit a", "href"))
    assert verdict.text("#verdict [data-costliest] .word") == "jazz"
    assert verdict.numbers("#verdict [data-costliest]") == [1]
    assert [chart["d"].count("M") for chart in page.all(".trend .dots")] == [10, 10]
    rank = guest.get("/how-to-play/", {"opener": "jazz"}).response.context["tested"].rank
    assert (page.text("#openers tbody th"), page.numbers("#openers tbody")) == (
        "jazz",
        [10, 10, 2.0, rank],
    )
    assert len(guest.get("/stats/4/history/").all("[data-grade]")) == 10


def test_with_few_rounds_it_claims_nothing_and_dailies_are_apart(guest):
    play_rounds(guest, 2)
    play_daily(guest, url="/daily/4/")
    for kind, games in (("practice", 2), ("daily", 1)):
        page = guest.post(f"{PROGRESS}?kind={kind}")
        assert page.numbers("#too-few")[0] == games
        assert not page.all("#habit, .trend, #grading")


def test_a_review_keeps_its_grade(guest, member):
    play_rounds(guest, 1)
    page = guest.get(guest.get("/stats/4/").attribute("tbody .word", "href") + "review/")
    keep = page.attribute("[hx-post]", "hx-post")
    assert [browser.htmx(keep).status for browser in (member, guest, guest)] == [404, 204, 204]
    guest.sign_in()
    assert member.get("/stats/4/").numbers("[data-grade]") == page.numbers("[data-review=skill]")


def test_grades_of_another_engine_are_worked_out_again(guest, monkeypatch):
    play_rounds(guest, 2)
    grade_all(guest)
    skills = list(Grade.objects.values_list("skill", flat=True))
    Grade.objects.update(skill=1)
    monkeypatch.setattr(skill, "VERSION", skill.VERSION + 1)
    assert guest.get(PROGRESS).numbers("#grading") == [0, 2]
    call_command("rebuild_grades")
    assert list(Grade.objects.values_list("skill", flat=True)) == skills
    assert not guest.get(PROGRESS).all("#grading")


def test_a_busy_solver_makes_it_wait(guest, monkeypatch):
    play_rounds(guest, 1, opener="fuzz")
    monkeypatch.setattr(searches.QUEUE, "places", 0)
    assert guest.htmx(PROGRESS).says("busy", "#grading")


def test_a_dailys_opener_is_ranked_against_the_daily_words(guest):
    guest.play("/daily/5/2026-03-10/", "crane", answer_of("/daily/5/2026-03-10/"))
    page = guest.get("/stats/5/progress/")
    assert (page.text("#openers tbody th"), page.numbers("#openers tbody")) == (
        "crane",
        [1, 1, 2.0, 64],
    )


def test_rebuilding_all_grades_also_grades_the_rounds_that_have_none(guest):
    play_rounds(guest, 2)
    call_command("rebuild_grades")
    assert not Grade.objects.exists()
    call_command("rebuild_grades", "--all")
    assert len(guest.get("/stats/4/history/").all("[data-grade]")) == 2


def test_earlier_and_later_skill_are_compared_from_twenty_rounds(guest):
    play_rounds(guest, 20)
    version = version_for(game_of(Round.objects.first()))
    for index, played in enumerate(Round.objects.order_by("pk")):
        Grade.objects.create(round=played, version=version, skill=50 + 2 * index)
    assert guest.get(PROGRESS).numbers("[data-code=halves]") == [59, 79]
    played.delete()
    assert not guest.get(PROGRESS).says("halves")
