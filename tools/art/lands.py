"""Where each road on the map of the challenges leads."""

from math import sin, tau

from cabinet.cards.luck import Luck
from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    BROWN,
    CHASE,
    GOLD,
    GREEN,
    OWN,
    RED,
    SILVER,
    SKIN,
    SLATE,
    WHITE,
)
from tools.art import Sprites
from tools.art.canvas import Canvas
from tools.art.cards import stock

WIDTH, HEIGHT = 190, 80
# The shade and the ground of each land.
DEEP_TEAL, TEAL, DEEP_GREEN, GRASS, DEEP_PLUM, PLUM = OWN

_PIPS = stock.side_by_side(
    "hsdc",
    """
    rr.rr ..#.. ..r.. .###.
    rrrrr .###. .rrr. .###.
    rrrrr ##### rrrrr #####
    .rrr. ##### .rrr. ##.##
    ..r.. ..#.. ..r.. ..#..
    """,
)
_SEVEN = """
    rrrrrrrrr
    rrrrrrrrr
    rr....rrr
    .....rrr.
    ....rrr..
    ....rrr..
    ...rrr...
    ...rrr...
    ..rrrr...
    ..rrrr...
    ..rrrr...
"""
_TREE = """
    ....g....
    ...ggg...
    ..gggg#..
    .gggggg#.
    gggggggg#
    ggggggg##
    .gg#n###.
    ....n....
    ...nnn...
"""
_DITHER = (0, 2, 3, 1)


def _sky(*bands: int, depth: int = 64) -> Canvas:
    """Each colour melts into the next, from the top down."""

    def colour(x: int, y: int) -> int:
        band = y * (len(bands) - 1) / depth + _DITHER[x % 2 + y % 2 * 2] / 4
        return bands[min(int(band), len(bands) - 1)]

    picture = Canvas(WIDTH, HEIGHT)
    picture.rect(0, 0, WIDTH, HEIGHT, colour)
    return picture


def _hills(picture: Canvas, level: int, swell: int, length: int, colour: int) -> None:
    for x in range(WIDTH):
        picture.rect(x, level + round(swell * sin((x + level) * tau / length)), 1, HEIGHT, colour)


def _cloud(picture: Canvas, x: int, y: int, colour: int = WHITE) -> None:
    for left, top, width, height in ((0, 5, 32, 6), (5, 2, 12, 8), (13, 0, 13, 10)):
        picture.ellipse(x + left, y + top, width, height, colour)


def _block(picture: Canvas, x: int, y: int, width: int, height: int, colour: int) -> None:
    picture.rect(x - 1, y - 1, width + 2, height + 2, BLACK)
    picture.rect(x, y, width, height, colour)


def _flag(picture: Canvas, x: int, y: int, colour: int) -> None:
    picture.rect(x, y, 1, 9, BLACK)
    picture.polygon([(x + 1, y), (x + 10, y + 2.5), (x + 1, y + 5)], colour)


def _castle() -> Canvas:
    """Its keep is the five-by-five grid, with the diagonal face down."""
    picture = _sky(BLUE, BLUE, SILVER, WHITE, depth=70)
    for x, y in ((4, 10), (152, 5), (160, 30)):
        _cloud(picture, x, y)
    _hills(picture, 56, 6, 110, DEEP_TEAL)
    _hills(picture, 69, 3, 150, TEAL)

    def card(column: int, row: int, face_down: bool = False) -> None:
        x, y = 70 + 10 * column, 13 + 13 * row
        _block(picture, x, y, 9, 12, WHITE)
        if face_down:
            picture.rect(x + 1, y + 1, 7, 10, lambda x, y: BLUE if (x % 2 or y % 2) else GOLD)
        else:
            picture.paste(_PIPS["hsdc"[(row * 2 + column) % 4]], x + 2, y + 3)

    for row in range(5):
        for column in range(-3, 8):
            if 0 <= column < 5 or row >= (2 if column in (-3, -2, 6, 7) else 3):
                card(column, row, row + column == 4 and column >= 0)
    for x, y, reach, rise in ((49, 38, 13, 17), (139, 38, 13, 17), (94, 12, 29, 10)):
        picture.polygon([(x - reach - 2, y + 1), (x, y - rise - 2), (x + reach + 2, y + 1)], BLACK)
        picture.polygon([(x - reach, y), (x, y - rise), (x + reach, y)], RED)
        picture.polygon(
            [(x + 3, y), (x, y - rise), (x + reach, y)], lambda x, y: (RED, BROWN)[(x + y) % 2]
        )
    for x in (49, 139):
        _flag(picture, x, 12, GOLD)
    for x, y in ((6, 58), (17, 64), (26, 56), (157, 62), (168, 55), (177, 65)):
        picture.paste(stock.drawn(_TREE).outlined(BLACK), x, y)
    return picture


