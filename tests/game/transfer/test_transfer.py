import csv
import json

import pytest
from django.db import OperationalError
from django.utils.text import format_lazy

from game.models import Round
from game.records.merging import settle
from game.transfer import importing
from game.transfer.reading import FAULTS
from game.words.series import series_of
from tests.released import RELEASED
from tests.support.browsing import url_of
from tests.support.records import export_of
from tests.support.saying import Said
from tests.support.times import TODAYS, chat_of, confirm, result, send_chat
from tests.support.together import start_group
from wordguess.accounts.forms import NOT_THE_CSV

PEARL = url_of("pearl")


@pytest.fixture
def exported(member, clock):
    member.post("/preferences/", hard="on", keyboard="dvorak")
    member.play(url_of("cloud"), "crane", "?")
    clock.shift(30)
    member.play(url_of("cloud"), "cloud")
    member.post("/daily/5/2026-03-10/give-up/")
    member.play(PEARL, "eerie")
    return member.export()


def test_a_round_trip_keeps_everything_and_a_second_changes_nothing(guest, member, exported):
    assert guest.upload(exported).says(Said("imported", count=3))
    assert guest.upload(exported).says([Said("imported", count=0), Said("already_had", count=3)])
    assert guest.stats() == member.stats()
    assert guest.get("/").rows == ["eerie:02100"]
    assert guest.export()["rounds"] == exported["rounds"]
    assert guest.export()["preferences"] == exported["preferences"]


def test_a_version_1_file_opens(guest):
    guest.upload((RELEASED / "export-1.json").read_bytes())
    assert (guest.stats()["played"], guest.stats()["best-time"]) == ("2", "0:30")
    assert guest.get("/antiwordle/play/stats/").stats["best"] == "3"
    assert guest.get("/").rows == ["eerie:02100"]
    assert guest.export()["antiwordle_rounds"][0]["par"] == 11


def test_a_file_that_is_older_than_a_game_has_none_of_its_rounds(guest, exported):
    del exported["antiwordle_rounds"]
    assert guest.upload(exported).says(Said("imported", count=3))


def test_an_open_rounds_answer_is_not_exported(member, exported):
    assert "pearl" not in json.dumps(exported) + member.get("/accounts/history.csv").html


