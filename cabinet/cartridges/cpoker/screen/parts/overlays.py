"""What covers the table: the curtain between two friends' turns, and the result of the match."""

from collections.abc import Sequence

from cabinet.cartridges.cpoker.rules.game import Round, Tally, other_than
from cabinet.cartridges.cpoker.screen.layout import (
    CENTRE,
    CURTAIN,
    LIFT_BUTTON,
    MIDDLE,
    NAVY,
    TAN,
    WALNUT,
    WINE,
)
from cabinet.cartridges.cpoker.screen.parts import widgets
from cabinet.cartridges.cpoker.screen.parts.sides import Sides
from cabinet.core.rules import Seat
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, GOLD, RED, SHIMMER, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL
from cabinet.ui.box import Box
from cabinet.ui.ornaments import draw_badge

_FOLD, _HEM = 28, 14
_PIPS = {Seat.PLAYER: ("★", GOLD), Seat.COMPUTER: ("✗", RED), None: ("–", SILVER)}
_PIPS_IN_A_ROW = 33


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


def match_words(sides: Sides, tally: Tally) -> str:
    winner = Seat.PLAYER if tally.score > 0 else Seat.COMPUTER
    words = f"{sides.doing(winner, 'win')}{' the match' * (not sides.friends)}"
    return words if tally.score else "A drawn match"


def paint_match_result(sides: Sides, played: Sequence[Round]) -> None:
    """A board over the middle of the table, with a pip for each round."""
    tally, board = Tally.of(played), MIDDLE
    festive = tally.score > 0 or sides.friends
    widgets.plaque(board, NAVY if festive else BLACK)
    widgets.gleam(board.inset(4), SHIMMER if festive else (TAN,))
    LARGE.draw(CENTRE, board.y + 16, match_words(sides, tally), GOLD, "centre", shadow=BLACK)
    sprite = "trophy" if festive else f"cpoker.{sides.opponent}.pleased"
    width, height = video.sprite_size(sprite)
    video.sprite(sprite, CENTRE - width // 2, board.y + 100 - height // 2)
    for right, name, count in zip((-105, 105), sides.names, tally, strict=False):
        widgets.plaque(Box(CENTRE + right - 36, board.y + 72, 72, 56), BLACK, TAN)
        BOLD.draw(CENTRE + right, board.y + 78, BOLD.shorten(name, 66), TAN, "centre")
        LARGE.draw(CENTRE + right, board.y + 96, str(count), WHITE, "centre")
    starts = range(0, len(played), _PIPS_IN_A_ROW)
    for row, start in enumerate(starts):
        some = played[start : start + _PIPS_IN_A_ROW]
        for place, each in enumerate(some):
            pip, ink = _PIPS[each.winner]
            if sides.friends and each.winner:
                pip = "◀" if each.winner is Seat.PLAYER else "▶"
            x = CENTRE + 9 * place - 9 * (len(some) - 1) // 2
            SMALL.draw(x, board.y + 176 - 6 * len(starts) + row * 12, pip, ink, "centre")
