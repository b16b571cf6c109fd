"""Long runs of a few characters, in every reader and every field. A benchmark times them."""

import io
import json
import random
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import RefusedError
from game.transfer.reading import read_file
from tests.released import RELEASED
from tests.support import inputs
from tests.support.inputs import RUNS, SIGNS, run_of

pytestmark = pytest.mark.slow

PIECES = st.sampled_from(RUNS) | st.lists(st.sampled_from(SIGNS), min_size=2, max_size=4).map(
    "".join
)


@pytest.fixture
def normalised(monkeypatch):
    """The lengths of the texts that were normalised, which takes quadratic time."""
    lengths, normalize = [0], unicodedata.normalize

    def noting(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", noting)
    return lengths


@pytest.mark.parametrize("read", inputs.readers(), ids=lambda read: read.__name__)
@given(piece=PIECES, share=st.sampled_from([0.5, 1]))
@settings(max_examples=15)
def test_a_reader_takes_any_run_up_to_its_limit_and_none_past_it(read, piece, share, normalised):
    with suppress(read.refusal):
        read(run_of(piece, int(share * read.longest)))
    assert max(normalised) <= 1
    with pytest.raises(read.refusal, match=f"the most is {read.longest:,}"):
        read(run_of(piece, read.longest + 1))


def test_every_field_takes_any_run_and_every_route_a_huge_id(member, guest, settings, normalised):
    settings.SENDS_MAIL = True
    dice, urls = random.Random(1), inputs.addresses(member)
    fields = [(member, field) for field in inputs.fields(member, urls)]
    for_guests = [url for url in urls if url.startswith(("/accounts/", "/devices/"))]
    fields += [(guest, field) for field in inputs.fields(guest, for_guests)]
    assert {"words", "grid", "nickname", "password1", "wins_6", "rank"} <= {
        f.name for _, f in fields
    }
    for browser, field in fields:
        pieces = ("\u0301\u0316", dice.choice(RUNS))
        text = "".join(run_of(piece, field.longest(piece) // 2) for piece in pieces)
        status = field.send(browser, text).status_code
        assert status < 500, field
        assert status not in (413, 414), field
        assert max(normalised) <= 1000, field
    for url in urls:
        steps = url.split("/")
        for at in [at for at, step in enumerate(steps) if step.isdecimal()]:
            huge = "/".join([*steps[:at], str(2**63), *steps[at + 1 :]])
            assert member.client.get(huge).status_code < 500, huge
            assert member.client.post(huge).status_code < 500, huge


def texts_in(value):
    """Each as its holder and its key there."""
    for key in value if isinstance(value, dict) else range(len(value)):
        if isinstance(value[key], str):
            yield value, key
        elif isinstance(value[key], dict | list):
            yield from texts_in(value[key])


@pytest.mark.parametrize("length", [5000, 80_000])
def test_every_text_of_an_export_takes_any_run(clock, normalised, length):
    clock.move_to("2027-01-01")
    export, dice = json.loads((RELEASED / "export-2.json").read_bytes()), random.Random(length)
    for holder, key in list(texts_in(export)):
        for piece in ("\u0301\u0316", dice.choice(RUNS)):
            was, holder[key] = holder[key], run_of(piece, length)
            with (
                pytest.raises(RefusedError, match="too long")
                if length > 5000
                else suppress(RefusedError)
            ):
                read_file(io.BytesIO(json.dumps(export).encode()))
            holder[key] = was
            assert max(normalised) <= 1000, key


def test_a_list_of_hyphens_is_refused_by_its_length_and_stays_typed(guest):
    page = guest.post("/words/new/", words=(typed := run_of("-", 64_002)))
    assert (page.status, page.text("textarea")) == (422, typed)
    assert page.text("[role=alert]") == "That is 64,002 characters, and the most is 10,000."


def test_a_long_query_is_refused_on_any_server(guest):
    assert guest.client.get("/review/", {"guesses": "a" * 9000}).status_code == 414
