"""Cash Accumulator: piles of coins that double with each Stop on the star."""

from collections.abc import Hashable
from typing import Any

from cabinet.cartridges.poker_mania.rules.accumulator import Doubled
from cabinet.cartridges.poker_mania.rules.money import money_words
from cabinet.cartridges.poker_mania.rules.state import View
from cabinet.cartridges.poker_mania.rules.sub_game import Finished
from cabinet.cartridges.poker_mania.screen.layout import (
    BAIZE,
    CARD_TOP,
    GLASS,
    GLOSS,
    NIGHT,
    PLACES,
    STEEL,
    WINDOW,
    card_left,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.timed import (
    COLLECT,
    COLLECT_PROMPT,
    PASS,
    START,
    START_PROMPT,
    STOP_PROMPT,
    LightGame,
)
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button, Use
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.payments import show_finish
from cabinet.cartridges.poker_mania.screen.parts.runner import draw_runner, paint_runway
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.colours import BROWN, GOLD, RED, SLATE, WHITE
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card, draw_shadow
from cabinet.ui.motion import Animation, wait
from cabinet.ui.status import Status

_PLATE_TOP = GLASS.y + 88


class Accumulating(LightGame):
    area = WINDOW
    title = "Cash Accumulator"
    opening_sound = "accumulator.start"
    step_sound = "skill-cash.step"

    def __init__(self, console: Console, feature: Any) -> None:
        super().__init__(console, feature)
        self._hits: int = feature.hits

    def _pot(self, hits: int) -> str:
        return money_words((self.tuning.accumulator_pot << hits) * self.console.stake)

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        match event:
            case Doubled(hits):
                self._hits, self.console.news = hits, f"Doubled to {self._pot(hits)}!"
                sound.play("accumulator.double", 2 * hits)
                self.console.effects.firework(column(self.feature.target), CARD_TOP, 8 * hits)
                yield from wait(26)
            case Finished(stakes=stakes):
                pot = self._pot(self._hits)
                news = f"The Accumulator pays {pot}" if stakes else f"Missed: the {pot} pot is lost"
                yield from show_finish(self.console, news, stakes)

    def catch_up(self, view: View) -> None:
        super().catch_up(view)
        self.stopped_on = None

    def painted(self) -> Hashable:
        return self._hits, self.feature.target

    def paint(self) -> None:
        field = glass.FIELD
        field.fill(NIGHT)
        for x in range(field.x + 2, field.right, 14):
            video.rect(x, field.y, 1, field.height, BAIZE)
        for y in range(field.y + 6, field.bottom, 14):
            video.rect(field.x, y, field.width, 1, BAIZE)
        glass.how_to_play("Stop on the star to double the pot. A miss loses it all.")
        symbol("cash-accumulator", field.x + 28, field.y + 26)
        symbol("title.accumulator", field.x + 146, field.y + 17)
        stages = len(self.tuning.accumulator_stays) + 1
        width = (field.width - 6) // stages
        for hits in range(stages):
            box = Box(field.x + 4 + width * hits, _PLATE_TOP, width - 2, 24)
            _paint_pile(box.centre[0], box.y, 1 << hits, hits <= self._hits)
            glow = Glow.FLASHING if hits == self._hits else Glow.OFF
            glass.plate(box, self._pot(hits), Hue.GREEN, glow)
        glass.tag(box.centre[0] - 2, field.y + 9, "+JACKPOT", GOLD)
        paint_runway()
        for place in PLACES:
            if place == self.feature.target:
                glass.blank_card(place)
                symbol("star.large", column(place), CARD_TOP + 30)
                glass.print_on_card(place, 64, "×2", RED)
            else:
                draw_shadow(card_left(place), CARD_TOP)
                draw_card(None, card_left(place), CARD_TOP)

    def draw_play(self, frame: int) -> None:
        draw_runner(self.cell)

    def question(self) -> str:
        return f"Collect {self._pot(self._hits)} or go for {self._pot(self._hits + 1)}"

    def offered(self) -> dict[Button, Use]:
        uses = {Button.START: START, Button.COLLECT: COLLECT}
        return uses if self._hits else {**uses, Button.CANCEL: PASS}

    def in_play(self) -> dict[Button, Use]:
        return {Button.STOP: self.stop(), Button.COLLECT: COLLECT}

    def briefing(self) -> Status:
        message = "Start the light, which is quicker each time, or collect the pot to the bank."
        return Status(message, (COLLECT_PROMPT, START_PROMPT))

    def urging(self) -> Status:
        return Status("Stop the light over the star.", (COLLECT_PROMPT, STOP_PROMPT))


def _paint_pile(middle: int, foot: int, coins: int, won: bool) -> None:
    stacks = 1 + (coins > 4) + (coins > 16)
    face, edge, shine = (GOLD, BROWN, WHITE) if won else (SLATE, GLOSS, STEEL)
    for coin in range(coins):
        level, stack = divmod(coin, stacks)
        x, y = middle - 8 * stacks + 16 * stack + level % 2, foot - 4 - 4 * level
        video.rect(x, y, 15, 4, edge)
        video.rect(x, y, 15, 3, face)
        video.rect(x + 2, y, 3, 3, shine)
