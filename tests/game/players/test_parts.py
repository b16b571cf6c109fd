import sys

from django.apps import apps

from game.players.models import Player
from game.records import parts
from game.records.parts import Part, Section


def test_every_model_that_points_at_a_player_has_a_part():
    pointing = {
        model
        for model in apps.get_models()
        if any(field.related_model is Player for field in model._meta.local_fields)
    }
    merged_by_the_core = {"game", "stats", "antiplay"}
    for label in {model._meta.app_label for model in pointing} - merged_by_the_core:
        assert f"{apps.get_app_config(label).name}.records" in sys.modules
    assert len(pointing) > len(merged_by_the_core)


def test_a_new_part_is_merged_exported_and_imported(guest, member, monkeypatch):
    notes = {}
    section = Section(
        export=lambda player: notes.get(player.pk, []),
        read=lambda value, earlier: value.upper(),
        store=lambda player, entries: notes.update({player.pk: entries}),
    )
    part = Part(
        sections={"notes": section},
        merge=lambda guest, account: notes.update({account.pk: notes[guest.pk]}),
    )
    monkeypatch.setattr(parts, "registered", [*parts.registered, part])
    guest.upload(guest.export() | {"notes": ["one", "two"]})
    guest.sign_in()
    assert member.export()["notes"] == ["ONE", "TWO"]
