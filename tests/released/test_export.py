import json
from datetime import datetime

from tests.released import RELEASED
from tests.released.sites import holds

EXPORT = json.loads((RELEASED / "export-2.json").read_bytes())
IMPORTED = ("preferences", "rounds", "antiwordle_rounds", "carried_over", "word_sets")


def test_an_export_with_sets_and_a_carried_record_imports_whole(guest, clock):
    clock.move_to(datetime.fromisoformat(EXPORT["exported_at"]))
    guest.upload((RELEASED / "export-2.json").read_bytes())
    for name in IMPORTED:
        assert EXPORT[name]
        assert holds(guest.export()[name], EXPORT[name]), name
