"""A group's chart: the leaders' points, day by day."""

from typing import NamedTuple

import numpy as np

from game.groups.standings import Line, Standings

WIDTH, HEIGHT = 300, 120
LEADERS, MOST_STEPS = 4, 31


class Trace(NamedTuple):
    line: Line
    # An SVG polyline's points.
    path: str


def leaders_chart(
    standings: Standings, lines: list[Line], period: str, viewer_id: int
) -> list[Trace]:
    """The leaders and the viewer. It is empty until two days have something to show."""
    by_day = standings.between(standings.start_of(period), standings.end_of(period))
    if len(lines) < 2 or by_day.any(axis=0).sum() < 2:
        return []
    totals = np.pad(by_day.cumsum(axis=1), ((0, 0), (1, 0)))
    days = np.unique(np.linspace(0, by_day.shape[1], MOST_STEPS + 1).round().astype(int))
    xs = (days * WIDTH // days[-1]).tolist()
    index_of = {seat.nickname: index for index, seat in enumerate(standings.seats)}
    traces = []
    for line in lines[:LEADERS] + [line for line in lines[LEADERS:] if line.player_id == viewer_id]:
        ys = HEIGHT - totals[index_of[line.nickname], days] * HEIGHT // lines[0].points
        traces.append(Trace(line, " ".join(map("{},{}".format, xs, ys.tolist()))))
    return traces
