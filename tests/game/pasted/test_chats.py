import io
import zipfile

import pytest

from game.errors import RefusedError
from game.pasted import chats
from game.pasted.chats import read_chat, read_chat_file
from tests.support.times import chat_of, result, zipped

CHAT = chat_of(("Ann", result(1234)), ("Bo", "Nice one"), ("Bo", result(1234, 7, "*")))
FOUND = {"Ann": ["Wordle 1,234 3/6"], "Bo": ["Wordle 1,234 X/6*"]}


def headings(chat):
    return {name: [str(one.heading) for one in own.values()] for name, own in chat.results.items()}


@pytest.mark.parametrize(
    "stamp",
    [
        "26/12/2026, 08:15 - ",
        "[12/26/26, 8:15:02 AM] ",
        "\u200e[12/26/26, 8:15:02\u202fAM] ",
        "12/26/26, 8:15\u202fPM - ",
        "26.12.26, 08:15 - ",
        "26.12.26, 8:15 nachm. - ",
        "[26.12.2026 klo 8.15.02] ",
        "26.12.26 à 08:15 - ",
        "26/12/26 08.15 - ",
        "26/12/2026, 8:15 p.\xa0m. - ",
        "2026-12-26, 8:15 a.m. - ",
        "2026-12-26 08 h 15 - ",
        "2026/12/26 下午8:15 - ",
        "2026. 12. 26. 오후 8:15 - ",
        "\u200f٢٦\u200f/١٢\u200f/٢٠٢٦، ٨:١٥ م - ",
        "08:15, 26/12/2026 - ",
        "26/12/2026 08:15:02: ",
        "[26/12, 08:15] ",
        "[8:15 am, 26/12/2026] ~\u202f",
        "",
    ],
)
def test_every_phones_header(stamp):
    assert headings(read_chat(CHAT.replace("10/03/2026, 08:15 - ", stamp))) == FOUND


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("in_a_zip", [False, True])
def test_every_kind_of_file(line_end, encoding, in_a_zip):
    data = CHAT.replace("\n", line_end).encode(encoding)
    others = {"__MACOSX/._chat.txt": "", "shopping.txt": "eggs", "IMG-1.jpg": ""}
    data = zipped({"_chat.txt": data} | others) if in_a_zip else data
    assert headings(read_chat_file(io.BytesIO(data))) == FOUND


def test_a_result_that_is_quoted_or_sent_twice_counts_once():
    anns = result(1234, 4)
    chat = read_chat(
        chat_of(
            ("Ann", anns),
            ("Ann", anns),
            ("Ann", result(1234, 2)),
            ("Bo", "\n".join(f"> {line}" for line in anns.splitlines()) + "\nWow"),
            ("Cy", f"Look at this:\n{anns}"),
            ("Di", f"[10/03, 08:15] Ann: {anns}"),
            ("Ed", anns),
            ("Ed", result(1234, 5)),
            ("Ann’s twin", anns),
        )
    )
    four = ["Wordle 1,234 4/6"]
    assert headings(chat) == {"Ann": four, "Ed": ["Wordle 1,234 5/6"], "Ann’s twin": four}


def test_what_is_no_result_is_left_out_and_counted():
    chat = read_chat(
        chat_of(
            ("Ann", f"Morning!\n{result(1)} 💚\n\nConnections\nPuzzle #9\n🟨🟨🟨🟨\n{result(2)}"),
            ("Bo", "#Worldle #123 1/6\n🟩🟩🟩🟩🟩"),
            ("Bo", result(3).replace("3/6", "2/6")),
            ("\u202a+44 7700 900123\u202c", "Wordle 4 5/6"),
            ("Cy", "🟩🟩🟩🟩🟩"),
            ("Cy", "Wordle 6 2/6 :large_green_ſquare: ⬛⬛⬛⬛⬛"),
            ("Cy", "how did you get Wordle 4 2/6 ??"),
        )
        + f"10/03/2026, 08:16 - Cy left\n{result(5)}"
    )
    assert headings(chat) == {
        "Ann": ["Wordle 1 3/6", "Wordle 2 3/6"],
        "+44 7700 900123": ["Wordle 4 5/6"],
    }
    assert (chat.other_games, chat.unclear) == ({"Connections": 1, "Worldle": 1}, 4)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"_chat.txt": CHAT})[:-30], "damaged"),
        (zipped({"photo.jpg": ""}), "one chat"),
        (zipped({"a.txt": CHAT, "b.txt": CHAT}), "one chat"),
        (zipped({"_chat.txt": CHAT}, zipfile.ZIP_BZIP2), "unusual kind"),
        (zipped({"_chat.txt": " " * (2**20 + 1)}), "over 1 MB"),
        (b" " * (2**20 + 1), "over 1 MB"),
        (b"\n" * 101, "over 100 lines"),
        (zipped({f"{number}.jpg": "" for number in range(10_001)}), "too many files"),
        (chat_of(*((f"{n}", "Wordle 1 1/6") for n in range(9))).encode(), "Over 3 people"),
        (chat_of(*(("Ann", f"Wordle {n} 1/6") for n in range(30))).encode(), "over 20 results"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_past_a_limit_is_refused_with_its_cause(monkeypatch, data, cause):
    for name, most in {"BYTES": 2**20, "LINES": 100, "SENDERS": 3, "RESULTS": 20}.items():
        monkeypatch.setattr(chats, f"MOST_{name}", most)
    with pytest.raises(RefusedError, match=cause):
        read_chat_file(io.BytesIO(data))