def test_a_later_export_carries_a_round_on_and_an_earlier_one_never_undoes_it(
    guest, member, exported
):
    guest.upload(exported)
    member.play(PEARL, "pearl")
    guest.upload(member.export())
    guest.upload(exported)
    assert guest.get(PEARL).state == "won"
    assert guest.stats() == member.stats()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_by_an_editor_imports(guest, exported, encoding):
    text = json.dumps(exported, indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert guest.upload(text.encode(encoding)).says(Said("imported", count=3))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (
            {"moves": ["xxxxx"]},
            [
                Said("round_entry", number=1),
                Said("bad_move", position=1),
                Said("not_in_dictionary", word="XXXXX"),
            ],
        ),
        ({"moves": ["crane", "mound", "cloud"]}, [Said("bad_move", position=2), "hard_mode"]),
        ({"moves": ["cloud", "clout"]}, Said("bad_move", position=2)),
        ({"moves": ["crane"]}, Said("wrong_state", marked="won", state="open")),
        ({"state": "lost"}, Said("wrong_state", marked="lost", state="won")),
        ({"state": "drawn"}, [Said("bad_value", name="state"), "not_listed"]),
        ({"number": 99999}, Said("no_such_number", last=3128)),
        ({"length": True}, format_lazy(FAULTS["int_type"], name="length")),
        (
            {"moves": ["crane", 7]},
            [Said("round_entry", number=1), format_lazy(FAULTS["string_type"], name="moves[1]")],
        ),
        ({"finished_on": None}, format_lazy(FAULTS["missing"], name="finished_on")),
        ({"hard": None}, format_lazy(FAULTS["missing"], name="hard")),
        ({"answer": "crane"}, "wrong_answer"),
        ({"day": "2026-03-01"}, Said("wrong_day", day="2026-03-01")),
        ({"started_at": "yesterday"}, "not_a_time"),
        ({"finished_at": "9999-12-31T23:59:59-10:00"}, "impossible_time"),
        ({"finished_at": "2026-03-10T01:00:00Z"}, "finishes_first"),
        ({"finished_on": "2026-01-01"}, "wrong_date"),
    ],
)
def test_a_bad_round_is_named_and_nothing_is_imported(guest, exported, change, fault):
    exported["rounds"][0] |= change
    page = guest.upload(exported)
    assert page.status == 400
    assert page.says(fault, "[role=alert]")
    assert Round.objects.count() == 3


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "empty"),
        (b"game,date\n", Said("place_of_fault", line=1, column=1)),
        (b"\x89PNG\r\n\x1a\n", "not_text"),
        (b"[]", "not_an_export"),
        (b'{"a":' + b"[" * 8 + b"]" * 8 + b"}", Said("too_deep", max_depth=8)),
        (b'{"format":' + b"[" * 100_000, Said("too_deep", max_depth=8)),
        (b'{"format": "wordguess-export", "version": 3}', Said("unknown_version", version=3)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named(guest, content, fault):
    assert guest.upload(content).says(fault, "[role=alert]")


def test_the_history_as_csv(member, exported):
    rows = list(csv.DictReader(member.get("/accounts/history.csv").html.splitlines()))
    assert [row["result"] for row in rows] == ["won", "gave up"]
    assert (rows[0]["moves"], rows[0]["seconds"]) == ("crane (hint) cloud", "30")


def test_the_csv_is_refused_in_plain_words(guest, member, exported):
    page = guest.upload(member.client.get("/accounts/history.csv").content, "History.CSV")
    assert page.status == 400
    assert page.says(NOT_THE_CSV, "[role=alert]")
    assert guest.upload(exported, "misnamed.csv").says("imported")


def test_an_export_holds_only_ones_own_rounds(guest, exported):
    assert guest.export()["rounds"] == []
    assert "account" not in guest.export()


def test_a_round_that_went_two_ways_keeps_both(guest, member, exported):
    guest.upload(exported)
    guest.play(PEARL, "heard", "learn")
    member.play(PEARL, "pearl")
    for _ in range(2):
        guest.upload(member.export())
    kept = [played["moves"] for played in guest.export()["rounds"]][2:]
    assert kept == [["eerie", "heard", "learn"], ["eerie", "pearl"]]


def test_an_interrupted_import_is_finished_by_importing_again(guest, monkeypatch):
    def fail_on_the_third(game, player, arrived):
        if Round.objects.count() > 4:
            raise OperationalError
        settle(game, player, arrived)

    monkeypatch.setattr(importing, "BATCH", 2)
    guest.client.raise_request_exception, export = False, export_of(7, words_used=5)
    guest.get("/")
    with monkeypatch.context() as patch:
        patch.setattr("game.records.merging.settle", fail_on_the_third)
        assert guest.upload(export).status == 503
    assert guest.stats()["played"] == "4"
    assert guest.upload(export).says([Said("imported", count=3), Said("already_had", count=4)])
    assert guest.stats()["played"] == "5"


def test_a_fault_in_the_last_round_imports_nothing(guest, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 2)
    export = export_of(7)
    export["rounds"][-1]["state"] = "lost"
    assert guest.upload(export).says(Said("round_entry", number=7), "[role=alert]")
    assert not Round.objects.exists()


def test_a_round_knows_whether_it_was_played_here(guest, member, exported):
    for browser in (guest, member):
        browser.upload(exported)
    assert Round.objects.filter(player__user=member.user, imported_at=None).count() == 3
    assert Round.objects.filter(player__user=None).exclude(imported_at=None).count() == 3


def test_the_import_has_a_page_of_its_own_and_one_byte_too_many_is_413(guest, monkeypatch):
    monkeypatch.setattr("wordguess.accounts.forms.MAX_BYTES", 2**20)
    assert guest.get("/accounts/import/").all("[type=file]")
    page = guest.upload(b" " * (2**20 + 1))
    assert (page.status, page.says("too_large"), page.numbers("[role=alert]")) == (413, True, [1])


def test_the_csv_and_the_page_agree_on_a_time(guest, clock):
    guest.play(PEARL, "eerie")
    clock.shift(485.6)
    guest.play(PEARL, "pearl")
    (row,) = csv.DictReader(guest.get("/accounts/history.csv").html.splitlines())
    assert (row["seconds"], guest.stats()["best-time"]) == ("485", "8:05")


def test_a_file_with_no_name_leaves_the_players_own(guest, exported):
    guest.post("/preferences/", display_name="Sam")
    guest.upload(exported)
    assert guest.export()["preferences"] == exported["preferences"] | {"display_name": "Sam"}


def test_a_long_record_is_sent_as_it_is_read_and_imports_whole(guest, member, monkeypatch):
    monkeypatch.setattr("wordguess.accounts.data_views.PIECES_IN_A_BLOCK", 50)
    monkeypatch.setattr("game.transfer.spool.IN_MEMORY_BYTES", 1000)
    member.upload(export_of(450))
    sent = b"".join(member.client.get("/accounts/export.json").streaming_content)
    assert guest.upload(sent).says(Said("imported", count=450))
    assert guest.stats() == member.stats()


def test_years_of_a_groups_results_are_no_obstacle(guest, member):
    url, _ = start_group(member, game="times")
    chat = chat_of(*(("Ada", result(TODAYS - ago)) for ago in range(400)))
    confirm(member, send_chat(member, url, chat))
    assert len(member.export()["groups"][0]["results"]) == 400
    assert guest.upload(member.export()).says("no_rounds")


def test_a_round_during_which_the_clock_was_set_back_imports(guest, member, clock):
    member.play(PEARL, "eerie")
    clock.shift(-3600)
    member.play(PEARL, "pearl")
    assert guest.upload(member.export()).says(Said("imported", count=1))


def test_a_record_grows_no_larger_than_a_file_may_be(guest, monkeypatch):
    for module in ("game.transfer.importing", "game.rounds.play"):
        monkeypatch.setattr(f"{module}.MOST_ROUNDS", 3)
    export = export_of(4, words_used=1)
    assert guest.upload(export).says("record_full", "main")
    del export["rounds"][0]
    assert [guest.upload(export).status for _ in range(2)] == [200, 200]
    guest.post("/play/5/1/again/")
    assert guest.play("/play/5/1/", "crane").says("record_full")
    assert len(guest.export()["rounds"]) == 3


def test_many_rounds_of_one_word_and_one_instant_are_refused(guest):
    export = export_of(1)
    first = export["rounds"][0]
    export["rounds"] = [first] * 30
    assert guest.upload(export).says(Said("imported", count=1))
    export["rounds"] = [
        first | {"moves": [word, first["answer"]]} for word in series_of(5).answers[1:22]
    ]
    assert guest.upload(export).says("too_many_twins", "[role=alert]")
