"""The built site on loopback, in a Chromium that can reach nothing else."""

import json
import re
from contextlib import contextmanager
from functools import partial
from urllib.parse import urlsplit

from tests.platforms import cdn, needs
from tests.platforms.remote import PATIENCE_SECONDS, Remote
from tools.loopback import CHROMIUM_FLAGS, LOOPBACK

_KEYS = {"RETURN": "Enter", "PAGEDOWN": "PageDown"}
_KEYS |= {way.upper(): f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")}
# Where each button comes in a browser's standard layout.
_BUTTONS = {"A": 0, "B": 1, "X": 2, "Y": 3, "RIGHTSHOULDER": 5, "BACK": 8, "START": 9}
_BUTTONS |= {"DPAD_UP": 12, "DPAD_DOWN": 13, "DPAD_LEFT": 14, "DPAD_RIGHT": 15}
PROBE = (needs.HERE / "probe.py").read_text("utf-8")
PLANT_PROBE = """(source) => {
    const scope = pyxelContext.pyodide.toPy({});
    pyxelContext.pyodide.runPython(source, { globals: scope });
    window.answer = scope.get("answer");
}"""
AWAIT_FRAMES = """async (count) => {
    const frame = () => Number(answer("pyxel.frame_count"));
    const last = frame() + count;
    for (let tries = 0; frame() < last; tries++) {
        if (tries > count + 600) throw new Error("the cabinet has stopped");
        await new Promise(requestAnimationFrame);
    }
}"""


@contextmanager
def chromium(*flags, proxy=None, **how):
    """With `cdn.proxy`, it has that for the CDN. Loopback does not go through a proxy."""
    trusting = (f"--proxy-server={proxy.address}", "--ignore-certificate-errors") if proxy else ()
    flags += trusting or ("--no-proxy-server",)
    path = needs.program("chromium", "chromium-browser", "google-chrome")
    with needs.module("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=[*CHROMIUM_FLAGS, *flags], **how
        )
        yield browser
        browser.close()


def screen(width, height, density=1, touch=False):
    return {
        "viewport": {"width": width, "height": height},
        "device_scale_factor": density,
        "is_mobile": touch,
        "has_touch": touch,
    }


class Tab(Remote):
    def __init__(self, context, address, uses_cdn=False):
        self.address, self.hosts = address, {LOOPBACK, *[cdn.HOST] * uses_cdn}
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page.add_init_script(path=needs.HERE / "pads.js")
        self.pad = 0
        self.errors, self.requests = [], []
        self.page.on("pageerror", self.errors.append)
        self.page.on("request", lambda request: self.requests.append(request.url))

    def open(self, query=""):
        self.page.goto(self.address + query)
        return self.start()

    def reload(self):
        self.page.reload()
        return self.start()

    def start(self):
        """Press the cover, and wait for the cabinet's first frames."""
        self.page.wait_for_selector("body.ready")
        self._touch = self.page.evaluate("matchMedia('(pointer: coarse)').matches")
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(20, 20)
        self.page.wait_for_selector("body.playing")
        self.page.evaluate(PLANT_PROBE, PROBE)
        self.frames()
        return self

    def ask(self, expression):
        return json.loads(self.page.evaluate("(expression) => answer(expression)", expression))

    def frames(self, count=2):
        self.page.evaluate(AWAIT_FRAMES, count)

    def key(self, name):
        self.mean_it()
        self.page.keyboard.press(_KEYS.get(name, name.title()))
        self.frames()

    def assert_no_trouble(self):
        """The page has met no error, and has asked for nothing from a host but ours and the CDN."""
        assert not self.errors
        assert {urlsplit(address).hostname for address in self.requests} <= self.hosts

    def size(self):
        return self.page.evaluate("[visualViewport.width, visualViewport.height]")

    def canvas(self):
        return self.page.locator("#pyxel-screen").bounding_box()

    def assert_whole_screen_shows(self):
        """It keeps its shape, and is at least four fifths as large as the window allows."""
        box, (width, height) = self.canvas(), self.size()
        assert 0 <= box["x"] <= width - box["width"] + 0.5, (box, width, height)
        assert 0 <= box["y"] <= height - box["height"] + 0.5
        across, down = self.ask("video.size")
        assert abs(box["width"] * down / across - box["height"]) < 1
        assert max(box["width"] / width, box["height"] / height) >= 0.8

    def on_page(self, x, y):
        """Where the middle of one of the cabinet's pixels is."""
        box, (width, height) = self.canvas(), self.ask("video.size")
        return (
            box["x"] + (x + 0.5) * box["width"] / width,
            box["y"] + (y + 0.5) * box["height"] / height,
        )

    def tap(self, x, y):
        self.mean_it()
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*self.on_page(x, y))
        self.frames()

    def offered(self, pattern):
        """The first of the page's own buttons that a screen reader would call so."""
        return self.page.locator("#panel").get_by_role("button", name=re.compile(pattern)).first

    def touch(self, *patterns):
        """Press them as a screen reader does."""
        for pattern in patterns:
            self.mean_it()
            self.offered(pattern).dispatch_event("click")
            self.frames(16)

    def drag(self, start, end):
        self.mean_it()
        places = [self.on_page(*place) for place in (start, end)]
        for step in (self._finger_steps if self._touch else self._mouse_steps)(*places):
            step()
            self.frames()

    def _mouse_steps(self, start, end):
        mouse = self.page.mouse
        return partial(mouse.move, *start), mouse.down, partial(mouse.move, *end), mouse.up

    def _finger_steps(self, start, end):
        send = partial(
            self.page.context.new_cdp_session(self.page).send, "Input.dispatchTouchEvent"
        )
        return (
            partial(send, {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in fingers]})
            for kind, fingers in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []))
        )

    def plug_in(self, pad):
        self.pad = pad
        self.page.evaluate("(index) => mockPads.plugIn(index)", pad)
        self.frames()

    def unplug(self, pad):
        self.page.evaluate("(index) => mockPads.unplug(index)", pad)
        self.frames()

    def hold_button(self, name, down):
        self.page.evaluate("(what) => mockPads.hold(...what)", [self.pad, _BUTTONS[name], down])
