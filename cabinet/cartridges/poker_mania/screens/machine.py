"""Draws the whole machine around the game that it is playing."""

from collections.abc import Mapping

from cabinet.cartridges.poker_mania.screens import lamps
from cabinet.cartridges.poker_mania.screens.body import case
from cabinet.cartridges.poker_mania.screens.buttons import Button, Uses
from cabinet.cartridges.poker_mania.screens.console import Console
from cabinet.cartridges.poker_mania.screens.lamps import Glow
from cabinet.cartridges.poker_mania.screens.layout import INFORMATION
from cabinet.cartridges.poker_mania.screens.mode import Mode
from cabinet.cartridges.poker_mania.screens.odds import OddsPanel
from cabinet.cartridges.poker_mania.screens.target import TargetPanel
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, Script, during

_SLAT = 12


class Machine:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._odds, self._target = OddsPanel(), TargetPanel()
        self._line = video.Backdrop(self._paint_line, INFORMATION)
        self._words = ""
        # How far the blind that hides a change of game is closed.
        self._blind = 0.0
        self._opening = Script()

    def open_blind(self) -> None:
        self._opening = Script()
        self._opening.add(self._open())

    def _open(self) -> Animation:
        for progress in during(8):
            self._blind = 1 - progress
            yield

    def update(self) -> None:
        console = self._console
        for part in (self._opening, console.buttons, console.meters, console.effects):
            part.update()

    def draw(self, mode: Mode, frame: int, words: str, uses: Uses, cursor: int | None) -> None:
        console, meters = self._console, self._console.meters
        view = console.table.view
        lamps.power(frame)
        case().draw()
        self._words = words
        self._line.draw(words)
        self._odds.draw(mode.chart())
        self._target.draw(meters.reading.bank, mode.at_pontoon, console.bonuses)
        jackpot = view.tuning.jackpot * console.stake * (view.features and not mode.at_pontoon)
        meters.draw(mode.stake_title, console.stake, mode.at_pontoon, jackpot)
        mode.draw(frame)
        if self._blind:
            _draw_blind(mode.area, self._blind)
        console.buttons.draw(uses, self._glows(uses), cursor)
        console.effects.draw()

    def _glows(self, uses: Uses) -> Mapping[Button, Glow]:
        can = self._console.table.can
        return {
            button: Glow.ON if use.chosen else Glow.FLASHING
            for button, use in uses.items()
            if use.move is None or can(use.move)
        }

    def _paint_line(self) -> None:
        font = LARGE if LARGE.width(self._words) < INFORMATION.width - 8 else BOLD
        x, y = INFORMATION.centre
        font.draw(x, y - font.height // 2, self._words, WHITE, "centre", shadow=BLACK)


def _draw_blind(area: Box, closed: float) -> None:
    with video.clipped(*area):
        for y in range(area.y, area.bottom, _SLAT):
            video.rect(area.x, y, area.width, round(_SLAT * closed), BLACK)
