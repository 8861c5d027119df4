"""The four gamepads, heard as one."""

from itertools import product

import pyxel

from cabinet.hardware.actions import Action
from cabinet.hardware.sockets import sockets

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


class Pads:
    def __init__(self) -> None:
        self._buttons = {
            getattr(pyxel, f"GAMEPAD1_BUTTON_{name}") + slot: name
            for slot, name in product(_SLOTS, BUTTONS)
        }
        axes = (pyxel.GAMEPAD1_AXIS_LEFTX, pyxel.GAMEPAD1_AXIS_LEFTY)
        self._axes = [axis + slot for slot, axis in product(_SLOTS, axes)]
        self._sockets = sockets()
        self._in_use: int | None = None
        # Buttons that went down in this frame, and for how many frames each has been held.
        self.pressed: list[str] = []
        self.held: dict[str, int] = {}
        # The stick that is furthest over, its direction, and that direction if it is new.
        self.stick = (0, 0)
        self.leaning: set[Action] = set()
        self.pushed: list[Action] = []

    def poll(self) -> bool:
        """Read the pads, and say whether the one in use has just been unplugged."""
        names = self._buttons
        down = list(filter(pyxel.btn, names))
        if down or self.held:
            self.pressed = [names[code] for code in filter(pyxel.btnp, down)]
            self.held = {names[code]: self.held.get(names[code], 0) + 1 for code in down}
        reaches = list(map(pyxel.btnv, self._axes))
        if any(reaches) or any(self.stick):
            sticks = zip(reaches[::2], reaches[1::2], strict=True)
            self.stick = max(sticks, key=lambda stick: abs(stick[0]) + abs(stick[1]))
            leaning = self._lean()
            self.pushed = list(leaning - self.leaning)
            self.leaning = leaning
        return self._lost_pad()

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

    def _lean(self) -> set[Action]:
        x, y = self.stick
        reach = {Action.LEFT: -x, Action.RIGHT: x, Action.UP: -y, Action.DOWN: y}
        if any(reach[way] > LET_GO for way in self.leaning):
            return self.leaning
        way = max(reach, key=reach.__getitem__)
        return {way} if reach[way] > PUSH else set()
