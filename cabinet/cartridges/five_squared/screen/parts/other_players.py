"""Where several play: whose grid is in play, and the other grids in small."""

from cabinet.cards.card import SUIT_SYMBOLS, Card, rank_label
from cabinet.cards.grid import POINTS, SIDE, score
from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.rules.game import View
from cabinet.cartridges.five_squared.screen.layout import (
    DEEP_TEAL,
    FELT,
    GLOW,
    LOGO,
    NAVY,
    OTHERS,
    TEAL,
    VALUES_STRIP,
)
from cabinet.cartridges.five_squared.screen.parts.board import SHORT_NAMES
from cabinet.cartridges.five_squared.screen.parts.panels import raised, sunken
from cabinet.hardware.colours import BLACK, BLUE, GOLD, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.ui.box import Box
from cabinet.ui.cards import SUIT_INKS
from cabinet.ui.ornaments import draw_badge

_CELL_HEIGHT, _WIDEST_CELL = 22, 36
_VALUES_ACROSS = 3


def paint_name_plate(name: str, place: int) -> None:
    raised(LOGO)
    sunken(LOGO.inset(3), NAVY)
    x = LOGO.centre[0]
    draw_badge(name, x, LOGO.y + 28, radius=22, place=place)
    font = LARGE if LARGE.width(name) <= LOGO.width - 14 else BOLD
    top = LOGO.bottom - 17 - font.height // 2
    font.draw(x, top, font.shorten(name, LOGO.width - 14), GOLD, "centre")


def draw_call(name: str) -> None:
    """Over the grid, as it changes hands."""
    words = LARGE.shorten(name, FELT.width - 60)
    width, (x, y) = max(LARGE.width(words) + 40, 140), FELT.centre
    box = Box(x - width // 2, y - 30, width, 60)
    box.moved(3, 3).fill(BLACK)
    raised(box)
    box.inset(3).fill(NAVY)
    LARGE.draw(x, box.y + 7, words, GLOW, "centre", shadow=BLACK)
    BOLD.draw(x, box.y + 36, "Your turn", WHITE, "centre")


def paint_others(others: tuple[View, ...], names: tuple[str, ...]) -> None:
    edges = [OTHERS.x + OTHERS.width * place // len(others) for place in range(len(others) + 1)]
    for view, name, left, right in zip(others, names, edges, edges[1:], strict=False):
        _paint_other(Box(left, OTHERS.y, right - left, OTHERS.height), view, name)


def _paint_other(box: Box, view: View, name: str) -> None:
    raised(box)
    Box(box.x + 2, box.y + 2, box.width - 4, 17).fill(SLATE)
    points = str(score(view.grid))
    BOLD.draw(box.right - 5, box.y + 3, points, GOLD, "right")
    TEXT.draw(box.x + 5, box.y + 3, TEXT.shorten(name, box.width - 13 - BOLD.width(points)), WHITE)
    across = min((box.width - 4) // SIDE, _WIDEST_CELL)
    felt = Box(box.centre[0] - across * SIDE // 2, box.y + 22, across * SIDE, _CELL_HEIGHT * SIDE)
    felt.fill(TEAL)
    for cell, card in enumerate(view.grid):
        row, column = divmod(cell, SIDE)
        place = Box(felt.x + column * across, felt.y + row * _CELL_HEIGHT, across, _CELL_HEIGHT)
        _paint_cell(place._replace(width=across - 1, height=place.height - 1), card)
        if cell in view.face_down:
            place.inset(1).fill(WHITE, corner=1)
            place.inset(2).fill(BLUE)


def _paint_cell(box: Box, card: Card | None) -> None:
    box.fill(WHITE if card else DEEP_TEAL, corner=1)
    if card is None:
        return
    x, ink = box.centre[0] + 1, SUIT_INKS[card.suit]
    if box.width > BOLD.width("10♠"):
        BOLD.draw(x, box.y + 3, card.label, ink, "centre")
    else:
        SMALL.draw(x, box.y, rank_label(card.rank), ink, "centre")
        SMALL.draw(x, box.y + 10, SUIT_SYMBOLS[card.suit], ink, "centre")


def paint_values_strip(lit: tuple[Hand, ...]) -> None:
    raised(VALUES_STRIP)
    paper = VALUES_STRIP.inset(2)
    sunken(paper, WHITE)
    width = paper.width // _VALUES_ACROSS
    for place, hand in enumerate(hand for hand in POINTS if hand):
        column, row = divmod(place, _VALUES_ACROSS)
        bar = Box(paper.x + 1 + column * width, paper.y + 1 + row * TEXT.height, width, TEXT.height)
        if hand in lit:
            bar.fill(BLUE)
        TEXT.draw(bar.x + 3, bar.y, SHORT_NAMES[hand], WHITE if hand in lit else BLACK)
        TEXT.draw(bar.right - 4, bar.y, str(POINTS[hand]), WHITE if hand in lit else NAVY, "right")
