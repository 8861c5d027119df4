"""The gamepads. Each press says which one it came from."""

from itertools import product

import pyxel

from cabinet.hardware.actions import Action
from cabinet.hardware.pad_detection import sockets

BUTTONS = (
    *("A", "B", "X", "Y", "BACK", "START", "LEFTSHOULDER", "RIGHTSHOULDER"),
    *("DPAD_UP", "DPAD_DOWN", "DPAD_LEFT", "DPAD_RIGHT", "LEFTSTICK", "RIGHTSTICK"),
)
STICK_LIMIT = 32768
# A stick must go further to start a direction than to keep it, so it cannot chatter.
PUSH, LET_GO = 16000, 10000
# A pad that is there at launch takes two of Pyxel's slots, so four pads may need eight. Pyxel has
# names for four, and numbers the rest in the same way.
_SLOT_STEP = pyxel.GAMEPAD2_BUTTON_A - pyxel.GAMEPAD1_BUTTON_A
_SLOTS = range(0, 8 * _SLOT_STEP, _SLOT_STEP)
# Reading eight slots is a twentieth of a frame's work, and is spared while no pad is plugged in.
_FRAMES_TO_NOTICE_A_PAD = 5


class Pads:
    def __init__(self) -> None:
        self._buttons = {
            getattr(pyxel, f"GAMEPAD1_BUTTON_{name}") + slot: (name, pad)
            for (pad, slot), name in product(enumerate(_SLOTS), BUTTONS)
        }
        axes = (pyxel.GAMEPAD1_AXIS_LEFTX, pyxel.GAMEPAD1_AXIS_LEFTY)
        self._axes = [axis + slot for slot, axis in product(_SLOTS, axes)]
        self._sockets = sockets()
        self._in_use: int | None = None
        # By button and pad: those that went down in this frame, and how many frames each is held.
        self.pressed: list[tuple[str, int]] = []
        self.held: dict[tuple[str, int], int] = {}
        # The stick that is furthest over; by pad, each stick's direction; and the new directions.
        self.stick = (0, 0)
        self.leaning: dict[int, Action] = {}
        self.pushed: list[tuple[Action, int]] = []
        self.busy = False
        self._unread_frames = 0

    def frames_held(self, button: str) -> int:
        """On whichever pad it has been held longest."""
        return max((frames for (name, _), frames in self.held.items() if name == button), default=0)

    def most_held_of(self, buttons: tuple[str, ...]) -> int:
        """How many of these are down on the pad that has most."""
        pads = [pad for name, pad in self.held if name in buttons]
        return max(map(pads.count, pads), default=0)

    def poll(self) -> bool:
        """Read the pads, and say whether the one in use has just been unplugged."""
        self._unread_frames -= 1
        if self._unread_frames >= 0:
            return False
        at_rest = not (self.busy or any(self.stick)) and self._in_use is None
        if at_rest and self._sockets and self._sockets.surely_empty():
            self._unread_frames = _FRAMES_TO_NOTICE_A_PAD
            return False
        names = self._buttons
        down = list(filter(pyxel.btn, names))
        if down or self.held:
            self.pressed = [names[code] for code in filter(pyxel.btnp, down)]
            self.held = {names[code]: self.held.get(names[code], 0) + 1 for code in down}
        if any(map(pyxel.btnv, self._axes)) or any(self.stick):
            reaches = list(map(pyxel.btnv, self._axes))
            sticks = list(zip(reaches[::2], reaches[1::2], strict=True))
            self.stick = max(sticks, key=lambda stick: abs(stick[0]) + abs(stick[1]))
            was = self.leaning
            ways = ((pad, _lean(*stick, was.get(pad))) for pad, stick in enumerate(sticks))
            self.leaning = {pad: way for pad, way in ways if way}
            self.pushed = [(way, pad) for pad, way in self.leaning.items() if way != was.get(pad)]
        self.busy = bool(self.held or self.leaning)
        return (self.busy or self._in_use is not None) and self._lost_pad()

    def _lost_pad(self) -> bool:
        """SDL lets go of an unplugged pad's buttons and sticks, so nothing stays held."""
        if self._sockets is None:
            return False
        if self.pressed or self.pushed:
            busy = self._sockets.busy_pad(PUSH)
            self._in_use = self._in_use if busy is None else busy
        if self._in_use is None or self._sockets.has_pad(self._in_use):
            return False
        self._in_use = None
        return True


def _lean(x: int, y: int, before: Action | None) -> Action | None:
    reach = {Action.LEFT: -x, Action.RIGHT: x, Action.UP: -y, Action.DOWN: y}
    if before and reach[before] > LET_GO:
        return before
    way = max(reach, key=reach.__getitem__)
    return way if reach[way] > PUSH else None