def _riverboat() -> Canvas:
    picture = _sky(PLUM, RED, GOLD, depth=56)
    picture.ellipse(146, 36, 30, 30, WHITE)
    _hills(picture, 52, 3, 80, DEEP_GREEN)
    picture.rect(0, 57, WIDTH, HEIGHT, BLUE)
    luck = Luck(1, "ripples")
    for _ in range(46):
        x, y = luck.below(WIDTH), luck.between(58, 75)
        picture.rect(x, y, luck.between(3, 8), 1, GOLD if 140 < x < 175 else SILVER)
    for x in (92, 104):
        for puff in range(4):
            picture.ellipse(x - 8 - 11 * puff, 7 - 2 * puff, 9 + puff, 6, SILVER)
        _block(picture, x, 13, 4, 22, BLACK)
        picture.rect(x - 2, 12, 8, 2, GOLD)
        picture.rect(x - 1, 20, 6, 2, RED)
    for left, top, width in ((66, 27, 18), (50, 37, 66), (42, 49, 84)):
        _block(picture, left, top, width, 11, WHITE)
        _block(picture, left - 3, top - 1, width + 6, 1, RED)
        for x in range(left + 3, left + width - 3, 7):
            picture.rect(x, top + 3, 4, 5, BROWN)
            picture.rect(x + 1, top + 4, 2, 3, GOLD)
    picture.polygon([(30, 59), (142, 57), (132, 69), (34, 69)], BLACK)
    picture.polygon([(31, 60), (139, 58.5), (136, 63), (32, 63)], RED)
    _flag(picture, 133, 49, WHITE)
    picture.ellipse(18, 42, 28, 28, BLACK)
    picture.ellipse(19, 43, 26, 26, RED)
    picture.ellipse(22, 46, 20, 20, BLACK)
    for across, down in ((10, 0), (7, 7), (0, 10), (-7, 7)):
        picture.line(32 - across, 56 - down, 32 + across, 56 + down, SKIN)
    for x in range(10, 46, 6):
        picture.ellipse(x, 66 + x % 4, 8, 4, WHITE)
    fin = Canvas(16, 12)
    fin.polygon([(0, 12), (5, 4), (14, 0), (12, 6), (16, 12)], SLATE)
    picture.paste(fin.outlined(BLACK), 157, 58)
    picture.rect(154, 71, 26, 1, WHITE)
    _hills(picture, 76, 1, 47, GREEN)
    return picture


def _casino() -> Canvas:
    """A fruit machine as tall as the town, whose bulbs run with the marquee's."""
    picture, luck = _sky(BLACK, DEEP_PLUM, PLUM, depth=70), Luck(1, "night")
    for _ in range(40):
        picture.put(luck.below(WIDTH), luck.below(44), luck.pick((WHITE, SILVER, SLATE)))
    for foot, top in ((62, 14), (128, 176)):
        beam = Canvas(WIDTH, HEIGHT)
        beam.polygon([(foot, 76), (top - 13, 0), (top + 13, 0)], WHITE)
        picture.paste(beam, 0, 0, lambda x, y: picture.at(x, y) if x % 2 or y % 2 else SILVER)
    for left in range(0, WIDTH, 14):
        top = luck.between(42, 62)
        picture.rect(left, top, 13, HEIGHT, BLACK)
        for y in range(top + 3, 74, 5):
            for x in range(left + 2, left + 11, 4):
                picture.rect(x, y, 2, 2, GOLD if luck.chance(0.45) else DEEP_PLUM)
    _hills(picture, 76, 0, 1, SLATE)
    for inset, colour in ((0, BLACK), (1, GOLD), (3, RED)):
        picture.ellipse(67 + inset, 3 + inset, 56 - 2 * inset, 40 - 2 * inset, colour)
    for place, suit in enumerate("sdc"):
        pip = _PIPS[suit].recoloured({BLACK: WHITE, RED: GOLD})
        picture.paste(pip, 83 + 10 * place, 13 - 3 * (place == 1))
    _block(picture, 61, 22, 68, 55, RED)
    picture.rect(124, 22, 5, 55, lambda x, y: (RED, BROWN)[(x + y) % 2])
    _block(picture, 65, 26, 60, 29, BLACK)
    bulbs = [(x, 26) for x in range(66, 124, 5)]
    for place, (x, y) in enumerate(bulbs + [(x, 52) for x, _ in reversed(bulbs)]):
        picture.rect(x, y, 3, 3, CHASE[-place % len(CHASE)])
    for x in (68, 87, 106):
        picture.rect(x, 31, 16, 19, lambda x, y: SILVER if y in (31, 32, 48, 49) else WHITE)
        picture.paste(stock.drawn(_SEVEN), x + 4, 35)
    _block(picture, 87, 64, 16, 13, GOLD)
    picture.rect(95, 64, 1, 13, BROWN)
    _block(picture, 81, 60, 28, 3, WHITE)
    for x in range(81, 109, 6):
        picture.rect(x, 60, 4, 3, BLUE)
    _block(picture, 130, 44, 6, 6, SILVER)
    _block(picture, 135, 24, 2, 24, SILVER)
    picture.ellipse(130, 15, 12, 12, BLACK)
    picture.ellipse(131, 16, 10, 10, RED)
    picture.rect(133, 18, 2, 2, WHITE)
    return picture


def sprites() -> Sprites:
    return {
        "land.five-squared": _castle(),
        "land.cpoker": _riverboat(),
        "land.poker-mania": _casino(),
    }
