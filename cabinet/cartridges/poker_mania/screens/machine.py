"""Draws the whole machine around the game that it is playing."""

from typing import NamedTuple

from cabinet.cartridges.poker_mania.features.bonuses import Bonus
from cabinet.cartridges.poker_mania.screens import lamps
from cabinet.cartridges.poker_mania.screens.body import case
from cabinet.cartridges.poker_mania.screens.buttons import (
    Look,
    Use,
    Uses,
    draw_buttons,
)
from cabinet.cartridges.poker_mania.screens.console import Console
from cabinet.cartridges.poker_mania.screens.layout import INFORMATION
from cabinet.cartridges.poker_mania.screens.meters import Meter
from cabinet.cartridges.poker_mania.screens.mode import Mode
from cabinet.cartridges.poker_mania.screens.odds import Chart, draw_chart
from cabinet.cartridges.poker_mania.screens.target import draw_target
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, Script, during
from cabinet.ui.status import STAGE

_SLAT = 12


class _Front(NamedTuple):
    """All that the machine shows outside its window."""

    words: str
    chart: Chart
    meters: tuple[Meter, ...]
    buttons: tuple[Look, ...]
    bank: int
    at_pontoon: bool
    bonuses: frozenset[Bonus]


class Machine:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._front: _Front
        self._still = video.Backdrop(self._paint_front, STAGE)
        # The buttons keep their words, unlit, while a mode shows what happened.
        self._labelled: tuple[Mode | None, Uses] = (None, {})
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
        console, view = self._console, self._console.table.view
        jackpot = view.tuning.jackpot * console.stake * (view.features and not mode.at_pontoon)
        self._front = _Front(
            console.news if busy else mode.headline(),
            mode.chart(),
            console.meters.each(mode.stake_title, console.stake, mode.at_pontoon, jackpot),
            self._button_looks(mode, busy),
            console.meters.reading.bank,
            mode.at_pontoon,
            console.bonuses,
        )
        lamps.power(frame)
        self._still.draw(self._front)
        mode.draw(frame)
        if self._blind:
            _draw_blind(mode.area, self._blind)

    def _button_looks(self, mode: Mode, busy: bool) -> tuple[Look, ...]:
        def lit(use: Use) -> bool:
            return not busy and (use.move is None or self._console.table.can(use.move))

        if not busy:
            self._labelled = (mode, mode.uses())
        last_mode, uses = self._labelled
        return self._console.buttons.looks(uses if mode is last_mode else {}, lit)

    def _paint_front(self) -> None:
        album, front = self._console.album, self._front
        case().draw()
        font = LARGE if LARGE.width(front.words) < INFORMATION.width - 8 else BOLD
        x, y = INFORMATION.centre
        font.draw(x, y - font.height // 2, front.words, WHITE, "centre", shadow=BLACK)
        draw_chart(album, front.chart)
        draw_target(album, front.bank, front.at_pontoon, front.bonuses)
        for meter in front.meters:
            meter.draw(album)
        draw_buttons(album, front.buttons)


def _draw_blind(area: Box, closed: float) -> None:
    with video.clipped(*area):
        for y in range(area.y, area.bottom, _SLAT):
            video.rect(area.x, y, area.width, round(_SLAT * closed), BLACK)
