"""The published page on Pyxel's real web engine, which no package registry has.

See docs/browser.md.
"""

import time
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from cabinet.hardware.actions import Action
from cabinet.hardware.colours import CLEAR
from cabinet.hardware.controls import Device
from tests.platforms import cdn, plays
from tests.platforms.tab import Tab, screen
from tests.tiers import slow

pytestmark = [slow, cdn.needs_engine]

WAYS = {
    "mouse": (Device.POINTER, screen(800, 600)),
    "short": (Device.POINTER, screen(375, 553, density=2, touch=True)),
    "upright": (Device.POINTER, screen(393, 659, density=2, touch=True)),
    "sideways": (Device.POINTER, screen(844, 390, density=2, touch=True)),
    "pad": (Device.PAD, screen(640, 480)),
}


def assert_the_page_shows_the_cabinets_picture(tab, file):
    # Playwright's own screenshot is cropped when the browser is zoomed.
    shot = tab.page.context.new_cdp_session(tab.page).send("Page.captureScreenshot")
    file.write_bytes(b64decode(shot["data"]))
    assert_it_is_the_cabinets_picture(tab, file.read_bytes(), tab.size()[0])


def assert_it_is_the_cabinets_picture(tab, screenshot, page_width):
    """The two are compared at a small size, since the page scales."""
    page = Image.open(BytesIO(screenshot))
    x, y, width, height = map(tab.canvas().get, ("x", "y", "width", "height"))
    shown = page.crop([edge * page.width / page_width for edge in (x, y, x + width, y + height)])
    pixels, colours = tab.ask("video.pixels().hex(), list(pyxel.colors)")
    drawn = Image.frombytes("P", tuple(tab.ask("video.size")), bytes.fromhex(pixels))
    drawn.putpalette(b"".join(rgb.to_bytes(3) for rgb in colours))
    # The lights may have moved on since the screenshot, so they are left out.
    lights = Image.frombytes("L", drawn.size, bytes.fromhex(pixels)).point(
        lambda at: 255 * (at > CLEAR)
    )
    shown = Image.composite(drawn.convert("RGB"), shown.convert("RGB").resize(drawn.size), lights)
    small = [each.convert("RGB").resize((64, 48), Image.Resampling.BOX) for each in (shown, drawn)]
    assert max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 12


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", plays.GAMES)
def test_a_whole_game(browser, published, tmp_path, game, way):
    device, settings = WAYS[way]
    with browser.new_context(**settings) as context:
        tab = Tab(context, published, uses_cdn=True)
        tab.open(f"?game={game}&deal={plays.short_deal(game)}")
        tab.device = device
        tab.assert_whole_screen_shows()
        if device is Device.PAD:
            tab.plug_in(plays.GAMES.index(game))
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


@pytest.fixture
def phone(browser, published):
    with browser.new_context(**screen(393, 659, touch=True), service_workers="block") as context:
        tab = Tab(context, published, uses_cdn=True)
        tab.device = Device.POINTER
        yield tab


def test_other_scripts_errors_and_a_lost_webgl_context_pass_unnoticed(phone, tmp_path):
    phone.page.add_init_script(
        "setInterval(() => { Promise.reject(new Error('theirs')); throw new Error('x'); }, 500)"
    )
    phone.open("?game=five-squared&deal=1234")
    plays.begin(phone, "five-squared")
    lose = """() => {
        const canvas = document.getElementById("canvas");
        const context = canvas.getContext("webgl") ?? canvas.getContext("webgl2");
        context.getExtension("WEBGL_lose_context").loseContext();
    }"""
    phone.page.evaluate(lose)
    plays.play(phone, "five-squared", moves=2)
    phone.until(lambda _: phone.ask("cabinet().front.screen.at_rest"))
    assert_the_page_shows_the_cabinets_picture(phone, tmp_path / "page.png")
    assert phone.errors and phone.page.locator("#pyxel-error-overlay").count() == 0
    ours = [each for each in phone.requests if each.startswith(phone.address)]
    assert all("poker-cabinet" in each or "?game=" in each for each in ours), ours


def test_the_whole_picture_shows_and_takes_taps_after_each_turn(phone, tmp_path):
    phone.open("?game=five-squared&deal=1234")
    plays.begin(phone, "five-squared")
    for moves, (width, height) in enumerate([(844, 390), (393, 659)], 1):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.frames(10)
        assert plays.play(phone, "five-squared", moves=moves).report["moves"] == moves
        phone.until(lambda _: phone.ask("cabinet().front.screen.at_rest"))
        assert_the_page_shows_the_cabinets_picture(phone, tmp_path / "page.png")
        assert phone.page.evaluate("pyxelContext.canvas.width") == phone.ask("video.size[0]")


def test_safaris_arrows_move_the_cursor_as_arrows(phone):
    phone.open()
    send = """(type) => document.body.dispatchEvent(new KeyboardEvent(type,
        { key: "ArrowDown", code: "ArrowDown", keyCode: 40, location: 3, bubbles: true }))"""
    phone.page.evaluate(send, "keydown")
    phone.frames()
    assert phone.ask("cabinet().services.controls.keys_down()") == ["DOWN"]


def test_a_light_keeps_the_wall_clocks_time_on_a_slow_display(phone):
    phone.open("?game=poker-mania&deal=1")
    phone.ask("practise('poker-mania', {'start': 'skill-cash'})")
    phone.frames(5)
    plays.begin(phone, "poker-mania")
    phone.frames(30)
    phone.page.evaluate("pyxelContext.pyodide._module._emscripten_set_main_loop_timing(0, 43)")
    phone.key("SPACE")
    phone.until(lambda _: phone.ask("cabinet().front.screen.mode.now"))
    read = "() => [Number(answer('cabinet().front.screen.mode.now')), performance.now() / 1000]"
    (first, began), _ = phone.page.evaluate(read), time.sleep(2)
    last, ended = phone.page.evaluate(read)
    assert (last - first) / 60 == pytest.approx(ended - began, abs=0.15)


def test_an_untouched_table_rests_and_a_touch_wakes_it(phone):
    phone.open("?game=five-squared&deal=1234")
    plays.begin(phone, "five-squared")
    phone.until(lambda _: phone.ask("cabinet().resting"))
    before, began = phone.ask("pyxel.frame_count"), time.monotonic()
    time.sleep(2)
    assert (phone.ask("pyxel.frame_count") - before) / (time.monotonic() - began) <= 15
    assert plays.play(phone, "five-squared", moves=1).report["moves"] == 1
    assert phone.page.evaluate("pyxelContext.pyodide._module.MainLoop.timingValue") < 17
