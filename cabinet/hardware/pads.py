"""The four gamepads, heard as one."""

from itertools import product

import pyxel

from cabinet.hardware.actions import Action

BUTTONS = (
    *("A", "B", "X", "Y", "BACK", "START", "LEFTSHOULDER", "RIGHTSHOULDER"),
    *("DPAD_UP", "DPAD_DOWN", "DPAD_LEFT", "DPAD_RIGHT", "LEFTSTICK", "RIGHTSTICK"),
)
STICK_LIMIT = 32768
# A stick must go further to start a direction than to keep it, so it cannot chatter.
PUSH, LET_GO = 16000, 10000
_SLOTS = (1, 2, 3, 4)


class Pads:
    def __init__(self) -> None:
        self._buttons = {
            getattr(pyxel, f"GAMEPAD{slot}_BUTTON_{name}"): name
            for slot, name in product(_SLOTS, BUTTONS)
        }
        self._sticks = [
            (
                getattr(pyxel, f"GAMEPAD{slot}_AXIS_LEFTX"),
                getattr(pyxel, f"GAMEPAD{slot}_AXIS_LEFTY"),
            )
            for slot in _SLOTS
        ]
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
        self.pressed = [names[code] for code in filter(pyxel.btnp, names)]
        down = (names[code] for code in filter(pyxel.btn, names))
        self.held = {name: self.held.get(name, 0) + 1 for name in down}
        sticks = [(pyxel.btnv(across), pyxel.btnv(down)) for across, down in self._sticks]
        self.stick = max(sticks, key=lambda stick: abs(stick[0]) + abs(stick[1]))
        leaning = self._lean()
        self.pushed = list(leaning - self.leaning)
        self.leaning = leaning
        return False

    def _lean(self) -> set[Action]:
        x, y = self.stick
        reach = {Action.LEFT: -x, Action.RIGHT: x, Action.UP: -y, Action.DOWN: y}
        if any(reach[way] > LET_GO for way in self.leaning):
            return self.leaning
        way = max(reach, key=reach.__getitem__)
        return {way} if reach[way] > PUSH else set()
