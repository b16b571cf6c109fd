import pytest

from tests.support.together import start_group


@pytest.fixture
def group(member):
    """Ada's, made on Tuesday 10 March."""
    return start_group(member)


@pytest.fixture
def joining(group, new_browser):
    def join(nickname):
        browser = new_browser()
        browser.post(group[1], nickname=nickname)
        return browser

    return join
