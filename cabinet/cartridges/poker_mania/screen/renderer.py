"""Draws the whole machine around the game that it is playing."""

from cabinet.cartridges.poker_mania.rules import View
from cabinet.cartridges.poker_mania.screen.layout import (
    CONTROLS,
    INFORMATION,
    LEFT_PANEL,
    RIGHT_PANEL,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import Mode
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.body import paint_case
from cabinet.cartridges.poker_mania.screen.parts.buttons import draw_buttons
from cabinet.cartridges.poker_mania.screen.parts.meters import draw_meter
from cabinet.cartridges.poker_mania.screen.parts.odds import draw_chart
from cabinet.cartridges.poker_mania.screen.parts.target import draw_target
from cabinet.cartridges.poker_mania.screen.shown import Shown
from cabinet.core.table import Table
from cabinet.hardware.colours import BLACK, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.paint_cache import SCENERY
from cabinet.ui.status import STAGE


class Renderer:
    def __init__(self, table: Table[View], shown: Shown) -> None:
        self._table, self._shown = table, shown

    def draw(self, mode: Mode[object], headline: str, frame: int) -> None:
        shown, view = self._shown, self._table.view
        tuning, bank = view.tuning, shown.meters.reading.bank
        lamps.power(frame)
        SCENERY.draw(STAGE, paint_case)
        SCENERY.draw(INFORMATION, _paint_line, headline)
        SCENERY.draw(LEFT_PANEL, draw_chart, mode.chart())
        SCENERY.draw(RIGHT_PANEL, draw_target, bank, tuning.goal, shown.at_pontoon, shown.bonuses)
        SCENERY.draw(CONTROLS, draw_buttons, shown.buttons.looks)
        jackpot = tuning.jackpot * shown.stake * (view.features and not shown.at_pontoon)
        prize = ("JACKPOT", jackpot) if jackpot else ("STILL TO BANK", max(0, tuning.goal - bank))
        for meter in shown.meters.each((shown.stake_title, shown.stake), prize, shown.at_pontoon):
            SCENERY.draw(meter.box.inset(-1), draw_meter, meter)
        mode.draw(frame)


def _paint_line(words: str) -> None:
    font = LARGE if LARGE.width(words) < INFORMATION.width - 8 else BOLD
    x, y = INFORMATION.centre
    font.draw(x, y - font.height // 2, words, WHITE, "centre", shadow=BLACK)
