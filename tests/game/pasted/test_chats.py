import io
import zipfile

import pytest

from game.pasted import chats, files
from game.pasted.chats import read_chat, read_chat_file
from tests.support.saying import Said, refusal
from tests.support.times import chat_of, result, zipped

# Wordle 2,016 was on 26 December 2026.
CHAT = chat_of(("Ann", result(2016)), ("Bo", "Nice one"), ("Bo", result(2016, 7, "*")))
FOUND = {"Ann": ["Wordle 2,016 3/6"], "Bo": ["Wordle 2,016 X/6*"]}
AT = "26/12/2026, 08:15 - "


def headings(chat):
    counted = {}
    for find in chat.finds:
        if not find.reason:
            counted.setdefault(find.sender, []).append(str(find.heading))
    return counted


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
        "26/12/2026, 4:10 in the afternoon - ",
        "26/12/2569 08:15 - ",
        "2026年12月26日 08:15 - ",
        "26 Dec 2026 at 08:15 - ",
        "26/12/2026 - 08:15 - ",
        "",
    ],
)
def test_every_phones_header(stamp):
    assert headings(read_chat(CHAT.replace(AT, stamp))) == FOUND


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("in_a_zip", [False, True])
def test_every_kind_of_file(line_end, encoding, in_a_zip):
    data = CHAT.replace("\n", line_end).encode(encoding)
    others = {"__MACOSX/._chat.txt": "", "shopping.txt": "eggs", "IMG-1.jpg": ""}
    data = zipped({"_chat.txt": data} | others) if in_a_zip else data
    assert headings(read_chat_file(io.BytesIO(data))) == FOUND


ANNS, OTHER = result(2016, 4), result(2016, 2, opener=1)
HEAD, GRID = ANNS.split("\n\n")
QUOTED = "\n".join(f"> {line}" for line in ANNS.splitlines())


@pytest.mark.parametrize(
    ("text", "finds"),
    [
        (f"Ann: hi\n26/12/2026, 4:10 in the afternoon - Bo: {ANNS}", ["Bo"]),
        (f"Ann: hi\nyesterday - Bo: {ANNS}", ["Ann whose"]),
        (f"Ann: hi\n{ANNS}", ["Ann whose"]),
        (f"Ann: {ANNS}\n{result(2015)}", ["Ann", "Ann whose"]),
        (f"Ann: {HEAD}\nlater - Bo: {GRID}", ["Ann", "Ann no_number"]),
        (f"Ann: {ANNS}\n{AT}Ann: {OTHER}", ["Ann", "Ann second"]),
        (f"Ann: {ANNS}\n{AT}Ann: {ANNS}", ["Ann", "Ann repeat"]),
        (f"Ann: {ANNS}\n{AT}Bo: Snap! {ANNS}", ["Ann", "Bo whose"]),
        (f"Ann: {ANNS}\n{AT}Bo: {ANNS}\n{AT}Bo: {OTHER}", ["Ann", "Bo copy", "Bo"]),
        (f"Bo: {QUOTED}\nWow", ["Bo whose"]),
        (f"Bo: [26/12, 08:15] Ann: {ANNS}", ["Ann whose"]),
        (f"Bo: Wordle 2,016 2/6?! How did you do that\n{AT}Bo: {ANNS}", ["Bo no_grid", "Bo"]),
        (f"Bo: Wordle 2,016 2/6\n{AT}Bo: {ANNS}", ["Bo second", "Bo"]),
        (f"Bo: Grandad got this:\n{ANNS}\n{AT}Bo: And mine {OTHER}", ["Bo whose"] * 2),
        ("Bo: Wordle 2,016 2/6?! 😮", ["Bo no_grid"]),
        ("Bo: Wordle 2,016 1/6\njust kidding", ["Bo no_grid"]),
        ("Bo: Connections 1200 was hard, Wordle 4/6", ["Bo other", "Bo talk"]),
        (f"Bo: Grandad got {ANNS}\n{AT}Bo: And mine {OTHER}", ["Bo whose"] * 2),
        (f"Bo: Harry Potter {result(412)}", ["Bo far"]),
        (f"Bo: {result(2014)} 💚", ["Bo"]),
        (f"Bo: Wordle 2,016\n\n4/6\n{GRID}", ["Bo"]),
        (f"Bo: {ANNS}".replace("\n", "\n\n"), ["Bo"]),
        (f"Bo: {ANNS}".replace("\n", " "), ["Bo"]),
        (f"Bo: {GRID}", ["Bo no_number"]),
        (f"Bo: {ANNS}\n\n{GRID}", ["Bo", "Bo no_number"]),
        ("Bo: I got 3/6 and she got 4/6, on 3/6/25", ["Bo talk"] * 2),
        (f"Bo: {ANNS}".replace("4/6", "3/6"), ["Bo disagrees"]),
        (f"Bo: Connections\nPuzzle #9\n🟨🟨🟨🟨\n\n{ANNS}", ["Bo other", "Bo"]),
        ("Bo: #Worldle #123 1/6\n🟩🟩🟩🟩🟩", ["Bo other"]),
        (f"Cy left\n{ANNS}", ["whose"]),
        ("\u202a+44 7700 900123\u202c: Wordle 2,016 5/6", ["+44 7700 900123"]),
    ],
    ids=lambda value: "" if isinstance(value, str) else "+".join(value),
)
def test_each_result_counts_or_has_its_reason(text, finds):
    chat = read_chat(f"{AT}Di: Hello\n{AT}{text}")
    assert [f"{find.sender} {find.reason}".strip() for find in chat.finds] == finds


@pytest.mark.parametrize(
    "stamp", ["{:%d/%m/%y} 8:15 - ", "[{:%m/%d/%y}, 8:15] ", "{:%Y-%m-%d} 8.15 - "]
)
def test_the_order_of_days_and_months_is_learnt(stamp):
    chat = chat_of(*(("Ann", result(number)) for number in range(1990, 2003)), stamp=stamp)
    finds = read_chat(chat.replace("Wordle 1,995", "Wordle 1,795")).finds
    assert [find.line for find in finds if find.reason] == [26]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"_chat.txt": CHAT})[:-30], "damaged_file"),
        (zipped({"photo.jpg": ""}), "not_one_chat"),
        (zipped({"a.txt": CHAT, "b.txt": CHAT}), "not_one_chat"),
        (zipped({"_chat.txt": CHAT}, zipfile.ZIP_BZIP2), "odd_zip"),
        (zipped({"_chat.txt": " " * (2**20 + 1)}), Said("file_too_large", most=1)),
        (b" " * (2**20 + 1), Said("file_too_large", most=1)),
        (b"\n" * 101, Said("too_many_lines", most_lines=100)),
        (zipped({f"{number}.jpg": "" for number in range(10_001)}), "too_many_files"),
        (
            chat_of(*((f"{n}", "Wordle 1 1/6") for n in range(9))).encode(),
            Said("too_many_senders", most_senders=3),
        ),
        (
            chat_of(*(("Ann", f"Wordle {n} 1/6") for n in range(30))).encode(),
            Said("too_many_results", most_results=20),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_past_a_limit_is_refused_with_its_cause(monkeypatch, data, cause):
    for name, most in {"BYTES": 2**20, "LINES": 100, "SENDERS": 3, "RESULTS": 20}.items():
        monkeypatch.setattr(files if name == "BYTES" else chats, f"MOST_{name}", most)
    with refusal(cause):
        read_chat_file(io.BytesIO(data))
