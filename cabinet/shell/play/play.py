"""A game being played: its screen, with the saving, the coach, undo and the result around it."""

from collections.abc import Callable
from functools import partial

from cabinet.core.driver import Observer, Person
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import ask, nothing
from cabinet.shell.play.coaching import Coaching
from cabinet.shell.play.mode import NO_PAD
from cabinet.shell.play.pause import PauseMenu
from cabinet.shell.play.playback import WarningPage
from cabinet.shell.play.table_page import TablePage
from cabinet.shell.services import Services
from cabinet.store.journal import Journal
from cabinet.ui.menu import Item
from cabinet.ui.motion import Script, wait
from cabinet.ui.ornaments import paint_sign
from cabinet.ui.panel import Panel
from cabinet.ui.status import Prompt, Status

AGAIN = Prompt(Action.PAGE_DOWN, "Again")
_COACH = Prompt(Action.COACH, "Coach")
MOST_PROMPTS = 5
# How often it looks for moves that another window has made.
_WATCHING_FRAMES = 20
# How long the table stays in view after a try that ends before its game does.
_LINGERING_FRAMES = 50


class Play(TablePage, Observer):
    def __init__(self, services: Services, journal: Journal, reopen: Callable[[], None]) -> None:
        """`reopen` opens the same game as it is stored now."""
        self.journal, self._reopen = journal, reopen
        game, name_of = journal.game, services.players.name_of
        people = {seat: Person(name_of(player)) for seat, player in journal.seated.items()}
        super().__init__(services, game, people, journal.memo(), journal.standing.original)
        self.mode = services.mode_of(game.cartridge, journal.standing)
        self.coaching = Coaching(services, self.driver, self.mode)
        self.driver.observers = [journal, self.coaching, self]
        self._lingering = Script()
        self._lingering.add(wait(_LINGERING_FRAMES))
        self._note()
        self.moved()
        self.extras = self.mode.extras(self)

    def moved(self) -> None:
        if not self.journal.result and self.mode.is_over(self.game):
            self.journal.finish()

    def enter(self) -> None:
        name_of = self.services.players.name_of
        self.driver.rename({seat: name_of(player) for seat, player in self.journal.seated.items()})
        if self.extras.is_ready():
            super().enter()

    def cover(self) -> None:
        super().cover()
        self._note()
        self.services.store.flush()

    def on_lost_pad(self) -> None:
        self.extras.on_lost_pad()
        self.on_pause()

    def hears(self, action: Action, pad: int | None) -> bool:
        known = self.extras.pad_of(pad)
        return action is Action.PAUSE or (known != NO_PAD and super().hears(action, known))

    def on_pause(self) -> None:
        sound.play("pause")
        can_undo = not self.mode.why_no_undo and self._has_move_to_undo
        pause = PauseMenu(
            self.journal, self.mode, self.extras.pause_items(), self.undo if can_undo else None
        )
        self.navigator.open(pause)

    def takes_repeat(self, press: Action | Pointer) -> bool:
        return not self._asks_again(press) and super().takes_repeat(press)

    def act(self, action: Action) -> None:
        if self.extras.takes_action(action):
            return
        if self._asks_again(action):
            self.mode.again(self.journal)
        elif self.ended_early:
            self._lingering.finish()
        elif action is Action.COACH and self.game.cartridge.rated:
            self._call_coach()
        elif action is Action.UNDO and self.game.cartridge.rated:
            self.undo()
        else:
            super().act(action)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.extras.takes_pointer(pointer):
            return
        if not self.ended_early:
            super().on_pointer(pointer)
        elif pointer.pressed:
            self.on_action(Action.NEXT)

    def update(self) -> None:
        self.frame += 1
        if self.frame % _WATCHING_FRAMES == 0 and self.journal.is_overtaken:
            self.services.tell("This game has gone on in another window.")
            self.navigator.to_menu()
            self._reopen()
            return
        self.journal.seconds += (not self.game.over) / video.FRAMES_PER_SECOND
        self.coaching.update()
        super().update()
        self._note()
        self.extras.update()
        self.coaching.think_a_little()
        if self.ended_early and self.screen.at_rest:
            self._lingering.update()
        if mistake := self.coaching.costly_move():
            take_back = None if self.game.over else partial(self._go_back_to, mistake.position)
            self.navigator.open(WarningPage(self.services, self.game, mistake, take_back))
        elif self.journal.result and (self.screen.finished or not self._lingering.busy):
            self.mode.follow(self)

    def draw(self) -> None:
        super().draw()
        if self.screen.has_room_for_sign and (sign := self.extras.sign()):
            paint_sign(self.screen.sign, *sign)
        self.extras.draw()

    def panel(self) -> Panel:
        panel, sign = super().panel(), self.extras.sign()
        ours = [" · ".join(filter(None, sign))] if sign else []
        return panel._replace(lines=(*ours, *self.extras.lines(), *panel.lines))

    def status(self) -> Status:
        if self.ended_early:
            return Status("That is the end of this try.", (AGAIN, Prompt(Action.NEXT, "Result")))
        message, prompts, colour = super().status()
        screen = self.screen
        if self.table.advice and not screen.complaint:
            message, colour = screen.advice_words(), GOLD
        elif self.coaching.advising:
            message, colour = "The coach is thinking…", GOLD
        # These come and go, so they are leftmost: the game's next step then keeps its place.
        if self.mode.has_coach and screen.open_to_advice:
            prompts = (_COACH, *prompts)
        if self.mode.offers_again and screen.between_tries and len(prompts) < MOST_PROMPTS:
            prompts = (AGAIN, *prompts)
        return self.extras.status(Status(message, prompts, colour))

    @property
    def ended_early(self) -> bool:
        return self.journal.result is not None and not self.game.over

    def _note(self) -> None:
        self.journal.note(self.screen.memo(), self.screen.open_to_advice)

    def _asks_again(self, press: Action | Pointer) -> bool:
        return press is AGAIN.action and (AGAIN in self.status().prompts or not self.mode.has_score)

    @property
    def _has_move_to_undo(self) -> bool:
        return self.game.cartridge.rated and bool(self.game.moves) and not self.game.over

    def undo(self) -> None:
        if self.mode.why_no_undo or not self._has_move_to_undo:
            self.screen.complain(self.mode.why_no_undo or "there is nothing to undo")
        else:
            self._go_back_to(len(self.game.moves) - 1)

    def _go_back_to(self, position: int) -> None:
        while len(self.game.moves) > position:
            self.driver.undo()
        sound.stop_tune()
        sound.play("undo")
        self.enter()

    def _call_coach(self) -> None:
        if not self.mode.has_coach:
            self.screen.complain("this table has no coach")
        elif self.table.advice:
            self.screen.show_advice(None)
        elif not self.screen.open_to_advice:
            self.screen.complain("there is nothing to ask the coach just now")
        elif cost := self.mode.help_cost(self.journal):
            ask(
                self.services,
                "Ask the coach?",
                [f"The coach sees only what you see. A hint costs you {cost}."],
                Item("Play on alone", nothing, "Go back to the game with no hint."),
                Item(
                    "Ask the coach", self.coaching.advise, "You can then ask as often as you like."
                ),
            )
        else:
            self.coaching.advise()
