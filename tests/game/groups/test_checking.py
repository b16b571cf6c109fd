"""What the owner can change about a chat before it is stored."""

import re

import pytest
from django.forms import DateField

from game.groups.models import Group, Member, SeatResult
from game.groups.views.pasting import ADDED, ALSO_FOUND, NOTHING_SENT
from game.pasted.headings import day_of
from tests.support.times import (
    TODAYS,
    chat_of,
    confirm,
    left_out,
    matches,
    result,
    send_chat,
    totals,
)
from tests.support.together import start_group

GRID = result(tries=5).partition("\n\n")[2]


@pytest.fixture
def url(member):
    return start_group(member, game="times")[0]


def stored():
    results = SeatResult.objects.order_by("seat__nickname", "day")
    return [(one.seat.nickname, one.day.day, one.tries) for one in results]


def test_a_left_out_result_gets_a_sender_and_a_day(member, url):
    page = send_chat(member, url, chat_of(("Ada", "Wordle 1,725 2/6"), ("Ada", GRID)))
    assert (totals(page), left_out(page)) == ([2, 1, 0, 1], {"no_number": [2]})
    for day, cause in (
        ("", "day_needed"),
        ("2027-01-01", "no_such_day"),
        ("soon", DateField.default_error_messages["invalid"]),
    ):
        refused = confirm(member, page, {2: {"counts": "on", "day": day}})
        assert (refused.status, refused.says(cause, "[data-line='2']")) == (422, True)
    asked = confirm(member, refused, {2: {"sender": "Grandad", "day": "2026-03-08"}})
    assert (matches(asked)["Grandad"], totals(asked), stored()) == ("new Grandad", [2, 2, 0, 0], [])
    confirm(member, asked)
    assert stored() == [("Ada", 10, 2), ("Grandad", 8, 5)]


def test_a_counted_result_is_dropped_from_any_page_and_can_come_back(member, url):
    chat = chat_of(*(("Ada", f"Wordle {TODAYS - ago} 3/6") for ago in range(60)))
    page = confirm(member, send_chat(member, url, chat), open="sender-0")
    page = confirm(member, page, {60: {"counts": ""}, 59: {"counts": ""}}, open="sender-0 2")
    assert (totals(page), left_out(page), stored()) == ([60, 58, 0, 2], {"dropped": [59, 60]}, [])
    confirm(member, page, {1: {"counts": ""}, 59: {"counts": "on"}})
    days = set(SeatResult.objects.values_list("day", flat=True))
    assert days == {day_of(TODAYS - ago) for ago in range(1, 59)}


def test_the_second_result_of_a_day_can_be_the_one_and_is_not_asked_about_again(member, url):
    chat = chat_of(("Ada", "Wordle 1,725 2/6"), ("Ada", "Wordle 1,725 4/6"))
    confirm(member, send_chat(member, url, chat), {2: {"counts": "on"}})
    again = send_chat(member, url, chat)
    assert (stored(), totals(again), left_out(again)) == (
        [("Ada", 10, 4)],
        [2, 0, 1, 1],
        {"taken": [1]},
    )


def test_a_kind_of_question_is_answered_at_once_and_displaces_nothing(member, url):
    chat = chat_of(
        *((name, result(TODAYS - ago)) for ago in (1, 0) for name in ("Ada", "Bo")),
        ("Bo", result(tries=6)),
    )
    confirm(member, send_chat(member, url, chat), all="copy")
    assert stored() == [("Ada", 9, 3), ("Ada", 10, 3), ("Bo", 9, 3), ("Bo", 10, 6)]


def test_a_sender_with_nothing_counted_gets_no_seat(member, url):
    confirm(member, send_chat(member, url, chat_of(("Ada", result()), ("Bo", "I got 4/6"))))
    assert Member.objects.count() == 1


@pytest.mark.parametrize(("messages", "is_said"), [(9000, False), (9990, True)])
def test_an_export_at_whatsapps_cap_says_so(member, url, messages, is_said):
    chat = chat_of(*[("Ada", "Hi")] * messages, ("Ada", result()))
    assert bool(send_chat(member, url, chat).all("#cut-short")) == is_said


def test_the_page_grows_with_its_senders_and_not_with_senders_times_seats(member, url):
    names = [f"Person {number}" for number in range(199)]
    group = Group.objects.get()
    Member.objects.bulk_create(
        Member(group=group, nickname=n, folded_nickname=n.lower()) for n in names
    )
    page = send_chat(member, url, chat_of(*((name, "Wordle 1,725 2/6") for name in names)))
    assert matches(page) == {name: name for name in names}
    assert len(page.all(".senders option")) <= 33 * len(names)
    assert len(confirm(member, page, open="sender-7").all("#sender-7 option")) == 202
    assert confirm(member, page).text(".flash") == ADDED.format(
        new=199, here=0, left_out=0, found=199
    )


@pytest.mark.parametrize(
    ("text", "also"),
    [
        (result(tries=2) + "\nLucky guess", 0),
        (result(tries=2).replace(" 2/6", "\n\n2/6"), 0),
        (result(tries=2) + "\nBo got 5/6\nConnections\n🟨🟨🟨🟨", 2),
    ],
)
def test_ones_own_result_counts_and_anything_else_is_named(member, url, text, also):
    page = member.post(url + "results/", text=text)
    notice = re.escape(ALSO_FOUND.format(line="@", result="@")).replace("@", ".+")
    notices = [one for one in page.all(".flash") if re.fullmatch(notice, one.text.strip())]
    assert (stored(), len(notices)) == ([("Ada", 10, 2)], also)


def test_sending_nothing_asks_for_the_file(member, url):
    assert member.post(url + "results/", text="").says(NOTHING_SENT, "[role=alert]")


def test_what_was_dropped_or_moved_stays_so_in_a_later_export(member, url):
    chat = chat_of(*(("Ada", f"Wordle {TODAYS - ago} 3/6") for ago in range(3)))
    page = confirm(member, send_chat(member, url, chat), open="sender-0")
    confirm(member, page, {1: {"counts": ""}, 2: {"day": "2026-03-01"}})
    assert stored() == [("Ada", 1, 3), ("Ada", 8, 3)]
    assert left_out(send_chat(member, url, chat)) == {"removed": [1, 2]}


def test_an_answer_that_is_in_vain_or_pushes_another_out_is_shown_first(member, url):
    member.post(url + "results/", text="Wordle 1,724 4/6")
    chat = chat_of(("Ada", "Wordle 1,725 3/6"))
    for day, shown in (("2026-03-09", {"taken": [2]}), ("2026-03-10", {"second": [1]})):
        page = send_chat(member, url, chat + "08/03/2026, 08:15 - Ada: " + GRID)
        asked = confirm(member, page, {2: {"day": day}})
        assert (left_out(asked), bool(asked.all("#held-back")), len(stored())) == (shown, True, 1)


def test_undoing_an_upload_also_undoes_what_it_dropped(member, url):
    chat = chat_of(*(("Ada", f"Wordle {TODAYS - ago} 3/6") for ago in range(3)))
    page = confirm(member, send_chat(member, url, chat), open="sender-0")
    confirm(member, page, {1: {"counts": ""}})
    assert len(stored()) == 2
    member.post(member.get(url + "results/").attribute("#uploads a", "href"))
    assert totals(send_chat(member, url, chat)) == [3, 3, 0, 0]
