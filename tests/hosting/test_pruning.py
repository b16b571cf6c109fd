import pytest
from django.core.management import CommandError, call_command

from game.models import Round
from game.stats.models import Player


def test_pruning_takes_only_guests_who_cannot_return(new_browser, member, clock):
    gone, regular = new_browser(), new_browser()
    for browser in (gone, regular, member):
        browser.win("pearl")
    clock.shift(399 * 24 * 3600)
    regular.win("cloud")
    clock.shift(3 * 24 * 3600)
    call_command("prune")
    assert (Player.objects.count(), Round.objects.count()) == (2, 3)
    assert regular.stats()["played"] == "2"
    assert member.sign_in().stats["played"] == "1"


def test_pruning_with_the_wrong_key_deletes_no_guest_of_a_session(guest, clock, settings):
    guest.win("pearl")
    Player.objects.update(guest_key=None, renewed_on=None)
    session = guest.client.session
    session["guest"] = Player.objects.get().pk
    session.save()
    clock.shift(3 * 24 * 3600)
    settings.SECRET_KEY = "another"
    with pytest.raises(CommandError, match="another secret key"):
        call_command("prune")
    assert Round.objects.exists()
    call_command("prune", key_changed=True)
    assert not Round.objects.exists()
    call_command("prune")
