"""Nudges: turning the five cards like reels."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from cabinet.cards.card import SUIT_SYMBOLS, Card
from cabinet.cards.hands import hand_of
from cabinet.cartridges.poker_mania.rules.nudges import (
    DOWN,
    UP,
    WAYS,
    Nudged,
    in_the_way,
    neighbour,
)
from cabinet.cartridges.poker_mania.rules.payout import Settled
from cabinet.cartridges.poker_mania.rules.state import View
from cabinet.cartridges.poker_mania.screen.layout import (
    CARD_TOP,
    NIGHT,
    PLACES,
    WINDOW,
    card_left,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import Mode
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import rainbow_bars, symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use, Uses
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.odds import Chart, poker_chart
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.core.rules import Event
from cabinet.core.wording import counted
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, GOLD, RED, SILVER, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_HEIGHT, CARD_WIDTH, card_box, draw_card, draw_halo
from cabinet.ui.motion import Animation, blink, during, ease, together, wait
from cabinet.ui.status import Prompt, Status

_REELS = Box(WINDOW.x, WINDOW.y + 46, WINDOW.width, WINDOW.height - 46)
_ROW_TOP = _REELS.centre[1] - CARD_HEIGHT // 2
_TURN = CARD_HEIGHT + 8
_BUTTONS = {UP: Button.UP, DOWN: Button.DOWN}
_ARROWS = {UP: "▲", DOWN: "▼"}
_SUIT_ORDER = " → ".join(SUIT_SYMBOLS + SUIT_SYMBOLS[0])


def _read(move: str) -> tuple[int, int]:
    """A nudge's place and way."""
    _, position, word = move.split()
    return int(position) - 1, UP if word == WAYS[UP] else DOWN


