"""A group that plays on the Times, and every group's history."""

import pytest
from django.core.management import call_command

from game.groups.chat_forms import NAMESAKE
from game.groups.membership import TAKEN, WAITING
from game.groups.models import Member, SeatResult
from game.groups.senders import SPARE_NAME
from game.groups.times import NO_HEADING
from game.groups.views.pasting import ADDED, NONE_FOUND, ONLY_THE_OWNER
from tests.support.saying import Said
from tests.support.times import (
    TODAYS,
    chat_of,
    confirm,
    left_out,
    matches,
    result,
    send_chat,
    totals,
    zipped,
)
from tests.support.together import member_url, play_daily, seat_link, standings, start_group

DAY = 24 * 3600
PHONE = "+44 7700 900123"
HISTORY = [
    *(("Ada Lovelace", result(TODAYS - ago, 3)) for ago in (40, 39, 38, 1)),
    *((PHONE, result(TODAYS - ago, tries, opener=1)) for ago, tries in ((40, 2), (39, 7), (38, 4))),
    ("Gran", result(TODAYS - 1, 5)),
    ("Gran", "My new password is swordfish"),
]


@pytest.fixture
def group(member):
    return start_group(member, game="times")


def paste(browser, group, text):
    return browser.post(group[0] + "results/", text=text)


def spare_name():
    """The nickname of the first sender whose own name won't do."""
    return SPARE_NAME.format(number=1)


def added(new, here, left_out):
    return ADDED.format(new=new, here=here, left_out=left_out, found=new + here + left_out)


def careers(browser, url):
    rows = browser.get(url, {"period": "all"}).all("[data-points]")
    return {
        row.select_one("th").text: [cell.text for cell in row.select("[data-career]")]
        for row in rows
    }


def test_pasted_results_make_the_day_and_the_standings(member, group, joining):
    bo = joining("Bo")
    poll = member.get(group[0]).attribute("[data-polls]", "hx-get")
    page = paste(bo, group, result(tries=2, star="*") + "\nfuzzy their")
    assert page.says(Said("scored", heading="Wordle 1,725 2/6*"), ".flash")
    day = member.get(poll)
    assert (day.text("#day .grids b"), day.numbers("#day .grids small")) == ("Bo", [2, 5])
    assert day.says("hard_mode", "#day .why")
    paste(member, group, f"Wordle {TODAYS - 1} 4/6")
    paste(member, group, result(tries=7))
    play_daily(member)
    assert standings(bo, group[0]) == [(1, "Bo", 5), (2, "Ada", 3)]
    page = member.get(group[0])
    assert (page.says("on_trust", "#scoring"), len(page.all("#day .tile"))) == (True, 40)
    assert ("fuzzy" in page.html.lower(), bool(page.all(".leaders"))) == (False, True)
    assert bo.stats()["played"] == "0"


