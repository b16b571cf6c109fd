"""Random runs of taps, edits, failures and slow replies on a solver's page, against a model."""

import random
import re
from collections import Counter
from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client
from playwright.sync_api import Error, expect

from game.rules.scoring import score
from solver.site import searches

WORDS = ["crane", "crate", "fuzzy", "moist", "geese", "jumpy", "vivid"]
SCREEN = """() => [...document.querySelectorAll("#editor li")].slice(0, -1).map((row) => [
  row.querySelector("[name=word]").value.trim(),
  row.matches(".waiting") ? null : [...row.querySelectorAll(".tile")]
    .map((tile) => ["sunk", "loose", "seated"].findIndex((look) => tile.matches(`.${look}`)))
    .join(""),
])"""


class Run:
    """`rows` is what the player has entered. A waiting word has None for its colours."""

    def __init__(self, page, solver, seed):
        self.page, self.solver, self.random = page, solver, random.Random(seed)
        self.rows, self.rejected, self.is_hard, self.held = [], set(), False, []
        self.answers = Counter()
        page.clock.install()
        page.route(
            re.compile(rf"{urlsplit(page.url).path}\?"), lambda route: self.held.append(route)
        )

    def row(self, index):
        return self.page.locator("#editor li").nth(index)

    def press(self, locator):
        """As from a keyboard: the guard against double taps has tests of its own."""
        self.once_drawn(locator, "element.click()")

    def once_drawn(self, locator, script):
        """A reply may replace the element between finding it and using it."""
        on_the_page = f"element => element.isConnected && [(() => {{ {script} }})()]"
        while not (done := locator.first.evaluate(on_the_page)):
            pass
        return done[0]

    def any_row(self):
        return self.random.randrange(len(self.rows))

    @property
    def is_waiting(self):
        return bool(self.rows) and self.rows[-1][1] is None

    def type_a_row(self):
        if len(self.rows) >= 4:  # More would fold away.
            return
        word = self.random.choice(WORDS)
        colours = "".join(str(mark.value) for mark in score(word, "mound"))
        index = len(self.rows) - self.is_waiting
        self.row(index).locator("[name=word]").fill(f"{word} {colours}")
        self.page.keyboard.press("Enter")
        self.rows[index:] = [[word, colours]]

    def mend_a_word(self):
        if played := len(self.rows) - self.is_waiting:
            index, word = self.random.randrange(played), self.random.choice(WORDS)
            field = self.row(index).locator("[name=word]")
            field.fill(word[:3])
            self.let_time_pass()
            field.fill(word)
            self.rows[index][0] = word

    def tap_a_tile(self):
        if self.rows:
            index, place = self.any_row(), self.random.randrange(5)
            shown = self.once_drawn(
                self.row(index),
                f"""const before = element.querySelector("[name=colours]").value;
                element.querySelectorAll(".tile")[{place}].click();
                return before;""",
            )
            colours = list(self.rows[index][1] or shown)
            colours[place] = str((int(colours[place]) + 1) % 3)
            self.rows[index][1] = "".join(colours)

    def remove_a_row(self):
        if self.rows:
            index = self.any_row()
            self.press(self.row(index).locator("[name=remove]"))
            del self.rows[index]

    def switch_the_rules(self):
        self.is_hard = not self.is_hard
        rules = "#rules-hard" if self.is_hard else "#rules-standard"
        self.press(self.page.locator("#hard" if self.solver == "wordle" else rules))

    def take_the_pick(self):
        self.settle()
        if (pick := self.page.locator("[data-pick]")).count():
            self.rows[len(self.rows) - self.is_waiting :] = [[pick.text_content(), None]]
            self.press(pick)

    def reject_the_last_row(self):
        self.settle()
        if (link := self.page.locator(".step [data-rejects]")).count():
            row, was_rejected = self.rows.pop(), set(self.rejected)
            self.rejected.add(row[0])
            self.press(link)
            self.settle(after_a_link=True)
            if self.random.random() < 0.6:
                self.rows.append(row)
                self.rejected = was_rejected - {row[0]}
                self.press(self.page.locator("#undo a"))
                self.settle(after_a_link=True)

    def let_time_pass(self):
        self.page.clock.run_for(self.random.choice([0, 400, 2500]))
        self.page.wait_for_timeout(15)
        self.random.shuffle(self.held)
        for _ in range(self.random.randint(0, len(self.held))):
            self.answer(self.held.pop(), self.random.choice(["well", "well", "busy", "fail"]))

    def answer(self, route, how):
        request = route.request
        self.answers[how] += 1
        try:
            if how == "fail":
                route.fulfill(status=500)
            elif how == "busy":  # This process's queue has no places.
                headers = {name: text for name, text in request.headers.items() if "hx-" in name}
                reply = Client().get(request.url, headers=headers)
                route.fulfill(body=reply.content, headers=dict(reply.headers))
            else:
                route.continue_()
        except Error:
            pass  # The page has dropped the request.

    def settle(self, after_a_link=False):
        """With every reply let through, the address and the advice are for the rows on screen."""
        unsettled = self.page.locator(".stale, .htmx-request, #results [hx-trigger]")
        retry = self.page.locator("#failure:not([hidden]) button")
        for _ in range(600):
            if not (after_a_link or self.held or unsettled.count()):
                break
            after_a_link = False
            if not self.page.locator(".htmx-request").count():
                retry.evaluate_all("buttons => buttons[0]?.click()")
            self.page.clock.run_for(0 if self.page.locator(".htmx-request").count() else 2500)
            self.page.wait_for_timeout(30)
            while self.held:
                self.answer(self.held.pop(0), "well")
        expect(unsettled).to_have_count(0)
        asked = {
            "row": [f"{word}:{colours}" for word, colours in self.rows if colours],
            "next": [word for word, colours in self.rows if not colours],
            "rejected": sorted(self.rejected),
        }
        address = parse_qs(urlsplit(self.page.url).query)
        assert self.page.evaluate(SCREEN) == self.rows
        address["rejected"] = sorted({*address.get("rejected", [])})
        assert {name: address.get(name, []) for name in asked} == asked
        assert ("hard" in address or "rules" in address) == self.is_hard
        api = f"/api/{self.solver}/?{urlsplit(self.page.url).query}"
        advice = self.page.request.get(api).json()
        picks = self.page.locator("[data-pick]").all_text_contents()
        assert picks == [advice["pick"]] if advice.get("pick") else not picks
        assert advice.get("error", "") in self.page.locator("#results").text_content()


@pytest.mark.parametrize(
    ("solver", "url"), [("antiwordle", "/antiwordle/"), ("wordle", "/wordle-solver/")]
)
def test_the_page_always_ends_as_the_model_does(open_page, monkeypatch, solver, url):
    monkeypatch.setattr(searches.QUEUE, "places", 0)
    monkeypatch.setattr(searches, "peek", lambda key: None)
    page = open_page(f"{url}?pool=everyday")
    run = Run(page, solver, seed=0)
    steps = [run.type_a_row, run.mend_a_word, run.tap_a_tile, run.remove_a_row]
    steps += [run.remove_a_row, run.take_the_pick, run.take_the_pick]
    for step in run.random.choices([*steps, run.reject_the_last_row, run.switch_the_rules], k=40):
        step()
        run.let_time_pass()
        assert page.evaluate(SCREEN) == run.rows, step.__name__
    run.settle()
    assert set(run.answers) == {"well", "busy", "fail"}
