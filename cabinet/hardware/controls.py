"""One input layer: keyboard, mouse or touch, and four gamepads, read once a frame."""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import NamedTuple

import pyxel

from cabinet.hardware import display, pads
from cabinet.hardware.actions import (
    DEFAULT_BUTTONS,
    DEFAULT_KEYS,
    LATIN_CODES,
    STEPS,
    Action,
    caption,
    remapped,
)

REPEAT_AFTER, REPEAT_EVERY = 18, 5
# These restore the default controls, and no remapping can take them.
RESET_KEY, RESET_BUTTON, RESET_HOLD_FRAMES = "F12", "START", 180
_FIXED_KEYS = {"ESCAPE", RESET_KEY, "NONE", "UNKNOWN", "SHIFT", "CTRL", "ALT", "GUI"}
_FIXED_KEYS |= {side + key for side in "LR" for key in ("CTRL", "ALT", "GUI")}
_FACE_BUTTONS = ("A", "B", "X", "Y")
# Either of these, held, unlocks a kiosk.
_OWNERS_KEYS = (pyxel.KEY_SHIFT, pyxel.KEY_F2)
_OWNERS_BUTTONS = ("LEFTSHOULDER", "RIGHTSHOULDER", "BACK")
_COMMAND_KEYS = (pyxel.KEY_CTRL, pyxel.KEY_GUI)
# While text is typed, remapping does not apply.
_TYPING_CAPTIONS = {action: caption(keys[0]) for action, keys in DEFAULT_KEYS.items()}


class Device(Enum):
    KEYBOARD = "keyboard"
    POINTER = "pointer"
    PAD = "pad"


class Pointer(NamedTuple):
    """The mouse or a finger. A quick tap is both pressed and released in one frame."""

    x: int
    y: int
    moved: bool = False
    pressed: bool = False
    held: bool = False
    released: bool = False
    wheel: int = 0

    @property
    def active(self) -> bool:
        return self.moved or self.pressed or self.held or self.released or self.wheel != 0

    def shifted(self, right: int, down: int) -> "Pointer":
        return self._replace(x=self.x + right, y=self.y + down)


class Press(NamedTuple):
    action: Action
    # Which gamepad, counted from nought. None for the keyboard and the pointer.
    pad: int | None = None
    # Whether it comes of holding a direction down.
    held: bool = False


class Input(NamedTuple):
    presses: list[Press]
    pointer: Pointer
    typed: str = ""
    # Whether any key or button at all went down, mapped or not.
    touched: bool = False
    wants_quit: bool = False
    wants_defaults: bool = False
    lost_pad: bool = False
    wants_paste: bool = False


@cache
def key_codes() -> dict[str, int]:
    return {name[4:]: code for name, code in vars(pyxel).items() if name.startswith("KEY_")}


