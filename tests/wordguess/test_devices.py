"""One guest in several browsers."""

import re
from hashlib import sha256

import pytest
from django.core.management import call_command

from game.groups.views.group import LOST_A_DEVICE
from game.models import Round
from game.players.models import Browser, LinkCode, Player
from game.players.visitors import _LOSSES, Loss
from game.web import limits
from game.web.codes import in_groups
from tests.support.browsing import MISSES, url_of
from tests.support.together import play_daily, set_words, standings, start_group
from wordguess.accounts.device_views import SIGNED_IN

DAY = 24 * 3600
PEARL = url_of("pearl")
OTHER_DEVICE = "main :is([href='/devices/'], [href^='/devices/?'], [action='/devices/new/'])"


@pytest.fixture
def phone(new_browser):
    browser = new_browser()
    browser.win("cloud")
    return browser


@pytest.fixture
def tablet(new_browser, phone):
    browser = new_browser()
    browser.link_to(phone)
    return browser


def played(*browsers):
    return [int(browser.stats()["played"]) for browser in browsers]


def test_both_browsers_become_one_player(phone, guest, clock):
    group, _ = start_group(phone, "Bo")
    results, _ = set_words(guest, "santa")
    play_daily(phone)
    clock.shift(DAY)
    play_daily(guest)
    question = guest.get(phone.post("/devices/new/").attribute("#handout-link", "value"))
    assert question.numbers("#theirs p") == [2, 10, 2026]
    assert all(
        part in question.text("#theirs") for part in ("10 March 2026", "Bo", "The Lovelaces")
    )
    for _ in range(2):
        guest.submit(question, "main form")
    guest.win("pearl")
    for browser in (phone, guest):
        assert (browser.stats()["played"], browser.stats()["daily-streak"]) == ("4", "2")
        assert (standings(browser, group), browser.get(results).status) == ([(1, "Bo", 12)], 200)
        assert browser.get("/devices/").numbers("#browsers h2") == [2]
    assert (Player.objects.count(), len(guest.export()["browsers"])) == (1, 2)


def test_a_code_is_hashed_and_works_once_for_ten_minutes(phone, new_browser, clock):
    def use(code):
        return new_browser().post("/devices/link/", code=code).status

    replaced, code = phone.device_code(), phone.device_code()
    assert code not in str(LinkCode.objects.values())
    assert new_browser().get("/devices/link/", {"code": code}).status == 200
    clock.shift(599)
    assert [use(replaced), use(f" {in_groups(code).lower()}\n"), use(code)] == [422, 200, 422]
    code = phone.device_code()
    clock.shift(600)
    assert (use(code), Player.objects.count()) == (422, 1)


def test_a_code_is_no_use_to_its_own_browser_or_an_account(phone, member, guest):
    code = phone.device_code()
    assert phone.post("/devices/link/", code=code).says("same_record", "[role=alert]")
    assert member.post("/devices/link/", code=code).says(SIGNED_IN, "[role=alert]")
    assert not member.post("/devices/new/").all("[data-code]")
    phone.sign_up()
    assert guest.post("/devices/link/", code=code).status == 422


@pytest.mark.parametrize(
    ("url", "limit"),
    [("/devices/link/", limits.WRONG_DEVICE_CODES), ("/join/", limits.WRONG_JOIN_CODES)],
)
def test_guessing_is_cut_off(phone, guest, settings, tmp_path, url, limit):
    settings.RATE_LIMIT, settings.DATA_DIR = True, tmp_path
    code = phone.device_code()
    for _ in range(limit.times):
        assert guest.get(url, {"code": "BCDFGHJKM"}).status == 422
    assert guest.get(url, {"code": code}).status == 429


def test_the_page_with_the_code_moves_on_once_it_is_used(phone, guest):
    page = phone.post("/devices/new/", next="/stats/")
    poll = page.attribute("[data-polls]", "hx-get")
    assert phone.get(poll).status == 204
    linked = guest.submit(guest.get(page.attribute("#handout-link", "value")), "main form")
    assert (
        linked.response.wsgi_request.resolver_match.view_name,
        phone.get(poll).response["HX-Redirect"],
    ) == ("game:stats", "/stats/")


