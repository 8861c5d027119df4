"""Draws the whole machine around the game that it is playing."""

from collections.abc import Iterator

from cabinet.cartridges.poker_mania.rules import View
from cabinet.cartridges.poker_mania.screen.layout import (
    BANK,
    CASH,
    CONTROLS,
    ICE,
    INFORMATION,
    LEFT_POT,
    ORANGE,
    RIGHT_POT,
    STAKES,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import Mode
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps, progress, voyage
from cabinet.cartridges.poker_mania.screen.parts.body import paint_case
from cabinet.cartridges.poker_mania.screen.parts.buttons import draw_buttons
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.meters import Meter, draw_meter
from cabinet.cartridges.poker_mania.screen.shown import Shown
from cabinet.core.table import Table
from cabinet.hardware.colours import BLACK, GOLD, WHITE
from cabinet.ui.paint_cache import PICTURES, SCENERY
from cabinet.ui.status import STAGE


class Renderer:
    def __init__(self, table: Table[View], shown: Shown) -> None:
        self._table, self._shown = table, shown

    def draw(self, mode: Mode[object], headline: str, frame: int) -> None:
        shown = self._shown
        lamps.power(frame, shown.stage)
        SCENERY.draw(STAGE, paint_case)
        SCENERY.draw(INFORMATION, _paint_line, headline)
        SCENERY.draw(CONTROLS, draw_buttons, shown.buttons.looks)
        for meter in self.meters():
            SCENERY.draw(meter.box.inset(-1), draw_meter, meter)
        self._draw_progress(frame)
        mode.draw_panel()
        mode.draw(frame)

    def meters(self) -> Iterator[Meter]:
        shown, view = self._shown, self._table.view
        (cash, bank, meter, cashpot), receipt = shown.meters.reading, shown.receipt
        yield Meter(CASH, lamps.ink(Hue.GREEN, Glow.OFF), "coin.0", "CASH", cash, receipt.cash)
        yield Meter(BANK, GOLD, "bell", "BANK", bank, receipt.bank)
        yield Meter(STAKES, ICE, "", shown.stake_title, shown.stake)
        yield Meter(LEFT_POT, ORANGE, "cherries", "CASHPOT", cashpot if shown.at_pontoon else meter)
        if view.features and not shown.at_pontoon:
            yield Meter(RIGHT_POT, ORANGE, "star", "JACKPOT", view.tuning.jackpot * shown.stake)
        elif not shown.at_pontoon:
            yield Meter(RIGHT_POT, ORANGE, "star", "STILL TO BANK", max(0, view.tuning.goal - bank))

    def _draw_progress(self, frame: int) -> None:
        shown, view = self._shown, self._table.view
        purse, goal = shown.meters.reading, view.tuning.goal
        if shown.at_pontoon:
            voyage.draw_voyage(purse.bank, goal, frame)
            SCENERY.draw(voyage.TO_GO, voyage.paint_to_go, max(0, goal - purse.bank))
            SCENERY.draw(voyage.RUN, voyage.paint_run, shown.recent)
            return
        if view.sprint:
            hands = view.tuning.sprint_hands
            SCENERY.draw(progress.TOWER, progress.paint_sprint, shown.hands, hands, purse.funds)
        else:
            SCENERY.draw(progress.TOWER, progress.paint_tower, purse.bank, goal)
        PICTURES.draw(progress.STORE, progress.paint_bonuses, shown.bonuses)


def _paint_line(words: str) -> None:
    font = glass.largest(words, INFORMATION.width - 9)
    x, y = INFORMATION.centre
    font.draw(x, y - font.height // 2, words, WHITE, "centre", shadow=BLACK)
