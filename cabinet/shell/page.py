"""A scene of the shell's."""

from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

from cabinet.core.record import Record
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.services import Services
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Panel
from cabinet.ui.scene import Scene

SceneT = TypeVar("SceneT", bound=Scene)

BACK_ACTIONS = (Action.CANCEL, Action.PAUSE)


class Page(Scene):
    # An overlay is a window over a dimmed picture of the page beneath.
    overlay = False
    takes_text = False
    # Only from the title does a phone's Back button leave the cabinet.
    is_title = False
    # It is played whenever the page comes to the front.
    tune = ""

    def __init__(self, services: Services) -> None:
        self.services, self.navigator = services, services.navigator
        self.cache = PaintCache()
        # What it reads or works out in the background, a little in each frame.
        self.work: Iterator[None] = iter(())

    @property
    def has_upright(self) -> bool:
        return True

    @property
    def is_still(self) -> bool:
        return self.overlay

    def enter(self) -> None:
        if self.tune:
            sound.play_tune(self.tune)

    def update(self) -> None:
        super().update()
        next(self.work, None)

    def on_action(self, action: Action) -> None:
        if action in BACK_ACTIONS:
            self.back()
        else:
            self.act(action)

    def act(self, action: Action) -> None:
        """Any action but the way back."""

    def on_touch(self) -> bool:
        """Any key, button or click has gone down. Return True to take the whole frame's input."""
        return False

    def on_text(self, typed: str) -> None:
        pass

    def on_paste(self, text: str) -> None:
        if text.strip():
            for feature in self.services.features:
                feature.open_text(text)
        else:
            self.services.tell("The clipboard is empty, or can't be read here.")

    def interrupt(self) -> None:
        """Frames were lost, or the player has looked away or turned the phone."""

    def cover(self) -> None:
        """Another page is about to take this one's place at the front."""
        self.interrupt()

    def hears(self, action: Action, pad: int | None) -> bool:
        """Whether to take an action from this pad. None stands for the keyboard and pointer."""
        return True

    def on_lost_pad(self) -> None:
        pass

    def record(self) -> Record | None:
        """The game on show, for a crash report."""
        return None

    def back(self) -> None:
        sound.play("back")
        self.navigator.close(self)


class ScenePage(Page, Generic[SceneT]):
    """A page whose stage is a cartridge's."""

    screen: SceneT
    # Whether the screen is given the presses, or is only on show.
    hands_on = False

    @property
    def has_upright(self) -> bool:
        return self.screen.has_upright

    def follow_layout(self) -> None:
        super().follow_layout()
        self.screen.follow_layout()

    def is_risky(self, press: Action | Pointer) -> bool:
        return self.hands_on and self.screen.is_risky(press)

    @property
    def situation(self) -> Hashable:
        return self.screen.situation

    @property
    def is_still(self) -> bool:
        return self.hands_on and self.screen.is_still

    def is_on_stage(self, action: Action) -> bool:
        return self.hands_on and self.screen.is_on_stage(action)

    def own_colours(self) -> tuple[int, ...]:
        return self.screen.own_colours()

    def update(self) -> None:
        self.screen.update()

    def draw(self) -> None:
        self.screen.draw()

    def panel(self) -> Panel:
        panel = self.screen.panel()
        return panel._replace(groups=panel.groups if self.hands_on else ())
