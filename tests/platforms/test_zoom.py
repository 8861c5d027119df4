"""The real web engine at the browser's own zooms, whose faults an emulated scale hides."""

from pathlib import Path

import pytest

from tests.platforms import plays, sites, window
from tests.platforms.cdn import RUNTIME, needs_engine
from tests.platforms.tab import Tab, chromium
from tests.platforms.test_web_engine import assert_the_page_shows_the_cabinets_picture
from tests.tiers import slow
from tools.loopback import served

pytestmark = [slow, needs_engine]
GAME = "five-squared"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with served(sites.build(tmp_path_factory.mktemp("site"), Path(RUNTIME))) as address:
        yield address


def assert_it_plays(tab, moves, file):
    assert tab.page.evaluate("document.querySelector('canvas').width") >= 640
    tab.assert_whole_screen_shows()
    assert plays.play(tab, GAME, moves).report["moves"] == moves
    tab.until(lambda _: tab.ask("cabinet().front.screen.at_rest"))
    assert_the_page_shows_the_cabinets_picture(tab, file)


def at_the_table(context, site):
    tab = Tab(context, site).open(f"?game={GAME}&deal=1234")
    tab.device = tab.device.POINTER
    plays.begin(tab, GAME)
    return tab


@pytest.mark.parametrize("scale", [0.5, 0.67, 0.8, 0.9, 1.1, 1.25, 1.75, 2.55])
def test_the_page_plays_at_any_scale(site, tmp_path, scale):
    with chromium(f"--force-device-scale-factor={scale}", "--window-size=800,700") as browser:
        tab = at_the_table(browser.new_context(no_viewport=True), site)
        assert tab.page.evaluate("devicePixelRatio") == pytest.approx(scale)
        assert_it_plays(tab, 1, tmp_path / "page.png")


def test_the_zoom_may_change_in_mid_game(site, tmp_path):
    with (
        window.virtual_display("1000x800") as display,
        chromium(
            "--window-size=1000,800", headless=False, env=window.environment(display)
        ) as browser,
    ):
        tab, scales = at_the_table(browser.new_context(no_viewport=True), site), []
        window.x_tool(display, "xdotool", "mousemove", "500", "790")
        for moves, key in enumerate(("plus", "0", "minus", "minus"), 1):
            before = tab.page.evaluate("devicePixelRatio")
            window.x_tool(display, "xdotool", "key", f"ctrl+{key}")
            tab.page.wait_for_function("(before) => devicePixelRatio != before", arg=before)
            tab.frames(10)
            scales.append(tab.page.evaluate("devicePixelRatio"))
            assert_it_plays(tab, moves, tmp_path / "page.png")
        assert scales == pytest.approx([1.1, 1, 0.9, 0.8])
