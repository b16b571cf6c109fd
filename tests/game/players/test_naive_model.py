"""Random lives of three browsers, beside a model that calls none of the site's code.

No round changes its person, and no point that was earned goes.
"""

import random
from collections import defaultdict

import pytest

from tests.support.browsing import MISSES
from tests.support.together import member_url, play_daily, set_words, sheet, standings, start_group

DAY = 24 * 3600
PUPILS = ["Ann", "Bo", "Cy", "Di"]


class Record:
    def __init__(self):
        self.account = None
        self.days_seen = set()
        # By day: when its first result was earned, and its points.
        self.earned = {}


class World:
    def __init__(self, teacher, new_browser, clock, dice):
        self.teacher, self.clock, self.dice = teacher, clock, dice
        self.browsers = [new_browser() for _ in range(3)]
        self.records = {browser: Record() for browser in self.browsers}
        self.group, self.invite = start_group(teacher)
        self.sets = [set_words(teacher, words) for words in ("horse sheep", "goose mouse")]
        self.day = self.steps = 0
        # By a set's link and a pupil.
        self.guesses, self.digits = defaultdict(list), {}
        for number, browser in enumerate(self.browsers):
            browser.post(self.invite, nickname=f"Seat {number}")

    def hand_over(self, browser, other):
        (_, link), name = self.dice.choice(self.sets), self.dice.choice(PUPILS)
        browser.get(link)
        page = browser.post(link + "next-player/", display_name=name)
        if way_on := page.all("#that-is-me"):
            browser.post(way_on[0]["href"], digits=self.digits[link, name])
        else:
            self.digits[link, name] = page.attribute("[data-digits]", "data-digits")
        board, own = browser.get(link + "1/"), self.guesses[link, name]
        assert [row[:5] for row in board.rows] == own
        if len(own) < 5:
            own.append(self.dice.choice([word for word in MISSES if word not in own]))
            assert browser.submit(board, "#guess-form", guess=own[-1]).status == 200
        if all(map(self.is_alone, self.browsers)):
            assert self.pupils_in(browser) == {name}
        elif self.is_alone(browser):  # Their rounds may stay in an account, or a linked record.
            assert self.pupils_in(browser) <= {name}

    def win_the_daily(self, browser, other):
        record, misses = self.records[browser], self.dice.randrange(6)
        if self.day not in record.days_seen:
            play_daily(browser, misses)
            record.days_seen.add(self.day)
            record.earned[self.day] = (self.steps, 6 - misses)

    def begin_the_daily(self, browser, other):
        if self.day not in self.records[browser].days_seen:
            browser.play(browser.get("/daily/5/").board_url, "fuzzy")
            self.records[browser].days_seen.add(self.day)

    def sleep(self, browser, other):
        self.clock.shift(DAY)
        self.day += 1

    def link(self, browser, other):
        if not (self.records[browser].account or self.records[other].account):
            self.merge(browser, other, lambda: browser.link_to(other))

    def sign_in(self, browser, other):
        if self.is_alone(browser) and self.is_alone(other):
            other.sign_up(f"user{self.steps}")
            self.records[other].account = f"user{self.steps}"
        if self.is_alone(browser) and (account := self.records[other].account):
            self.merge(browser, other, lambda: browser.sign_in(account))

    def take_an_import(self, browser, other):
        browser.upload(other.export())
        self.records[browser].days_seen |= self.records[other].days_seen

    def go_and_return(self, browser, other):
        (seat,) = browser.export()["groups"]
        if self.dice.random() < 0.5:
            browser.post(self.group + "leave/")
        else:
            self.teacher.post(member_url(self.group, seat["nickname"]) + "remove/")
        browser.post(self.invite, nickname=seat["nickname"])

    def merge(self, browser, other, act):
        gone, kept = self.records[browser], self.records[other]
        held = self.pupils_in(browser) | self.pupils_in(other)
        act()
        assert self.pupils_in(other) <= held
        kept.days_seen |= gone.days_seen
        for day, result in gone.earned.items():
            kept.earned[day] = min(result, kept.earned.get(day, result))
        self.records = {one: kept if its is gone else its for one, its in self.records.items()}

    def is_alone(self, browser):
        record = self.records[browser]
        return not record.account and list(self.records.values()).count(record) == 1

    def pupils_in(self, browser):
        return {entry["entrant"] for entry in browser.export()["set_rounds"]}

    def check(self):
        table = standings(self.teacher, self.group, "all")
        totals = [
            sum(points for _, points in one.earned.values()) for one in {*self.records.values()}
        ]
        assert sorted(points for _, name, points in table if name != "Ada") == sorted(totals)
        shown = {
            (link, row["player"]): row["guesses"].split()
            for url, link in self.sets
            for row in sheet(self.teacher, url)
        }
        assert shown == self.guesses


STEPS = {
    World.hand_over: 8,
    World.win_the_daily: 5,
    World.begin_the_daily: 2,
    World.sleep: 2,
    World.link: 1,
    World.sign_in: 1,
    World.take_an_import: 2,
    World.go_and_return: 2,
}


@pytest.mark.parametrize("seed", range(2))
def test_no_round_changes_its_person_and_no_point_goes(member, new_browser, clock, seed):
    dice = random.Random(seed)
    world = World(member, new_browser, clock, dice)
    for step in dice.choices(list(STEPS), list(STEPS.values()), k=30):
        world.steps += 1
        step(world, *dice.sample(world.browsers, 2))
        world.check()
