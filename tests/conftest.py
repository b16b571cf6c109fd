import gc
from datetime import UTC, datetime
from unittest import mock

import pytest
import time_machine
from django.core.cache import cache
from django.core.signals import request_started
from django.test import Client
from django.utils import translation
from hypothesis import HealthCheck, settings

from game.sentences import Sentence
from tests.support import saying
from tests.support.browsing import Browser
from tests.support.postgres import Postgres
from tests.support.sites import Site, require

pytest.register_assert_rewrite("tests.released.sites")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # Playwright leaves an event loop running, and Django won't query from inside one.
    items.sort(key=lambda item: "browser" in item.fixturenames)


def pytest_collection_finish():
    # Otherwise the collector walks every imported module again and again.
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if any("no Chromium" in str(report.longrepr) for report in skipped):
        terminalreporter.section("THE BROWSER TESTS DID NOT RUN: no Chromium", red=True, bold=True)


@pytest.fixture(autouse=True)
def clean_slate():
    cache.clear()
    translation.deactivate()  # A request leaves its language active in the thread.


@pytest.fixture(autouse=True)
def sentences_noted():
    saying.WORDED.clear()
    with mock.patch.object(Sentence, "_worded", saying.noting(Sentence._worded)):
        yield


@pytest.fixture
def clock():
    """Starts at noon on 10 March 2026, UTC. Each request takes 1 ms, however slow the machine."""
    with time_machine.travel(datetime(2026, 3, 10, 12, tzinfo=UTC), tick=False) as traveller:

        def tick(**signal):
            traveller.shift(0.001)

        request_started.connect(tick)
        yield traveller
        request_started.disconnect(tick)


@pytest.fixture
def new_browser(db, clock):
    return lambda: Browser(Client())


@pytest.fixture
def guest(new_browser):
    return new_browser()


@pytest.fixture
def member(new_browser, django_user_model):
    browser = new_browser()
    browser.user = django_user_model.objects.create_user("Ada", password="correct horse")
    browser.client.force_login(browser.user)
    return browser


@pytest.fixture
def site(tmp_path):
    """A site of its own, on an empty data folder. The test starts it."""
    with Site(tmp_path / "data") as made:
        yield made


@pytest.fixture
def postgres():
    """A server of the test's own, which it may stop."""
    require(Postgres.is_installed(), "PostgreSQL")
    with Postgres() as server:
        yield server
