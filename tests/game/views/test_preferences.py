import pytest

from game.players.models import Layout, Player
from tests.support.saying import Said


def test_preferences_left_out_keep_their_values(guest):
    guest.post("/preferences/", theme="Dark ", hard="on")
    page = guest.post("/preferences/", contrast="on")
    assert page.attribute("html", "data-theme") == "dark"
    assert page.all("html[data-contrast]")
    assert page.says("hard", "#status")


@pytest.mark.parametrize("layout", Layout.values)
def test_every_keyboard_has_every_letter_once(guest, layout):
    keys = [
        key["data-key"] for key in guest.post("/preferences/", keyboard=layout).all("[data-key]")
    ]
    assert sorted(keys) == ["Backspace", "Enter", *"abcdefghijklmnopqrstuvwxyz"]
    first = {"azerty": "az", "dvorak": "py", "alphabetical": "ab"}.get(layout, "qw")
    assert "".join(keys[:2]) == first


def test_a_bad_value_is_named_and_changes_nothing(guest):
    page = guest.post("/preferences/", length=7, hard="on")
    assert page.status == 422
    assert page.says(Said("not_a_choice", name="length", choices="4, 5, 6"))
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    "target", ["//evil.example", "https://evil.example", "/\\evil.example", "game:stats", "/\n/x"]
)
def test_next_never_leaves_the_site(guest, target):
    assert guest.client.post("/preferences/", {"theme": "dark", "next": target})["Location"] == "/"
