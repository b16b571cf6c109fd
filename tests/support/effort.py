"""CI tries every case. Elsewhere the long sweeps try a share, so that a run takes minutes."""

import os

import pytest

IN_CI = os.environ.get("CI") == "true"


def swept(cases, one_in):
    return list(cases)[:: 1 if IN_CI else one_in]


def only_in_ci(reason):
    return pytest.mark.skipif(not IN_CI, reason=f"{reason}; set CI=true")
