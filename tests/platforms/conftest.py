import pytest

from tests.platforms import cdn, sites, tab, window
from tools.loopback import served

collect_ignore = ["stand_in", "node_modules"]


@pytest.fixture(scope="session")
def display():
    with window.virtual_display() as name:
        yield name


@pytest.fixture(scope="module")
def browser(proxy):
    """Playwright runs one at a time, and some modules start their own."""
    with tab.chromium(proxy=proxy) as chromium:
        yield chromium


@pytest.fixture(scope="package")
def proxy():
    with cdn.proxy() as server:
        yield server


@pytest.fixture(scope="package")
def published(tmp_path_factory):
    """The address of the very site that `cabinet web` writes with no flags."""
    with served(sites.build(tmp_path_factory.mktemp("published"))) as address:
        yield address


@pytest.fixture(scope="package")
def stand_in_host(tmp_path_factory):
    return sites.stand_in_host(tmp_path_factory.mktemp("browser"))


@pytest.fixture(scope="package")
def stand_in(stand_in_host):
    """The address of a site that has real Python, and a stand-in for Pyxel."""
    with served(stand_in_host) as address:
        yield f"{address}cabinet/"
