"""Draws the whole machine around the game that it is playing."""

from functools import lru_cache

from cabinet.cartridges.poker_mania.rules import View, money_words
from cabinet.cartridges.poker_mania.rules.money import Purse
from cabinet.cartridges.poker_mania.screen.layout import (
    ICE,
    LEFT_PANEL,
    MIDDLE,
    NIGHT,
    ORANGE,
    RIGHT_PANEL,
    WINDOW,
    Case,
    case,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import PhaseMode
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps, progress, voyage
from cabinet.cartridges.poker_mania.screen.parts.body import paint_case
from cabinet.cartridges.poker_mania.screen.parts.buttons import draw_buttons, paint_unused_buttons
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.meters import Meter, draw_meter
from cabinet.cartridges.poker_mania.screen.parts.receipt import Receipt
from cabinet.cartridges.poker_mania.screen.shown import Shown
from cabinet.core.table import Table
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, WHITE
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PICTURES, SCENERY


class Renderer:
    def __init__(self, table: Table[View], shown: Shown) -> None:
        self._table, self._shown = table, shown

    def draw(self, mode: PhaseMode[object], headline: str, frame: int) -> None:
        shown, parts = self._shown, case()
        lamps.power(frame, shown.stage)
        SCENERY.draw(parts.stage, _paint_machine, parts)
        SCENERY.draw(parts.information, _paint_line, parts.information, headline)
        draw_buttons(shown.buttons.looks)
        for meter in self.meters():
            SCENERY.draw(meter.box.inset(-1), draw_meter, meter)
        if parts.upright:
            self._draw_summary(parts)
        else:
            self._draw_progress(frame)
            mode.draw_panel()
        mode.draw(frame)

    def draw_panels_in_window(self, mode: PhaseMode[object], frame: int) -> None:
        """Upright, the two side panels are shown only when they are asked for."""
        WINDOW.fill(NIGHT)
        with video.shifted(MIDDLE - LEFT_PANEL.right - 14, 0):
            lamps.chrome(LEFT_PANEL.inset(-3))
            mode.draw_panel()
        with video.shifted(MIDDLE - RIGHT_PANEL.x + 14, 0):
            lamps.chrome(RIGHT_PANEL.inset(-3))
            self._draw_progress(frame)

    def _draw_summary(self, parts: Case) -> None:
        shown, view = self._shown, self._table.view
        title, words = (
            "TO PONTOON",
            money_words(max(0, view.tuning.goal - shown.meters.reading.bank)),
        )
        if shown.at_pontoon:
            title = "STILL TO BANK"
        elif view.sprint:
            title, words = "HANDS LEFT", str(view.tuning.sprint_hands - shown.hands)
        SCENERY.draw(parts.progress, glass.plate, parts.progress, words, Hue.BLUE, Glow.OFF, title)
        if parts.lamps.height and shown.at_pontoon:
            SCENERY.draw(parts.lamps, voyage.paint_run_across, parts.lamps, shown.recent)
        elif parts.lamps.height:
            PICTURES.draw(parts.lamps, progress.paint_bonuses, parts.lamps, shown.bonuses)

    def meters(self) -> tuple[Meter, ...]:
        shown, view = self._shown, self._table.view
        jackpot = view.tuning.jackpot if view.features else None
        stakes = shown.stake_title, shown.stake
        return _meters(
            case(),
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
            if not case().upright:
                voyage.draw_voyage(purse.bank, goal, frame)
            SCENERY.draw(voyage.TO_GO, voyage.paint_to_go, max(0, goal - purse.bank))
            SCENERY.draw(voyage.RUN, voyage.paint_run, shown.recent)
            return
        if view.sprint:
            hands = view.tuning.sprint_hands
            SCENERY.draw(progress.TOWER, progress.paint_sprint, shown.hands, hands, purse.funds)
        else:
            SCENERY.draw(progress.TOWER, progress.paint_tower, purse.bank, goal)
        PICTURES.draw(progress.STORE, progress.paint_bonuses, progress.STORE, shown.bonuses)


@lru_cache(maxsize=1)
def _meters(
    parts: Case,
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
        Meter(parts.cash, lamps.ink(Hue.GREEN, Glow.OFF), "coin.0", "CASH", cash, receipt.cash),
        Meter(parts.bank, GOLD, "bell", "BANK", bank, receipt.bank),
        Meter(parts.stakes, ICE, "", title, stake),
        Meter(parts.left_pot, ORANGE, "cherries", "CASHPOT", cashpot if at_pontoon else meter),
    )
    if at_pontoon:
        return (
            (*meters, Meter(parts.right_pot, ORANGE, "star", "GOAL", goal))
            if parts.upright
            else meters
        )
    if jackpot is None:
        return *meters, Meter(parts.right_pot, ORANGE, "star", "STILL TO BANK", max(0, goal - bank))
    return *meters, Meter(parts.right_pot, ORANGE, "star", "JACKPOT", jackpot * stake)


def _paint_machine(parts: Case) -> None:
    paint_case(parts)
    paint_unused_buttons()


def _paint_line(box: Box, words: str) -> None:
    font = glass.largest(words, box.width - 9)
    (x, y), lines = box.centre, font.wrap(words, box.width - 9)
    for row, line in enumerate(lines):
        top = y - font.height * len(lines) // 2 + row * font.height
        font.draw(x, top, line, WHITE, "centre", shadow=BLACK)
