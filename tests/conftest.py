import os

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect
from threadpoolctl import threadpool_limits

from driving import Hand, NoBrowserError, Server, chromium

settings.register_profile(
    "quick",
    max_examples=100,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session", autouse=True)
def _one_thread():
    """Two test processes and a browser already fill a small machine."""
    with threadpool_limits(1):
        yield


@pytest.fixture(scope="session")
def browser():
    try:
        with chromium() as launched:
            yield launched
    except NoBrowserError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def new_hand(browser):
    """Makes a visitor with a browser of their own. None may meet an error."""
    hands = []

    def make(width=1366, height=768, **context):
        page = browser.new_page(viewport={"width": width, "height": height}, **context)
        page.set_default_timeout(40_000)
        hands.append(Hand(page))
        return hands[-1]

    yield make
    for hand in hands:
        exceptions = hand.page.get_by_test_id("stException").all_inner_texts()
        hand.page.close()
        assert hand.errors + exceptions == []


@pytest.fixture
def hand(new_hand, server):
    return new_hand().open(server.url)
