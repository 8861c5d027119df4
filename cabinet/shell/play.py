"""A game being played: its screen, with the saving, the opponent, the coach and undo around it."""

from collections.abc import Callable
from typing import Any

from cabinet.core.record import Record
from cabinet.core.results import Result
from cabinet.core.rules import Events, Seat
from cabinet.core.saves import Journal
from cabinet.core.standing import Help
from cabinet.core.table import Table
from cabinet.hardware import sound
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.colours import GOLD
from cabinet.hardware.controls import Device, Pointer
from cabinet.shell.dialog import ask, nothing
from cabinet.shell.machine import Machine, Page
from cabinet.shell.pause import PauseMenu
from cabinet.shell.result import ResultWindow
from cabinet.shell.rows import Item
from cabinet.ui.motion import Animation
from cabinet.ui.screen import Screen, screen_of
from cabinet.ui.status import Prompt, Status

_COACH, _MENU = Prompt(Action.COACH, "Coach"), Prompt(Action.PAUSE, "Menu")


class Play(Page):
    def __init__(
        self,
        machine: Machine,
        journal: Journal,
        play_again: Callable[[], None],
        retry: Callable[[], None],
    ) -> None:
        super().__init__(machine)
        self.journal = journal
        self.game = journal.game
        self.result: Result | None = None
        self._play_again, self._retry = play_again, retry
        self._lay_table()
        if self.game.over:
            self._keep_move(())

    def _lay_table(self) -> None:
        self.table: Table[Any] = Table(self.game, self.machine.preferences)
        # The move is saved before the screen hears of it.
        self.table.listeners.append(self._keep_move)
        self.table.on_relaxed = lambda: self.journal.helped(Help.RELAXED_TIMING)
        self.screen: Screen[Any] = screen_of(self.game.cartridge)(self.table)
        (self.screen.resume if self.game.moves else self.screen.begin)()
        self._thinking: Animation | None = None
        self._entered = False

    def _keep_move(self, events: Events) -> None:
        self._thinking = None
        self.result = self.journal.moved(self.machine.preferences.now.name)

    def own_colours(self) -> tuple[int, ...]:
        return self.screen.own_colours()

    def record(self) -> Record:
        return self.game.record()

    def enter(self) -> None:
        if not self._entered:
            self._entered = True
            self.screen.enter()

    def interrupt(self) -> None:
        self.screen.interrupt()

    def cover(self) -> None:
        self.screen.cover()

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
            self._hurry()
        if action is Action.COACH:
            self._call_coach()
        elif action is Action.UNDO:
            self.undo()
        else:
            screen.on_action(action)

    @property
    def _escape_cancels(self) -> bool:
        return self.machine.controls.device is Device.KEYBOARD and self.screen.escape_cancels

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed:
            self.screen.complaint = ""
            self._hurry()
        self.screen.on_pointer(pointer)

    def _hurry(self) -> None:
        """Bring the table to rest, so that a press is not lost on a computer still thinking."""
        while self.game.turn is Seat.COMPUTER:
            self._think()
        self.screen.skip_animation()

    def update(self) -> None:
        self._think()
        self.screen.update()
        if self.result and self.screen.finished:
            window = ResultWindow(
                self.machine, self.screen, self.game, self.result, self._play_again, self._retry
            )
            self.machine.open(window)

    def _think(self) -> None:
        if self._thinking is None and self.game.turn is Seat.COMPUTER:
            self._thinking = self._reply()
        if self._thinking:
            next(self._thinking, None)

    def _reply(self) -> Animation:
        self.table.play((yield from self.machine.think(self.game.next_move())))

    def draw(self) -> None:
        self.screen.draw()

    def status(self) -> Status:
        screen = self.screen
        message, prompts, colour = screen.status()
        if screen.complaint:
            message, colour = screen.complaint, GOLD
        elif self.table.advice:
            message, colour = screen.advice_words(), GOLD
        elif self._thinking and self.game.turn is Seat.PLAYER:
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
        self.machine.open(
            PauseMenu(self.machine, self.journal, self.undo if self._can_undo else None)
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
        self.game.undo()
        self.journal.undone()
        sound.stop_tune()
        sound.play("undo")
        self._lay_table()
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
                self.machine,
                "Ask the coach?",
                ["The coach sees only what you see. A game with hints stays off the top twenty."],
                Item("Play on alone", nothing, "Go back to the game with no hint."),
                Item("Ask the coach", self._consult, "You can then ask as often as you like."),
            )

    def _consult(self) -> None:
        self.journal.helped(Help.HINTS)
        self._thinking = self._advise()

    def _advise(self) -> Animation:
        # The press and the answer both cause painting, so the thinking has frames of its own.
        yield
        thought = self.game.cartridge.coach.advise(self.table.view)
        advice = yield from self.machine.think(thought, awaited=True)
        yield
        self.screen.show_advice(advice)
        self._thinking = None
        sound.play("coach")
