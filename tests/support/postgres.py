"""A throwaway PostgreSQL server on loopback. As a script, it runs a command against one."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.sites import free_port


def find_programs():
    on_path = [Path(found).parent for found in [shutil.which("initdb")] if found]
    return next(iter(on_path or sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]), None)


class Postgres:
    @staticmethod
    def is_installed():
        return bool(find_programs() and (find_programs() / "initdb").exists())

    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="wordguess-pg-")), free_port()
        self.url = f"postgres://wordguess@127.0.0.1:{self.port}/postgres"
        self.user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run(
            "initdb", "-U", "wordguess", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *exception):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop("immediate")  # Its files are about to go, so none need be written.
        shutil.rmtree(self.folder)

    def run(self, program, *arguments):
        command = [find_programs() / program, "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -N 200 -c fsync=off"
        self.run("pg_ctl", "-o", options, "-l", self.folder / "log", "start")

    def stop(self, mode="fast"):
        self.run("pg_ctl", "-m", mode, "stop")


if __name__ == "__main__":
    with Postgres() as server:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": server.url}))
