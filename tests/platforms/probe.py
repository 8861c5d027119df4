"""Runs beside the cabinet, in its process or its page, and tells the tests what is on show."""

import gc
import json
from functools import cache
from time import perf_counter

import pyxel

from cabinet.hardware import window  # noqa: F401 (for the tests' questions)


@cache
def cabinet():
    return next(each for each in gc.get_objects() if type(each).__name__ == "Cabinet")


def sight():
    services = cabinet().services
    page = services.navigator.pages[-1]
    menu = getattr(page, "menu", None)
    buttons = cabinet().status_line.buttons
    game = next(
        (each.game for each in services.navigator.pages[::-1] if hasattr(each, "game")), None
    )
    return {
        "page": type(page).__name__,
        "notices": " ".join([cabinet().notices.showing, *services.vault.notices]).strip(),
        "prompts": {prompt.action.value: box.centre for box, prompt in buttons},
        "items": [item.words for item in menu.items] if menu else [],
        "row": menu and menu.cursor.row,
        "rows": {row: box.centre for row, box in menu.cursor.visible()} if menu else {},
        "record": game and game.record().fields(),
        "view": game and repr(game.view()),
        "report": game and game.report(),
        "pointer": (pyxel.mouse_x, pyxel.mouse_y),
    }


class Stopwatch:
    """From now on, times the cabinet's own part of each frame that is drawn."""

    def __init__(self):
        self._update, self._draw = cabinet().update, cabinet().draw
        cabinet().update, cabinet().draw = self._start_frame, self._end_frame
        self._started = self._frame_started = perf_counter()
        self._seconds = []

    def _start_frame(self):
        self._frame_started = perf_counter()
        self._update()

    def _end_frame(self):
        self._draw()
        self._seconds.append(perf_counter() - self._frame_started)

    def reading(self):
        rate = len(self._seconds) / (perf_counter() - self._started)
        median = sorted(self._seconds)[len(self._seconds) // 2]
        return f"{rate:.0f} frames a second, median update and draw {median * 1000:.1f} ms"


def answer(expression):
    """The value of an expression, as JSON."""
    return json.dumps(eval(expression, globals()))
