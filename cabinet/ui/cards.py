"""Cards on the screen: still, sliding, turning over and picked out, or as plain tiles."""

from functools import cache
from math import cos, pi, sin

from cabinet.cards.card import SUIT_LETTERS, Card, rank_label
from cabinet.hardware import sound, video
from cabinet.hardware.colours import BLACK, CLUB_INK, DIAMOND_INK, RED, SHADOW, SILVER, WHITE
from cabinet.hardware.text import LARGE
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, during, ease

CARD_WIDTH, CARD_HEIGHT = 56, 82
_CORNER = 3
# By `Card.suit`. They follow the four-colour deck.
SUIT_INKS = (BLACK, CLUB_INK, DIAMOND_INK, RED)
# A lower tile has its rank and suit side by side.
_TALL = 54


def card_box(x: int, y: int) -> Box:
    return Box(x, y, CARD_WIDTH, CARD_HEIGHT)


@cache
def sprite_name(card: Card | None) -> str:
    return "back" if card is None else str(card)


def draw_card(card: Card | None, x: float, y: float, dull: bool = False) -> None:
    """A card's face, or for None a back. A dull card stands back from those that matter."""
    if dull:
        with video.recoloured({WHITE: SILVER}):
            video.sprite(sprite_name(card), x, y)
    else:
        video.sprite(sprite_name(card), x, y)


def draw_shadow(x: float, y: float, width: float = CARD_WIDTH, depth: float = 2) -> None:
    """Only the edges that its card leaves in view, since a browser fills a pixel at a time."""
    across, down = min(width, depth + _CORNER), depth + _CORNER
    video.rect(x + depth + width - across, y + depth + 1, across, CARD_HEIGHT - 2, SHADOW)
    video.rect(x + depth + 1, y + depth + CARD_HEIGHT - down, width - 2, down, SHADOW)


def draw_halo(x: float, y: float, colour: int) -> None:
    """A thick border that picks a card out. Draw it before the card."""
    halo = card_box(round(x), round(y)).inset(-3)
    halo.inset(-1).fill(BLACK, corner=4)
    halo.fill(colour, corner=3)


class CardSprite:
    """A card that can move. It is only told its face when the player may see it."""

    def __init__(self, x: float, y: float, face: Card | None = None) -> None:
        self.x, self.y = x, y
        self.face = face
        # How far above the table it is, in pixels.
        self.lift = 0.0
        self.halo: int | None = None
        self.dull = False
        self._width = 1.0

    @property
    def box(self) -> Box:
        return card_box(round(self.x), round(self.y))

    def draw(self) -> None:
        x, y = round(self.x), round(self.y - self.lift)
        depth = 2 + round(self.lift / 2)
        if self._width < 1:
            width = CARD_WIDTH * self._width
            draw_shadow(x + (CARD_WIDTH - width) / 2, y, width, depth)
            video.sprite_squeezed(sprite_name(self.face), x, y, self._width)
            return
        draw_shadow(x, y, CARD_WIDTH, depth)
        if self.halo is not None:
            draw_halo(x, y, self.halo)
        draw_card(self.face, x, y, self.dull)

    def slide(self, x: float, y: float, frames: int = 14, effect: str | None = None) -> Animation:
        if effect:
            sound.play(effect)
        from_x, from_y = self.x, self.y
        for progress in during(frames):
            left = 1 - ease(progress)
            self.x, self.y = x + (from_x - x) * left, y + (from_y - y) * left
            yield

    def turn(self, face: Card | None, frames: int = 12) -> Animation:
        """Turn over to show a face, or for None the back."""
        sound.play("flip")
        for progress in during(frames):
            self._width = abs(cos(progress * pi))
            self.lift = round(6 * sin(progress * pi))
            if progress >= 0.5:
                self.face = face
            yield

    def rise(self, lift: float, frames: int = 8) -> Animation:
        start = self.lift
        for progress in during(frames):
            self.lift = lift + (start - lift) * (1 - ease(progress))
            yield


def draw_tile(card: Card, box: Box, edge: int = BLACK, paper: int = WHITE, depth: int = 2) -> None:
    """A card of any size, for games that need more room than the deck leaves."""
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
