"""Runs beside the cabinet, in its process or its page, and tells the tests what is on show."""

import gc
import json
import sys
from functools import cache

import pyxel

from cabinet.core.thought import conclude
from cabinet.hardware import clipboard, video, window  # noqa: F401 (for the tests' questions)


@cache
def cabinet():
    # What is frozen is not listed.
    gc.unfreeze()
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
        "notices": " ".join([cabinet().notices.showing, *services.files.notices]).strip(),
        "prompts": {prompt.action.value: box.centre for box, prompt in buttons},
        "items": [item.words for item in menu.items] if menu else [],
        "row": menu and menu.cursor.row,
        "rows": {row: box.centre for row, box in menu.cursor.visible()} if menu else {},
        "record": game and game.record().fields(),
        "view": game and repr(game.view()),
        "report": game and game.report(),
        "pointer": (pyxel.mouse_x, pyxel.mouse_y),
    }


def saves(game):
    return conclude(cabinet().services.waiting(game))


def shift(game):
    """How far the table on show is drawn from its own boxes."""
    layout = sys.modules[f"cabinet.cartridges.{game.replace('-', '_')}.screen.layout"]
    return layout.case().shift if hasattr(layout, "case") else layout.shift()


def mania_button(name):
    buttons = sys.modules["cabinet.cartridges.poker_mania.screen.parts.buttons"]
    return buttons.Button[name].box


def practise(game, options):
    from cabinet.cartridges import load
    from cabinet.shell.play.starting import Starter

    Starter(cabinet().services, load(game)).practise(options)


copies, interruptions = [], []


def copy_at_each_press(text):
    cabinet().front.on_touch = lambda: clipboard.copy(text, copies.append)


def note_interruptions():
    interruptions.clear()
    cabinet().front.interrupt = lambda: interruptions.append(True)


def answer(expression):
    """The value of an expression, as JSON."""
    return json.dumps(eval(expression, globals()))
