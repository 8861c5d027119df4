"""Tells the presses that were meant from those that came of hurrying or of holding a key."""

from collections.abc import Hashable

from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.controls import REPEAT_AFTER, REPEAT_EVERY

# A second press sooner than this was made before the first one's result was seen.
DOUBLE_PRESS_FRAMES = 15

# An action, or the button that was pointed at.
Source = Hashable


class Presses:
    def __init__(self) -> None:
        # Whether this frame's press cut an animation short, or was the second of a double press.
        self.hasty = False
        # What made the last move, if nothing else has been pressed since, and on which frame.
        self._mover: Source = None
        self._moved_at = 0
        # A direction that made a move, and the frame on which it will repeat if it is held.
        self._echo: tuple[Action, int] | None = None

    def note_press(self, source: Source, frame: int) -> None:
        if source is not self._mover:
            self._mover = None
        elif source not in STEPS:
            self.hasty |= frame - self._moved_at < DOUBLE_PRESS_FRAMES

    def note_move(self, source: Source, frame: int) -> None:
        self._mover, self._moved_at = source, frame
        if isinstance(source, Action) and source in STEPS:
            self._echo = (source, frame + REPEAT_AFTER)

    def is_echo(self, action: Action, frame: int) -> bool:
        if self._echo != (action, frame):
            return False
        self._echo = (action, frame + REPEAT_EVERY)
        return True
