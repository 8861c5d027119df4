"""The page around the game: its address, files in and out, and pads. Only Pyodide imports this."""

import json
from collections import defaultdict, deque
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import js
from pyodide.code import run_js
from pyodide.ffi import create_once_callable, create_proxy, to_js

from cabinet.core.record import MOST_BYTES

_OPENED = Path("/tmp/opened")
_LONGEST_FILE_NAME = 60
_FULL_REACH = 32768


# What the page has told of, by kind, until it is asked for.
_heard: defaultdict[str, deque[Any]] = defaultdict(deque)
_resting = False


@cache
def _page() -> Any:
    make = run_js(Path(__file__).with_suffix(".js").read_text(encoding="utf-8"))
    return make(MOST_BYTES, create_proxy(lambda kind, news: _heard[kind].append(news)))


def _next(kind: str) -> Any:
    return _heard[kind].popleft() if _heard[kind] else None


def _latest(kind: str) -> Any:
    _page()
    while len(_heard[kind]) > 1:
        _heard[kind].popleft()
    return _heard[kind][0]


def announce_start() -> None:
    js.dispatchEvent(js.Event.new("cabinet-started"))


def query() -> str:
    return str(js.location.search).removeprefix("?")


def forget_query() -> None:
    js.history.replaceState(js.history.state, "", js.location.pathname)


def restart() -> None:
    js.location.reload()


def show_panel(panel: dict[str, Any]) -> None:
    _page().showPanel(json.dumps(panel))


def on_panel_press(hear: Callable[[str, str], None]) -> None:
    _page().onPanelPress(create_proxy(hear))


def can_turn() -> bool:
    return bool(js.fitting.canTurn)


def room() -> tuple[float, float]:
    return _latest("width"), _latest("height")


def crop_to(width: int, height: int) -> None:
    js.fitting.crop(width, height)


def was_left() -> bool:
    return bool(_next("left"))


def went_back() -> bool:
    return bool(_next("back"))


def catch_back(catch: bool) -> None:
    """Whether the Back button is the cabinet's, and does not leave the page."""
    _page().catchBack(catch)


def rest(resting: bool, seconds: float) -> None:
    global _resting
    if resting != _resting:
        _resting = resting
        _page().setFrameTime(1000 * seconds if resting else None)


def has_lost_its_context() -> bool:
    return bool(_latest("context lost"))


def show_without_webgl(pixels: bytes, width: int, colours: list[int]) -> None:
    _page().showWithoutWebgl(to_js(pixels), width, to_js(colours))


@cache
def canvas_scale() -> int:
    """The page stretches the canvas to fit. One of twice the size stays sharper, and has room for
    the CRT look, but is too slow without a graphics card."""
    return 2 if _page().hasGraphicsCard() else 1


def finger_in_use() -> bool:
    return bool(_latest("finger"))


def fill_screen(fill: bool) -> None:
    _page().fillScreen(fill)


def full_screen_change() -> bool | None:
    """The new state, if the browser has gone into the full screen or left it."""
    state: bool | None = _next("full screen")
    return state


def download(file_name: str, data: bytes) -> None:
    _page().download(file_name, to_js(data))


def address() -> str:
    return f"{js.location.origin}{js.location.pathname}"


def copy(text: str, then: Callable[[bool], object]) -> None:
    _page().copy(text, create_once_callable(then))


def ask_to_paste() -> None:
    _page().askToPaste()


def pasted() -> str | None:
    text: str | None = _next("pasted")
    return text


def can_share() -> bool:
    return hasattr(js.navigator, "share")


def share(text: str, then: Callable[[bool], object]) -> None:
    _page().share(text, create_once_callable(then))


def keeping() -> list[bool]:
    facts: list[bool] = _page().keeping().to_py()
    return facts


def install() -> None:
    _page().install()


def stored_keys(beginning: str) -> list[str]:
    keys: list[str] = _page().storedKeys(beginning).to_py()
    return keys


def stored_characters() -> int:
    return int(_page().storedCharacters())


def warn_on_leaving(warn: bool) -> None:
    _page().warnOnLeaving(warn)


def pick_file() -> bool:
    return bool(_page().pickFile())


def opened_files() -> list[str]:
    """The next file that has been picked or dropped, if any, as a path that Python can read."""
    file = _next("file")
    if file is None:
        return []
    _OPENED.mkdir(exist_ok=True)
    path = _OPENED / file.name[-_LONGEST_FILE_NAME:]
    path.write_bytes(file.data.to_bytes())
    return [str(path)]


class PageSockets:
    def busy_pad(self, reach: int) -> int | None:
        pad: int | None = _page().busyPad(reach / _FULL_REACH)
        return pad

    def has_pad(self, pad: int) -> bool:
        return bool(_page().hasPad(pad))

    def surely_empty(self) -> bool:
        return not _page().countPads()
