"""A stand-in for the pyxel module in a browser: it has real input, but draws and plays nothing.

Its constants and the names of its functions are the desktop Pyxel's, from names.json.
"""

import json
from pathlib import Path
from types import SimpleNamespace

_LETTER_WIDTH = 6


def _nothing(*arguments, **keywords):
    pass


_constants, _functions = json.loads(Path("names.json").read_text())
globals().update(_constants, **dict.fromkeys(_functions, _nothing))


class Image:
    blt = _nothing

    def __init__(self, width, height):
        self.width, self._pixels = width, bytearray(width * height)

    def data_ptr(self):
        return self._pixels

    def pget(self, x, y):
        return self._pixels[y * self.width + x]


class Font:
    def __init__(self, file):
        assert Path(file).is_file(), file

    def text_width(self, words):
        return len(words) * _LETTER_WIDTH


class Channel:
    play = stop = _nothing


def Sound():  # noqa: N802
    return SimpleNamespace(notes=[], set=lambda *voice: None)


channels = [Channel() for _ in range(4)]
colors, input_keys, input_text = [], [], ""
frame_count = mouse_x = mouse_y = mouse_wheel = 0
_held, _pressed, _released, _steps = set(), set(), set(), []

btnp, btnr = _pressed.__contains__, _released.__contains__


def btn(code):
    return code in _held or code in _pressed


def btnv(code):
    return 0


def init(*size, **others):
    global width, height, screen
    (width, height), screen = size, Image(*size)


def run(update, draw):
    _steps[:] = update, draw


# The rest is called by pyxel.js.


def _set(name, down):
    code = _constants[name]
    if down != (code in _held):
        _held.symmetric_difference_update({code})
        (_pressed if down else _released).add(code)
        if down and name.startswith("KEY_"):
            input_keys.append(code)


def _on_key(code, down):
    _set(
        "KEY_"
        + code.upper().removeprefix("ARROW").removeprefix("DIGIT").replace("ENTER", "RETURN"),
        down,
    )


def _on_pointer(across, down, pressed):
    global mouse_x, mouse_y
    mouse_x, mouse_y = int(across * width), int(down * height)
    _set("MOUSE_BUTTON_LEFT", pressed)


def _frame(pad_a_is_down):
    global frame_count
    _set("GAMEPAD1_BUTTON_A", pad_a_is_down)
    for step in _steps:
        step()
    input_keys.clear()
    _pressed.clear()
    _released.clear()
    frame_count += 1
