"""A release's own code, from the project's git history."""

import subprocess
from pathlib import Path
from shutil import unpack_archive

from tests.support.sites import require

ROOT = Path(__file__).parents[2]
SECOND_RELEASE = "60876e1"


def source_of(commit, folder):
    archive = folder.with_suffix(".zip")
    done = subprocess.run(["git", "-C", ROOT, "archive", "-o", archive, commit])
    require(done.returncode == 0, "git history")
    unpack_archive(archive, folder)
    return folder
