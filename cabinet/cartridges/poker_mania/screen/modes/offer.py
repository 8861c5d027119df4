"""The offer of a sub game: the machine's pick, or the player's choice of all five."""

from typing import Any

from cabinet.cartridges.poker_mania.rules.money import money_words
from cabinet.cartridges.poker_mania.rules.state import Phase
from cabinet.cartridges.poker_mania.screen.layout import MIDDLE, PLACES
from cabinet.cartridges.poker_mania.screen.modes.mode import Mode
from cabinet.cartridges.poker_mania.screen.modes.timed import PASS, PASS_PROMPT
from cabinet.cartridges.poker_mania.screen.parts import board
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use, Uses
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, TEXT
from cabinet.ui.motion import Animation, wait
from cabinet.ui.status import Prompt, Status


def _playing(game: Phase) -> Use:
    return Use(f"play {game.value}", words="PLAY", wary=True)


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
        best_skill = max(map(max, tuning.skill_rows))
        full_pot = tuning.accumulator_pot << len(tuning.accumulator_stays)
        terms: dict[Phase, tuple[str, *tuple[int, ...]]] = {
            Phase.HIGHER_LOWER: ("Five right calls win {}. No fines.", tuning.higher_lower_prize),
            Phase.FIND_THE_ACE: (
                "Be quick for up to {}. A wrong, early or slow pick is fined {}.",
                tuning.find_prize,
                tuning.find_fine,
            ),
            Phase.CHASE_THE_ACE: (
                "Follow the ace for {}. A bomb is fined {}.",
                tuning.chase_prize,
                tuning.chase_fine,
            ),
            Phase.SKILL_CASH: ("Stop the light on a prize of up to {}. No fines.", best_skill),
            Phase.ACCUMULATOR: (
                "Each Stop doubles the pot, up to {} and the Jackpot. No fines.",
                full_pot,
            ),
        }
        words, *sums = terms[self._game]
        return words.format(*(money_words(stakes * self.console.stake) for stakes in sums))

    def _paint_terms(self) -> None:
        lines = TEXT.wrap(self._terms(), board.DISPLAY.width - 16)
        top = board.DISPLAY.centre[1] - TEXT.height * (len(lines) + 1) // 2
        BOLD.draw(MIDDLE, top, board.title_of(self._game), GOLD, "centre")
        board.paint_lines(lines, top + TEXT.height)

    def open(self) -> Animation:
        for step in range(len(PLACES) + board.GAMES.index(self._game)):
            self._passing = step % len(PLACES)
            sound.play("tick", step)
            yield from wait(3)
        self._passing = None
        sound.play("select")

    def draw(self, frame: int) -> None:
        album, passing = self.console.album, self._passing
        album.draw(self.area, board.paint_board)
        if passing is None:
            lit, glow = board.GAMES.index(self._game), Glow.FLASHING
            album.draw_as((self._game, self.console.stake), board.DISPLAY, self._paint_terms)
        else:
            lit, glow = passing, Glow.ON
            board.paint_ledger(self.console.ledger)
        album.draw(board.lamp_box(lit), board.paint_lamp, lit, glow)
        self.console.draw_cards()

    def headline(self) -> str:
        return self.console.news or "A sub game is on offer"

    def uses(self) -> Uses:
        uses = {Button.START: _playing(self._game), Button.CANCEL: PASS}
        for hold, game in zip(HOLDS, board.GAMES, strict=True):
            if game in self.feature.games:
                uses[hold] = _playing(game)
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
        yield from wait(30)
