"""Firefox and WebKit, each in a virtual display, with the CDN's stand-in for their only proxy."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from cabinet.hardware.video import HEIGHT, WIDTH
from tests.platforms import needs, tab, window
from tests.platforms.remote import PATIENCE_SECONDS, Remote

_KEYS = {"RETURN": "RETURN", "PAGEDOWN": "PAGE_DOWN"}


def _program(name):
    return shutil.which(name) or pytest.skip(f"needs {name}")


def _firefox(webdriver, environment, proxy):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr")
    # There is no graphics card, and no name is to be looked up.
    options.set_preference("webgl.force-enabled", True)
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    through = {"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
    options.set_capability("proxy", {"proxyType": "manual", **through})
    service = webdriver.FirefoxService(_program("geckodriver"), env=environment)
    return webdriver.Firefox, options, service


def _webkit(webdriver, environment, proxy):
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    # Given WebDriver's `sslProxy`, it would speak TLS to the proxy itself.
    for flag in ("--automation", f"--proxy=http://{proxy}", "--ignore-host=127.0.0.1"):
        options.add_argument(flag)
    return webdriver.WebKitGTK, options, service


BROWSERS = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def _loudspeaker(home):
    """With no sound device, a browser never starts its sound."""
    socket = home / "sound"
    modules = ("module-null-sink", f"module-native-protocol-unix auth-anonymous=1 socket={socket}")
    command = [_program("pulseaudio"), "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
    command += [f"--load={module}" for module in modules]
    with window.running(command, env={"HOME": str(home)}, stderr=subprocess.DEVNULL):
        yield f"unix:{socket}"


@contextmanager
def driven(name, proxy, home):
    webdriver = needs.module("selenium.webdriver")
    with window.virtual_display("900x800") as display, _loudspeaker(home) as loudspeaker:
        inherited = window.environment(display, HOME=str(home), PULSE_SERVER=loudspeaker)
        environment = {key: inherited[key] for key in inherited if "proxy" not in key.lower()}
        environment |= dict.fromkeys(("http_proxy", "https_proxy"), f"http://{proxy.address}")
        environment["no_proxy"] = "127.0.0.1,localhost"
        browser, options, service = BROWSERS[name](webdriver, environment, proxy.address)
        options.accept_insecure_certs = True
        with browser(options=options, service=service) as driver:
            driver.set_window_size(860, 760)
            yield Driven(driver, display)


class Driven(Remote):
    def __init__(self, driver, display):
        self.driver, self.display = driver, display
        self._selenium = needs.module("selenium.webdriver")

    def evaluate(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def wait_for(self, function):
        waiting = needs.module("selenium.webdriver.support.wait").WebDriverWait
        waiting(self.driver, 3 * PATIENCE_SECONDS, 0.1).until(lambda _: self.evaluate(function))

    def open(self, address):
        self.driver.get(address)
        self.wait_for("() => document.body.className != 'loading'")
        assert self.evaluate("() => document.body.className") == "ready"
        self._mouse(lambda mouse: mouse.move_to_location(20, 20).click())
        self.wait_for("() => document.body.className == 'playing'")
        self.evaluate(tab.PLANT_PROBE, tab.PROBE)
        self.frames()
        return self

    def ask(self, expression):
        return json.loads(self.evaluate("(expression) => answer(expression)", expression))

    def frames(self, count=2):
        self.evaluate(tab.AWAIT_FRAMES, count)

    def key(self, name):
        self.mean_it()
        key = getattr(self._selenium.Keys, _KEYS.get(name, name), name.lower())
        self._selenium.ActionChains(self.driver).send_keys(key).perform()
        self.frames()

    def canvas(self):
        return self.driver.find_element("id", "canvas").rect

    def _on_page(self, x, y):
        box = self.canvas()
        return box["x"] + x * box["width"] / WIDTH, box["y"] + y * box["height"] / HEIGHT

    def _mouse(self, act):
        actions = self._selenium.ActionChains(self.driver, duration=0)
        act(actions.w3c_actions.pointer_action)
        actions.perform()

    def tap(self, x, y):
        self.mean_it()
        self._mouse(lambda mouse: mouse.move_to_location(*map(int, self._on_page(x, y))).click())
        self.frames()

    def hold_button(self, name, down):
        raise NotImplementedError("WebDriver has no gamepad")
