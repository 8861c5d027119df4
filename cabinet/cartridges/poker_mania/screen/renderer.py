"""Draws the whole machine around the game that it is playing."""

from cabinet.cartridges.poker_mania.screen.layout import (
    BANK,
    CASH,
    CONTROLS,
    INFORMATION,
    LEFT_PANEL,
    LEFT_POT,
    RIGHT_PANEL,
    RIGHT_POT,
    STAKES,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import Mode
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.body import case
from cabinet.cartridges.poker_mania.screen.parts.buttons import (
    Look,
    Use,
    Uses,
    draw_buttons,
)
from cabinet.cartridges.poker_mania.screen.parts.meters import draw_meter
from cabinet.cartridges.poker_mania.screen.parts.odds import draw_chart
from cabinet.cartridges.poker_mania.screen.parts.target import draw_target
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, Script, during
from cabinet.ui.pane import Pane

_SLAT = 12


class Machine:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._line = Pane(INFORMATION, _paint_line)
        self._chart = Pane(LEFT_PANEL, draw_chart)
        self._target = Pane(RIGHT_PANEL, draw_target)
        self._buttons = Pane(CONTROLS, draw_buttons)
        boxes = (CASH, BANK, STAKES, LEFT_POT, RIGHT_POT)
        self._meters = {box: Pane(box.inset(-1), draw_meter) for box in boxes}
        # The buttons keep their words, unlit, while a mode shows what happened.
        self._labelled: tuple[Mode | None, Uses] = (None, {})
        self._asked_at = console.table.view
        self._allowed: dict[str, bool] = {}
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

    def draw(self, mode: Mode, frame: int, busy: bool) -> None:
        console, view, album = self._console, self._console.table.view, self._console.album
        lamps.power(frame)
        case().draw()
        self._line.draw(console.news if busy else mode.headline())
        self._chart.draw(album, mode.chart())
        self._target.draw(album, console.meters.reading.bank, mode.at_pontoon, console.bonuses)
        self._buttons.draw(album, self._button_looks(mode, busy))
        jackpot = view.tuning.jackpot * console.stake * (view.features and not mode.at_pontoon)
        for meter in console.meters.each(mode.stake_title, console.stake, mode.at_pontoon, jackpot):
            self._meters[meter.box].draw(album, meter)
        mode.draw(frame)
        if self._blind:
            _draw_blind(mode.area, self._blind)

    def _button_looks(self, mode: Mode, busy: bool) -> tuple[Look, ...]:
        def lit(use: Use) -> bool:
            return not busy and (use.move is None or self._allows(use.move))

        if not busy:
            self._labelled = (mode, mode.uses())
        last_mode, uses = self._labelled
        return self._console.buttons.looks(uses if mode is last_mode else {}, lit)

    def _allows(self, move: str) -> bool:
        """The rules are asked about each button only once between moves."""
        table = self._console.table
        if table.view is not self._asked_at:
            self._asked_at, self._allowed = table.view, {}
        if move not in self._allowed:
            self._allowed[move] = table.can(move)
        return self._allowed[move]


def _paint_line(words: str) -> None:
    font = LARGE if LARGE.width(words) < INFORMATION.width - 8 else BOLD
    x, y = INFORMATION.centre
    font.draw(x, y - font.height // 2, words, WHITE, "centre", shadow=BLACK)


def _draw_blind(area: Box, closed: float) -> None:
    with video.clipped(*area):
        for y in range(area.y, area.bottom, _SLAT):
            video.rect(area.x, y, area.width, round(_SLAT * closed), BLACK)