def test_browsers_that_were_linked_come_along(phone, tablet, guest):
    guest.win("pearl")
    question = tablet.get("/devices/link/", {"code": guest.device_code()})
    assert question.says("others_come_too", "main")
    tablet.submit(question, "main form")
    assert played(phone, tablet, guest) == [2, 2, 2]


def test_an_open_tab_plays_on_after_linking(phone, guest):
    guest.play(PEARL, "eerie")
    tab = guest.get(PEARL)
    guest.link_to(phone)
    assert guest.submit(tab, "#guess-form", guess="pearl").stats["played"] == "2"


@pytest.mark.parametrize("order", [1, -1])
def test_unlinking_the_others(phone, tablet, guest, order):
    kept, other = (phone, tablet)[::order]
    code, tab = other.device_code(), other.get(PEARL)
    kept.post("/devices/unlink-others/")
    assert other.submit(tab, "#guess-form", guess="pearl").status == 403
    assert guest.post("/devices/link/", code=code).status == 422
    kept.win("pearl")
    assert played(kept, other) == [2, 0]
    assert other.get("/").attribute("#absence", "data-absence") == "unlinked"
    assert not other.link_to(kept).all("#absence")
    assert played(kept, other) == [2, 2]


@pytest.mark.parametrize("order", [1, -1])
def test_unlinking_this_one_warns_truly_when_it_is_the_last(phone, tablet, order):
    first, last = (phone, tablet)[::order]
    questions = [browser.get("/devices/unlink/") for browser in (first, last)]
    assert not any(question.all("[role=alert]") for question in questions)
    assert not first.submit(questions[0], "main form").all("#absence")
    warning = last.submit(questions[1], "main form")
    assert warning.says("last_browser", "[role=alert]")
    assert played(first, last) == [0, 1]
    last.submit(warning, "main form")
    assert played(last) == [0]


def test_a_browser_whose_cookie_has_run_out_is_not_counted(phone, tablet, clock):
    clock.shift(399 * DAY)
    tablet.win("pearl")
    clock.shift(4 * DAY)
    assert tablet.get("/devices/unlink/").says("last_browser", "[role=alert]")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("way", ["sign_up", "sign_in"])
def test_an_account_takes_the_record_and_the_others_are_asked_to_sign_in(
    phone, tablet, member, order, way
):
    one, other = (phone, tablet)[::order]
    getattr(one, way)()
    assert played(one, other) == [1, 0]
    other.win("pearl")
    assert other.get("/").all("#absence[data-absence=in-account] [href^='/accounts/login/']")
    assert played(one) == [1]
    other.sign_in("Grace" if way == "sign_up" else "Ada")
    assert (played(one, other), Browser.objects.filter(player__user=None).count()) == ([2, 2], 0)
    assert not one.post("/accounts/logout/").all("#absence")


def test_nobody_is_asked_to_sign_in_to_a_deleted_account(phone, tablet):
    phone.sign_up()
    assert tablet.get("/").all("#absence")
    phone.post("/accounts/delete/", password="correct horse")
    assert not tablet.get("/").all("#absence")


def test_a_notice_can_be_dismissed(phone, tablet):
    phone.sign_up()
    assert not tablet.submit(tablet.get("/stats/"), "#absence").all("#absence")


def test_deleting_on_one_says_that_it_is_for_all(phone, tablet):
    assert tablet.get("/accounts/delete-record/").numbers("[data-code=all_browsers]") == [2]
    tablet.post("/accounts/delete-record/")
    assert (played(phone), Browser.objects.count()) == ([0], 0)


