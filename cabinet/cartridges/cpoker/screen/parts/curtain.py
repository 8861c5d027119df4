"""The curtain that hangs over the table between two friends' turns."""

from cabinet.cartridges.cpoker.rules.game import other_than
from cabinet.cartridges.cpoker.screen.layout import CENTRE, CURTAIN, LIFT_BUTTON, TAN, WALNUT, WINE
from cabinet.cartridges.cpoker.screen.parts import widgets
from cabinet.cartridges.cpoker.screen.parts.sides import Sides
from cabinet.core.rules import Seat
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, GOLD, RED, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box
from cabinet.ui.ornaments import draw_badge

_FOLD, _HEM = 28, 14


def draw_cloth(drop: float) -> None:
    """`drop` is how far it has come down, from nought to one."""
    bottom = CURTAIN.y + round(CURTAIN.height * drop)
    with video.clipped(*CURTAIN):
        for x in range(CURTAIN.x, CURTAIN.right, _FOLD):
            fold = Box(x, bottom - CURTAIN.height, _FOLD, CURTAIN.height)
            fold.fill(WINE)
            with video.dithered(0.5):
                video.rect(x, fold.y, 6, fold.height, BLACK)
                video.rect(x + 11, fold.y, 13, fold.height, RED)
            video.rect(x, fold.y, 2, fold.height, BLACK)
            video.rect(x + 15, fold.y, 5, fold.height, RED)
        video.rect(CURTAIN.x, bottom - _HEM, CURTAIN.width, _HEM, WALNUT)
        video.rect(CURTAIN.x, bottom - _HEM, CURTAIN.width, 3, GOLD)
        for x in range(CURTAIN.x, CURTAIN.right, 3):
            video.rect(x, bottom - _HEM + 3, 2, _HEM - 4 - x % 2 * 2, GOLD if x % 2 else TAN)


def paint_closed(sides: Sides, seat: Seat) -> None:
    draw_cloth(1)
    board = Box(CENTRE - 130, 150, 260, LIFT_BUTTON.bottom + 16 - 150)
    board.moved(4, 4).fill(BLACK, corner=3)
    widgets.plaque(board, BLACK)
    draw_badge(sides.name(seat), CENTRE, board.y - 14, radius=48, place=seat.place)
    LARGE.draw(CENTRE, board.y + 46, f"{sides.whose(seat)} turn", GOLD, "centre", shadow=BROWN)
    BOLD.draw(CENTRE, board.y + 80, f"{sides.name(other_than(seat))}, look away!", WHITE, "centre")
    widgets.button(LIFT_BUTTON, "Show my cards", lit=True)
