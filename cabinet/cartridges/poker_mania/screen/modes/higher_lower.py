"""Higher-Lower: five calls along a row of six cards."""

from cabinet.cartridges.poker_mania.rules import Move, Verb, money_words
from cabinet.cartridges.poker_mania.rules.higher_lower import Called, HigherLower, fine_for
from cabinet.cartridges.poker_mania.rules.sub_game import SubGameOver
from cabinet.cartridges.poker_mania.screen.layout import BAIZE, CARD_TOP, GLASS, MIDDLE, NIGHT
from cabinet.cartridges.poker_mania.screen.modes.mode import (
    PASS,
    PASS_PROMPT,
    PhaseMode,
    SubGameLook,
)
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button, Use
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.payments import show_finish
from cabinet.cartridges.poker_mania.screen.parts.receipt import change_words
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BROWN, GOLD, RED, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box
from cabinet.ui.cards import CardSprite
from cabinet.ui.motion import Animation
from cabinet.ui.paint_cache import PICTURES
from cabinet.ui.status import Prompt, Status

_PITCH = 58
_PANELS = {
    Verb.LOWER: (Button.DOWN, Hue.RED, Box(GLASS.x + 10, GLASS.y + 27, 108, 76)),
    Verb.HIGHER: (Button.UP, Hue.GREEN, Box(GLASS.right - 118, GLASS.y + 27, 108, 76)),
}


def _left(place: int) -> int:
    return MIDDLE - 3 * _PITCH + 1 + place * _PITCH


def _paint(prize: str, fines: tuple[int, ...], calls: tuple[bool, ...]) -> None:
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
        x, y, way = box.centre[0], box.y + 26, 1 if call is Verb.LOWER else -1
        video.tri(x - 22, y - 3 * way, x + 22, y - 3 * way, x, y + 17 * way, BLACK)
        video.rect(x - 9, y - 9 - 8 * way, 19, 18, BLACK)
        LARGE.draw(x, box.y + 44, call.name, BLACK, "centre")
    symbol("higher-lower", MIDDLE, GLASS.y + 43)
    glass.plate(Box(MIDDLE - 48, GLASS.y + 66, 96, 42), prize, Hue.YELLOW, Glow.ON, "All five win")
    for number, fine in enumerate(fines):
        box = Box(_left(number + 1) + 6, GLASS.bottom - 28, 44, 24)
        if number < len(calls):
            words, hue = ("✓", Hue.GREEN) if calls[number] else ("✗", Hue.RED)
            glass.plate(box, words, hue, Glow.ON)
        elif fine:
            glass.plate(box.inset(-1), change_words(-fine), Hue.RED, Glow.OFF)
        else:
            glass.plate(box, str(number + 1), Hue.BLUE, Glow.OFF)
    BOLD.draw(_left(0) + 28, GLASS.bottom - 23, "CALLS", WHITE, "centre", outline=BLACK)


class HigherLowerMode(PhaseMode[HigherLower]):
    _verdict = ""

    def set_up(self) -> None:
        self._cards = [CardSprite(_left(at), CARD_TOP) for at in range(self.tuning.calls + 1)]
        for sprite, card in zip(self._cards, self.feature.cards, strict=False):
            sprite.face = card
        stake, calls = self.table.view.stake, range(1, self.tuning.calls + 1)
        # What getting each call wrong costs.
        self._fines = tuple(stake * fine_for(call, self.tuning, stake) for call in calls)
        self._score((True,) * (len(self.feature.cards) - 1))

    def _score(self, calls: tuple[bool, ...]) -> None:
        """Note whether each call so far was right."""
        self._calls, wrong = calls, False in calls
        for place, sprite in enumerate(self._cards):
            sprite.dull, sprite.halo = place < len(calls) - wrong, None
        self._cards[len(calls)].halo = RED if wrong else GOLD

    def begin(self) -> Animation:
        self.shown.say("Higher-Lower")
        sound.play("higher-lower.start")
        first = self._cards[0]
        card, first.face = first.face, None
        yield from first.turn(card)

    def animate(self, event: Event) -> Animation:
        match event:
            case Called(call, card, right):
                shown, way = self.feature.cards[-1], call.name.lower()
                self.shown.say(f"{way.capitalize()} than {shown.label}…")
                yield from self._cards[len(self._calls) + 1].turn(card, 14)
                self._score((*self._calls, right))
                self._verdict = f"{card.label} is not {way} than {shown.label}"
                if right:
                    sound.play("higher-lower.right", 2 * len(self._calls))
            case SubGameOver(stakes=stakes):
                won = f"Five right calls win {self.money(stakes)}"
                fined = f": fined {self.money(stakes)}" if stakes else ""
                yield from show_finish(
                    self.shown, won if stakes > 0 else self._verdict + fined, stakes
                )

    def draw(self, frame: int) -> None:
        prize = self.money(self.tuning.higher_lower_prize)
        PICTURES.draw(GLASS, _paint, prize, self._fines, self._calls)
        for sprite in sorted(self._cards, key=lambda sprite: sprite.halo is not None):
            sprite.draw()

    def question(self) -> Question:
        uses = {button: Use(call.move()) for call, (button, _, _) in _PANELS.items()}
        prompts = (Prompt(Action.DOWN, "Lower"), Prompt(Action.UP, "Higher"))
        message = f"Call the next card. {self.tuning.calls - len(self._calls)} more to win."
        if fine := self._fines[min(len(self._calls), len(self._fines) - 1)]:
            message += f" A wrong call now is fined {money_words(fine)}."
        return Question(
            f"Higher or lower than {self.feature.cards[-1].label}?",
            Status(message, prompts if self._calls else (PASS_PROMPT, *prompts)),
            uses if self._calls else {**uses, Button.CANCEL: PASS},
            spots={box: button for button, _, box in _PANELS.values()},
        )

    def mark(self, move: Move, button: Button | None, best: bool) -> None:
        if move.verb in _PANELS:
            box = _PANELS[move.verb][2]
            glass.mark(box.centre[0], box.y, best)
        super().mark(move, button, best)


SUB_GAME = SubGameLook(
    HigherLowerMode,
    "higher-lower",
    Hue.GREEN,
    "Call five cards in a row, higher or lower. Aces go either way, and equal ranks lose.",
)
