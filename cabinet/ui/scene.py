"""Anything that takes the input and fills the stage above the status line."""

from abc import ABC, abstractmethod
from collections.abc import Container, Hashable

from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.controls import Pointer
from cabinet.ui import layout
from cabinet.ui.panel import Panel
from cabinet.ui.status import Status


class Scene(ABC):
    """In each frame a scene is given the input, then updated, and then (usually) drawn."""

    # Counts updates, for whatever blinks or drifts.
    frame = 0
    # For a scene whose `own_colours` or `is_on_stage` never changes its answer.
    own_rgb: tuple[int, ...] = ()
    on_stage: Container[Action] = ()
    _laid_out_for: layout.Layout | None = None

    @property
    def has_upright(self) -> bool:
        """Whether it can be drawn upright. If not, it is shown wide on every screen."""
        return False

    def lay_out(self) -> None:  # noqa: B027
        """Place whatever is kept in boxes, by `layout.now()`. Called before `enter`, and again
        whenever the layout changes."""

    def follow_layout(self) -> None:
        if self._laid_out_for != layout.now():
            self._laid_out_for = layout.now()
            self.lay_out()

    def own_colours(self) -> tuple[int, ...]:
        """The RGB values of the six `colours.OWN`, the first being that of shadows."""
        return self.own_rgb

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

    def is_risky(self, press: Action | Pointer) -> bool:
        """Whether this press would now risk money, a game, or a result that may not have been seen.

        It is then dropped if it belongs to a run of presses that began in another `situation`.
        """
        return False

    @property
    def situation(self) -> Hashable:
        """It changes whenever a press takes on a new, risky meaning."""
        return None

    @property
    def is_still(self) -> bool:
        """Whether only lights move, so that few frames will do when nobody is playing."""
        return False

    def is_on_stage(self, action: Action) -> bool:
        """Whether a finger does this on the stage itself. Upright, it then needs no prompt."""
        return action in self.on_stage

    def update(self) -> None:
        self.frame += 1

    @abstractmethod
    def draw(self) -> None: ...

    def on_drawn(self) -> None:  # noqa: B027
        """What was last drawn has reached whoever is playing. `draw` itself changes nothing."""

    @abstractmethod
    def status(self) -> Status: ...

    def panel(self) -> Panel:
        """What a screen reader says and offers. It changes nothing."""
        return Panel()
