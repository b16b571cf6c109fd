"""Sites as the releases left them, served by today's code.

`site-N.json` is what a release showed each player of the database that it dumped. Only the
sessions' expiry was moved, so that the cookies go on working.
"""

import json
import sqlite3
from contextlib import closing, contextmanager

from tests.released import RELEASED
from tests.support.sites import USES_POSTGRES, Session, Site, run_sql

DATABASE = "postgresql" if USES_POSTGRES else "sqlite"


def shown_by(release):
    return json.loads((RELEASED / f"site-{release}.json").read_text(encoding="utf-8"))[DATABASE]


@contextmanager
def upgraded_from(release, folder, changes=""):
    dump = (RELEASED / f"site-{release}.{DATABASE}.sql").read_text(encoding="utf-8")
    dump += ("SET search_path = public;" if USES_POSTGRES else "") + changes
    with Site(folder / "data") as site:
        site.shown = shown_by(release)
        site.env["WORDGUESS_SECRET_KEY"] = site.shown["secret_key"]
        if USES_POSTGRES:
            run_sql(dump, site.env["DATABASE_URL"])
        else:
            site.folder.mkdir()
            with closing(sqlite3.connect(site.folder / "wordguess.sqlite3")) as database:
                database.executescript(dump)
        site.port = site.start().port
        yield site


def browser_of(site, name):
    return Session(site.port, dict(site.shown["cookies"][name]))


def holds(now, then):
    """Everything that was there still is. More may have been added."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def check_record(site, name):
    then = site.shown["players"][name]
    with browser_of(site, name) as player:
        assert holds(json.loads(player.get("/accounts/export.json").body), then["export"])
        for url, figures in then["figures"].items():
            assert holds(player.stats(url), figures), url
        for url, moves in then["boards"].items():
            assert player.moves(url) == moves
    assert then["export"]["rounds"]
