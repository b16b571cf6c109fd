import pytest

from game.models import Round
from game.sharing.invitations import DEAD_CHALLENGE, NO_CHALLENGE
from tests.support.browsing import url_of
from tests.support.saying import Said, says

PEARL = url_of("pearl")
NUMBER = PEARL.split("/")[3]


def share(page, part):
    return page.attribute("#share-text", f"data-{part}")


def test_the_result_has_marks_and_no_letters(guest):
    guest.post("/preferences/", hard="on")
    page = guest.play(PEARL, "eerie", "?", "pearl")
    assert share(page, "grid").splitlines() == [
        f"Word Guess No. {NUMBER} · 5 letters · 3/6* · hard mode · 1 hint",
        "⬛🟩🟨⬛⬛",
        "💡⬜⬜⬜⬜",
        "🟩🟩🟩🟩🟩",
    ]
    assert share(page, "plain").splitlines()[:3] == [
        f"Word Guess No. {NUMBER}, 5 letters, solved in 3 of 6 tries, hard mode, 1 hint.",
        "Row 1: 1 seated, 1 loose, 3 sunk.",
        "Row 2: a hint for place 1.",
    ]
    assert share(page, "link") == f"http://testserver{PEARL}"


def test_the_grid_takes_the_players_palette(guest):
    guest.post("/preferences/", contrast="on")
    assert "⬛🟧🟦⬛⬛" in share(guest.play(PEARL, "eerie", "pearl"), "grid")


def test_a_dailys_number_goes_up_by_one_each_day(guest):
    for day, number in (("01-01", 1), ("03-09", 68), ("03-10", 69)):
        page = guest.post(f"/daily/5/2026-{day}/give-up/")
        assert share(page, "grid") == f"Word Guess day {number} · 5 letters · X/6"


@pytest.fixture
def challenge(member):
    member.post("/preferences/", display_name="Ada")
    return share(member.play(PEARL, "eerie", "pearl"), "challenge-link")


def test_a_friend_sees_colours_and_then_letters(guest, challenge):
    page = guest.get(challenge)
    assert len(page.all("#rival .seated")) == 6
    assert says(
        page.attribute("[property='og:description']", "content"),
        Said("dare", name="Ada", score="2/6"),
    )
    guest.htmx(page.attribute("#guess-form", "action"), guess="crane", row=0)
    for open_page in (page, guest.get("/"), guest.htmx(PEARL + "guess/", guess="x", row=0)):
        assert open_page.text("#rival") == "Ada 2/6 · 0:00"
        assert "eerie" not in open_page.html.lower()
        assert "pearl" not in open_page.html.lower()
    page = guest.play(PEARL, "fuzzy", "pearl")
    assert (
        page.text("#rival").removeprefix(page.text("#rival .own b"))
        == " 3/6 · 0:00 Ada 2/6 · 0:00 e e r i e p e a r l"
    )
    assert page.says(Said("rival_wins", name="Ada"), "#end")


def test_a_friend_who_finished_earlier_sees_both_boards(guest, challenge):
    guest.win("pearl")
    assert "e e r i e" in guest.get(challenge).text("#rival")


def test_a_token_shows_nothing_on_another_word(guest, challenge):
    guest.win("cloud")
    assert guest.get(f"{url_of('cloud')}?{challenge.split('?')[1]}").text("#rival") == ""


def test_an_open_rounds_token_shows_nothing(guest, member):
    member.play(PEARL, "eerie")
    assert guest.get(f"{PEARL}?challenge={Round.objects.get().token}").text("#rival") == ""


def test_a_bad_or_deleted_token_is_still_a_word_link(guest, member, challenge):
    member.user.delete()
    for link in (challenge, PEARL + "?challenge=%3Cb%3E"):
        page = guest.get(link)
        assert (page.status, page.state, page.text("#rival")) == (200, "open", "")
        assert page.says(DEAD_CHALLENGE, "#message")


