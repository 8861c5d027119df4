"""A game being played: its screen, with the saving, the opponent, the coach and undo around it."""

from collections.abc import Callable
from typing import Any

from cabinet.core.controllers import Computer, Person, Seating
from cabinet.core.driver import GameDriver
from cabinet.core.record import Record
from cabinet.core.rules import Seat
from cabinet.core.saves import Journal
from cabinet.core.standing import Help
from cabinet.hardware import sound
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import GOLD
from cabinet.hardware.controls import Device, Pointer
from cabinet.shell.dialogs.dialog import ask, nothing
from cabinet.shell.page import ScenePage
from cabinet.shell.play.pause import PauseMenu
from cabinet.shell.play.result import ResultWindow
from cabinet.shell.services import Services
from cabinet.ui.menu import Item
from cabinet.ui.motion import Animation
from cabinet.ui.screen import Screen, screen_of
from cabinet.ui.status import Prompt, Status

_COACH, _MENU = Prompt(Action.COACH, "Coach"), Prompt(Action.PAUSE, "Menu")


class Play(ScenePage[Screen[Any]]):
    def __init__(
        self,
        services: Services,
        journal: Journal,
        play_again: Callable[[], None],
        retry: Callable[[], None],
        seating: Seating | None = None,
    ) -> None:
        super().__init__(services)
        self.journal, self.game = journal, journal.game
        self._play_again, self._retry = play_again, retry
        self._alone = seating is None
        self.driver = GameDriver(
            self.game,
            seating or {Seat.PLAYER: Person(), Seat.COMPUTER: Computer()},
            screen_of(self.game.cartridge),
            services.preferences,
            services.think,
            observers=[journal],
        )
        self._take_seat()
        if self.game.over:
            journal.moved(services.preferences.now.name)

    def _take_seat(self) -> None:
        self.screen, self.table = self.driver.screen, self.driver.table
        self.table.listeners.append(lambda events: setattr(self, "_advising", None))
        self._advising: Animation | None = None
        self._entered = False

    def record(self) -> Record:
        return self.game.record()

    def enter(self) -> None:
        if self._alone:
            # The name may have been changed in the options.
            self.driver.seating[Seat.PLAYER] = Person(self.services.preferences.now.name)
        if not self._entered:
            self._entered = True
            self.screen.enter()

    def interrupt(self) -> None:
        self.screen.interrupt()

    def cover(self) -> None:
        self.screen.cover()

    def hears(self, action: Action, pad: int | None) -> bool:
        return action is Action.PAUSE or self.driver.hears(pad)

    def on_drawn(self) -> None:
        self.screen.on_drawn()

    def on_lost_pad(self) -> None:
        self._pause()

    def on_action(self, action: Action) -> None:
        screen = self.screen
        screen.complaint = ""
        if action is Action.PAUSE:
            if not self._escape_cancels:
                self._pause()
                return
            action = Action.CANCEL
        if action not in STEPS:
            self.driver.skip_animation()
        if action is Action.COACH:
            self._call_coach()
        elif action is Action.UNDO:
            self.undo()
        else:
            screen.on_action(action)

    @property
    def _escape_cancels(self) -> bool:
        return self.services.controls.device is Device.KEYBOARD and self.screen.escape_cancels

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed:
            self.screen.complaint = ""
            self.driver.skip_animation()
        self.screen.on_pointer(pointer)

    def update(self) -> None:
        if self._advising:
            next(self._advising, None)
        self.driver.update()
        if (result := self.journal.result) and self.screen.finished:
            window = ResultWindow(
                self.services, self.screen, self.game, result, self._play_again, self._retry
            )
            self.navigator.open(window)

    def status(self) -> Status:
        screen = self.screen
        message, prompts, colour = screen.status()
        if screen.complaint:
            message, colour = screen.complaint, GOLD
        elif self.table.advice:
            message, colour = screen.advice_words(), GOLD
        elif self._advising:
            message, colour = "The coach is thinking…", GOLD
        # Coach comes and goes, so it is leftmost: the game's next step then keeps its place.
        coach = (_COACH,) if screen.open_to_advice else ()
        menu = _MENU
        if self._escape_cancels:
            menu = menu._replace(words=dict(prompts)[Action.CANCEL])
            prompts = tuple(prompt for prompt in prompts if prompt.action is not Action.CANCEL)
        return Status(message, (*coach, *prompts, menu), colour)

    def _pause(self) -> None:
        sound.play("pause")
        self.navigator.open(
            PauseMenu(self.services, self.journal, self.undo if self._can_undo else None)
        )

    @property
    def _can_undo(self) -> bool:
        return self.journal.standing.is_rehearsal and bool(self.game.moves) and not self.game.over

    def undo(self) -> None:
        if not self._can_undo:
            practice = self.journal.standing.is_rehearsal
            self.screen.complain(
                "there is nothing to undo"
                if practice
                else "only practice games and chosen deals allow undo"
            )
            return
        self.driver.undo()
        sound.stop_tune()
        sound.play("undo")
        self._take_seat()
        self.enter()

    def _call_coach(self) -> None:
        if self.table.advice:
            self.screen.show_advice(None)
        elif not self.screen.open_to_advice:
            self.screen.complain("there is nothing to ask the coach just now")
        elif self.journal.standing.reasons:
            self._consult()
        else:
            ask(
                self.services,
                "Ask the coach?",
                ["The coach sees only what you see. A game with hints stays off the top twenty."],
                Item("Play on alone", nothing, "Go back to the game with no hint."),
                Item("Ask the coach", self._consult, "You can then ask as often as you like."),
            )

    def _consult(self) -> None:
        self.driver.helped(Help.HINTS)
        self._advising = self._advise()

    def _advise(self) -> Animation:
        # The press and the answer both cause painting, so the thinking has frames of its own.
        yield
        thought = self.game.cartridge.coach.advise(self.table.view)
        advice = yield from self.services.think(thought, awaited=True)
        yield
        self.screen.show_advice(advice)
        self._advising = None
        sound.play("coach")
