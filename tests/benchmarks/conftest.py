import pytest

from tests.support.chromium import browser_type_launch_args, open_page, server  # noqa: F401


@pytest.fixture(scope="session")
def chromium_flags():
    """The browser as a player has it."""
    return []
