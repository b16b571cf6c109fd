import pytest

from tests.support.chromium import (  # noqa: F401
    browser_type_launch_args,
    open_page,
    open_page_with_memory,
    server,
)
from tests.support.firefox import firefox  # noqa: F401
from tests.support.webkit import webkit  # noqa: F401


@pytest.fixture(scope="session")
def chromium_flags():
    """No page lives long enough to repay the optimising compilers, which axe keeps busy."""
    return ["--js-flags=--no-opt --no-maglev"]
