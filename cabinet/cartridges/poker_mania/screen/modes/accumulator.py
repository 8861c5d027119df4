"""Cash Accumulator: piles of coins that grow with each Stop on the star."""

from cabinet.cartridges.poker_mania.rules import Verb, money_words
from cabinet.cartridges.poker_mania.rules.accumulator import Accumulator, Doubled
from cabinet.cartridges.poker_mania.rules.sub_game import SubGameOver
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
from cabinet.cartridges.poker_mania.screen.modes.mode import (
    COLLECT,
    COLLECT_PROMPT,
    PASS,
    PASS_PROMPT,
    START,
    START_PROMPT,
    STOP_PROMPT,
    SubGameLook,
)
from cabinet.cartridges.poker_mania.screen.modes.timed import LightMode
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button, Uses
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue, draw_runner, paint_runway
from cabinet.cartridges.poker_mania.screen.parts.payments import show_finish
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.colours import BROWN, GOLD, RED, SLATE, WHITE
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card, draw_shadow
from cabinet.ui.motion import Animation, wait
from cabinet.ui.paint_cache import PICTURES
from cabinet.ui.status import Prompt, Status

_MOST_COINS = 32
_PLATE_TOP = GLASS.y + 88


def _paint(pots: tuple[int, ...], stake: int, made: int, target: int) -> None:
    field = glass.FIELD
    field.fill(NIGHT)
    for x in range(field.x + 2, field.right, 14):
        video.rect(x, field.y, 1, field.height, BAIZE)
    for y in range(field.y + 6, field.bottom, 14):
        video.rect(field.x, y, field.width, 1, BAIZE)
    glass.how_to_play("Stop on the star to raise the pot. A miss loses it all.")
    symbol("cash-accumulator", field.x + 28, field.y + 26)
    symbol("title.accumulator", field.x + 146, field.y + 17)
    width = (field.width - 6) // len(pots)
    for hits, pot in enumerate(pots):
        box = Box(field.x + 4 + width * hits, _PLATE_TOP, width - 2, 24)
        _paint_pile(box.centre[0], box.y, pot * _MOST_COINS // pots[-1], hits <= made)
        glow = Glow.FLASHING if hits == made else Glow.OFF
        glass.plate(box, money_words(pot * stake) if pot else "–", Hue.GREEN, glow)
    glass.tag(field.right - 45, field.y + 10, "+JACKPOT", GOLD)
    paint_runway()
    for place in PLACES:
        if place == target:
            glass.blank_card(place)
            symbol("star.large", column(place), CARD_TOP + 30)
            glass.print_on_card(
                place, 64, money_words(pots[min(made + 1, len(pots) - 1)] * stake), RED
            )
        else:
            draw_shadow(card_left(place), CARD_TOP)
            draw_card(None, card_left(place), CARD_TOP)


class AccumulatorMode(LightMode[Accumulator]):
    area = WINDOW
    title = "Cash Accumulator"
    opening_sound = "accumulator.start"
    step_sound = "skill-cash.step"

    def set_up(self) -> None:
        self._hits = self.feature.hits

    def _pot(self, hits: int) -> str:
        return self.money(self.tuning.accumulator_pots[hits])

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        match event:
            case Doubled(hits):
                self._hits = hits
                self.shown.say(f"Up to {self._pot(hits)}!")
                sound.play("accumulator.double", 2 * hits)
                self.shown.effects.firework(column(self.feature.target), CARD_TOP, 8 * hits)
                yield from wait(26)
            case SubGameOver(stakes=stakes):
                pot = self._pot(self._hits)
                news = f"The Accumulator pays {pot}" if stakes else f"Missed: the {pot} pot is lost"
                if stakes < 0:
                    news = f"Missed: fined {self.money(stakes)}"
                yield from show_finish(self.shown, news, stakes)

    def draw_game(self, frame: int) -> None:
        pots, stake = self.tuning.accumulator_pots, self.shown.stake
        PICTURES.draw(WINDOW, _paint, pots, stake, self._hits, self.feature.target)
        draw_runner(self.cell)

    def _ask(self, message: str, prompt: Prompt, uses: Uses) -> Question:
        if not self.feature.pot:
            passing = (PASS_PROMPT,) if Button.CANCEL in uses else ()
            status = Status(
                f"{message} A miss is fined {self.money(self.tuning.accumulator_fine)}.",
                (*passing, prompt),
            )
            return Question(f"Stop on the star for {self._pot(1)}", status, uses)
        headline = f"Collect {self._pot(self._hits)} or go for {self._pot(self._hits + 1)}"
        status = Status(message, (COLLECT_PROMPT, prompt))
        return Question(headline, status, {**uses, Button.COLLECT: COLLECT})

    def before_start(self) -> Question:
        message = "Start the light, which is quicker each time."
        passing = {} if self._hits else {Button.CANCEL: PASS}
        return self._ask(message, START_PROMPT, {Button.START: START, **passing})

    def in_play(self) -> Question:
        stop = {Button.STOP: self.timed(Verb.STOP)}
        return self._ask("Stop the light over the star.", STOP_PROMPT, stop)


def _paint_pile(middle: int, foot: int, coins: int, won: bool) -> None:
    stacks = 1 + (coins > 4) + (coins > 16)
    face, edge, shine = (GOLD, BROWN, WHITE) if won else (SLATE, GLOSS, STEEL)
    for coin in range(coins):
        level, stack = divmod(coin, stacks)
        x, y = middle - 8 * stacks + 16 * stack + level % 2, foot - 4 - 4 * level
        video.rect(x, y, 15, 4, edge)
        video.rect(x, y, 15, 3, face)
        video.rect(x + 2, y, 3, 3, shine)


SUB_GAME = SubGameLook(
    AccumulatorMode,
    "cash-accumulator",
    Hue.AMBER,
    "Each Stop on the star raises the pot, and a miss loses it. Collect when you like.",
)
