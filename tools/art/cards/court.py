"""How a court card is put together from the upper half of its figure."""

from typing import NamedTuple

from cabinet.hardware.colours import BLUE
from tools.art.canvas import Canvas, Paint
from tools.art.cards import stock
from tools.art.cards.cloths import dressed

_LEFT, _TOP = 6, 4
_HALF_WIDTH, _HALF_HEIGHT = stock.WIDTH - 2 * _LEFT, stock.HEIGHT // 2 - _TOP
_HEAD_LEFT = 9
_BELOW_INDEX = 29


class Figure(NamedTuple):
    """Three letter pictures. The robe is cut from the cloths."""

    head: str
    robe: str
    cloths: tuple[Paint, ...]
    held: str


def double_ended(figure: Figure) -> Canvas:
    """The whole card, but for its indices."""
    robe, held = dressed(figure.robe, figure.cloths), stock.drawn(figure.held)
    half = Canvas(_HALF_WIDTH, _HALF_HEIGHT)
    half.paste(robe, 0, _HALF_HEIGHT - robe.height)
    half.paste(stock.drawn(figure.head), _HEAD_LEFT, 1)
    half.paste(held, _HALF_WIDTH - held.width, _HALF_HEIGHT - held.height)

    frame = Canvas(_HALF_WIDTH + 2, 2 * _HALF_HEIGHT + 2)
    frame.line(_HEAD_LEFT, 0, frame.width - 1, 0, BLUE)
    frame.line(0, _BELOW_INDEX, 0, frame.height - 1, BLUE)

    card = stock.blank()
    stock.at_both_ends(card, frame, _LEFT - 1, _TOP - 1)
    stock.at_both_ends(card, half, _LEFT, _TOP)
    return card