def test_the_first_result_stands_until_its_member_or_the_owner_removes_it(member, group, joining):
    bo, cy = joining("Bo"), joining("Cy")
    for remover in (bo, member):
        paste(bo, group, result(TODAYS - 30, 5))
        page = paste(bo, group, result(TODAYS - 30, 2))
        assert page.says("first_stands", ".flash")
        assert standings(cy, group[0], "all")[0] == (1, "Bo", 2)
        url = page.attribute("#day a[href$='/remove/']", "href")
        assert cy.post(url).status == 403
        question = remover.get(url)
        assert [remover.submit(question, "main form").status for _ in range(2)] == [200, 200]
        assert standings(cy, group[0], "all")[0] == (1, "Ada", 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (result(TODAYS + 1), "not_out_yet"),
        (result().partition("\n")[2], NO_HEADING),
        (result().replace("3/6", "2/6"), Said("wrong_height", count=3)),
        (result().replace("Wordle", "Quordle"), Said("other_game", other="Quordle")),
        (result() + "🟩", "wrong_width"),
        ("Word Guess No. 12 · 5 letters · 1/6\n🟩🟩🟩🟩🟩", Said("other_game", other="Word Guess")),
        (f"{result()}\n{result(9)}", "two_results"),
        (chat_of(*HISTORY), ONLY_THE_OWNER),
        ("", NO_HEADING),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_scored_is_explained_and_kept(group, joining, text, cause):
    page = paste(joining("Bo"), group, text)
    assert (page.status, page.says(cause, "[role=alert]")) == (422, True)
    assert (page.text("#text").split(), SeatResult.objects.count()) == (text.split(), 0)


def test_tomorrows_result_scores_where_it_is_tomorrow(member, group, joining, clock):
    early = joining("Kiri")
    early.client.cookies["tz"] = "Pacific/Kiritimati"
    paste(early, group, result(TODAYS + 1))
    assert (standings(early, group[0])[0][2], standings(member, group[0])[0][2]) == (4, 0)
    clock.shift(DAY)
    assert standings(member, group[0])[0] == (1, "Kiri", 4)


def test_only_such_a_group_takes_results(member, guest, group):
    assert paste(guest, group, result()).status == 404
    assert paste(member, start_group(member, name="Here"), result()).status == 404


@pytest.mark.parametrize("way", ["paste", "text", "zip"])
def test_a_chat_becomes_a_league_once_its_senders_are_matched(member, group, way, capsys):
    chat = chat_of(*HISTORY, ("Gran", result(TODAYS + 5)), ("Gran", "Strands #4"))
    data = zipped({"WhatsApp Chat with Us.txt": chat}) if way == "zip" else chat
    page = paste(member, group, chat) if way == "paste" else send_chat(member, group[0], data)
    assert matches(page) == {
        "Ada Lovelace": "Ada",
        PHONE: f"new {spare_name()}",
        "Gran": "new Gran",
    }
    assert [count["data-results"] for count in page.all("[data-results]")] == ["4", "3", "1"]
    assert (totals(page), list(left_out(page))) == ([10, 8, 0, 2], ["future", "other"])
    assert (SeatResult.objects.count(), Member.objects.count()) == (0, 1)
    for _ in range(2):
        done = confirm(member, page, nickname_1="Pop", seat_2="nobody")
    assert done.text(".flash") == added(0, 7, 3)
    assert standings(member, group[0], "all") == [(1, "Ada", 16), (2, "Pop", 8)]
    call_command("dumpdata")
    assert "900123" not in capsys.readouterr().out
    assert "swordfish" not in page.html


def test_a_longer_export_adds_only_what_is_new(member, group):
    confirm(
        member, send_chat(member, group[0], chat_of(*HISTORY)), nickname_1="Pop", nickname_2="Nan"
    )
    page = send_chat(member, group[0], chat_of(*HISTORY, (PHONE, result(TODAYS, 1))))
    assert matches(page) == {"Ada Lovelace": "Ada", PHONE: "Pop", "Gran": "Nan"}
    assert confirm(member, page).text(".flash") == added(1, 8, 0)
    assert standings(member, group[0], "all") == [(1, "Ada", 16), (2, "Pop", 14), (3, "Nan", 2)]


@pytest.mark.parametrize(
    ("nickname", "cause"), [(PHONE, "phone_number"), ("", "nickname_needed"), ("ada", TAKEN)]
)
def test_a_bad_nickname_stores_nothing_and_loses_nothing(member, group, nickname, cause):
    page = send_chat(member, group[0], chat_of(*HISTORY))
    refused = confirm(member, page, nickname_2=nickname)
    assert (refused.status, refused.says(cause, "[role=alert]")) == (422, True)
    assert (SeatResult.objects.count(), Member.objects.count()) == (0, 1)
    assert confirm(member, refused, nickname_2="Nan").text(".flash") == added(8, 0, 0)


def test_only_the_owner_adds_a_chat_and_only_to_its_group(member, group, joining):
    page, bo = send_chat(member, group[0], chat_of(*HISTORY)), joining("Bo")
    assert send_chat(bo, group[0], chat_of(*HISTORY)).status == 422
    fields = {"results": page.attribute("[name=results]", "value")}
    assert bo.post(group[0] + "results/senders/", **fields).status == 403
    other, _ = start_group(member, name="Work", game="times")
    assert member.post(other + "results/senders/", **fields).says("damaged_form", "[role=alert]")
    assert send_chat(member, group[0], "Hello").says(NONE_FOUND, "[role=alert]")


def test_a_pasted_stretch_has_room_and_a_clear_limit(member, group):
    chat = chat_of(*(("Ann", result(number)) for number in range(1500)))
    assert paste(member, group, chat).numbers("[data-results]") == [1500]
    refused = paste(member, group, "x" * (2**22 + 1))
    assert (refused.says("over_the_limit"), refused.numbers("main h1 + p")) == (True, [4])


def test_results_follow_their_seat_and_their_person(member, group, guest, joining, new_browser):
    confirm(member, send_chat(member, group[0], chat_of(*HISTORY)))
    guest.post(seat_link(member, group[0], "Gran"))
    paste(guest, group, result(tries=6))
    tablet = joining("Gran’s tablet")
    for text in (result(tries=1), result(TODAYS - 2, 4)):
        paste(tablet, group, text)
    tablet.link_to(guest)
    guest.sign_up()
    (seat,) = guest.export()["groups"]
    assert [(one["day"], one["points"]) for one in seat["results"]] == [
        ("2026-03-08", 3),
        ("2026-03-09", 2),
        ("2026-03-10", 1),
    ]
    assert new_browser().upload(guest.export()).status == 200
    guest.post("/accounts/delete/", password="correct horse")
    assert (SeatResult.objects.count(), Member.with_removed.count()) == (7, 2)


def test_all_time_has_games_averages_and_streaks_and_any_month_opens(member, group):
    confirm(member, send_chat(member, group[0], chat_of(*HISTORY)), nickname_1="Pop")
    assert careers(member, group[0]) == {
        "Ada": ["4", "3.00", "3"],
        "Pop": ["3", "4.33", "1"],
        "Gran": ["1", "5.00", "1"],
    }
    months = member.get(group[0], {"period": "all"}).all(".months a")
    assert [month["aria-label"] for month in months] == ["January 2026"]
    assert standings(member, group[0], "2026-01")[:2] == [(1, "Ada", 12), (2, "Pop", 8)]
    assert standings(member, group[0], "2026-02")[0][2] == 0
    assert "January 2026" in member.get(group[0], {"period": "2026-01"}).text("#table-text")


def test_a_group_that_plays_here_has_them_too(member, guest, clock):
    url, invite = start_group(member, name="Here")
    guest.post(invite, nickname="Bo")
    for misses in (1, 2, 6, 0):
        play_daily(member, misses)
        clock.shift(DAY)
    clock.shift(30 * DAY)
    assert careers(member, url) == {"Ada": ["4", "3.25", "2"], "Bo": ["0", "–", "0"]}
    assert standings(member, url, "2026-03")[0] == (1, "Ada", 15)


def test_two_senders_with_the_same_grids_keep_their_own_seats(member, group):
    twins = chat_of(*((name, result(TODAYS - ago)) for ago in range(9) for name in ("Mum", PHONE)))
    confirm(member, send_chat(member, group[0], twins), all="copy")
    assert matches(send_chat(member, group[0], twins)) == {"Mum": "Mum", PHONE: spare_name()}


def test_the_owner_renames_only_an_empty_seat(member, group, joining):
    bo = joining("Bo")
    confirm(member, send_chat(member, group[0], chat_of(*HISTORY)))
    url = member_url(group[0], spare_name()) + "rename/"
    assert member.post(member_url(group[0], "Bo") + "rename/", nickname="Pop").status == 404
    assert (bo.post(url, nickname="Pop").status, member.post(url, nickname="bo").status) == (
        403,
        422,
    )
    assert member.post(url, nickname="Pop").says(
        Said("seat_renamed", name=spare_name(), nickname="Pop"), ".flash"
    )
    assert standings(bo, group[0], "all")[1] == (2, "Pop", 8)


@pytest.mark.parametrize("is_the_last", [False, True])
def test_results_come_back_after_leaving(member, group, joining, clock, is_the_last):
    confirm(member, send_chat(member, group[0], chat_of(*HISTORY)))
    if not is_the_last:
        joining("Bo")
    member.post(group[0] + "leave/")
    clock.shift(20 * DAY)
    member.post(group[1], nickname="Ada")
    assert standings(member, group[0], "all")[0] == (1, "Ada", 16)


def test_an_upload_is_undone_and_sent_again_rightly(member, group, joining):
    bo = joining("Bo")
    paste(bo, group, result(tries=6))
    before, chat = standings(member, group[0], "all"), chat_of(*HISTORY)
    seat = Member.objects.get(nickname="Bo").pk
    confirm(member, send_chat(member, group[0], chat), seat_0=seat)
    assert standings(member, group[0], "all")[0] == (1, "Bo", 17)
    url = member.get(group[0] + "results/").attribute("#uploads a", "href")
    question = member.get(url)
    assert (
        bo.post(url).status,
        question.text(".listing li:has(bdi:lexbor-contains('Bo')) bdi"),
    ) == (403, "Bo")
    assert question.numbers(".listing li:has(bdi:lexbor-contains('Bo'))") == [4]
    for _ in range(2):
        assert not member.post(url).all("#uploads")
    assert standings(member, group[0], "all") == before
    confirm(member, send_chat(member, group[0], chat))
    assert standings(member, group[0], "all")[0] == (1, "Ada", 16)


def test_two_senders_share_a_nickname_only_if_they_are_one_person(member, group):
    page = send_chat(member, group[0], chat_of(*HISTORY))
    question = confirm(member, page, nickname_1="Pop", nickname_2="POP")
    assert (question.status, question.says(NAMESAKE, "[role=alert]")) == (422, True)
    assert not SeatResult.objects.exists()
    member.submit(
        question,
        "main form",
        **{f"sender-{n}-seat": "new" if n else "nobody" for n in range(3)},
        **{"sender-1-nickname": "Pop", "sender-2-nickname": "Pop", "sender-2-is_same": "on"},
    )
    assert standings(member, group[0], "all")[0] == (1, "Pop", 10)
    again = send_chat(member, group[0], chat_of(("Cy", result())))
    assert confirm(member, again, nickname_0="Pop").says(TAKEN, "[role=alert]")


def test_what_the_owner_removed_stays_removed(member, group, joining):
    gran = joining("Gran")
    confirm(member, send_chat(member, group[0], chat_of(*HISTORY)), nickname_1="Pop")
    for nickname in ("Gran", "Pop"):
        member.post(member_url(group[0], nickname) + "remove/")
    yesterday = member.get(group[0], {"day": "2026-03-09"})
    member.post(yesterday.attribute("#day a[href$='/remove/']", "href"))
    longer = chat_of(*HISTORY, ("Gran", result()), (PHONE, result()))
    page = send_chat(member, group[0], longer)
    assert matches(page) == {"Ada Lovelace": "Ada", PHONE: None, "Gran": None}
    assert list(left_out(page)) == ["copy", "removed", "nobody"]
    assert confirm(member, page).text(".flash") == added(0, 3, 7)
    gran.post(group[1], nickname="Gran")
    assert standings(member, group[0], "all") == [(1, "Ada", 12), (2, "Gran", 2)]


def test_an_empty_seats_nickname_says_to_ask_the_owner(member, guest, group):
    confirm(member, send_chat(member, group[0], chat_of(*HISTORY)))
    page = guest.post(group[1], nickname="gran")
    assert (page.status, page.says(WAITING, "[role=alert]")) == (422, True)
    assert not page.all("#is-it-you")
