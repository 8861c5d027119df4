"""What is drawn on and around the player's cards: the cursor, ghosts and the coach's marks."""

from cabinet.cards.card import Card
from cabinet.cartridges.cpoker.screen.layout import BOTTLE, FRAME, NAVY, PLACES, WINE
from cabinet.cartridges.cpoker.screen.parts.pieces import Piece
from cabinet.core.rules import Seat
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, SMALL, TEXT
from cabinet.ui import layout
from cabinet.ui.box import Box


def draw_cursor(place: Box, carrying: bool) -> None:
    frame = place.inset(-FRAME)
    frame.inset(-1).frame(BLACK)
    frame.frame(WHITE, 3)
    name = "cpoker.cursor.carrying" if carrying else "cpoker.cursor"
    width, height = video.sprite_size(name)
    # It keeps to the rail's side of the card.
    x = frame.centre[0] - width // 2
    if place in PLACES[Seat.PLAYER]:
        video.sprite(name, x, frame.bottom + 2)
    else:
        video.sprite_turned(name, x, frame.y - 2 - height, degrees=180)


def draw_ghost(box: Box, card: Card) -> None:
    """An emptied frame remembers the card that can come back to it."""
    box.fill(BOTTLE, corner=2)
    x, y = box.centre
    BOLD.draw(x, y - 20, card.label, WHITE, "centre")
    SMALL.draw(x, y, "Take", SILVER, "centre")
    SMALL.draw(x, y + SMALL.height, "back", SILVER, "centre")


def draw_advice(box: Box, throw: bool) -> None:
    band = Box(box.x + 3, box.bottom - 19, box.width - 6, 15).inset(layout.now().pick(0, -1))
    _band(band, "✗ Throw" if throw else "✓ Keep", *((WINE, WHITE) if throw else (GOLD, BLACK)))


def draw_choice(piece: Piece, threw: bool) -> None:
    """In a review, what the player did with a card that the coach treats otherwise."""
    box = piece.box
    band = Box(box.x + 3, box.bottom - 35, box.width - 6, 15)
    _band(band, "You threw" if threw else "You kept", NAVY, WHITE)


def _band(band: Box, words: str, ground: int, ink: int) -> None:
    band.fill(BLACK, corner=1)
    band.inset(1).fill(ground)
    font = TEXT if layout.now().upright and TEXT.width(words) < band.width else SMALL
    font.draw(band.centre[0], band.y + (band.height - font.height) // 2, words, ink, "centre")
