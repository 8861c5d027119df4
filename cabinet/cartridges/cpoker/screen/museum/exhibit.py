"""The author's discard rules, read line by line for any hand."""

from cabinet.cards.card import SHORT_PACK, Cards, parse
from cabinet.cards.luck import Luck, shuffle
from cabinet.cartridges.cpoker.coach.opponents import classic_reasons
from cabinet.hardware import sound
from cabinet.hardware.actions import SLOTS, Action
from cabinet.hardware.colours import BLACK, GOLD, GREEN, RED, SILVER, SLATE, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, TEXT
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.cards import card_box, draw_card, draw_halo
from cabinet.ui.menu import draw_pick
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.panel import Panel
from cabinet.ui.room import exhibit_box
from cabinet.ui.scene import Scene
from cabinet.ui.status import Prompt, Status

_LINES = (
    "A straight, any flush or a full house: stand.",
    "Four of a kind: throw the fifth card if it is a 10 or lower.",
    "Two pair: throw the fifth card.",
    "A pair or three: keep them, and the best other card if it is a jack or higher.",
    "8-9-10-J or 9-10-J-Q: draw one.",
    "10-J-Q-K or J-Q-K-A: draw one on a coin toss, or else read on.",
    "Four of a suit: draw one.",
    "At random, keep the highest card, the highest two, or none.",
)
_LINE_FRAMES = 14


def _mat() -> Box:
    x, y, width, _ = exhibit_box()
    return Box(x + 4, y + 2, width - 8, 122)


def _places() -> list[Box]:
    mat, pitch = _mat(), layout.now().pick(80, 66)
    return [card_box(mat.centre[0] - 28 + pitch * place, mat.y + 10) for place in range(-2, 3)]


class AuthorsRules(Scene):
    def __init__(self) -> None:
        self._luck = Luck("museum")
        self.cursor = 0
        self._cache = PaintCache()
        self._read(parse("9h Tc Jd Qs 7c"))

    def _read(self, hand: Cards) -> None:
        self.hand, self.frame = hand, 0
        self.line, self.thrown = self._luck.pick(classic_reasons(hand))

    def _change(self, step: int) -> None:
        """The picked card becomes the next of the pack that is not in the hand."""
        others = self.hand[: self.cursor] + self.hand[self.cursor + 1 :]
        free = [card for card in SHORT_PACK if card not in others]
        card = free[(free.index(self.hand[self.cursor]) + step) % len(free)]
        sound.play("flip")
        self._read((*others[: self.cursor], card, *others[self.cursor :]))

    def on_action(self, action: Action) -> None:
        if action is Action.CONFIRM:
            sound.play("deal")
            self._read(shuffle(SHORT_PACK, self._luck)[:5])
        elif action in (Action.UP, Action.DOWN):
            self._change(1 if action is Action.UP else -1)
        elif action is Action.EXTRA or action in SLOTS:
            sound.play("move")
            self.cursor = SLOTS.index(action) if action in SLOTS else (self.cursor + 1) % 5

    def on_pointer(self, pointer: Pointer) -> None:
        for place, box in enumerate(_places()):
            if pointer.pressed and box.holds(pointer):
                self.cursor = place

    @property
    def reached(self) -> int:
        """The line that is being read. Past the last that is needed, the answer shows."""
        return min(self.frame // _LINE_FRAMES, self.line + 1)

    def draw(self) -> None:
        self._cache.draw_as(
            (self.hand, self.thrown, self.reached, self.cursor), exhibit_box(), self._paint
        )

    def _paint(self) -> None:
        exhibit_box().fill(BLACK)
        mat, pitch = _mat(), layout.now().pick(24, 32)
        mat.fill(GREEN, corner=5)
        decided = self.reached > self.line
        for place, (card, box) in enumerate(zip(self.hand, _places(), strict=True)):
            if place == self.cursor:
                draw_halo(box.x, box.y, GOLD)
            thrown = decided and card in self.thrown
            draw_card(card, box.x, box.y, dull=thrown)
            if decided:
                tag = Box(box.x - 4, box.bottom + 7, box.width + 8, 19)
                tag.fill(RED if thrown else BLACK, corner=2)
                BOLD.draw(tag.centre[0], tag.y + 2, "Throw" if thrown else "Keep", WHITE, "centre")
        for number, words in enumerate(_LINES):
            row = Box(mat.x, mat.bottom + 6 + pitch * number, mat.width, pitch - 1)
            lit, passed = (
                number == min(self.reached, self.line),
                number < min(self.reached, self.line),
            )
            if lit:
                draw_pick(row)
            mark = "✗" if passed else "✓" if lit and decided else str(number + 1)
            BOLD.draw(row.x + 14, row.centre[1] - 7, mark, GOLD if lit else SILVER, "centre")
            ink, width = WHITE if lit else SLATE if passed else SILVER, row.width - 34
            top = row.centre[1] - len(TEXT.wrap(words, width)) * TEXT.height // 2
            TEXT.paragraph(row.x + 30, top, words, ink, width)

    def panel(self) -> Panel:
        hand, thrown = (
            " ".join(card.label for card in cards) for cards in (self.hand, self.thrown)
        )
        return Panel(
            lines=(f"The hand is {hand}.", _LINES[self.line], f"Throw {thrown or 'none'}.")
        )

    def status(self) -> Status:
        prompts = (
            Prompt(Action.EXTRA, "Card"),
            Prompt(Action.UP, "Change"),
            Prompt(Action.CONFIRM, "Deal"),
        )
        return Status("The first line that fits decides.", prompts)
