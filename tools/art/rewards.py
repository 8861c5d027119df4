"""The card backs that can be unlocked, and the stars and padlock of the challenges."""

from collections.abc import Callable
from math import atan2, cos, hypot, sin, tau

from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    RED,
    SILVER,
    SKIN,
    SLATE,
    WHITE,
)
from tools.art import Sprites
from tools.art.canvas import Canvas
from tools.art.cards import stock
from tools.art.cards.back import back

_BORDER = 4
_WIDTH, _HEIGHT = stock.WIDTH - 2 * _BORDER, stock.HEIGHT - 2 * _BORDER

_SMALL_STAR = """
    .....y.....
    ....ywy....
    ....yyy....
    yyyyyyyyyyy
    .yyyyyyyyy.
    ..yyyyyyy..
    ..yyyyyyy..
    .yyyy.yyyy.
    .yy.....yy.
"""
_PADLOCK = """
    ...sssss...
    ..ss...ss..
    ..s.....s..
    ..s.....s..
    ..s.....s..
    wwwwwwwwwwy
    wyyyyyyyyyn
    wyyy###yyyn
    wyyy###yyyn
    wyyyy#yyyyn
    wyyyy#yyyyn
    wyyyyyyyyyn
    ynnnnnnnnnn
"""
# Left halves, whose last column is the centre line.
_OWL = """
    .n..........
    .nn.........
    .nnn..nnnnnn
    ..nnnnnnnnnn
    ..nnfffffnnn
    .nnfyyyyyfnn
    .nfyyy##yyfn
    .nfyy#w##yfn
    .nfyy####yfn
    .nfyyy##yyfy
    .nnfyyyyyfny
    nnnnfffffnny
    nn#nnnnnnnnn
    nn#nnnffffff
    nn#nnfffnfff
    nn#nnfnfffnf
    nn#nnfffffff
    nnn#nffnfffn
    .nn#nfffffff
    .nnn#fffnfff
    ..nn#nffffff
    ...nn#nfffff
    .....nnnnnnn
    ......y.y.y.
"""
_CROWN = """
    ..............w
    .............ww
    ..............y
    ......w......yy
    .....www.....yy
    w.....y.....yyy
    ww....yy....yyy
    .y...ryyr..ryyy
    .yy.rryyyrryyyb
    .yyyrryyyrryybb
    .yyyryyyyyyyyyb
    ..yyyyywyyyyyyy
    ..yyyyyyyyyyyyy
    ..nnnnnnnnnnnnn
    ..yyyyyyyyyyyyy
    ..yybbyyggyyyrr
    ..yybbyyggyyyrr
    ..yyyyyyyyyyyyy
    .wwwwwwwwwwwwww
    .ww#www#www#www
    .wwwwwwwwwwwwww
"""


def _framed(paint: Callable[[Canvas], None], edge: int) -> Canvas:
    picture = Canvas(_WIDTH, _HEIGHT, BLACK)
    paint(picture)
    for inset, colour in ((0, BLACK), (1, edge)):
        for y in (inset, _HEIGHT - 1 - inset):
            picture.rect(inset, y, _WIDTH - 2 * inset, 1, colour)
        for x in (inset, _WIDTH - 1 - inset):
            picture.rect(x, inset, 1, _HEIGHT - 2 * inset, colour)
    card = stock.blank()
    card.paste(picture, _BORDER, _BORDER)
    return card


def _fill(picture: Canvas, paint: Callable[[int, int], int]) -> None:
    picture.rect(0, 0, _WIDTH, _HEIGHT, paint)


def _sunrise(picture: Canvas) -> None:
    def colour(x: int, y: int) -> int:
        across, down = x - 23.5, y - 36.5
        rings = ((5, WHITE), (9, GOLD), (10, BROWN), (12, GOLD), (13, BLACK))
        ray = int((atan2(down, across) / tau + 1 + 1 / 48) * 24) % 2
        outside = RED if ray else GOLD if hypot(across, down) < 24 + (x + y) % 2 * 7 else SKIN
        return next((ink for reach, ink in rings if hypot(across, down) < reach), outside)

    _fill(picture, colour)


def _tartan(picture: Canvas) -> None:
    sett = (RED, *[GREEN] * 4, BLACK, BLACK, *[BLUE] * 3, GOLD)

    def thread(place: float) -> int:
        return sett[abs((int(abs(place)) + 10) % 20 - 10)]

    _fill(picture, lambda x, y: thread(x - 23.5) if (x + y) % 2 else thread(y - 36.5))


