"""Cards as plain tiles of any size, for games that need more room than the deck leaves."""

from cabinet.cards.card import SUIT_LETTERS, Card, rank_label
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, SHADOW, SILVER, WHITE
from cabinet.hardware.text import LARGE
from cabinet.ui.box import Box
from cabinet.ui.cards import SUIT_INKS

# A lower tile has its rank and suit side by side.
_TALL = 54


def draw_tile(card: Card, box: Box, edge: int = BLACK, paper: int = WHITE, depth: int = 2) -> None:
    box.moved(depth, depth).fill(SHADOW, corner=2)
    box.fill(edge, corner=2)
    box.inset(1).fill(SILVER, corner=1)
    box.inset(1)._replace(height=box.height - 4).fill(paper, corner=1)
    draw_face(card, box)


def draw_face(card: Card, box: Box) -> None:
    """The rank and the suit, in the middle of a box."""
    (x, y), rank, ink = box.centre, rank_label(card.rank), SUIT_INKS[card.suit]
    if box.height >= _TALL:
        LARGE.draw(x + 1, y - 27, rank, ink, "centre")
        video.sprite(f"suit.{SUIT_LETTERS[card.suit]}.large", x - 12, y - 1)
        return
    left = x - (LARGE.width(rank) + 17) // 2
    LARGE.draw(left, y - 13, rank, ink)
    video.sprite(f"suit.{SUIT_LETTERS[card.suit]}", left + LARGE.width(rank) - 1, y - 10)


def between(start: Box, end: Box, share: float) -> Box:
    """Where a tile is, on its way from one box to another."""
    return Box(*(round(one + (two - one) * share) for one, two in zip(start, end, strict=True)))