@pytest.mark.parametrize("moves", [[], ["crane"], ["pearl"]])
def test_a_challenge_is_shown_or_said_to_be_gone_and_never_both(guest, challenge, moves):
    action = guest.get(challenge).attribute("#guess-form", "action")
    for move in moves:
        guest.htmx(action, guess=move, row=0)
    cut_short, unknown = guest.get(challenge[:-3]), guest.get(challenge[:-16] + "x" * 16)
    assert ("Ada" in cut_short.text("#rival"), cut_short.text("#message")) == (True, "")
    assert (
        unknown.text("#rival"),
        unknown.says(NO_CHALLENGE if moves == ["pearl"] else DEAD_CHALLENGE, "#message"),
    ) == ("", True)


def test_a_name_stays_text(guest, member, challenge):
    name = '"><script>x</script>'
    member.post("/preferences/", display_name=name)
    page = guest.get(challenge)
    assert page.text("#rival b") == name
    assert "<script>x" not in page.html


def test_giving_up_keeps_the_challenge(guest, challenge):
    guest.play(PEARL, "crane")
    give_up = guest.get(challenge).attribute("#give-up form", "action")
    assert "e e r i e" in guest.post(give_up).text("#rival")


def test_a_challenge_opens_with_one_card(guest, challenge):
    page = guest.get(challenge)
    assert ("Ada" in page.text("#intro [data-code=challenge]"), page.text("#message")) == (True, "")


def test_a_link_shows_only_the_name_that_its_sender_chose(guest, new_browser):
    link = share(guest.win("pearl"), "challenge-link")
    guest.sign_up("Grace")
    assert "Grace" not in new_browser().get(link).html
    guest.post("/preferences/", display_name="  Amazing \t G ")
    assert new_browser().get(link).text("#rival b") == "Amazing G"
    guest.post("/preferences/", display_name="")
    assert new_browser().get(link).says("a_friend", "#rival b")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("x" * 99, "name_too_long"), ("a\u202eb", "invisible_characters"), ("Mr Wog", "refused_word")],
)
def test_a_bad_name_is_explained_and_stays_typed(guest, name, cause):
    page = guest.post("/preferences/", display_name=name)
    assert page.says(cause, "#name [role=alert]")
    assert page.attribute("[name=display_name][autofocus]", "value") == name


def test_choosing_a_name_leads_back_to_the_round_ready_to_share(guest, challenge):
    ending = guest.win("pearl")
    for page in (ending, guest.get(challenge)):
        form = guest.get(page.attribute("#share a", "href"))
        form = guest.submit(form, "#preferences", theme="dark")
        form = guest.submit(form, "#name", display_name="x" * 99)
        saved = guest.submit(form, "#name", display_name="Bo")
        assert saved.says(Said("renamed", name="Bo"), "#message")
        for back in (saved, guest.get(form.attribute("main a.primary", "href"))):
            assert (back.rows, back.text("#share[open] a")) == (page.rows, "Bo")
            assert back.all("#rival .row") == page.all("#rival .row")


def test_a_name_saved_with_no_round_to_return_to_stays_in_view(guest):
    page = guest.submit(guest.get("/preferences/"), "#name", display_name="Bo")
    assert page.response.redirect_chain == [("/preferences/#name", 302)]
    assert page.all("[role=status]") == page.all("#name [role=status]") != []


def test_a_replay_is_marked_and_wins_nothing(guest, member):
    member.lose("pearl")
    member.post(PEARL + "again/")
    ending = member.win("pearl")
    assert "replay" in share(ending, "grid")
    assert "replay" in guest.get(share(ending, "challenge-link")).text("#rival")
    guest.get(share(ending, "challenge-link"))
    guest.submit(guest.get("/"), "#guess-form", guess="crane")
    assert guest.play(PEARL, "pearl").says("rival_had_played", "#end")


def test_a_challenge_waits_while_its_friend_reads_the_rules(guest, challenge):
    guest.get(challenge)
    guest.get("/how-to-play/")
    page = guest.get("/")
    assert challenge.endswith(page.board_url)
    assert page.text("#rival b") == "Ada"
    assert guest.post("/play/new/").board_url == guest.get("/").board_url
    assert guest.get("/").text("#rival") == ""


def test_a_finished_challenge_whose_sharer_has_gone_offers_no_play(member, guest):
    link = member.win("pearl").attribute("#share-text", "data-challenge-link")
    guest.get(link)
    guest.win("pearl")
    member.post("/accounts/delete/", password="correct horse")
    assert guest.get(link).text("#message") == NO_CHALLENGE
