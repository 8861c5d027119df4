"""The page beside a bare Pyxel page: python -m tools.benchmarks.browser [PART ...]

It needs Chromium, Pyxel's web runtime in CABINET_WEB_RUNTIME, and a quiet machine.
"""

import gzip
import inspect
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from cabinet.cartridges import GAMES, load
from cabinet.cli import main
from tools.benchmarks.figures import Figure, report
from tools.benchmarks.window import SECOND, open_bare
from tools.loopback import CHROMIUM_FLAGS, served

_LEAST_SHARE, _MOST_MEGABYTES = 0.97, 1.5
_SETTLING_SECONDS, _SECONDS = 5, 20
_DESKTOP = {"viewport": {"width": 640, "height": 480}}
_PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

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
    setInterval(async () => {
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
    return (1000 * (drawn - before)) / (performance.now() - started);
}"""
_SAVED_LINES = """() => Object.entries(localStorage)
    .filter(([name]) => name.includes(".jsonl"))
    .reduce((sum, [, text]) => sum + text.split("\\n").length - 1, 0)"""


@contextmanager
def _site(*flags: str) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        with redirect_stdout(StringIO()):
            if status := main(["web", folder, *flags]):
                sys.exit(status)
        yield Path(folder)


def _bare_page() -> str:
    script = "\n".join(
        (
            f"from __future__ import annotations\nimport pyxel\nSECOND = {SECOND}",
            inspect.getsource(open_bare),
            "pyxel.run(*open_bare())",
        )
    )
    launch = json.dumps({"command": "run", "script": script})
    return f"""<!doctype html><script src="pyxel-runtime/pyxel.js"></script>
        <script>launchPyxel({launch})</script>"""


def _rate(browser: Browser, address: str, screen: dict[str, Any]) -> float:
    with browser.new_context(**screen) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.add_init_script(_COUNT_FRAMES)
        page.goto(address)
        page.wait_for_function("Boolean(window.pyxelContext?.resolveInput)")
        page.mouse.click(20, 20)
        page.evaluate("pyxelContext.resolveInput?.()")
        page.wait_for_function("drawn")
        rate: float = page.evaluate(_PLAY, [_SETTLING_SECONDS, _SECONDS])
        if "game=" in address and page.evaluate(_SAVED_LINES) < 4:
            sys.exit(f"{address} was not played")
        return rate


def frames(name: str, screen: dict[str, Any]) -> Iterator[Figure]:
    runtime, chromium = os.environ.get("CABINET_WEB_RUNTIME"), shutil.which("chromium")
    if not (runtime and chromium):
        sys.exit(__doc__)
    with _site("--runtime", runtime) as site, served(site) as address, sync_playwright() as driver:
        (site / "bare.html").write_text(_bare_page(), encoding="utf-8")
        flags = [*CHROMIUM_FLAGS, "--no-proxy-server"]
        browser = driver.chromium.launch(executable_path=chromium, args=flags)
        before = _rate(browser, f"{address}bare.html", screen)
        ours = [_rate(browser, f"{address}?game={game}&deal=1234", screen) for game in GAMES]
        bare = max(before, _rate(browser, f"{address}bare.html", screen))
    for game, rate in zip(GAMES, ours, strict=True):
        title, share = f"{load(game).title}, {name}: frames drawn", rate / bare
        yield Figure(title, f"{share:.1%}", f"{_LEAST_SHARE:.0%} or more", share >= _LEAST_SHARE)
    yield Figure("  the bare page's frames a second", f"{bare:.1f}")


def size() -> Iterator[Figure]:
    with _site() as site:
        page = (site / "index.html").read_bytes()
    whole, packed = len(page) / 1e6, len(gzip.compress(page)) / 1e6
    yield Figure(
        "The page, MB", f"{whole:.2f}", f"under {_MOST_MEGABYTES}", whole < _MOST_MEGABYTES
    )
    yield Figure("  if the host compresses it", f"{packed:.2f}")


if __name__ == "__main__":
    parts: dict[str, Callable[[], Iterator[Figure]]] = {
        "size": size,
        "desktop": partial(frames, "desktop", _DESKTOP),
        "phone": partial(frames, "phone", _PHONE),
    }
    sys.exit(report(__doc__, parts))
