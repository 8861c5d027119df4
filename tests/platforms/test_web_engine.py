"""The published page on Pyxel's real web engine, which no package registry has.

See docs/browser.md.
"""

from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from cabinet.cartridges import GAMES
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from tests.platforms import cdn, plays
from tests.platforms.tab import Tab, screen

pytestmark = cdn.needs_engine

WAYS = {
    "mouse": (Device.POINTER, screen(800, 600)),
    "upright": (Device.POINTER, screen(360, 740, density=2, touch=True)),
    "sideways": (Device.POINTER, screen(844, 390, density=2, touch=True)),
    "pad": (Device.PAD, screen(640, 480)),
}


def assert_the_page_shows_the_cabinets_picture(tab, file):
    # Playwright's own screenshot is cropped when the browser is zoomed.
    shot = tab.page.context.new_cdp_session(tab.page).send("Page.captureScreenshot")
    file.write_bytes(b64decode(shot["data"]))
    assert_it_is_the_cabinets_picture(tab, file.read_bytes(), tab.size()[0])


def assert_it_is_the_cabinets_picture(tab, screenshot, page_width):
    """The two are compared at a small size, since the page scales and the lights move."""
    page = Image.open(BytesIO(screenshot))
    x, y, width, height = map(tab.canvas().get, ("x", "y", "width", "height"))
    shown = page.crop([edge * page.width / page_width for edge in (x, y, x + width, y + height)])
    pixels, colours = tab.ask("video.pixels().hex(), list(pyxel.colors)")
    drawn = Image.frombytes("P", tuple(tab.ask("video.size")), bytes.fromhex(pixels))
    drawn.putpalette(b"".join(rgb.to_bytes(3) for rgb in colours))
    small = [each.convert("RGB").resize((64, 48), Image.Resampling.BOX) for each in (shown, drawn)]
    assert max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 12


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(browser, published, tmp_path, game, way):
    device, settings = WAYS[way]
    with browser.new_context(**settings) as context:
        tab = Tab(context, published, uses_cdn=True)
        tab.open(f"?game={game}&deal={plays.short_deal(game)}")
        tab.device = device
        tab.assert_whole_screen_shows()
        if device is Device.PAD:
            tab.plug_in(GAMES.index(game))
        plays.begin(tab, game)
        plays.play(tab, game, moves=1)
        tab.until(lambda _: tab.ask("cabinet().front.screen.at_rest"))
        assert_the_page_shows_the_cabinets_picture(tab, tmp_path / "playing.png")
        if device is Device.PAD:
            tab.unplug(tab.pad)
            tab.until_page("PauseMenu")
            tab.plug_in(3)
            tab.press(Action.CONFIRM)
        end = plays.play(tab, game)
        assert tab.ask("window.finger_in_use()") == settings["has_touch"]
        assert end.page == "ResultWindow" and end.report == plays.on_the_desktop(end).report()
        tab.assert_no_trouble()
