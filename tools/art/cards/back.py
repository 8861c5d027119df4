"""The back of every card: a trellis and a rosette, the same either way up."""

from cabinet.hardware.colours import BLUE
from tools.art.canvas import Canvas
from tools.art.cards import stock

_BORDER = 4

_TRELLIS = """
    y#bbbb#y
    ##bbbb##
    bb#bb#bb
    bbbwwbbb
    bbbwwbbb
    bb#bb#bb
    ##bbbb##
    y#bbbb#y
"""

# The top left quarter, which is mirrored into the other three.
_ORNAMENT = """
    .bbbbbbbbbbbbbbbbbbbbbbb
    bbyyyyyyyyyyyyyyyyyyyyyy
    byy#####################
    by#wwrrryr#y#...........
    by#wwrryrr#y#...........
    by#rryrrrr#y#...........
    by#rrryrr#y#............
    by#ryrryr#y#............
    by#yrrrr#y#.............
    by#rrr##y#..............
    by####yy#...............
    by#yyy##................
    by####..................
    by#.....................
    by#.....................
    by#....................#
    by#...................#y
    by#..................#yw
    by#...................#y
    by#..................##y
    by#................##yyy
    by#..............##yyy##
    by#.............#yyy##rr
    by#............#yy##rrrr
    by#...........#yy#rrrrrw
    by#..........#yy#rrrrrww
    by#..........#y#rrrrrrww
    by#.........#yy#ryrrrwww
    by#.........#y#rrryyrwws
    by#........#yy#rrryyyrws
    by#........#y#rrrrryyrws
    by#........#y#rrrrrryyrw
    by#.......#yy#rrrrrrry##
    by#.......#y#rrrwwwrr#yy
    by#......##y#rrwwwww#yyb
    by#....##yyy#rwwwsss#ybb
    by#...#ywyyy#wwwssss#ybw
"""


def back() -> Canvas:
    card = stock.blank()
    trellis = stock.drawn(_TRELLIS)
    ornament = stock.drawn(_ORNAMENT)
    quarter = Canvas(stock.WIDTH // 2 - _BORDER, stock.HEIGHT // 2 - _BORDER, BLUE)
    quarter.rect(1, 1, quarter.width, quarter.height, lambda x, y: trellis.at(x % 8, (y + 3) % 8))
    quarter.paste(ornament, 0, 0)
    stock.at_both_ends(card, quarter, _BORDER, _BORDER)
    stock.at_both_ends(card, quarter.mirrored(), stock.WIDTH // 2, _BORDER)
    return card