@pytest.mark.parametrize("order", [1, -1])
def test_pruning_goes_by_the_latest_browser(phone, tablet, clock, order):
    regular = (phone, tablet)[::order][0]
    clock.shift(399 * DAY)
    assert "guest" in regular.get("/").response.cookies
    regular.win("pearl")
    clock.shift(399 * DAY)
    call_command("prune")
    assert played(regular) == [2]
    clock.shift(404 * DAY)
    call_command("prune")
    assert not any(model.objects.exists() for model in (Round, Browser, LinkCode))


@pytest.mark.parametrize("gives_the_code", [True, False])
def test_a_guest_known_only_by_a_session_links_and_is_unlinked(phone, guest, gives_the_code):
    """As the migration leaves one of the first release's."""
    del phone.client.cookies["guest"]
    session = phone.client.session
    session["guest"] = Player.objects.get().pk
    session.save()
    Browser.objects.update(key=sha256(session.session_key.encode()).hexdigest())
    guest.link_to(phone) if gives_the_code else phone.link_to(guest)
    assert played(phone, guest) == [1, 1]
    assert not phone.get("/").all("#absence")
    guest.post("/devices/unlink-others/")
    assert played(phone, guest) == [0, 1]


def test_it_is_offered_where_it_is_needed(phone, guest, member):
    group, invite = start_group(phone, "Bo")
    member.post(invite, nickname="Ada")
    for url in ("/accounts/", "/accounts/signup/", "/stats/", group):
        assert phone.get(url).all(OTHER_DEVICE)
    assert not member.get(group).all(OTHER_DEVICE)
    for page in (guest.get(group), guest.post(invite, nickname="bo")):
        assert page.says(LOST_A_DEVICE, "main") or page.says("ask_the_owner", "main")
        form = guest.get(page.attribute("main a[href^='/devices/link/']", "href"))
    onward = form.attribute("main [name=next]", "value")
    linked = guest.post("/devices/link/", code=phone.device_code(), next=onward)
    assert linked.text(".standings .own") == "1 Bo 0"


@pytest.mark.parametrize("other", [["crane"], MISSES])
@pytest.mark.parametrize("way", [1, -1])
def test_linking_keeps_the_points_of_a_daily_that_was_begun_on_both(phone, guest, other, way):
    group, _ = start_group(phone, "Bo")
    guest.play("/daily/5/2026-03-10/", *other)
    play_daily(phone, misses=1)
    first, second = (guest, phone)[::way]
    first.link_to(second)
    assert standings(guest, group) == [(1, "Bo", 5)]


def test_one_browser_is_unlinked_and_the_rest_stay(phone, tablet, guest, clock):
    guest.link_to(phone)
    clock.shift(3 * DAY)
    guest.get("/")
    lines = tablet.get("/devices/").all("#browsers li")
    used = [line.select_one("small").text.partition(" ·")[0] for line in lines]
    assert [re.findall(r"\d+ \w+ \d+", one) for one in used] == [["10 Mar 2026"], [], []]
    for _ in range(2):
        tablet.post("/devices/unlink-others/", browser=lines[0].select_one("button")["value"])
    assert played(phone, tablet, guest) == [0, 1, 1]


def test_a_browser_that_is_linked_again_by_its_own_code_is_no_longer_unlinked(phone, tablet):
    phone.post("/devices/unlink-others/")
    assert tablet.get("/stats/").all("#absence")
    phone.link_to(tablet)
    assert (tablet.get("/stats/").all("#absence"), played(phone, tablet)) == ([], [1, 1])


def test_signing_up_says_what_becomes_of_the_other_browsers(phone, tablet):
    tab = tablet.get(PEARL)
    assert phone.get("/accounts/signup/").says("others_sign_in", "main")
    phone.sign_up()
    assert tablet.submit(tab, "#guess-form", guess="crane").says(_LOSSES[Loss.IN_ACCOUNT], "main")


def test_a_groups_code_in_the_wrong_box_still_leads_to_the_group(phone, guest):
    code = phone.get(start_group(phone)[0]).attribute("[data-join-code]", "data-join-code")
    page = guest.get("/devices/link/", {"code": code})
    assert (page.text("h1 bdi"), len(page.all("main [name=nickname]"))) == ("The Lovelaces", 1)
