"""The page opens with no network after one visit, and a new version loses no game."""

import re
import shutil
from urllib.parse import urlsplit

from cabinet.hardware.controls import Device
from tests.platforms import cdn, plays, sites
from tests.platforms.tab import Tab, screen
from tests.tiers import slow
from tools.loopback import served

pytestmark = slow

GAME = "five-squared"
LINK = f"?game={GAME}&deal=1234"
BUILD = "document.querySelector('meta[name=cabinet-build]').content"
ONLY_THIS_BUILD_IS_KEPT = f"""async () => {{
    const [name, ...others] = await caches.keys();
    const page = new URL(".", location).href;
    return !others.length && name?.endsWith({BUILD}) && !!(await caches.match(page));
}}"""
NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"


def wait_until_kept(tab):
    tab.until(lambda _: tab.page.evaluate(ONLY_THIS_BUILD_IS_KEPT))


def first_visit(tab):
    tab.device = Device.POINTER
    tab.page.add_init_script(NOTE_PERSIST)
    plays.begin(tab.open(LINK), GAME)
    plays.play(tab, GAME, moves=1)
    assert tab.page.evaluate("window.askedToPersist")
    wait_until_kept(tab)


def test_a_new_version_takes_over_and_the_game_goes_on(browser, stand_in_host, tmp_path):
    host = shutil.copytree(stand_in_host, tmp_path / "host")
    page = host / "cabinet" / "index.html"
    with browser.new_context(**screen(640, 480)) as context:
        with served(host) as address:
            tab = Tab(context, f"{address}cabinet/")
            first_visit(tab)
        before = plays.play(tab.reload(), GAME, moves=2).record

        old = tab.page.evaluate(BUILD)
        page.write_bytes(page.read_bytes().replace(old.encode(), b"the-next-build"))
        with served(host, urlsplit(address).port):
            assert tab.reload().look().record == before
            assert tab.page.evaluate(BUILD) == "the-next-build"
            wait_until_kept(tab)
        assert tab.open(f"index.html{LINK}").look().record == before
        assert tab.page.evaluate(BUILD) == "the-next-build"
        tab.assert_no_trouble()


def test_any_change_makes_a_new_build(tmp_path):
    def build_of(site):
        return re.search(
            '"cabinet-build" content="([^"]+)"', (site / "index.html").read_text("utf-8")
        )[1]

    runtime = sites.stand_in_runtime(tmp_path / "runtime")
    first = build_of(sites.build(tmp_path / "site", runtime))
    (runtime / "pyxel.css").write_text("newer")
    assert re.fullmatch("[0-9a-f]{16}", first)
    assert build_of(sites.build(tmp_path / "site", runtime)) != first


@cdn.needs_engine
def test_the_published_page_opens_with_neither_its_host_nor_the_cdn(browser, proxy, tmp_path):
    with browser.new_context(**screen(640, 480)) as context:
        with served(sites.build(tmp_path)) as address:
            tab = Tab(context, address, uses_cdn=True)
            first_visit(tab)
            manifest = context.new_cdp_session(tab.page).send("Page.getAppManifest")
            assert manifest["errors"] == [] and "Poker Cabinet" in manifest["data"]
        proxy.online = False
        try:
            assert plays.play(tab.reload(), GAME, moves=2).report["moves"] == 2
        finally:
            proxy.online = True
        tab.assert_no_trouble()
