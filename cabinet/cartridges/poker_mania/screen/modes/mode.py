"""A mode is what the machine is playing: its picture in the window, and its use of the buttons."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Any

from cabinet.cartridges.poker_mania.rules.state import View
from cabinet.cartridges.poker_mania.screen.layout import CARD_TOP, GLASS, PLACES, card_left
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Uses
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow
from cabinet.cartridges.poker_mania.screen.parts.odds import Chart, poker_chart
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.core.rules import Event
from cabinet.hardware import sound
from cabinet.hardware.actions import SLOTS, Action
from cabinet.hardware.controls import Pointer
from cabinet.ui.cards import card_box
from cabinet.ui.motion import Animation, wait
from cabinet.ui.status import Status

_BUTTONS = {
    Action.UP: Button.UP,
    Action.DOWN: Button.DOWN,
    Action.CANCEL: Button.CANCEL,
    Action.EXTRA: Button.COLLECT,
    **dict(zip(SLOTS, HOLDS, strict=True)),
}


class Mode(ABC):
    # The part of the window that `paint` covers.
    area = GLASS
    # The Hold button that the keyboard or pad is on, if they are in use.
    cursor: int | None = None
    stake_title = "STAKES"
    at_pontoon = False

    def __init__(self, console: Console, feature: Any) -> None:
        self.console, self.table = console, console.table
        self.tuning = console.table.view.tuning
        # The `View.feature` that is on show.
        self.feature = feature

    # Showing what happened

    def open(self) -> Animation:
        """Come on, when the game reaches this mode in play."""
        yield from ()

    def close(self) -> Animation:
        yield from ()

    def animate(self, event: Event) -> Animation:
        yield from ()

    def catch_up(self, view: View) -> None:
        """All of a move's events have been shown, or the screen is new."""
        self.feature = view.feature
        self.console.stake = view.stake

    def update(self) -> None:  # noqa: B027
        pass

    def paint(self) -> None:  # noqa: B027
        """Paint what changes only with the stake and `painted`."""

    def painted(self) -> Hashable:
        return None

    def draw(self, frame: int) -> None:
        name = (type(self), self.console.stake, self.painted())
        self.console.album.draw_as(name, self.area, self.paint)

    def chart(self) -> Chart:
        console = self.console
        return poker_chart(console.stake, self.table.view.features, console.hand, Glow.FLASHING)

    # Playing. These are asked only when all has been shown.

    def headline(self) -> str:
        return self.console.news

    @abstractmethod
    def uses(self) -> Uses: ...

    @abstractmethod
    def status(self) -> Status: ...

    @property
    def hurrying(self) -> bool:
        """Whether a clock is running, or about to."""
        return False

    def button_of(self, action: Action) -> Button | None:
        if action is Action.NEXT:
            return self.next_button()
        return self.confirm_button() if action is Action.CONFIRM else _BUTTONS.get(action)

    def next_button(self) -> Button | None:
        uses = self.uses()
        return next(
            (each for each in (Button.GAMBLE, Button.STOP, Button.START) if each in uses), None
        )

    def confirm_button(self) -> Button | None:
        return self.next_button() if self.cursor is None else HOLDS[self.cursor]

    def button_under(self, pointer: Pointer) -> Button | None:
        """The button that something in the window stands for."""
        boxes = (card_box(card_left(place), CARD_TOP).inset(-6) for place in PLACES)
        return next(
            (hold for hold, box in zip(HOLDS, boxes, strict=True) if box.holds(pointer)), None
        )

    def move_sideways(self, step: int) -> None:
        if self.cursor is not None:
            self.cursor = (self.cursor + step) % len(HOLDS)
            sound.play("move", HOLDS[self.cursor].pitch - 12)

    def interrupt(self) -> None:  # noqa: B027
        pass

    def escape_cancels(self) -> bool:
        return False

    # Other people's moves

    def button_for(self, move: str) -> Button | None:
        return next((button for button, use in self.uses().items() if use.move == move), None)

    def lead_up_to(self, move: str) -> Animation:
        """Do what a person would do before the press that makes a move."""
        yield from wait(15)

    def walk_to(self, place: int) -> Animation:
        while self.cursor is not None and self.cursor != place:
            self.move_sideways(1 if place > self.cursor else -1)
            yield from wait(5)

    def draw_advice(self, best: str | None, mistake: str | None) -> None:
        """Mark the coach's move and, in a review, the one that was made."""
        for move, mark, down in ((best, glass.coach_tag, 0), (mistake, glass.mistake_tag, 1)):
            if move and (button := self.button_for(move)) is not None:
                box = button.box
                mark(box.centre[0], box.y + down * (box.height - 2), glass.sum_words(move))
