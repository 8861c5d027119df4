"""What is printed on the machine's glass: fruit, the Joker, and a sign for each feature."""

from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, RED, SILVER, WHITE
from tools.art.canvas import Canvas
from tools.art.fruit_machine.easel import (
    CHROME,
    FLESH,
    GILT,
    IRON,
    LEAF,
    PAPER,
    ROYAL,
    SCARLET,
    WOOD,
    Easel,
    Ramp,
)
from tools.art.signs.shapes import rounded

_SPADE = (
    "50,24 ~46,34 36,42 ~26,50 30,60 ~36,70 47,62 42,76 58,76 53,62"
    " ~64,70 70,60 ~74,50 64,42 ~54,34 50,24"
)
_STAR = "50,2 62,36 98,37 69,59 80,95 50,74 20,95 31,59 2,37 38,36"


def joker(size: int, left: Ramp = SCARLET, right: Ramp = ROYAL) -> Canvas:
    art = Easel(size)
    art.slab("50,70 12,82 28,86 22,98 40,91 50,100 60,91 78,98 72,86 88,82", GILT)
    art.slab("38,44 ~34,16 50,8 ~66,16 62,44", LEAF)
    art.slab("48,46 ~42,14 20,16 ~6,20 6,44 ~14,30 22,36 ~27,42 27,54", left)
    art.slab("52,46 ~58,14 80,16 ~94,20 94,44 ~86,30 78,36 ~73,42 73,54", right)
    face = "26,50 ~50,34 74,50 ~78,68 66,80 ~58,90 50,91 ~42,90 34,80 ~22,68 26,50"
    art.solid(art.shape(face), FLESH, rounded=True)
    art.solid(art.stroke("27,47 ~50,33 73,47", 7), GILT)
    for x, y in ((8, 47), (50, 8), (92, 47)):
        art.ball(x, y, 7, GILT)
    for x in (39, 61):
        art.flat(art.disc(x, 56, 5.5), WHITE)
        art.flat(art.disc(x + 1, 56, 3.2), BLACK)
        if size > 60:
            art.flat(art.stroke(f"{x - 6},52 ~{x},46 {x + 6},52", 1.6), BLACK)
            art.flat(art.disc(x, 55, 1), WHITE)
    art.flat(art.shape("33,68 ~50,76 67,68 ~62,85 50,85 ~38,85 33,68"), BLACK)
    art.flat(art.shape("37,71 ~50,77 63,71 61,76 ~50,81 39,76"), WHITE)
    art.flat(art.disc(50, 83, 2.6), RED)
    if size > 60:
        art.ball(50, 64, 4.5, SCARLET)
    else:
        art.flat(art.disc(50, 64, 4.5), RED)
    return art.canvas


def cherries(size: int) -> Canvas:
    art = Easel(size)
    art.solid(art.stroke("26,56 ~34,26 58,8; 72,62 ~60,36 58,8", 5), LEAF)
    art.slab("58,8 ~82,-4 98,22 ~72,32 58,8", LEAF)
    art.ball(26, 68, 24, SCARLET)
    art.ball(71, 75, 24, SCARLET)
    for x, y in ((18, 58), (63, 65)):
        art.flat(art.disc(x, y, 4.5), WHITE)
    return art.canvas


def lemon(size: int) -> Canvas:
    art = Easel(size)
    peel = "1,58 10,48 ~22,18 54,20 ~80,22 90,42 99,48 91,58 ~78,88 46,86 ~20,84 10,66"
    art.solid(art.shape(peel), GILT, rounded=True)
    art.slab("66,26 ~62,2 36,4 ~42,26 66,26", LEAF)
    for x, y in ((58, 66), (70, 56), (44, 72), (72, 68)):
        art.flat(art.disc(x, y, 1.6), BROWN)
    return art.canvas


def bell(size: int) -> Canvas:
    art = Easel(size)
    art.ball(50, 9, 8, GILT)
    art.ball(50, 88, 11, CHROME)
    body = "50,12 ~24,12 22,46 ~21,66 4,76 4,84 96,84 96,76 ~79,66 78,46 ~76,12 50,12"
    art.solid(art.shape(body), GILT, rounded=True)
    art.flat(art.stroke("14,72 86,72", 3), BROWN)
    return art.canvas


def seven(size: int) -> Canvas:
    art = Easel(size)
    figure = "12,6 92,6 92,24 ~60,52 58,96 24,96 ~30,56 60,30 28,30 26,40 12,40"
    art.solid(art.stroke(f"{figure} 12,6", 9), GILT)
    art.slab(figure, SCARLET)
    return art.canvas


def star(size: int) -> Canvas:
    art = Easel(size)
    art.slab(_STAR, GILT)
    return art.canvas


