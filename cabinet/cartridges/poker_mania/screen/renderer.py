"""Draws the whole machine around the game that it is playing."""

from functools import cache, lru_cache

from cabinet.cartridges.poker_mania.rules import View
from cabinet.cartridges.poker_mania.rules.money import Purse
from cabinet.cartridges.poker_mania.screen.layout import (
    BANK,
    CASH,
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
from cabinet.cartridges.poker_mania.screen.parts.buttons import draw_buttons, paint_unused_buttons
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.meters import Meter, draw_meter
from cabinet.cartridges.poker_mania.screen.parts.receipt import Receipt
from cabinet.cartridges.poker_mania.screen.shown import Shown
from cabinet.core.table import Table
from cabinet.hardware.colours import BLACK, GOLD, WHITE
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PICTURES, SCENERY
from cabinet.ui.status import STAGE


class Renderer:
    def __init__(self, table: Table[View], shown: Shown) -> None:
        self._table, self._shown = table, shown

    def draw(self, mode: Mode[object], headline: str, frame: int) -> None:
        shown = self._shown
        lamps.power(frame, shown.stage)
        SCENERY.draw(STAGE, _paint_machine)
        SCENERY.draw(INFORMATION, _paint_line, headline)
        draw_buttons(shown.buttons.looks)
        for meter in self.meters():
            SCENERY.draw(_around(meter.box), draw_meter, meter)
        self._draw_progress(frame)
        mode.draw_panel()
        mode.draw(frame)

    def meters(self) -> tuple[Meter, ...]:
        shown, view = self._shown, self._table.view
        jackpot = view.tuning.jackpot if view.features else None
        stakes = shown.stake_title, shown.stake
        return _meters(
            shown.meters.reading,
            shown.receipt,
            *stakes,
            shown.at_pontoon,
            jackpot,
            view.tuning.goal,
        )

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


@lru_cache(maxsize=1)
def _meters(
    purse: Purse,
    receipt: Receipt,
    title: str,
    stake: int,
    at_pontoon: bool,
    jackpot: int | None,
    goal: int,
) -> tuple[Meter, ...]:
    cash, bank, meter, cashpot = purse
    meters = (
        Meter(CASH, lamps.ink(Hue.GREEN, Glow.OFF), "coin.0", "CASH", cash, receipt.cash),
        Meter(BANK, GOLD, "bell", "BANK", bank, receipt.bank),
        Meter(STAKES, ICE, "", title, stake),
        Meter(LEFT_POT, ORANGE, "cherries", "CASHPOT", cashpot if at_pontoon else meter),
    )
    if at_pontoon:
        return meters
    if jackpot is None:
        return *meters, Meter(RIGHT_POT, ORANGE, "star", "STILL TO BANK", max(0, goal - bank))
    return *meters, Meter(RIGHT_POT, ORANGE, "star", "JACKPOT", jackpot * stake)


@cache
def _around(box: Box) -> Box:
    return box.inset(-1)


def _paint_machine() -> None:
    paint_case()
    paint_unused_buttons()


def _paint_line(words: str) -> None:
    font = glass.largest(words, INFORMATION.width - 9)
    x, y = INFORMATION.centre
    font.draw(x, y - font.height // 2, words, WHITE, "centre", shadow=BLACK)
