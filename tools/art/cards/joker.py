"""The Joker, in cap and bells."""

from cabinet.hardware.colours import BLACK, BLUE, GOLD, RED
from tools.art.canvas import Canvas
from tools.art.cards import stock
from tools.art.cards.cloths import BEADS, cloth, dressed

# His left half. The right is its mirror image, with the motley's colours exchanged.
_BUST = """
    .......................##
    ......................#wy
    .....................#wyy
    .....................#yyy
    .....................#nnn
    ......................#yy
    .......................##
    .......................#g
    ......................#gg
    ........######........#gg
    ......##rrrrrr##.....#ggg
    .....#rrwwrrrrrr#....#ggy
    ....#rrwrrrrrrrrr#..#gggg
    ...#rrrrrrrrrrrrrr#.#gggg
    ...#rrr###rrrrrrrrr#ggggy
    ..#rrr#...#rrrrrrrrr#ggyy
    ..#rr#.....#rrrrrrrr#gggy
    ..#r#.......#rrrrrrrr#ggg
    ..###.......#rrrrrrrrr#gg
    .#wyy#.......#rrrrrrrrr#g
    #wyyyy#......#rrrr#######
    #yyyyy#......#r###yyyyyyy
    #nnnnn#......##yyyywyyywy
    .#yyy#.......#ywyy#######
    ..###........#yy##fffffff
    .............###fffffffff
    ............#nn#fffffffff
    ...........#nnn#fffffffff
    ...........#nn#ffffffffff
    ...........###fffffffffff
    ...........#f#fffffffffff
    ...........#fnfffffffffff
    ...........#fffffffffffff
    ............#ffffffffffff
    .............#fffffffffff
    .............#fffffffffff
    ..............#ffffffffff
    ..............#ffffffffff
    ...............#fffffffff
    ............####fffffffff
    .........###bbbb#ffffffff
    .......##bbbbbbbb#fffffff
    .....##bbbbbbbbbbb##fffff
    ....#bbbbbbbbbbbb#yy##fff
    ...#bbbbbbbbbbbb#yyyyy###
    ..#bbb######bbb#yyyyyy#gg
    ..####11111####yyyyyyy#gg
    .#wyy#11111111#yyyyyy#ggg
    .#yyy#1111111#yyyyyy##ggg
    .#nyn#1111111#yyyy##1#ggg
    ..###1111111#yyy##1111#gg
    ...#1111111#####111111#gg
    ..#1111111#wyy#11111111#g
    ..#1111111#yyy#11111111##
    ..#1111111#nyn#1111111#wy
    ..#11111111###11111111#yy
    ..#1111111111111111111#ny
    ..#11111111111111111111##
    ..#1111111111111111111111
"""

_FACE = """
    ...nnn.......nnn...
    ..n...n.....n...n..
    ...................
    ...###.......###...
    ..#wb##.....##bw#..
    ...wbbw.....wbbw...
    ...................
    rr........n......rr
    rr........n......rr
    ...n....nn.....n...
    ...##.........##...
    ....###########....
    .....#wwwwwww#.....
    ......#rrrrr#......
    .......#####.......
"""

_NAME = """
    ..yyyyy..yyyyy..yy...yy.yyyyyyy.yyyyyy.
    ....yy..yyyyyyy.yy..yyy.yyyyyyy.yyyyyyy
    ....yy..yy...yy.yy.yyy..yy......yy...yy
    ....yy..yy...yy.yyyyy...yyyyy...yy...yy
    ....yy..yy...yy.yyyy....yyyyy...yyyyyy.
    yy..yy..yy...yy.yyyyy...yy......yyyyy..
    yy..yy..yy...yy.yy.yyy..yy......yy.yyy.
    yyyyyy..yyyyyyy.yy..yyy.yyyyyyy.yy..yyy
    .yyyy....yyyyy..yy...yy.yyyyyyy.yy...yy
"""

_STAR = """
    ....r....
    ....r....
    ...rrr...
    rrrrrrrrr
    .rrrrrrr.
    ..rrrrr..
    ..rrrrr..
    .rrr.rrr.
    .r.....r.
"""


def joker() -> Canvas:
    left = dressed(_BUST, (cloth(BEADS, "rw"),))
    bust = stock.symmetrical(left).recoloured({RED: BLUE, BLUE: RED})
    bust.paste(left, 0, 0)

    card = stock.blank()
    card.paste(bust, 4, 5)
    card.paste(stock.drawn(_FACE), 19, 31)
    card.rect(4, 63, 49, 15, BLACK)
    card.rect(5, 64, 47, 13, GOLD)
    card.rect(6, 65, 45, 11, BLACK)
    card.paste(stock.drawn(_NAME), 9, 66)
    card.paste(stock.drawn(_STAR), 3, 3)
    return card