def coin(size: int, width: float = 1) -> Canvas:
    """A gold coin, turned to show a share of its width."""
    art = Easel(size)

    def oval(radius: float) -> str:
        left, right, top, foot = 50 - radius * width, 50 + radius * width, 50 - radius, 50 + radius
        near, far = 0.09, 0.91
        xs = [left + (right - left) * share for share in (near, far)]
        ys = [top + (foot - top) * share for share in (near / 3, 1 - near / 3)]
        return (
            f"50,{top} ~{xs[1]},{ys[0]} {right},50 ~{xs[1]},{ys[1]} 50,{foot}"
            f" ~{xs[0]},{ys[1]} {left},50 ~{xs[0]},{ys[0]} 50,{top}"
        )

    art.solid(art.disc(50, 50, 49) if width == 1 else art.shape(oval(50)), GILT, rounded=True)
    if width == 1:
        art.flat(
            art.stroke("64,32 ~56,18 44,28 ~40,36 43,50 ~44,66 34,72 68,72; 33,50 56,50", 8), BROWN
        )
    return art.canvas


def higher_lower(size: int) -> Canvas:
    art = Easel(size)
    art.slab("30,2 60,40 43,40 43,82 17,82 17,40 0,40", LEAF)
    art.slab("70,98 100,60 83,60 83,18 57,18 57,60 40,60", SCARLET)
    return art.canvas


def magnifier(size: int) -> Canvas:
    art = Easel(size)
    art.solid(art.stroke("68,68 91,91", 17), SCARLET)
    art.ball(41, 41, 40, GILT)
    art.ball(41, 41, 31, PAPER)
    shift = round(size * 0.09)
    art.flat(frozenset((x - shift, y - shift) for x, y in art.shape(_SPADE)), BLACK)
    return art.canvas


def bomb(size: int) -> Canvas:
    art = Easel(size)
    art.solid(art.stroke("62,30 ~70,8 84,16", 5), WOOD)
    art.slab("50,26 60,18 76,34 66,44", CHROME)
    art.flat(art.disc(42, 61, 41), SILVER)
    art.ball(42, 61, 36, IRON)
    art.flat(
        art.shape("86,0 89,10 100,8 93,17 100,26 89,24 85,34 81,23 72,22 79,15 75,5 83,8"), RED
    )
    art.flat(art.disc(86, 17, 6), GOLD)
    return art.canvas


def target(size: int) -> Canvas:
    art = Easel(size)
    art.ball(48, 52, 47, SCARLET)
    for radius, colour in ((36, WHITE), (26, RED), (16, WHITE), (8, RED)):
        art.flat(art.disc(48, 52, radius), colour)
    art.solid(art.stroke("50,50 84,16", 6), GILT)
    art.slab("72,28 72,10 84,0 86,14 100,16 90,28", ROYAL)
    return art.canvas


def coin_piles(size: int) -> Canvas:
    art = Easel(size)
    for left, count in ((62, 7), (31, 4), (0, 2)):
        for level in range(count):
            art.slab(rounded(left + level % 2 * 2, 87 - level * 13.5, 36, 12, 4), GILT)
    art.slab("6,46 26,24 18,16 48,8 42,38 35,31 14,54", LEAF)
    return art.canvas


def free_hand(size: int) -> Canvas:
    art = Easel(size)
    art.slab("2,22 46,6 68,80 24,96", ROYAL)
    art.slab(rounded(34, 12, 62, 84, 8), PAPER)
    art.flat(art.shape("65,28 85,54 65,80 45,54"), RED)
    return art.canvas


def gift(size: int) -> Canvas:
    art = Easel(size)
    art.slab("50,30 ~14,-14 16,22 50,30 84,22 ~86,-14 50,30", GILT)
    art.slab("12,48 88,48 88,98 12,98", SCARLET)
    art.slab("4,30 96,30 96,50 4,50", SCARLET)
    art.flat(art.shape("41,30 59,30 59,98 41,98"), GOLD)
    return art.canvas


def nudge(size: int) -> Canvas:
    art = Easel(size)
    art.slab("50,0 94,43 6,43", GILT)
    art.slab("50,100 94,57 6,57", CHROME)
    return art.canvas


def shield(size: int) -> Canvas:
    art = Easel(size)
    art.slab("50,0 ~70,14 94,12 ~98,76 50,100 ~2,76 6,12 ~30,14 50,0", CHROME)
    art.flat(art.shape("50,14 ~66,24 82,24 ~82,68 50,87 ~18,68 18,24 ~34,24 50,14"), BLUE)
    art.flat(art.stroke("50,28 50,70; 32,43 68,43", 11), GOLD)
    return art.canvas


def bolt(size: int) -> Canvas:
    art = Easel(size)
    art.slab("46,0 84,0 60,36 88,36 24,100 42,56 14,56", GILT)
    return art.canvas


def again(size: int) -> Canvas:
    art = Easel(size)
    art.solid(art.stroke("86,62 ~76,90 48,90 ~10,86 10,50 ~14,14 48,12 ~64,12 74,26", 18), LEAF)
    art.slab("98,6 96,50 54,42", LEAF)
    return art.canvas


def flame(size: int) -> Canvas:
    art = Easel(size)
    outer = "16,100 ~-6,66 22,36 ~24,52 34,54 ~28,20 56,0 ~52,28 72,44 ~80,38 80,28 ~110,70 84,100"
    art.flat(art.shape(outer), RED)
    art.flat(art.shape("32,100 ~18,80 38,66 ~50,60 50,38 ~84,72 68,100"), GOLD)
    art.flat(art.shape("42,100 ~38,86 52,74 ~64,88 58,100"), WHITE)
    return art.canvas
