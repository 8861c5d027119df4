"""The offer of a sub game: the machine's pick, or the player's choice of all five."""

from collections.abc import Hashable
from typing import Any

from cabinet.cartridges.poker_mania.money import money_words
from cabinet.cartridges.poker_mania.screens import board
from cabinet.cartridges.poker_mania.screens.buttons import HOLDS, Button, Use, Uses
from cabinet.cartridges.poker_mania.screens.console import Console
from cabinet.cartridges.poker_mania.screens.lamps import Glow
from cabinet.cartridges.poker_mania.screens.layout import MIDDLE, PLACES
from cabinet.cartridges.poker_mania.screens.mode import Mode
from cabinet.cartridges.poker_mania.screens.timed import PASS, PASS_PROMPT
from cabinet.cartridges.poker_mania.state import Phase
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, TEXT
from cabinet.ui.motion import Animation, wait
from cabinet.ui.status import Prompt, Status


class Offering(Mode):
    def __init__(self, console: Console, feature: Any) -> None:
        super().__init__(console, feature)
        self.cursor = len(PLACES) // 2 if len(feature.games) > 1 else None
        # The lamp that the light is passing, on its way to the machine's pick.
        self._passing: int | None = None

    @property
    def _game(self) -> Phase:
        game: Phase = self.feature.games[self.cursor or 0]
        return game

    def _terms(self) -> str:
        tuning = self.tuning

        def worth(stakes: int) -> str:
            return money_words(stakes * self.console.stake)

        most = tuning.accumulator_pot << len(tuning.accumulator_stays)
        return {
            Phase.HIGHER_LOWER: f"Five right calls win {worth(tuning.higher_lower_prize)}. No fines.",
            Phase.FIND_THE_ACE: f"Be quick for up to {worth(tuning.find_prize)}. A wrong, early or slow pick is fined {worth(tuning.find_fine)}.",
            Phase.CHASE_THE_ACE: f"Follow the ace for {worth(tuning.chase_prize)}. A bomb is fined {worth(tuning.chase_fine)}.",
            Phase.SKILL_CASH: f"Stop the light on a prize of up to {worth(max(map(max, tuning.skill_rows)))}. No fines.",
            Phase.ACCUMULATOR: f"Each Stop doubles the pot, up to {worth(most)} and the Jackpot. No fines.",
        }[self._game]

    def open(self) -> Animation:
        for step in range(len(PLACES) + board.GAMES.index(self._game)):
            self._passing = step % len(PLACES)
            sound.play("tick", step)
            yield from wait(3)
        self._passing = None
        sound.play("select")

    def painted(self) -> Hashable:
        return self._passing is None and self._game

    def paint(self) -> None:
        if self._passing is not None:
            board.paint_board()
            board.paint_ledger(self.console.ledger)
            return
        board.paint_board([self._game])
        display = board.DISPLAY
        lines = TEXT.wrap(self._terms(), display.width - 16)
        top = display.centre[1] - TEXT.height * (len(lines) + 1) // 2
        BOLD.draw(MIDDLE, top, board.title_of(self._game), GOLD, "centre")
        for row, line in enumerate(lines, 1):
            TEXT.draw(MIDDLE, top + row * TEXT.height, line, WHITE, "centre")

    def draw(self, frame: int) -> None:
        super().draw(frame)
        if self._passing is not None:
            board.paint_lamp(self._passing, Glow.ON)
        self.console.draw_cards()

    def headline(self) -> str:
        return self.console.news or "A sub game is on offer"

    def uses(self) -> Uses:
        uses = {Button.START: Use(f"play {self._game.value}", words="PLAY"), Button.CANCEL: PASS}
        for hold, game in zip(HOLDS, board.GAMES, strict=True):
            if game in self.feature.games:
                uses[hold] = Use(f"play {game.value}", words="PLAY")
        return uses

    def button_under(self, pointer: Pointer) -> Button | None:
        return next((HOLDS[at] for at in PLACES if board.lamp_box(at).holds(pointer)), None)

    def status(self) -> Status:
        title = board.title_of(self._game)
        message = f"Your win earns a game of {title}. Play it, or pass."
        if self.cursor is not None:
            message = f"Choose any of the five sub games, or pass. This one is {title}."
        return Status(message, (PASS_PROMPT, Prompt(Action.NEXT, "Play")))

    def _place_of(self, move: str) -> int:
        return board.GAMES.index(Phase(move.split()[1]))

    def button_for(self, move: str) -> Button | None:
        return Button.CANCEL if move == "pass" else HOLDS[self._place_of(move)]

    def lead_up_to(self, move: str) -> Animation:
        if move != "pass":
            yield from self.walk_to(self._place_of(move))
        yield from wait(50)
