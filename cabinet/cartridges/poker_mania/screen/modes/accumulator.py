"""Cash Accumulator: piles of coins that double with each Stop on the star."""

from collections.abc import Callable

from cabinet.cartridges.poker_mania.rules import Tuning, Verb
from cabinet.cartridges.poker_mania.rules.accumulator import Accumulator, Doubled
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
from cabinet.cartridges.poker_mania.screen.modes.mode import (
    COLLECT,
    COLLECT_PROMPT,
    PASS,
    START,
    START_PROMPT,
    STOP_PROMPT,
    SubGame,
)
from cabinet.cartridges.poker_mania.screen.modes.timed import LightMode
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.artwork import PICTURES, symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button, Uses
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.payments import show_finish
from cabinet.cartridges.poker_mania.screen.parts.runner import draw_runner, paint_runway
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.colours import BROWN, GOLD, RED, SLATE, WHITE
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card, draw_shadow
from cabinet.ui.motion import Animation, wait
from cabinet.ui.status import Prompt, Status

_PLATE_TOP = GLASS.y + 88


def _paint(pots: tuple[str, ...], made: int, target: int) -> None:
    field = glass.FIELD
    field.fill(NIGHT)
    for x in range(field.x + 2, field.right, 14):
        video.rect(x, field.y, 1, field.height, BAIZE)
    for y in range(field.y + 6, field.bottom, 14):
        video.rect(field.x, y, field.width, 1, BAIZE)
    glass.how_to_play("Stop on the star to double the pot. A miss loses it all.")
    symbol("cash-accumulator", field.x + 28, field.y + 26)
    symbol("title.accumulator", field.x + 146, field.y + 17)
    width = (field.width - 6) // len(pots)
    for hits, pot in enumerate(pots):
        box = Box(field.x + 4 + width * hits, _PLATE_TOP, width - 2, 24)
        _paint_pile(box.centre[0], box.y, 1 << hits, hits <= made)
        glow = Glow.FLASHING if hits == made else Glow.OFF
        glass.plate(box, pot, Hue.GREEN, glow)
    glass.tag(box.centre[0] - 2, field.y + 9, "+JACKPOT", GOLD)
    paint_runway()
    for place in PLACES:
        if place == target:
            glass.blank_card(place)
            symbol("star.large", column(place), CARD_TOP + 30)
            glass.print_on_card(place, 64, "×2", RED)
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
        return self.money(self.tuning.accumulator_pot << hits)

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        match event:
            case Doubled(hits):
                self._hits = hits
                self.shown.say(f"Doubled to {self._pot(hits)}!")
                sound.play("accumulator.double", 2 * hits)
                self.shown.effects.firework(column(self.feature.target), CARD_TOP, 8 * hits)
                yield from wait(26)
            case Finished(stakes=stakes):
                pot = self._pot(self._hits)
                news = f"The Accumulator pays {pot}" if stakes else f"Missed: the {pot} pot is lost"
                yield from show_finish(self.shown, news, stakes)

    def draw_game(self, frame: int) -> None:
        pots = tuple(map(self._pot, range(len(self.tuning.accumulator_stays) + 1)))
        PICTURES.draw(WINDOW, _paint, pots, self._hits, self.feature.target)
        draw_runner(self.cell)

    def _ask(self, message: str, prompt: Prompt, uses: Uses) -> Question:
        headline = f"Collect {self._pot(self._hits)} or go for {self._pot(self._hits + 1)}"
        status = Status(message, (COLLECT_PROMPT, prompt))
        return Question(headline, status, {**uses, Button.COLLECT: COLLECT})

    def before_start(self) -> Question:
        message = "Start the light, which is quicker each time, or collect the pot to the bank."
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


def _terms(tuning: Tuning, money: Callable[[int], str]) -> str:
    full = tuning.accumulator_pot << len(tuning.accumulator_stays)
    return f"Each Stop doubles the pot, up to {money(full)} and the Jackpot. No fines."


SUB_GAME = SubGame(AccumulatorMode, "cash-accumulator", Hue.AMBER, _terms)
