"""The board that gives the result of the match."""

from collections.abc import Sequence

from cabinet.cartridges.cpoker.rules.game import Round, Tally
from cabinet.cartridges.cpoker.screen.layout import CENTRE, MIDDLE, NAVY, TAN
from cabinet.cartridges.cpoker.screen.parts import widgets
from cabinet.cartridges.cpoker.screen.parts.sides import Sides
from cabinet.core.rules import Seat
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, RED, SHIMMER, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL
from cabinet.ui.box import Box

_PIPS = {Seat.PLAYER: ("★", GOLD), Seat.COMPUTER: ("✗", RED), None: ("–", SILVER)}
_PIPS_IN_A_ROW = 33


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
