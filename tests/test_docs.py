"""Fails when the docs drift from the code."""

import json
import re
from pathlib import Path

import pytest
from django.core.management import get_commands

from game.web import limits
from wordguess.hosting import variables

ROOT = Path(__file__).parents[1]


def doc(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def json_example(name):
    return json.loads(re.search(r"```json\n(.*?)```", doc(name), re.S)[1])


def test_every_setting_is_documented():
    read = re.findall(r'env\.\w+\("(\w+)"', (ROOT / "wordguess/settings.py").read_text())
    assert set(re.findall(r"^\| `([A-Z_]+)` \|", doc("configuration"), re.M)) == set(read)
    assert set(read) == set(variables.NAMES)


def test_every_command_is_documented():
    own = [
        name
        for name, app in get_commands().items()
        if app.startswith(("wordguess", "game", "solver"))
    ]
    assert len(own) > 5
    assert [name for name in own if f"`{name}" not in doc("configuration")] == []


def test_every_rate_limit_is_stated():
    stated = re.findall(
        r"^\| (.+) \| ([\d,]+) (an hour|a minute|in 10 minutes) \|", doc("hosting"), re.M
    )
    seconds = {"an hour": 3600, "a minute": 60, "in 10 minutes": 600}
    assert {
        (what.lower(), int(times.replace(",", "")), seconds[period])
        for what, times, period in stated
    } == {
        (re.sub(r"^Too many |( from your network)?\.$", "", limit.refusal.english), *limit[1:])
        for limit in vars(limits).values()
        if isinstance(limit, limits.Limit)
    }


def test_the_api_example_is_what_the_api_says(guest):
    assert guest.api("antiwordle", "jumpy:01100", limit=1) == json_example("api")


def test_the_export_example_imports(guest):
    assert "Imported 1 round." in guest.upload(json_example("data")).text()
    assert guest.export()["rounds"] == json_example("data")["rounds"]
    assert guest.export()["preferences"] == json_example("data")["preferences"]


@pytest.mark.parametrize(
    "source",
    [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))],
    ids=lambda source: source.name,
)
def test_links_lead_somewhere(source):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", source.read_text("utf-8")):
        target = source.parent / path if path else source
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