class Controls:
    def __init__(self) -> None:
        self.device = Device.KEYBOARD
        self.pointer = Pointer(*display.pointer_place())
        self.pads = pads.Pads()
        self._held_for: dict[Press, int] = {}
        self._keys_held: set[int] = set()
        # What to report for as long as nothing changes, once all is at rest.
        self._rest: Input | None = None
        self._polls = 0
        self._typing = False
        self.remap({}, {})

    def remap(self, keys: Mapping[str, str], buttons: Mapping[str, str]) -> None:
        codes = key_codes()
        keys = {action: key for action, key in keys.items() if _can_be_mapped(key)}
        self.keys = remapped(DEFAULT_KEYS, keys)
        self.buttons = remapped(
            DEFAULT_BUTTONS,
            {action: name for action, name in buttons.items() if name in pads.BUTTONS},
        )
        self._captions = {
            device: {action: caption(names[0]) for action, names in bindings.items() if names}
            for device, bindings in ((Device.KEYBOARD, self.keys), (Device.PAD, self.buttons))
        }
        self._key_actions = {
            codes[key]: action for action, names in self.keys.items() for key in names
        }
        self._key_actions |= {
            code: self._key_actions[latin]
            for code, latin in LATIN_CODES.items()
            if latin in self._key_actions
        }
        self._button_actions = {
            name: action for action, names in self.buttons.items() for name in names
        }

    @property
    def captions(self) -> Mapping[Action, str]:
        """What to press for each action on the device last touched; nothing, for a pointer."""
        if self._typing and self.device is Device.KEYBOARD:
            return _TYPING_CAPTIONS
        return self._captions.get(self.device, {})

    def poll(self, typing: bool = False) -> Input:
        """Read every device. While `typing`, keys that write a letter ask for no action."""
        self._polls += 1
        self._typing = typing
        lost_pad = self.pads.poll() and self.device is Device.PAD
        keys = pyxel.input_keys
        # In most frames nobody does anything.
        stirring = keys or self._keys_held or typing or lost_pad or self.pads.busy
        if self._rest and not stirring and self._pointer_rests():
            return self._rest
        given = self._read_all(list(filter(pyxel.btnp, keys)), lost_pad)
        at_rest = not (given.touched or given.pointer.active or self._held_for)
        self._rest = Input([], self.pointer) if at_rest else None
        return given

    def _pointer_rests(self) -> bool:
        clicked = pyxel.btn(pyxel.MOUSE_BUTTON_LEFT) or pyxel.btn(pyxel.MOUSE_BUTTON_RIGHT)
        return not (clicked or pyxel.mouse_wheel) and display.pointer_place() == self.pointer[:2]

    def _read_all(self, keys: list[int], lost_pad: bool) -> Input:
        pressed, held = self._read_keys(keys)
        touched, on_pads = bool(keys), self.pads
        if touched:
            self.device = Device.KEYBOARD
        if on_pads.pressed or on_pads.pushed:
            self.device, touched = Device.PAD, True
        if on_pads.busy:
            pressed, held = self._with_pads(pressed, held)
        self._read_pointer()
        if pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT):
            self.device, touched = Device.POINTER, True
            pressed.append(Press(Action.CANCEL))
        commanding = bool(keys) and any(map(pyxel.btn, _COMMAND_KEYS))
        return Input(
            presses=list(dict.fromkeys(pressed + self._repeats(pressed, held))),
            pointer=self.pointer,
            typed=pyxel.input_text if self._typing else "",
            touched=touched or self.pointer.pressed,
            wants_quit=commanding
            and pyxel.btn(pyxel.KEY_CTRL)
            and any(map(_went_down, _quit_keys())),
            wants_defaults=key_codes()[RESET_KEY] in keys
            or (bool(on_pads.held) and on_pads.frames_held(RESET_BUTTON) == RESET_HOLD_FRAMES),
            lost_pad=lost_pad,
            wants_paste=commanding and _went_down(pyxel.KEY_V),
        )

    def holds_owners_chord(self) -> bool:
        on_a_pad = self.pads.most_held_of(_OWNERS_BUTTONS) == len(_OWNERS_BUTTONS)
        return on_a_pad or all(map(pyxel.btn, _OWNERS_KEYS))

    def keys_down(self) -> list[str]:
        return [name for name, code in key_codes().items() if name != "NONE" and pyxel.btn(code)]

    def key_to_map(self) -> str | None:
        """A key that went down in this frame, and that an action may be given."""
        down = (
            name for name, code in key_codes().items() if _can_be_mapped(name) and _went_down(code)
        )
        return next(down, None)

    def _read_keys(self, keys: list[int]) -> tuple[list[Press], set[Press]]:
        self._keys_held = set(filter(pyxel.btn, self._keys_held.union(keys)))
        # Pyxel has shortcuts of its own on Alt, such as Alt+Enter for the full screen.
        if not self._keys_held or pyxel.btn(pyxel.KEY_ALT):
            return [], set()
        actions = _typing_keys() if self._typing else self._key_actions
        pressed = [Press(actions[code]) for code in keys if code in actions]
        return pressed, {Press(actions[code]) for code in self._keys_held if code in actions}

    def _with_pads(self, pressed: list[Press], held: set[Press]) -> tuple[list[Press], set[Press]]:
        buttons, on_pads = self._button_actions, self.pads
        # Pyxel has shortcuts of its own on A, B, X and Y together.
        if len(on_pads.held) > 2 and on_pads.most_held_of(_FACE_BUTTONS) > 2:
            return [], set()
        pressed += [Press(buttons[name], pad) for name, pad in on_pads.pressed if name in buttons]
        pressed += [Press(way, pad) for way, pad in on_pads.pushed]
        held |= {Press(buttons[name], pad) for name, pad in on_pads.held if name in buttons}
        held |= {Press(way, pad) for pad, way in on_pads.leaning.items()}
        return pressed, held

    def _read_pointer(self) -> None:
        button = pyxel.MOUSE_BUTTON_LEFT
        x, y = display.pointer_place()
        # A new window reports where the mouse already was, which is no movement.
        moved = (x, y) != self.pointer[:2] and self._polls > 2
        self.pointer = Pointer(
            x,
            y,
            moved,
            pyxel.btnp(button),
            # Pyxel counts a quick tap as still held.
            pyxel.btn(button) and (self.pointer.held or not pyxel.btnr(button)),
            pyxel.btnr(button),
            pyxel.mouse_wheel,
        )
        if self.pointer.active:
            self.device = Device.POINTER

    def _repeats(self, pressed: list[Press], held: set[Press]) -> list[Press]:
        self._held_for = {
            press: self._held_for.get(press, 0) + 1
            for press in held
            if press.action in STEPS and press not in pressed
        }
        if not self._held_for:
            return []
        late = ((press, frames - REPEAT_AFTER) for press, frames in self._held_for.items())
        due = (press for press, frames in late if frames >= 0 and frames % REPEAT_EVERY == 0)
        return [press._replace(held=True) for press in due]


def _went_down(code: int) -> bool:
    twins = (twin for twin, latin in LATIN_CODES.items() if latin == code)
    return any(map(pyxel.btnp, (code, *twins)))


def _can_be_mapped(key: str) -> bool:
    return key in key_codes() and key not in _FIXED_KEYS


def _quit_keys() -> tuple[int, ...]:
    # Some systems report Ctrl+Pause as the Cancel key, which is Break.
    return pyxel.KEY_Q, pyxel.KEY_PAUSE, pyxel.KEY_CANCEL


@cache
def _typing_keys() -> dict[int, Action]:
    names = ("UP", "DOWN", "LEFT", "RIGHT", "RETURN", "KP_ENTER", "BACKSPACE", "TAB", "ESCAPE")
    actions = {key: action for action, keys in DEFAULT_KEYS.items() for key in keys}
    return {key_codes()[name]: actions[name] for name in names}
