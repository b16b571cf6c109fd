"""A release's own code, from the project's git history."""

import subprocess
from contextlib import contextmanager
from pathlib import Path
from shutil import unpack_archive

from tests.support.sites import require

ROOT = Path(__file__).parents[2]
SECOND_RELEASE, LAST_RELEASE = "60876e1", "b64e04d"


def source_of(commit, folder):
    archive = folder.with_suffix(".zip")
    done = subprocess.run(["git", "-C", ROOT, "archive", "-o", archive, commit])
    require(done.returncode == 0, "git history")
    unpack_archive(archive, folder)
    return folder


@contextmanager
def on_the_last_release(site):
    """The site's commands and servers are that release's meanwhile."""
    source = site.folder.parent / "last-release"
    site.env["PYTHONPATH"] = str(source if source.exists() else source_of(LAST_RELEASE, source))
    yield
    for server in site.servers:
        server.kill()
    del site.env["PYTHONPATH"]
