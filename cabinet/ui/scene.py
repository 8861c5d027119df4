"""Anything that takes the input and fills the stage above the status line."""

from abc import ABC, abstractmethod

from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.controls import Pointer
from cabinet.ui.panel import Panel
from cabinet.ui.status import Status


class Scene(ABC):
    """In each frame a scene is given the input, then updated, and then (usually) drawn."""

    # Counts updates, for whatever blinks or drifts.
    frame = 0
    # An action that the last update changed from a harmless one to one that can't be taken back.
    lapsed: Action | None = None

    def own_colours(self) -> tuple[int, ...]:
        """The RGB values of the six `colours.OWN`, the first being that of shadows."""
        return ()

    def enter(self) -> None:  # noqa: B027
        """The scene has come to the front, for the first time or again."""

    def on_action(self, action: Action) -> None:  # noqa: B027
        pass

    def on_pointer(self, pointer: Pointer) -> None:  # noqa: B027
        """Called only in frames where the pointer does something."""

    def takes_repeat(self, press: Action | Pointer) -> bool:
        """Whether this press may be made again at once, or held down, and act each time.

        Otherwise the second half of a double press is dropped before any scene hears of it.
        """
        return press in STEPS or press in (Action.PAGE_UP, Action.PAGE_DOWN)

    def update(self) -> None:
        self.frame += 1

    @abstractmethod
    def draw(self) -> None: ...

    def on_drawn(self) -> None:  # noqa: B027
        """What was last drawn has reached whoever is playing. `draw` itself changes nothing."""

    @abstractmethod
    def status(self) -> Status: ...

    def panel(self) -> Panel:
        """What a phone shows beside the picture, and a screen reader says. It changes nothing."""
        return Panel()
