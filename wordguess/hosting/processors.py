"""How many processors the site may use, which in a container isn't how many it can see."""

import os
from contextlib import suppress
from math import ceil
from pathlib import Path

CGROUPS, OWN_CGROUP = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")


def usable() -> int:
    seen = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min([seen or 1, *_quotas()])


def _quotas() -> list[int]:
    """Of this process's control group and those above it, in either version of their files."""
    own = OWN_CGROUP.read_text().splitlines() if OWN_CGROUP.exists() else []
    path = Path(next((line[4:] for line in own if line.startswith("0::/")), ""))
    sources = [[CGROUPS / group / "cpu.max"] for group in (path, *path.parents)]
    sources.append([CGROUPS / "cpu/cpu.cfs_quota_us", CGROUPS / "cpu/cpu.cfs_period_us"])
    quotas = []
    for files in sources:
        with suppress(OSError):
            quota, period = " ".join(file.read_text() for file in files).split()
            if quota.isdecimal():  # No limit is "max", or -1.
                quotas.append(ceil(int(quota) / int(period)))
    return quotas
