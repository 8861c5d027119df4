"""Pyxel's real web engine, which no package registry has. See docs/browser.md."""

import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from cabinet.cartridges import GAMES
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.hardware.video import HEIGHT, WIDTH
from tests.platforms import plays, sites
from tests.platforms.tab import Tab, served

RUNTIME = os.environ.get("CABINET_WEB_RUNTIME")
pytestmark = pytest.mark.skipif(not RUNTIME, reason="needs a runtime in CABINET_WEB_RUNTIME")


def screen(width, height, density=1, touch=False):
    return {
        "viewport": {"width": width, "height": height},
        "device_scale_factor": density,
        "is_mobile": touch,
        "has_touch": touch,
    }


WAYS = {
    "mouse": (Device.POINTER, screen(800, 600)),
    "upright": (Device.POINTER, screen(360, 740, density=2, touch=True)),
    "sideways": (Device.POINTER, screen(844, 390, density=2, touch=True)),
    "pad": (Device.PAD, screen(640, 480)),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with served(sites.build(tmp_path_factory.mktemp("site"), Path(RUNTIME))) as address:
        yield address


def assert_the_page_shows_the_cabinets_picture(tab, file):
    """The two are compared at a small size, since the page scales and the lights move."""
    file.write_bytes(tab.page.screenshot())
    page, (x, y, width, height) = Image.open(file), tab.canvas().values()
    shown = page.crop([edge * page.width / tab.size()[0] for edge in (x, y, x + width, y + height)])
    pixels, colours = tab.ask("bytes(pyxel.screen.data_ptr()).hex(), list(pyxel.colors)")
    drawn = Image.frombytes("P", (WIDTH, HEIGHT), bytes.fromhex(pixels))
    drawn.putpalette(b"".join(rgb.to_bytes(3) for rgb in colours))
    small = [each.convert("RGB").resize((64, 48), Image.Resampling.BOX) for each in (shown, drawn)]
    assert max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 12


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(browser, site, tmp_path, game, way):
    device, settings = WAYS[way]
    with browser.new_context(**settings) as context:
        tab = Tab(context, site).open(f"?game={game}&deal={plays.short_deal(game)}")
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
        tab.ask("bool(stopwatch := Stopwatch())")
        end = plays.play(tab, game)
        print(f"\n{game}, {way}: {tab.ask('stopwatch.reading()')}")
        assert tab.ask("window.finger_in_use()") == settings["has_touch"]
        assert end.page == "ResultWindow" and end.report == plays.on_the_desktop(end).report()
        tab.assert_no_trouble()
