"""The shipped Compose files, as Compose reads them."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from tests.support.sites import require

ROOT = Path(__file__).parents[2]


def services(folder, options=(), settings=None):
    """With these overlays, and these lines in `.env`."""
    program = os.environ.get("COMPOSE", "docker compose").split()
    is_there = shutil.which(program[0])
    require(
        is_there and not subprocess.run([*program, "version"], capture_output=True).returncode,
        "Compose",
    )
    files = ["compose.yaml", *(f"compose.{option}.yaml" for option in options)]
    for name in files:
        shutil.copy(ROOT / name, folder)
    if settings is not None:
        (folder / ".env").write_text(f"COMPOSE_FILE={':'.join(files)}\n{settings}")
    resolved = subprocess.check_output(
        [*program, "config", "--format", "json"], cwd=folder, env={"PATH": os.environ["PATH"]}
    )
    return json.loads(resolved.replace(b"$$", b"$"))["services"]
