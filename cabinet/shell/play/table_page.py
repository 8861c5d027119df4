"""The pages that hand a person's presses to a cartridge: its table, and its welcome."""

from collections.abc import Mapping
from typing import Any

from cabinet.core.driver import Computer, GameDriver, Memo, Person, Seating
from cabinet.core.game import Game
from cabinet.core.record import Record
from cabinet.core.rules import Seat
from cabinet.core.table import Table
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import GOLD
from cabinet.hardware.controls import Device, Pointer
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.dialogs.naming import ask_name
from cabinet.shell.page import BACK_ACTIONS, ScenePage
from cabinet.shell.services import Services
from cabinet.ui.screen import Screen, Welcome, screen_of
from cabinet.ui.status import Prompt, Status


class TablePage(ScenePage[Screen[Any]]):
    # What the status line calls `on_pause`.
    pause_words = "Menu"
    hands_on = True

    def __init__(
        self,
        services: Services,
        game: Game,
        people: Mapping[Seat, Person],
        memo: Memo | None = None,
        original: bool = False,
    ) -> None:
        super().__init__(services)
        self.game = game
        self._pause = Prompt(Action.PAUSE, self.pause_words)
        seating: Seating = {**people, Seat.COMPUTER: people.get(Seat.COMPUTER, Computer())}
        screen, preferences = screen_of(game.cartridge), services.preferences
        self.driver = GameDriver(
            game, seating, screen, preferences, services.think, memo=memo, original=original
        )
        self.screen, self._entered = self.driver.screen, False

    @property
    def table(self) -> Table[Any]:
        return self.driver.table

    def record(self) -> Record:
        return self.game.record()

    def enter(self) -> None:
        if not self._entered or self.screen is not self.driver.screen:
            self.screen, self._entered = self.driver.screen, True
            if not self.services.locked:
                self.table.ask_name = lambda: ask_name(self.services, "Your name")
            self.screen.enter()

    def interrupt(self) -> None:
        self.screen.interrupt()

    def cover(self) -> None:
        self.screen.cover()

    def hears(self, action: Action, pad: int | None) -> bool:
        return action is Action.PAUSE or self.driver.hears(pad)

    def takes_repeat(self, press: Action | Pointer) -> bool:
        return self.screen.takes_repeat(press)

    def on_drawn(self) -> None:
        self.screen.on_drawn()

    def on_pause(self) -> None:
        self.back()

    def on_action(self, action: Action) -> None:
        self.screen.complaint = ""
        if action is Action.PAUSE and not self._escape_cancels:
            self.on_pause()
            return
        if action not in STEPS:
            self.driver.skip_animation()
        self.act(Action.CANCEL if action is Action.PAUSE else action)

    def act(self, action: Action) -> None:
        self.screen.on_action(action)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed:
            self.screen.complaint = ""
            self.driver.skip_animation()
        self.screen.on_pointer(pointer)

    def update(self) -> None:
        self.driver.update()

    def status(self) -> Status:
        message, prompts, colour = self.screen.status()
        if self.screen.complaint:
            message, colour = self.screen.complaint, GOLD
        pause = self._pause
        if self._escape_cancels:
            pause = pause._replace(words=dict(prompts)[Action.CANCEL])
            prompts = tuple(prompt for prompt in prompts if prompt.action is not Action.CANCEL)
        return Status(message, (*prompts, pause), colour)

    @property
    def _escape_cancels(self) -> bool:
        wanted = self.screen.escape_cancels and self.services.controls.device is Device.KEYBOARD
        return wanted and Action.CANCEL in dict(self.screen.status().prompts)


class WelcomePage(ScenePage[Welcome]):
    """A cartridge's title picture, with the way back."""

    hands_on = True

    def __init__(self, services: Services, welcome: Welcome) -> None:
        super().__init__(services)
        self.screen = welcome

    def enter(self) -> None:
        self.screen.enter()

    def on_action(self, action: Action) -> None:
        if action not in BACK_ACTIONS:
            self.screen.on_action(action)
        elif not self.screen.close():
            self.back()

    def takes_repeat(self, press: Action | Pointer) -> bool:
        return self.screen.takes_repeat(press)

    def on_pointer(self, pointer: Pointer) -> None:
        self.screen.on_pointer(pointer)

    def status(self) -> Status:
        status = self.screen.status()
        return status._replace(prompts=(*status.prompts, BACK))
