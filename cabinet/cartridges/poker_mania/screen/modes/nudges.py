"""Nudges: turning the five cards like reels."""

from functools import partial

from cabinet.cards.card import SUIT_SYMBOLS, Card
from cabinet.cards.hands import hand_of
from cabinet.cartridges.poker_mania.coach.nudges import routes_to_hands
from cabinet.cartridges.poker_mania.rules import Move, Verb, View
from cabinet.cartridges.poker_mania.rules.nudges import (
    DOWN,
    UP,
    VERBS,
    Nudged,
    Nudges,
    in_the_way,
    neighbour,
)
from cabinet.cartridges.poker_mania.rules.offer import Settled
from cabinet.cartridges.poker_mania.screen.layout import (
    CARD_TOP,
    NIGHT,
    PLACES,
    WINDOW,
    card_left,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import PhaseMode
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import rainbow_bars, symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.question import Question, are_you_sure
from cabinet.core.driver import Memo
from cabinet.core.rules import Event
from cabinet.core.thought import conclude
from cabinet.core.wording import counted
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, GOLD, RED, SILVER, WHITE
from cabinet.hardware.text import BOLD
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_HEIGHT, CARD_WIDTH, draw_card, draw_halo
from cabinet.ui.motion import Animation, blink, during, ease, wait
from cabinet.ui.paint_cache import PICTURES, SCENERY
from cabinet.ui.status import Prompt, Status

_REELS = Box(WINDOW.x, WINDOW.y + 46, WINDOW.width, WINDOW.height - 46)
_ROW_TOP = _REELS.centre[1] - CARD_HEIGHT // 2
_COLUMNS = [Box(card_left(at) - 4, _REELS.y, CARD_WIDTH + 8, _REELS.height) for at in PLACES]
_TURN = CARD_HEIGHT + 8
_BUTTONS = {UP: Button.UP, DOWN: Button.DOWN}
_ARROWS = {UP: "▲", DOWN: "▼"}
_SUIT_ORDER = " → ".join(SUIT_SYMBOLS + SUIT_SYMBOLS[0])


_WAYS = {verb: way for way, verb in VERBS.items()}


def _paint(left: int) -> None:
    WINDOW.fill(NIGHT)
    rainbow_bars(_REELS)
    glass.how_to_play("Pick a card. Up brings the one above, Down the one below.")
    BOLD.draw(WINDOW.x + 34, WINDOW.y + 25, "NUDGES LEFT", GOLD)
    symbol("nudges", WINDOW.x + 17, WINDOW.y + 32)
    for number in PLACES:
        box = Box(WINDOW.x + 130 + 44 * number, WINDOW.y + 21, 42, 23)
        glass.plate(box, str(number + 1), Hue.YELLOW, lamps.glow_if(number < left))
        _COLUMNS[number].fill(BLACK)


def _paint_reel(place: int, card: Card, slip: float, picked: bool, blocking: bool) -> None:
    x, y = card_left(place), _ROW_TOP + round(slip)
    with video.clipped(*_REELS):
        for way in VERBS:
            draw_card(neighbour(card, way), x, y - way * _TURN, dull=not picked)
        if picked or blocking:
            draw_halo(x, y, RED if blocking else GOLD)
        draw_card(card, x, y)
    # Only the foot of the card above shows, and there a 6 reads as a 9.
    for way in VERBS if picked else (UP,):
        words = f"{_ARROWS[way]} {neighbour(card, way).label}"
        glass.tag(column(place), _REELS.centre[1] - way * 88, words, WHITE if picked else SILVER)


class NudgesMode(PhaseMode[Nudges]):
    area = WINDOW
    cursor = 0
    _picked: int | None = None
    # The card in the way of the last nudge tried.
    _blocker: int | None = None
    _settled = _asking = False

    def set_up(self) -> None:
        self._left = self.feature.left
        # How far each reel has still to turn, in pixels.
        self._slips = [0.0 for _ in PLACES]
        self.shown.make_plain()
        self.shown.move_cards(_ROW_TOP)

    def catch_up(self, view: View) -> None:
        super().catch_up(view)
        self.shown.light(None if self.table.original else hand_of(view.cards))

    def animate(self, event: Event) -> Animation:
        if isinstance(event, Nudged):
            self._left, self._blocker = event.left, None
            self.shown.nudge(event.slot, event.card)
            self.shown.say(self._count_and_order())
            sound.play("nudge")
            for progress in during(9):
                self._slips[event.slot] = -event.way * _TURN * (1 - ease(progress))
                yield
        elif isinstance(event, Settled):
            self._settled, self._picked, self._blocker = True, None, None

    def end(self) -> Animation:
        yield from wait(12)
        yield from self.shown.slide_cards(CARD_TOP)

    def draw(self, frame: int) -> None:
        PICTURES.draw(WINDOW, _paint, self._left)
        if self._settled:
            self.shown.draw_cards()
            return
        for place, sprite in enumerate(self.shown.cards):
            if sprite.face is not None:
                picked, blocking = place == self._picked, place == self._blocker and blink(frame)
                look = place, sprite.face, self._slips[place], picked, blocking
                SCENERY.draw(_COLUMNS[place], _paint_reel, *look)
        for y in (_ROW_TOP - 5, _ROW_TOP + CARD_HEIGHT + 3):
            video.rect(WINDOW.x, y, WINDOW.width, 2, WHITE)
        if self._blocker is not None:
            glass.tag(column(self._blocker), _ROW_TOP + CARD_HEIGHT // 2, "IN THE WAY", GOLD)

    def draw_panel(self) -> None:
        self.draw_short_odds(Glow.FLASHING if self._settled else Glow.ON)

    def memo(self) -> Memo:
        return {**super().memo(), "picked": self._picked is not None}

    def restore(self, memo: Memo) -> None:
        super().restore(memo)
        self._picked = self.cursor if memo.get("picked") else None

    def _ask(self, asking: bool) -> None:
        self._asking, self._blocker = asking, None

    def _settle(self) -> None:
        """Ask first, but only if the nudges that are left could make a better hand."""
        cards = self.table.view.cards
        if max(conclude(routes_to_hands(cards, self._left))) > hand_of(cards):
            self._ask(True)
        else:
            self.table.play(Verb.SETTLE.move())

    def _count_and_order(self) -> str:
        return f"{counted(self._left, 'nudge')}. Suits run {_SUIT_ORDER}"

    def _pick(self, place: int | None) -> None:
        self._picked, self._blocker = place, None

    def _note_blocker(self, way: int) -> None:
        self._blocker = in_the_way(self.table.view.cards, self._picked or 0, way)

    def move_sideways(self, step: int) -> None:
        self._asking = False
        super().move_sideways(step)
        self._pick(None if self._picked is None else self.cursor)

    def question(self) -> Question:
        picked, settle = self._picked, Prompt(Action.NEXT, "Settle")
        settling = Use(Verb.SETTLE.move(), words="SETTLE")
        if self._asking:
            headline = f"Settle with {counted(self._left, 'nudge')} unused?"
            message = "Nudges that you do not use are lost. Settle anyway, or go back to them?"
            return are_you_sure(
                headline, message, settling, Use(None, partial(self._ask, False), "BACK")
            )
        if self.shown.best != settling.move:
            settling = settling._replace(act=self._settle)
        uses = {Button.START: settling}
        spots = dict(zip(_COLUMNS, HOLDS, strict=True))
        for hold in HOLDS:
            words = "NUDGE" if hold == picked else "PICK"
            uses[hold] = Use(None, partial(self._pick, hold), words, hold == picked)
        if picked is None:
            uses |= dict.fromkeys(_BUTTONS.values(), Use(None, partial(self._pick, self.cursor)))
            message = "Pick a card to nudge, or settle the hand as it stands."
            status = Status(message, (Prompt(Action.CONFIRM, "Pick"), settle))
        else:
            uses[Button.CANCEL] = Use(None, partial(self._pick, None))
            for way, button in _BUTTONS.items():
                move = VERBS[way].move(picked + 1)
                uses[button] = Use(move, stepping=True, refused=partial(self._note_blocker, way))
            above = _COLUMNS[picked]._replace(height=_ROW_TOP - 4 - _REELS.y)
            below = above._replace(y=_REELS.bottom - above.height)
            spots = {above: Button.UP, below: Button.DOWN, **spots}
            prompts = (Prompt(Action.DOWN, "Down"), Prompt(Action.UP, "Up"), settle)
            status = Status("Nudge this card up or down, pick another, or settle.", prompts)
        headline = self._count_and_order()
        if self._blocker is not None:
            headline = f"You already have {self.table.view.cards[self._blocker].label}"
        return Question(headline, status, uses, spots=spots)

    def rehearse(self, move: Move) -> Animation:
        yield from wait(4)
        if move.verb in _WAYS and (place := move.numbers[0] - 1) != self._picked:
            yield from self.walk_to(place)
            self.shown.buttons.push(HOLDS[place])
            self._pick(place)
            yield from wait(14)

    def mark(self, move: Move, button: Button | None, best: bool) -> None:
        if move.verb and (way := _WAYS.get(move.verb)):
            x, y = column(move.numbers[0] - 1), _REELS.centre[1] - way * 68
            glass.mark(x, y, best, _BUTTONS[way].name)
        else:
            super().mark(move, button, best)
