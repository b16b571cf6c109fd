"""Row entry, which the two solvers share."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from game.pasted.rows import BadRowsError
from game.rules.scoring import Guess, score
from game.words.lists import read_list
from solver.engine.strategy import write_row
from solver.site.word_files import read_word_file
from solver.views.editing import read_grid
from tests.support.saying import Said, refusal, says

PAGES = {"antiwordle": "/antiwordle/", "wordle": "/wordle-solver/"}
each_solver = pytest.mark.parametrize("solver", PAGES)


@each_solver
@pytest.mark.parametrize(
    ("rows", "code", "faulty"),
    [
        (["jumpy:01100", "cat:00000"], "wrong_length", [2]),
        (["<b>é!:00000"], "not_letters", [1]),
        (["jumpy:013"], "bad_colours", [1]),
        ([":01100"], "no_word", [1]),
        (["geese:00100"], "swapped_copies", [1]),
        (["crane:22221"], "no_free_place", [1]),
        (["qajaq:21111"], "no_word_fits", [1]),
        (["crane:10000", "fuzzy:00000", "cloud:00000"], "letter_conflicts", [1, 3]),
        (["crane:20000", "bulky:20000"], "place_conflicts", [1, 2]),
        (["jumpy:10000", "fight:00000", "waxed:00100"], "no_word_fits", [1, 3]),
        (["crane:22222", "cloud:20000"], "row_after_the_end", [1, 2]),
        (["crane:00000", "cloud:22222"], "answer_conflicts", [1, 2]),
        (["fuzzy:00000"] * 61, "too_many_rows", [61]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_names_its_row_and_the_rows_stay(guest, solver, rows, code, faulty):
    response = guest.client.get(f"/api/{solver}/", {"row": rows})
    fault = response.json()
    assert (response.status_code, fault["code"], fault["rows"]) == (400, code, faulty)
    page = guest.get(PAGES[solver], {"row": rows})
    assert fault["error"] in page.text("#results [role=alert]")
    typed = [field["value"] for field in page.all("[name=word]")]
    assert typed == [*(row.split(":")[0] for row in rows), ""]
    assert not page.all("#results table")
    assert page.all("#all-rows[checked]") or page.says("uncoloured", "#results")


@each_solver
def test_the_swap_is_offered(guest, solver):
    page = guest.get(PAGES[solver], {"row": ["jumpy:00000", "geese:00100"]})
    assert page.attribute("#results a", "href").endswith("?row=jumpy:00000&row=geese:01000")


@each_solver
def test_case_and_spaces_do_not_matter(guest, solver):
    assert guest.api(solver, " JUMPY : 01100\r\n") == guest.api(solver, "jumpy:01100")


@pytest.mark.parametrize(
    ("solver", "option", "message"),
    [
        (
            "antiwordle",
            {"rules": "easy"},
            Said("not_a_choice", name="rules", choices="standard, lenient, hard"),
        ),
        ("antiwordle", {"limit": "-1"}, "bad_limit"),
        ("wordle", {"length": "7"}, Said("not_a_choice", name="length", choices="4, 5, 6")),
    ],
)
def test_a_bad_option_is_named(guest, solver, option, message):
    assert says(guest.api(solver, **option)["error"], message)


@each_solver
@pytest.mark.parametrize(
    ("action", "query"),
    [
        ({}, "row=jumpy:01000&row=mufti:00000"),
        ({"cycle": "0-1"}, "row=jumpy:02000&row=mufti:00000"),
        ({"cycle": "2-1"}, "row=jumpy:01000&row=mufti:00000"),
        ({"grid": "no squares", "update": ""}, "row=jumpy:01000&row=mufti:00000"),
        ({"waiting": "mufti"}, "row=jumpy:01000&next=mufti"),
        ({"waiting": "mufti", "confirm": ""}, "row=jumpy:01000&row=mufti:00000"),
        ({"waiting": "mufti", "cycle": "1-0"}, "row=jumpy:01000&row=mufti:10000"),
        ({"remove": "0"}, "row=mufti:00000"),
        (
            {"grid": "⬛🟨🟨⬛⬛\n🟥🟨⬛⬛⬛\n🟥🟥🟥🟥🟥"},
            "row=jumpy:01100&row=mufti:21000&row=:22222",
        ),
    ],
)
def test_the_plain_form_leads_to_the_address(guest, solver, action, query):
    form = {"word": ["Jumpy ", "mufti", ""], "colours": ["01000", "00000", "00000"], **action}
    assert guest.client.get(PAGES[solver], form)["Location"] == f"{PAGES[solver]}?{query}"


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 1,010 4/6*\n\n⬛🟨⬛⬛⬛\n🟩🟩⬛🟨⬛",
        "Antiwordle #12\n7 guesses\n⬛🟨⬛⬛⬛\n🟥🟥⬛🟨⬛\nhttps://example.org",
        "⬜🟦⬜⬜⬜\r\n\r\n🟧🟧⬜🟦⬜\r\n",
        "⬛\ufe0f🟨⬛\ufe0f⬛\ufe0f⬛\ufe0f\n 🟩 🟩 ⬛\ufe0f 🟨 ⬛\ufe0f",
        ":black_large_square::large_yellow_square:" + ":black_large_square:" * 3 + "\n🟩🟩⬛🟨⬛",
        "Wordle 12 4/6 ⬛🟨⬛⬛⬛ 🟩🟩⬛🟨⬛",
        "⬛🟨⬛⬛⬛\n💡⬜⬜⬜⬜\n🟩🟩⬛🟨⬛",
    ],
)
def test_every_kind_of_grid_gives_the_same_rows(text):
    assert list(map(str, read_grid(text, (5, 4, 6)).rows)) == [":01000", ":22010"]


@pytest.mark.parametrize(
    "line",
    [
        "{squares} {WORD}",
        "{word}{squares}",
        "{squares} ||{WORD}|| 245",
        "{squares} >!{word}!< (12 words left)",
        "1. `{WORD}` {squares} skill 85, luck 40",
        "{squares} {spaced}",
    ],
)
@pytest.mark.parametrize("grey", ["⬛", "▫\ufe0f", "⚪", "🟪", "🌚"])
def test_a_grid_may_carry_its_words_and_have_another_grey(line, grey):
    rows = {"fuzzy": "00000", "crane": "01002"}
    text = "\n".join(
        line.format(
            squares="".join([grey, "🟨", "🟩"][int(digit)] for digit in colours),
            word=word,
            WORD=word.upper(),
            spaced=" ".join(word.upper()),
        )
        for word, colours in rows.items()
    )
    grid = read_grid(f"Wordle 12 2/6 🔥\n{text}", (5,))
    assert {row.word: row.colours for row in grid.rows} == rows


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("hello", "no_squares"),
        ("⬛⬛⬛⬛⬛\n⬛", Said("grid_row_length", row=2)),
        ("Daily Quordle 9\n7️⃣🟥\n⬜🟨⬜⬜⬜ ⬜⬜🟩⬜⬜\n🟩🟩🟩🟩🟩 ⬜🟨🟩⬜⬜", "two_grids"),
    ],
)
def test_a_bad_grid_is_named(text, fault):
    with refusal(fault, BadRowsError):
        read_grid(text, (5,))


def test_a_word_file_may_come_from_any_editor(tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes(b"\xef\xbb\xbf# mine\r\nCRANE \r\n\r\nslate\r\n")
    assert read_word_file(str(path)) == ["crane", "slate"]
    path.write_text("crane\nslate,\n")
    with pytest.raises(ImproperlyConfigured, match="line 2"):
        read_word_file(str(path))


@each_solver
def test_every_suggestion_leads_to_a_row_that_fits(guest, solver):
    links = guest.get(PAGES[solver], {"row": "jumpy:01100"}).all("#words a.word")
    for link in links[:4]:
        page = guest.get(link["href"])
        colours = page.attribute(".waiting [name=colours]", "value")
        assert guest.api(solver, "jumpy:01100", f"{link.text}:{colours}")["possible"]


@each_solver
def test_a_chosen_word_waits_with_only_its_certain_colours_settled(guest, solver):
    page = guest.get(PAGES[solver], {"row": "jumpy:20000", "next": "jokes"})
    assert [tile.text for tile in page.all(".waiting .tile:not(.unsure)")] == ["j"]
    assert page.text("[data-count=possible]") == str(guest.api(solver, "jumpy:20000")["possible"])
    rejected = page.attribute(".waiting a", "href")
    assert "?row=jumpy:20000&rejected=jokes" in rejected
    assert guest.get(rejected).attribute("#undo a", "href").endswith("?row=jumpy:20000&next=jokes")


@each_solver
def test_undo_brings_a_rejected_row_back_with_its_colours(guest, solver):
    page = guest.get(PAGES[solver], {"row": ["jumpy:01100", "mufti:21000"], "rejected": "mucus"})
    page = guest.get(page.attribute("#step-1 a", "href"))
    assert len(page.all("#editor .whole")) == 1
    assert page.attribute("#undo a", "href").endswith(
        "?row=jumpy:01100&row=mufti:21000&rejected=mucus"
    )


@each_solver
def test_a_word_still_waits_while_a_row_above_it_is_at_fault(guest, solver):
    page = guest.get(PAGES[solver], {"row": "geese:00100", "next": "fuzzy"})
    assert page.attribute(".waiting [name=word]", "value") == "fuzzy"
    assert page.attribute("#results a", "href").endswith("?row=geese:01000&next=fuzzy")


@pytest.mark.parametrize(
    ("solver", "typed"),
    [
        ("wordle", "crane 00120"),
        ("wordle", " CRANE bbygb "),
        ("wordle", "crane00120"),
        ("antiwordle", "crane: b b y r b"),
    ],
)
def test_colours_may_be_typed_after_the_word(guest, solver, typed):
    form = {"word": [typed, ""], "colours": ["22000", "00000"], "waiting": "crane"}
    assert guest.client.get(PAGES[solver], form)["Location"].endswith("?row=crane:00120")
    assert guest.api(solver, typed) == guest.api(solver, "crane:00120")


def test_g_is_not_taken_for_a_colour_of_antiwordle(guest):
    page = guest.get(PAGES["antiwordle"], {"word": ["crane ggygg", ""]})
    assert page.says(Said("bad_colours", letter="r"), "#results [role=alert]")


@each_solver
def test_a_word_typed_over_a_waiting_one_has_fresh_colours(guest, solver):
    form = {"word": ["moist", ""], "colours": ["20100", "00000"], "waiting": "crane"}
    assert guest.client.get(PAGES[solver], form)["Location"].endswith("?row=moist:00000")


@each_solver
def test_a_rejected_word_is_not_advised(guest, solver):
    first = guest.api(solver, rank="survival")["suggestions"][0]["word"]
    again = guest.api(solver, rank="survival", rejected=first)["suggestions"]
    assert first not in [entry["word"] for entry in again]


@each_solver
def test_no_slur_is_spelled_out(guest, solver, use_lists):
    first, second, *_ = (word for word in read_list("offensive") if len(word) == 5)
    use_lists([first, second, "vivid"], ["vivid"])
    query = {"row": write_row(Guess("vivid", score("vivid", first))), "rank": "survival"}
    for url in (PAGES[solver], f"/api/{solver}/"):
        page = guest.get(url, query)
        assert page.says("only_offensive")
        assert first not in page.html.lower()


@each_solver
def test_a_row_just_typed_is_asked_for_its_colours(guest, solver):
    page = guest.get(PAGES[solver], {"row": ["jumpy:01100", "mulch:00000"]})
    assert (page.numbers("#step-0 [data-code=check_row]"), page.numbers("#step-0")) == ([1], [1])
    assert (page.says("colour_them", "#step-1"), page.numbers("#step-1")) == (True, [])
    assert (page.all("#step-0 [data-rejects]"), len(page.all("#step-1 [data-rejects]"))) == ([], 1)
    assert page.says("uncoloured", "[role=alert]")
