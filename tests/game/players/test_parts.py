from django.apps import apps

from game.players import parts
from game.players.parts import Part, Section
from game.rounds.models import games, round_models
from game.stats.models import Player


def test_every_model_that_points_at_a_player_has_a_part():
    pointing = {
        model
        for model in apps.get_models()
        if any(field.related_model is Player for field in model._meta.local_fields)
    }
    covered = {*round_models(), *(game.statistics_model for game in games())}
    assert pointing - covered == {model for part in parts.registered for model in part.models}


def test_a_new_part_is_merged_exported_imported_and_deleted(guest, member, monkeypatch):
    notes = {}
    section = Section(
        export=lambda player: notes.get(player.pk, []),
        read=lambda value, earlier: value.upper(),
        store=lambda player, entries: notes.update({player.pk: entries}),
    )
    part = Part(
        models=(),
        sections={"notes": section},
        merge=lambda guest, account: notes.update({account.pk: notes[guest.pk]}),
        before_deletion=lambda player: notes.pop(player.pk),
    )
    monkeypatch.setattr(parts, "registered", [*parts.registered, part])
    guest.upload(guest.export() | {"notes": ["one", "two"]})
    guest.sign_in()
    assert member.export()["notes"] == ["ONE", "TWO"]
    member.post("/accounts/delete/", password="correct horse")
    assert notes == {}