def _harbour(picture: Canvas) -> None:
    _fill(picture, lambda x, y: SKIN if y < 20 + (x + y) % 2 * 8 else GOLD)
    picture.ellipse(27, 30, 18, 18, RED)
    picture.polygon([(22, 9), (22, 44), (5, 44)], WHITE)
    picture.polygon([(24, 15), (36, 44), (24, 44)], WHITE)
    picture.rect(22, 6, 2, 41, BLACK)
    picture.polygon([(24, 5), (31, 8), (24, 11)], RED)

    def sea(x: int, y: int) -> int:
        crest = round(1.4 * sin((x + y // 6 * 4) * tau / 10))
        return WHITE if (y + crest) % 6 == 0 and y > 51 else BLUE

    picture.rect(0, 47, _WIDTH, _HEIGHT, sea)
    picture.polygon([(5, 46), (41, 46), (35, 53), (10, 53)], BROWN)
    picture.rect(5, 46, 36, 1, BLACK)


def _night_owl(picture: Canvas) -> None:
    _fill(picture, lambda x, y: BLUE if y > 40 or (y > 22 and (x + y) % 2) else BLACK)
    picture.ellipse(27, 5, 15, 15, WHITE)
    picture.ellipse(23, 3, 14, 14, BLACK)
    for x, y in ((7, 8), (16, 14), (10, 21), (20, 6), (42, 25), (5, 33)):
        picture.line(x - 1, y, x + 1, y, GOLD)
        picture.line(x, y - 1, x, y + 1, GOLD)
    picture.rect(0, 56, _WIDTH, 5, BLACK)
    picture.rect(0, 57, _WIDTH, 3, BROWN)
    for x, y in ((3, 60), (36, 60), (38, 51)):
        picture.ellipse(x, y, 9, 5, GREEN)
    picture.paste(stock.symmetrical(stock.drawn(_OWL)).outlined(BLACK), 11, 32)


def _crown(picture: Canvas) -> None:
    _fill(picture, lambda x, y: GOLD if 0 in ((x + y) % 10, (x - y + 3) % 10) else RED)
    for inset, colour in ((0, BLACK), (1, GOLD), (3, BLACK)):
        picture.ellipse(4 + inset, 13 + inset, 40 - 2 * inset, 48 - 2 * inset, colour)
    picture.paste(stock.symmetrical(stock.drawn(_CROWN)), 9, 24)


def _lighthouse(picture: Canvas) -> None:
    def night(x: int, y: int) -> int:
        if abs(y - 18) < abs(x - 23.5) / 3:
            return GOLD if (x + y) % 2 or abs(x - 23.5) < 14 else BLACK
        return BLUE if y > 58 or (y > 42 and (x + y) % 2) else BLACK

    _fill(picture, night)
    picture.ellipse(8, 58, 32, 22, SLATE)
    tower = [(19, 23), (29, 23), (32, 63), (16, 63)]
    picture.polygon(tower, lambda x, y: RED if (y - 23) // 8 % 2 else WHITE)
    picture.rect(17, 22, 14, 2, SILVER)
    picture.rect(20, 15, 8, 7, WHITE)
    picture.polygon([(18, 15), (24, 8), (30, 15)], RED)
    picture.rect(22, 57, 4, 6, BLACK)


def _fireworks(picture: Canvas) -> None:
    for x, y, reach, colour in ((17, 19, 14, GOLD), (33, 37, 12, RED), (14, 47, 9, GREEN)):
        for ray in range(12):
            across, down = reach * cos(ray * tau / 12), reach * sin(ray * tau / 12)
            tip = x + round(across), y + round(down)
            picture.line(x + round(across / 3), y + round(down / 3), *tip, colour)
            picture.rect(*tip, 1, 1, WHITE)
    for left, top in ((2, 64), (9, 60), (16, 66), (23, 58), (30, 63), (37, 61)):
        picture.rect(left, top, 8, _HEIGHT, BLUE)
        picture.rect(left + 3, top + 2, 2, 2, GOLD)


def _star(face: int, facet: int, edge: int) -> Canvas:
    """Each point has a lit side and a shaded one."""
    star, middle = Canvas(54, 54), (27.0, 29.0)
    reaches = [(corner * tau / 10, 12.5 if corner % 2 else 28) for corner in range(11)]
    corners = [(27 + reach * sin(turn), 29 - reach * cos(turn)) for turn, reach in reaches]
    star.polygon(corners, face)
    for corner in range(0, 10, 2):
        star.polygon(
            [middle, *corners[corner : corner + 2]], lambda x, y: (face, facet)[(x + y) % 2]
        )
    return star.outlined(edge)


def sprites() -> Sprites:
    small = stock.drawn(_SMALL_STAR)
    return {
        "back.rosette": back(),
        "back.sunrise": _framed(_sunrise, GOLD),
        "back.tartan": _framed(_tartan, RED),
        "back.harbour": _framed(_harbour, BLUE),
        "back.night-owl": _framed(_night_owl, SILVER),
        "back.crown": _framed(_crown, GOLD),
        "back.lighthouse": _framed(_lighthouse, WHITE),
        "back.fireworks": _framed(_fireworks, GOLD),
        "star.large": _star(GOLD, BROWN, WHITE),
        "star.large.empty": _star(BLACK, SLATE, SLATE),
        "star.small": small.outlined(BLACK),
        "star.small.empty": small.recoloured({GOLD: SLATE, WHITE: SLATE}).outlined(BLACK),
        "padlock": stock.drawn(_PADLOCK),
    }