class Nudging(Mode):
    area = WINDOW

    def __init__(self, console: Console, feature: Any) -> None:
        super().__init__(console, feature)
        self.cursor = 0
        self._left: int = feature.left
        self._picked: int | None = None
        # The card in the way of the last nudge tried.
        self._blocker: int | None = None
        # How far each reel has still to turn, in pixels.
        self._slips = [0.0 for _ in PLACES]
        self._settled = self._blinking = False
        self._reels = video.Backdrop(self._paint_reels, _REELS)
        for sprite in console.cards:
            sprite.y, sprite.halo, sprite.dull = _ROW_TOP, None, False

    def catch_up(self, view: View) -> None:
        super().catch_up(view)
        self.console.hand = hand_of(view.cards)

    def animate(self, event: Event) -> Animation:
        cards = self.console.cards
        if isinstance(event, Nudged):
            self._left, self._blocker, cards[event.slot].face = event.left, None, event.card
            self.console.news = self._count_and_order()
            sound.play("nudge")
            for progress in during(9):
                self._slips[event.slot] = -event.way * _TURN * (1 - ease(progress))
                yield
        elif isinstance(event, Settled):
            self._settled, self._picked, self._blocker = True, None, None

    def close(self) -> Animation:
        yield from wait(12)
        yield from together(card.slide(card.x, CARD_TOP, 6) for card in self.console.cards)

    def painted(self) -> Hashable:
        return self._left

    def paint(self) -> None:
        WINDOW.fill(NIGHT)
        rainbow_bars(_REELS)
        glass.how_to_play("Pick a card. Up brings the one above, Down the one below.")
        BOLD.draw(WINDOW.x + 34, WINDOW.y + 25, "NUDGES LEFT", GOLD)
        symbol("nudges", WINDOW.x + 17, WINDOW.y + 32)
        for number in PLACES:
            box = Box(WINDOW.x + 130 + 44 * number, WINDOW.y + 21, 42, 23)
            glass.plate(box, str(number + 1), Hue.YELLOW, lamps.glow_if(number < self._left))
            Box(card_left(number) - 4, _REELS.y, CARD_WIDTH + 8, _REELS.height).fill(BLACK)

    def draw(self, frame: int) -> None:
        super().draw(frame)
        if self._settled:
            self.console.draw_cards()
            return
        self._blinking = self._blocker is not None and blink(frame)
        faces = tuple(sprite.face for sprite in self.console.cards)
        self._reels.draw((faces, *self._slips, self._picked, self._blocker, self._blinking))

    def _paint_reels(self) -> None:
        with video.clipped(*_REELS):
            for place, sprite in enumerate(self.console.cards):
                if sprite.face is not None:
                    self._draw_reel(place, sprite.face)
        for y in (_ROW_TOP - 5, _ROW_TOP + CARD_HEIGHT + 3):
            video.rect(WINDOW.x, y, WINDOW.width, 2, WHITE)
        if self._blocker is not None:
            glass.tag(column(self._blocker), _ROW_TOP + CARD_HEIGHT // 2, "IN THE WAY", GOLD)

    def _draw_reel(self, place: int, card: Card) -> None:
        x, y = card_left(place), _ROW_TOP + round(self._slips[place])
        for way in WAYS:
            draw_card(neighbour(card, way), x, y - way * _TURN, dull=place != self._picked)
        if place == self._picked:
            draw_halo(x, y, GOLD)
        if place == self._blocker and self._blinking:
            draw_halo(x, y, RED)
        draw_card(card, x, y)
        # Only the foot of the card above shows, and there a 6 reads as a 9.
        picked = place == self._picked
        for way in WAYS if picked else (UP,):
            words = f"{_ARROWS[way]} {neighbour(card, way).label}"
            glass.tag(
                column(place), _REELS.centre[1] - way * 88, words, WHITE if picked else SILVER
            )

    def chart(self) -> Chart:
        glow = Glow.FLASHING if self._settled else Glow.ON
        return poker_chart(self.console.stake, True, self.console.hand, glow)

    def _count_and_order(self) -> str:
        return f"{counted(self._left, 'nudge')}. Suits run {_SUIT_ORDER}"

    def headline(self) -> str:
        if self._blocker is not None:
            return f"You already have {self.table.view.cards[self._blocker].label}"
        return self._count_and_order()

    def _pick(self, place: int | None) -> None:
        self._picked, self._blocker = place, None

    def _note_blocker(self, way: int) -> None:
        self._blocker = in_the_way(self.table.view.cards, self._picked or 0, way)

    def move_sideways(self, step: int) -> None:
        super().move_sideways(step)
        self._pick(None if self._picked is None else self.cursor)

    def uses(self) -> Uses:
        uses = {Button.START: Use("settle", words="SETTLE", wary=True)}
        for place, hold in enumerate(HOLDS):
            picked = place == self._picked
            uses[hold] = Use(
                None, partial(self._pick, place), "NUDGE" if picked else "PICK", picked
            )
        if self._picked is not None:
            uses[Button.CANCEL] = Use(None, partial(self._pick, None))
            for way, button in _BUTTONS.items():
                move = f"nudge {self._picked + 1} {WAYS[way]}"
                uses[button] = Use(move, refused=partial(self._note_blocker, way))
        else:
            uses |= dict.fromkeys(_BUTTONS.values(), Use(None, partial(self._pick, self.cursor)))
        return uses

    def button_under(self, pointer: Pointer) -> Button | None:
        for place, hold in enumerate(HOLDS):
            card = card_box(card_left(place), _ROW_TOP).inset(-4)
            if _REELS.holds(pointer) and card.x <= pointer.x < card.right:
                if place != self._picked or card.holds(pointer):
                    return hold
                return Button.UP if pointer.y < card.y else Button.DOWN
        return None

    def status(self) -> Status:
        settle = Prompt(Action.NEXT, "Settle")
        if self._picked is None:
            message = "Pick a card to nudge, or settle the hand as it stands."
            return Status(message, (Prompt(Action.CONFIRM, "Pick"), settle))
        prompts = (Prompt(Action.DOWN, "Down"), Prompt(Action.UP, "Up"), settle)
        return Status("Nudge this card up or down, pick another, or settle.", prompts)

    def lead_up_to(self, move: str) -> Animation:
        yield from wait(4)
        if move != "settle" and (place := _read(move)[0]) != self._picked:
            yield from self.walk_to(place)
            self.console.press(HOLDS[place])
            yield from wait(14)

    def draw_advice(self, best: str | None, mistake: str | None) -> None:
        for move, mark in ((best, glass.coach_tag), (mistake, glass.mistake_tag)):
            if move and move != "settle":
                place, way = _read(move)
                mark(column(place), _REELS.centre[1] - way * 73, WAYS[way].upper())
        super().draw_advice(*(move if move == "settle" else None for move in (best, mistake)))
