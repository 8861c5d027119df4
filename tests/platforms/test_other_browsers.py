"""The published page in Firefox and WebKit. Each skips where its driver is missing."""

import time

import pytest

from cabinet.hardware.controls import Device
from tests.platforms import cdn, plays, sites, webdriver, window
from tests.platforms.test_offline import ONLY_THIS_BUILD_IS_KEPT
from tests.platforms.test_web_engine import assert_it_is_the_cabinets_picture
from tests.tiers import slow
from tools.loopback import served

pytestmark = [slow, cdn.needs_engine]
DEVICES = {"five-squared": Device.POINTER, "cpoker": Device.KEYBOARD, "poker-mania": Device.POINTER}


@pytest.fixture(scope="module", params=webdriver.BROWSERS)
def remote(request, proxy, tmp_path_factory):
    with webdriver.driven(request.param, proxy, tmp_path_factory.mktemp("home")) as driven:
        yield driven


@pytest.mark.parametrize("game", plays.GAMES)
def test_a_whole_game(remote, published, game):
    remote.open(f"{published}?game={game}&deal={plays.short_deal(game)}")
    remote.device = DEVICES[game]
    plays.begin(remote, game)
    plays.play(remote, game, moves=1)
    remote.until(lambda _: remote.ask("cabinet().front.screen.at_rest"))
    width = remote.evaluate("() => innerWidth")
    assert_it_is_the_cabinets_picture(remote, remote.driver.get_screenshot_as_png(), width)
    end = plays.play(remote, game)
    assert end.page == "ResultWindow" and end.report == plays.on_the_desktop(end).report()
    assert not remote.driver.find_elements("id", "pyxel-error-overlay")


def test_it_opens_with_no_network(remote, proxy, tmp_path):
    remote.device = Device.KEYBOARD
    with served(sites.build(tmp_path)) as address:
        plays.begin(remote.open(f"{address}?game=five-squared&deal=7"), "five-squared")
        before = plays.play(remote, "five-squared", moves=1).record
        remote.wait_for(ONLY_THIS_BUILD_IS_KEPT)
    proxy.online = False
    try:
        assert remote.open(f"{address}?game=five-squared&deal=7").look().record == before
    finally:
        proxy.online = True


def test_the_music_stops_in_a_hidden_tab(remote, published):
    clock = "() => pyxelContext.pyodide._module.SDL2.audioContext"
    remote.open(published).tap(320, 240)
    remote.evaluate(f"""() => {{
        window.states = [];
        document.addEventListener("visibilitychange", () => (window.wasHidden = true));
        const audio = ({clock})();
        audio.addEventListener("statechange", () => states.push([document.hidden, audio.state]));
    }}""")
    remote.wait_for(f"() => ({clock})().state == 'running'")
    driver, first = remote.driver, remote.driver.current_window_handle
    driver.switch_to.new_window("tab")
    time.sleep(2)
    driver.close()
    driver.switch_to.window(first)
    remote.wait_for(f"() => ({clock})().state == 'running'")
    if not remote.evaluate("() => window.wasHidden"):
        pytest.skip("this browser's driver never hides a tab")
    assert remote.evaluate("() => states.slice(-2)") == [[True, "suspended"], [False, "running"]]


def test_a_french_keyboards_top_row_picks_columns(remote, published):
    remote.device = Device.POINTER
    plays.begin(remote.open(f"{published}?game=five-squared&deal=8"), "five-squared")
    window.x_tool(remote.display, "setxkbmap", "fr")
    window.x_tool(remote.display, "xdotool", "mousemove", "5", "400")
    try:
        for column, sign in ((3, "apostrophe"), (0, "ampersand"), (2, "quotedbl"), (1, "eacute")):
            remote.mean_it()
            window.x_tool(remote.display, "xdotool", "key", sign)
            remote.until(
                lambda _, at=column: remote.ask("cabinet().front.screen.cursor.cell") % 5 == at
            )
    finally:
        window.x_tool(remote.display, "setxkbmap", "us")
