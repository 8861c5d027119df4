"""Cards on the screen: still, sliding, turning over and picked out."""

from functools import cache
from math import cos, pi, sin

from cabinet.cards.card import Card
from cabinet.hardware import sound, video
from cabinet.hardware.colours import BLACK, CLUB_INK, DIAMOND_INK, RED, SHADOW, SILVER, WHITE
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, during, ease

CARD_WIDTH, CARD_HEIGHT = 56, 82
_CORNER = 3
# By `Card.suit`. They follow the four-colour deck.
SUIT_INKS = (BLACK, CLUB_INK, DIAMOND_INK, RED)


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
