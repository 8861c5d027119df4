"""Higher-Lower: five calls along a row of six cards."""

from collections.abc import Hashable
from typing import Any

from cabinet.cartridges.poker_mania.rules.higher_lower import CALLS, HIGHER, LOWER, Called
from cabinet.cartridges.poker_mania.rules.money import money_words
from cabinet.cartridges.poker_mania.rules.sub_game import Finished
from cabinet.cartridges.poker_mania.screen.layout import BAIZE, CARD_TOP, GLASS, MIDDLE, NIGHT
from cabinet.cartridges.poker_mania.screen.modes.mode import Mode
from cabinet.cartridges.poker_mania.screen.modes.timed import PASS, PASS_PROMPT
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button, Use, Uses
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.payments import show_finish
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BROWN, GOLD, RED, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD
from cabinet.ui.box import Box
from cabinet.ui.cards import CardSprite
from cabinet.ui.motion import Animation
from cabinet.ui.status import Prompt, Status

_PITCH = 58
_PANELS = {
    LOWER: (Button.DOWN, Hue.RED, Box(GLASS.x + 10, GLASS.y + 27, 108, 76)),
    HIGHER: (Button.UP, Hue.GREEN, Box(GLASS.right - 118, GLASS.y + 27, 108, 76)),
}


def _left(place: int) -> int:
    return MIDDLE - 3 * _PITCH + 1 + place * _PITCH


class Calling(Mode):
    def __init__(self, console: Console, feature: Any) -> None:
        super().__init__(console, feature)
        self._cards = [CardSprite(_left(place), CARD_TOP) for place in range(CALLS + 1)]
        for sprite, card in zip(self._cards, feature.cards, strict=False):
            sprite.face = card
        # Whether each call so far was right.
        self._calls = [True] * (len(feature.cards) - 1)
        self._verdict = ""

    def open(self) -> Animation:
        self.console.news = "Higher-Lower"
        sound.play("higher-lower.start")
        first = self._cards[0]
        card, first.face = first.face, None
        yield from first.turn(card)

    def animate(self, event: Event) -> Animation:
        match event:
            case Called(call, card, right):
                shown = self.feature.cards[-1]
                self.console.news = f"{call.capitalize()} than {shown.label}…"
                yield from self._cards[len(self._calls) + 1].turn(card, 14)
                self._calls.append(right)
                self._verdict = f"{card.label} is not {call} than {shown.label}"
                if right:
                    sound.play("higher-lower.right", 2 * len(self._calls))
            case Finished(stakes=stakes):
                won = f"Five right calls win {money_words(stakes * self.console.stake)}"
                yield from show_finish(self.console, won if stakes else self._verdict, stakes)

    def painted(self) -> Hashable:
        return tuple(self._calls)

    def paint(self) -> None:
        glass.FIELD.fill(NIGHT)
        with video.clipped(*glass.FIELD):
            for x, way, colour in ((GLASS.x, 1, BROWN), (MIDDLE, -1, BAIZE)):
                for y in range(GLASS.y - 44, GLASS.bottom + 44, 22)[::-way]:
                    for shift, ink in ((0, colour), (-11 * way, NIGHT)):
                        top = y + shift
                        video.tri(x, top, x + 176, top, x + 88, top + 44 * way, ink)
        glass.how_to_play("Call each next card. Aces go either way; equal ranks lose.")
        for call, (_, hue, box) in _PANELS.items():
            lamps.mounted_lamp(box, hue, Glow.FLASHING)
            x, y, way = box.centre[0], box.y + 26, 1 if call == LOWER else -1
            video.tri(x - 22, y - 3 * way, x + 22, y - 3 * way, x, y + 17 * way, BLACK)
            video.rect(x - 9, y - 9 - 8 * way, 19, 18, BLACK)
            BOLD.draw(x, box.y + 48, call.upper(), BLACK, "centre")
        symbol("higher-lower", MIDDLE, GLASS.y + 43)
        prize = money_words(self.tuning.higher_lower_prize * self.console.stake)
        glass.plate(
            Box(MIDDLE - 48, GLASS.y + 66, 96, 42), prize, Hue.YELLOW, Glow.ON, "FIVE RIGHT WIN"
        )
        for number in range(CALLS):
            box, made = (
                Box(_left(number + 1) + 6, GLASS.bottom - 28, 44, 24),
                self._calls[number:][:1],
            )
            if made:
                glass.plate(
                    box, "✓" if made[0] else "✗", Hue.GREEN if made[0] else Hue.RED, Glow.ON
                )
            else:
                glass.plate(box, str(number + 1), Hue.BLUE, Glow.OFF)
        BOLD.draw(_left(0) + 28, GLASS.bottom - 23, "CALLS", WHITE, "centre", outline=BLACK)

    def draw(self, frame: int) -> None:
        super().draw(frame)
        last = len(self._calls)
        for place, sprite in enumerate(self._cards):
            sprite.dull, sprite.halo = place < last - (False in self._calls), None
            if place != last:
                sprite.draw()
        self._cards[last].halo = RED if False in self._calls else GOLD
        self._cards[last].draw()

    def headline(self) -> str:
        return f"Higher or lower than {self.feature.cards[-1].label}?"

    def uses(self) -> Uses:
        calls = {button: Use(call, wary=True) for call, (button, _, _) in _PANELS.items()}
        return calls if self._calls else {**calls, Button.CANCEL: PASS}

    def button_under(self, pointer: Pointer) -> Button | None:
        return next((button for button, _, box in _PANELS.values() if box.holds(pointer)), None)

    def status(self) -> Status:
        calls = (Prompt(Action.DOWN, "Lower"), Prompt(Action.UP, "Higher"))
        message = f"Call the next card. {CALLS - len(self._calls)} more to win."
        return Status(message, calls if self._calls else (PASS_PROMPT, *calls))

    def draw_advice(self, best: str | None, mistake: str | None) -> None:
        for call, (_, _, box) in _PANELS.items():
            x = box.centre[0]
            if call == best:
                glass.coach_tag(x, box.y)
            elif call == mistake:
                glass.mistake_tag(x, box.y)
        super().draw_advice(best, mistake)
