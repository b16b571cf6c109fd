"""Players who go through real rounds over HTTP, and remember what the server acknowledged."""

import http.client
import json
import time

from game.words.series import series_of
from tests.support.sites import Session

# Too rare to be answers.
MISSES = ["crwth", "phpht", "xylyl"]

STATISTICS_AGREE = """
from django.core.management import call_command
from game.stats.models import Statistics
def snapshot():
    rows = Statistics.objects.order_by("player", "length").values()
    return [{**row, "id": 0} for row in rows]
running = snapshot()
call_command("rebuild_statistics")
print(bool(running) and running == snapshot())
"""


def statistics_agree(site):
    return site.python(STATISTICS_AGREE).endswith("True")


class Bot:
    """Plays word 1, word 2 and so on: three misses, then the answer."""

    def __init__(self, port):
        self.session, self.acknowledged, self.seconds = Session(port), [], []

    def move_to(self, port):
        self.session.connection.close()
        self.session = Session(port, self.session.cookies)

    def guess(self):
        """Returns the status, or None if no reply came. An unacknowledged move is sent again."""
        done, row = divmod(len(self.acknowledged), len(MISSES) + 1)
        word = [*MISSES, series_of(5).answer(done + 1)][row]
        start = time.perf_counter()
        try:
            status = self.session.post(f"/play/5/{done + 1}/guess/", guess=word, row=row).status
        except (OSError, http.client.HTTPException):
            return None
        self.seconds.append(time.perf_counter() - start)
        if status in (200, 409):
            self.acknowledged.append(word)
        return status

    def stored_moves(self):
        rounds = json.loads(self.session.get("/accounts/export.json").body)["rounds"]
        return [move for played in rounds for move in played["moves"]]
