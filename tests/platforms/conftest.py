import pytest

from tests.platforms import tab, window

collect_ignore = ["stand_in", "node_modules"]


@pytest.fixture(scope="session")
def display():
    with window.virtual_display() as name:
        yield name


@pytest.fixture(scope="package")
def browser():
    with tab.chromium() as chromium:
        yield chromium
