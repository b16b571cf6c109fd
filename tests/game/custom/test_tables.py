"""A list that is a table, pasted or sent as a file."""

import csv

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from game.custom.drafts import WHICH_COLUMNS
from game.custom.forms import NO_TEXT_FILE
from game.custom.models import WordSet
from tests.support.saying import Said
from tests.support.times import zipped
from tests.support.together import mend, set_words

TABLE = "Word;Clue\r\ncafé;it’s for coffee\r\nowl;a bird\r\n"


def send(browser, data, **fields):
    return browser.post("/words/new/", file=SimpleUploadedFile("list.csv", data), **fields)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_if_it_were_pasted(guest, encoding):
    page = send(guest, TABLE.encode(encoding), check="on")
    assert (page.status, page.text("#table tbody tr")) == (200, "1 Word Clue")
    mend(guest, page)
    assert WordSet.objects.get().items == [("café", "it’s for coffee"), ("owl", "a bird")]


@pytest.mark.parametrize(
    ("data", "words", "cause"),
    [
        (zipped({"xl/workbook.xml": ""}), "", NO_TEXT_FILE),
        (b"", "", "empty"),
        (b"owl " * 20_000, "", Said("file_too_large", most=64)),
        (b"owl", "hen", "file_and_words"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_says_why(guest, data, words, cause):
    page = send(guest, data, words=words)
    assert (page.status, page.says(cause, "[role=alert]")) == (422, True)


def test_other_columns_are_shown_before_they_are_stored(guest):
    page = guest.post("/words/new/", words="ours\ttheirs\ncat\tgato\nsun\tsol", title="Pets")
    assert (page.status, page.says(WHICH_COLUMNS, "[role=alert]")) == (422, True)
    chosen = mend(guest, page, word_column=1, clue_column=0, first_row=1, language="es")
    assert (chosen.status, WordSet.objects.count()) == (200, 0)
    assert mend(guest, chosen, clue_1="the sun").text("h1 bdi") == "Pets"
    assert WordSet.objects.get().items == [("gato", "cat"), ("sol", "the sun")]


def test_a_table_that_is_added_to_a_set_leaves_its_words(guest):
    url, _ = set_words(guest, "horse")
    page = mend(guest, guest.get(url + "edit/"), words="Word,Clue\ncat,gato")
    mend(guest, mend(guest, page, word_column=1, clue_column=-1))
    assert WordSet.objects.get().items == [("horse", ""), ("gato", "")]


def test_both_sheets_open_where_the_separator_is_a_semicolon(member, guest):
    url, link = set_words(member, "horse")
    guest.post(link + "1/join/", display_name="Tim,=1+1")
    guest.play(link + "1/", "horse")
    member.win("pearl")
    for address in (url + "results.csv", "/accounts/history.csv"):
        commas, semicolons = (
            member.client.get(address, query).getvalue().decode("utf-8-sig").splitlines()
            for query in ({}, {"separator": "semicolon"})
        )
        assert list(csv.reader(semicolons, delimiter=";")) == list(csv.reader(commas))
        assert not any(cell.startswith("=") for row in csv.reader(semicolons) for cell in row)
    assert "separator=semicolon" in member.get(url).attribute("#semicolons", "href")


def test_another_column_of_clues_keeps_the_mended_words(guest):
    page = guest.post("/words/new/", words="Word,Clue,Notes\ncta,a pet,purrs", check="on")
    mend(guest, mend(guest, page, word_0="cat", clue_column=2))
    assert WordSet.objects.get().items == [("cat", "purrs")]
