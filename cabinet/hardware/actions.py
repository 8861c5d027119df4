"""What a player can ask for, and the keys and pad buttons that ask for it."""

from collections.abc import Mapping
from enum import Enum


class Action(Enum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    UP_LEFT = "up-left"
    UP_RIGHT = "up-right"
    DOWN_LEFT = "down-left"
    DOWN_RIGHT = "down-right"
    # Acts on whatever the cursor is on.
    CONFIRM = "confirm"
    CANCEL = "cancel"
    # Does the game's next step, wherever the cursor is.
    NEXT = "next"
    COACH = "coach"
    # Whatever else a screen offers.
    EXTRA = "extra"
    PAUSE = "pause"
    # The rest are shortcuts: nothing may depend on them.
    UNDO = "undo"
    PAGE_UP = "page-up"
    PAGE_DOWN = "page-down"
    SLOT_1 = "card-1"
    SLOT_2 = "card-2"
    SLOT_3 = "card-3"
    SLOT_4 = "card-4"
    SLOT_5 = "card-5"

    # Actions are looked up dozens of times a frame, and an Enum's own hash is written in Python.
    __hash__ = object.__hash__


# The step right and down that each direction takes. These repeat while held.
STEPS = {
    Action.UP: (0, -1),
    Action.DOWN: (0, 1),
    Action.LEFT: (-1, 0),
    Action.RIGHT: (1, 0),
    Action.UP_LEFT: (-1, -1),
    Action.UP_RIGHT: (1, -1),
    Action.DOWN_LEFT: (-1, 1),
    Action.DOWN_RIGHT: (1, 1),
}
SLOTS = (Action.SLOT_1, Action.SLOT_2, Action.SLOT_3, Action.SLOT_4, Action.SLOT_5)

# Keys and buttons go by Pyxel's names, less KEY_ or GAMEPAD1_BUTTON_.
Bindings = Mapping[Action, tuple[str, ...]]

DEFAULT_KEYS: Bindings = {
    Action.UP: ("UP", "KP_8"),
    Action.DOWN: ("DOWN", "KP_2"),
    Action.LEFT: ("LEFT", "KP_4"),
    Action.RIGHT: ("RIGHT", "KP_6"),
    Action.UP_LEFT: ("KP_7",),
    Action.UP_RIGHT: ("KP_9",),
    Action.DOWN_LEFT: ("KP_1",),
    Action.DOWN_RIGHT: ("KP_3",),
    Action.CONFIRM: ("RETURN", "KP_ENTER", "KP_5"),
    Action.CANCEL: ("BACKSPACE",),
    Action.NEXT: ("SPACE",),
    Action.COACH: ("H",),
    Action.EXTRA: ("TAB",),
    Action.PAUSE: ("ESCAPE",),
    Action.UNDO: ("U",),
    Action.PAGE_UP: ("PAGEUP",),
    Action.PAGE_DOWN: ("PAGEDOWN",),
    **{slot: (str(number),) for number, slot in enumerate(SLOTS, 1)},
}
DEFAULT_BUTTONS: Bindings = {
    Action.UP: ("DPAD_UP",),
    Action.DOWN: ("DPAD_DOWN",),
    Action.LEFT: ("DPAD_LEFT",),
    Action.RIGHT: ("DPAD_RIGHT",),
    Action.CONFIRM: ("A",),
    Action.CANCEL: ("B",),
    Action.NEXT: ("X",),
    Action.COACH: ("Y",),
    Action.EXTRA: ("BACK",),
    Action.PAUSE: ("START",),
    Action.PAGE_UP: ("LEFTSHOULDER",),
    Action.PAGE_DOWN: ("RIGHTSHOULDER",),
}

_CAPTIONS = {
    **{
        f"{prefix}{way}": arrow
        for prefix in ("", "DPAD_")
        for way, arrow in zip(("UP", "DOWN", "LEFT", "RIGHT"), "↑↓←→", strict=True)
    },
    "RETURN": "Enter",
    "ESCAPE": "Esc",
    "BACKSPACE": "Bksp",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "LEFTSHOULDER": "LB",
    "RIGHTSHOULDER": "RB",
    "LEFTSTICK": "LS",
    "RIGHTSTICK": "RS",
}


def caption(name: str) -> str:
    """What is printed on a key or button.

    >>> caption("RETURN"), caption("KP_7")
    ('Enter', 'Num 7')
    """
    return _CAPTIONS.get(name) or name.replace("KP_", "NUM ").title()[:9]


def remapped(defaults: Bindings, changes: Mapping[str, str]) -> Bindings:
    """The defaults with a player's changes. Pause is never changed, nor its key taken."""
    changed = {
        action: changes[action.value]
        for action in defaults
        if action is not Action.PAUSE
        and action.value in changes
        and changes[action.value] not in defaults[Action.PAUSE]
    }
    taken = set(changed.values())
    bindings: dict[Action, tuple[str, ...]] = {}
    for action, (first, *others) in defaults.items():
        spare = [name for name in others if name not in taken]
        if action in changed:
            bindings[action] = (changed[action], *spare)
        else:
            bindings[action] = (*([] if first in taken else [first]), *spare)
    return bindings


def rebound(
    defaults: Bindings, changes: Mapping[str, str], action: Action, name: str
) -> dict[str, str]:
    """The changes after giving `name` to an action. Whichever action had it gets the old key."""
    bindings = remapped(defaults, changes)
    result = {**changes, action.value: name}
    for other, names in bindings.items():
        if other is not action and names[:1] == (name,) and bindings[action]:
            result[other.value] = bindings[action][0]
    return result


# On a keyboard without Latin letters, each key stands for that of a US one in the same place.
_US = "qwertyuiopasdfghjklzxcvbnm"
# A space is a key that is left as it is.
_OTHERS = (
    "йцукенгшщзфывапролдячсмить",  # Russian
    "           і              ",  # where Ukrainian differs
    " ςερτυθιοπασδφγηξκλζχψωβνμ",  # Greek
    "  קראטוןםפשדגכעיחלךזסבהנמצ",  # Hebrew
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",  # Arabic
)

# SDL's code for a key that writes a letter is that letter's own.
LATIN_CODES = {
    ord(letter): ord(latin)
    for layout in _OTHERS
    for letter, latin in zip(layout, _US, strict=True)
    if letter != " "
}
