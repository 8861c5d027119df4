"""The speed benchmark's parts that set the page beside a bare Pyxel page, in Chromium."""

import gzip
import inspect
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Browser, sync_playwright

from tools.benchmarks.figures import Figure, at_least, at_most
from tools.benchmarks.window import (
    PLAYING_SECONDS,
    RESTING_SECONDS,
    SETTLING_SECONDS,
    UNTOUCHED_SECONDS,
    open_bare,
)
from tools.loopback import CHROMIUM_FLAGS, served

ORIGINALS = ("five-squared", "cpoker", "poker-mania")
_DESKTOP = {"viewport": {"width": 640, "height": 480}}
_PHONE = {"viewport": {"width": 393, "height": 659}, "is_mobile": True, "has_touch": True}

# Pyxel draws a frame with one call.
_COUNT_FRAMES = """
    window.drawn = 0;
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
        const { drawArrays } = prototype;
        prototype.drawArrays = function (...given) {
            drawn++;
            drawArrays.apply(this, given);
        };
    }
"""
# Two and a half presses a second, which keep each game moving.
_PLAY = """async ([settling, seconds]) => {
    const keys = [["Enter", "Enter", 13], [" ", "Space", 32], ["ArrowRight", "ArrowRight", 39]];
    const sleep = (seconds) => new Promise((wake) => setTimeout(wake, 1000 * seconds));
    let presses = 0;
    const pressing = setInterval(async () => {
        const [key, code, keyCode] = keys[presses++ % keys.length];
        for (const type of ["keydown", "keyup"]) {
            const event = new KeyboardEvent(type, { key, code, keyCode, bubbles: true });
            document.body.dispatchEvent(event);
            await sleep(0.05);
        }
    }, 400);
    await sleep(settling);
    const [before, started] = [drawn, performance.now()];
    await sleep(seconds);
    clearInterval(pressing);
    return (1000 * (drawn - before)) / (performance.now() - started);
}"""
_STORED = "() => Object.values(localStorage).join('').length"


class _Visit(NamedTuple):
    seconds_to_load: float
    frames_a_second: float
    processor_at_rest: float


@contextmanager
def _site(*flags: str, source: str | None = None) -> Iterator[Path]:
    """Built from this version, or from the one in `source`."""
    variables = {**os.environ, "PYTHONPATH": source} if source else None
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "cabinet", "web", folder, *flags]
        subprocess.run(command, check=True, capture_output=True, cwd=source, env=variables)
        (Path(folder) / "bare.html").write_text(_bare_page(), encoding="utf-8")
        yield Path(folder)


@contextmanager
def _served(source: str | None = None) -> Iterator[str]:
    runtime = os.environ.get("CABINET_WEB_RUNTIME") or sys.exit("Set CABINET_WEB_RUNTIME.")
    with _site("--runtime", runtime, source=source) as site, served(site) as address:
        yield address


@contextmanager
def _chromium() -> Iterator[Browser]:
    with sync_playwright() as driver:
        flags = [*CHROMIUM_FLAGS, "--no-proxy-server"]
        yield driver.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


def _bare_page() -> str:
    script = "\n".join(
        (
            "from __future__ import annotations\nimport pyxel",
            inspect.getsource(open_bare),
            "pyxel.run(*open_bare())",
        )
    )
    launch = json.dumps({"command": "run", "script": script})
    return f"""<!doctype html><script src="pyxel-runtime/pyxel.js"></script>
        <script>launchPyxel({launch})</script>"""


def _processor_seconds(browser: Browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(each["cpuTime"] for each in processes))


def _visit(browser: Browser, address: str, screen: dict[str, Any], slowed: bool = False) -> _Visit:
    """Open a link, play, and then (unless it is slowed) leave it alone."""
    with browser.new_context(**screen, service_workers="block") as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.add_init_script(_COUNT_FRAMES)
        page.goto(address)
        page.wait_for_function("Boolean(window.pyxelContext?.resolveInput)")
        page.mouse.click(20, 20)
        page.evaluate("pyxelContext.resolveInput?.()")
        loaded = page.wait_for_function("drawn && performance.now()").json_value() / 1000
        if slowed:
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        stored = page.evaluate(_STORED)
        rate = page.evaluate(_PLAY, [SETTLING_SECONDS, PLAYING_SECONDS])
        if "game=" in address and page.evaluate(_STORED) == stored:
            sys.exit(f"{address} was not played")
        if slowed:
            return _Visit(loaded, rate, 0)
        time.sleep(UNTOUCHED_SECONDS)
        used = _processor_seconds(browser)
        time.sleep(RESTING_SECONDS)
        return _Visit(loaded, rate, _processor_seconds(browser) - used)


def page() -> Iterator[Figure]:
    with _served() as address, _chromium() as browser:
        # The first visit also pays for starting the browser.
        _visit(browser, f"{address}bare.html", _DESKTOP, slowed=True)
        bare = _visit(browser, f"{address}bare.html", _DESKTOP)
        for game in ORIGINALS:
            ours = _visit(browser, f"{address}?game={game}&deal=1234", _DESKTOP)
            loading, frames, resting = (mine / its for mine, its in zip(ours, bare, strict=True))
            yield at_least(f"{game}, Chromium: frames drawn", frames, 0.95)
            yield at_most("  from the link to the first frame", loading, 1.4)
            yield at_most("  processor at rest", resting, 0.4)


def slowed() -> Iterator[Figure]:
    other = os.environ.get("CABINET_OTHER")
    with (
        _served() as address,
        _served(other) if other else nullcontext() as others,
        _chromium() as browser,
    ):

        def rate(address: str) -> float:
            return _visit(browser, address, _PHONE, slowed=True).frames_a_second

        bare = rate(f"{address}bare.html")
        yield Figure("The bare page, slowed: frames a second", f"{bare:.1f}")
        for game in ORIGINALS:
            link = f"?game={game}&deal=1234"
            share = rate(address + link) / bare
            yield at_least(f"{game}, slowed phone: frames drawn", share, 0.85)
            if others:
                theirs = rate(others + link) / bare
                yield Figure(
                    "  the other version",
                    f"{theirs:.1%}",
                    "within 10 points",
                    share >= theirs - 0.1,
                )


def size() -> Iterator[Figure]:
    with _site() as site:
        page = (site / "index.html").read_bytes()
    yield at_most("The page, MB", len(page) / 1e6, 2.5)
    yield Figure("  if the host compresses it", f"{len(gzip.compress(page)) / 1e6:.2f}")
