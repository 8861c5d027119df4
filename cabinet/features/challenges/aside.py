"""What a challenge lays over the table: the coach's tip, or the cards that are open."""

from collections.abc import Sequence

from cabinet.cards.card import Card
from cabinet.core.challenges import Peek
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, TEXT
from cabinet.ui.box import Box
from cabinet.ui.cards import SUIT_INKS

_CHIP_WIDTH, _CHIP_HEIGHT, _GAP = 22, 18, 1
_MARGIN = 4
# In a box this wide, a label stands beside its cards and not over them.
_WIDE = 300
_OWL = 26


def _paint_board(box: Box, colour: int) -> None:
    box.fill(BLACK)
    box.inset(1).fill(GOLD, corner=2)
    box.inset(2).fill(colour, corner=1)


def paint_tip(box: Box, tip: str) -> None:
    _paint_board(box, WHITE)
    inside = box.inset(_MARGIN + 2)
    if box.width < box.height:
        video.sprite_turned("coach", box.centre[0] - _OWL // 2, inside.y + 22, scale=2)
        TEXT.paragraph(box.centre[0], inside.y + 72, tip, BLACK, inside.width, "centre")
        return
    video.sprite("coach", inside.x, box.centre[1] - _OWL // 2)
    left, width = inside.x + _OWL + 4, inside.width - _OWL - 4
    top = box.centre[1] - len(TEXT.wrap(tip, width)) * TEXT.height // 2
    TEXT.paragraph(left, top, tip, BLACK, width)


def paint_peeks(box: Box, peeks: Sequence[Peek]) -> None:
    _paint_board(box, BLUE)
    inside, step = box.inset(_MARGIN), _CHIP_WIDTH + _GAP
    beside = box.width >= _WIDE
    across = min(10, (inside.width + _GAP) // step)
    left, y = inside.right + _GAP - across * step if beside else inside.x + 1, inside.y + 2
    for label, cards, struck_out in peeks:
        if beside:
            TEXT.draw(left - 4, y + 2, label, WHITE, "right", shadow=BLACK)
        else:
            TEXT.draw(left + 1, y, label if cards else "This is the last card", WHITE, shadow=BLACK)
            y += TEXT.height + 2
        for place, card in enumerate(cards):
            row, column = divmod(place, across)
            _paint_chip(
                left + column * step, y + row * (_CHIP_HEIGHT + 2), card, card in struck_out
            )
        y += -(-len(cards) // across) * (_CHIP_HEIGHT + 2) + (3 if beside else 12)


def _paint_chip(x: int, y: int, card: Card, struck_out: bool) -> None:
    chip = Box(x, y, _CHIP_WIDTH, _CHIP_HEIGHT)
    chip.fill(SILVER if struck_out else WHITE, corner=1)
    # A ten fits only with its letters closed up.
    squeeze = TEXT.width(card.label) > _CHIP_WIDTH
    left = x + (_CHIP_WIDTH + 1 - TEXT.width(card.label)) // 2 + squeeze
    for letter in card.label:
        TEXT.draw(left, y + 2, letter, SUIT_INKS[card.suit])
        left += TEXT.width(letter) - squeeze
    if struck_out:
        video.line(x, chip.bottom - 1, chip.right - 1, y, BLACK)


def draw_tag(box: Box, card: Card) -> None:
    """Name a face-down card on its back."""
    x, y = box.centre
    tag = Box(x - 20, y - 12, 40, 24)
    tag.fill(BLACK, corner=3)
    tag.inset(1).fill(GOLD, corner=2)
    tag.inset(3).fill(WHITE, corner=1)
    BOLD.draw(x + 1, y - 7, card.label, SUIT_INKS[card.suit], "centre")
