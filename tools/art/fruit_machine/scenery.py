"""The large things in the pictures between the parts and at the end."""

from math import cos, radians, sin

from cabinet.cards.luck import Luck
from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    BROWN,
    CHASE,
    GOLD,
    RED,
    SILVER,
    SKIN,
    SLATE,
    WHITE,
)
from tools.art.canvas import Canvas
from tools.art.fruit_machine.easel import (
    CHROME,
    GILT,
    IRON,
    LEAF,
    PAPER,
    ROYAL,
    SCARLET,
    WOOD,
    Easel,
)
from tools.art.fruit_machine.symbols import cherries, coin
from tools.art.signs.finishes import fill, sparkle
from tools.art.signs.shapes import caption, filled, rim, rounded


def riverboat() -> Canvas:
    art = Easel(340, 170)
    for x in (58, 67):
        art.slab(f"{x},4 {x + 4},4 {x + 4},22 {x},22", IRON)
        art.slab(
            f"{x - 1.5},0.5 {x + 0.5},2 {x + 2},0 {x + 3.5},2 {x + 5.5},0.5 {x + 4},5 {x},5", GILT
        )
        art.slab(f"{x},8 {x + 4},8 {x + 4},10 {x},10", SCARLET)
    art.solid(art.stroke("96,41 96,17; 26,20 26,9", 0.6), CHROME)
    art.slab("26,9 ~22,8 18,11 ~22,13 26,13", SCARLET)
    for left, right, top, foot in ((40, 54, 13, 20), (25, 78, 21, 30), (19, 86, 31, 41)):
        art.slab(f"{left},{top} {right},{top} {right},{foot} {left},{foot}", PAPER)
        for x in range(left + 2, right - 2, 4):
            art.solid(art.shape(rounded(x, top + 2.2, 2.2, 4, 1)), (GOLD, GOLD))
        art.slab(rounded(left - 2, top - 1.2, right - left + 4, 1.8, 0.6), SCARLET)
        if top > 20:
            posts = "; ".join(f"{x},{foot - 3} {x},{foot - 1}" for x in range(left - 1, right + 2))
            art.flat(
                art.stroke(f"{left - 1},{foot - 3} {right + 1},{foot - 3}; {posts}", 0.3), SLATE
            )
    for step in range(15):
        share = step / 14
        sag = 3 * sin(radians(180 * share))
        for bulb in (
            (71 + 25 * share, 5 + 12 * share + sag),
            (58 - 32 * share, 5 + 4 * share + sag),
        ):
            art.flat(art.disc(*bulb, 0.6), CHASE[step % len(CHASE)])
    art.slab("10,41 90,41 100,38.5 ~97,47 90,50 14,50", ROYAL)
    art.flat(art.stroke("12,42.5 90,42.5 98,40.5", 0.6), GOLD)
    fill(art.canvas, caption("bold", "★ TWENTY-ONE ★", 190, 151, spacing=1), WHITE)
    spokes = "; ".join(
        f"12,38 {12 + 11.4 * cos(radians(turn)):.1f},{38 + 11.4 * sin(radians(turn)):.1f}"
        for turn in range(0, 360, 30)
    )
    art.solid(art.disc(12, 38, 10) - art.disc(12, 38, 8.6) | art.stroke(spokes, 1.1), SCARLET)
    art.ball(12, 38, 2.4, GILT)
    return art.canvas


def steamer() -> Canvas:
    """The riverboat as it looks from afar."""
    art = Easel(62, 32)
    for x in (56, 70):
        art.slab(f"{x},2 {x + 7},2 {x + 7},22 {x},22", SCARLET)
    art.slab("30,16 54,16 54,26 30,26", PAPER)
    art.slab("20,25 86,25 86,41 20,41", PAPER)
    art.flat(art.stroke("18,25 88,25; 28,16 55,16", 3), RED)
    for x in range(32, 82, 10):
        art.flat(art.shape(rounded(x, 30, 5, 6, 1)), BLUE)
    art.slab("8,40 88,40 100,36 ~96,48 86,51 14,51", GILT)
    art.ball(14, 36, 13, SCARLET)
    art.flat(art.stroke("4,36 24,36; 14,26 14,46; 7,29 21,43; 7,43 21,29", 2), WHITE)
    return art.canvas


def islet() -> Canvas:
    art = Easel(76, 42)
    art.solid(art.stroke("66,46 ~64,28 72,12", 5), WOOD)
    for x, y, bend in ((48, 24, 6), (98, 26, 6), (52, 2, 0), (94, 2, 0)):
        middle = (72 + x) / 2
        art.slab(f"72,10 ~{middle},{bend - 4} {x},{y} ~{middle},{bend + 12} 72,14", LEAF)
    art.slab("0,55 ~20,40 50,41 ~82,40 100,55", (WHITE, SKIN, SKIN, SKIN, BROWN))
    art.slab("22,34 ~36,14 50,34", GILT)
    art.slab("20,33 52,33 50,47 22,47", WOOD)
    art.flat(art.stroke("27,34 27,46; 45,34 45,46; 36,35 36,39", 3), GOLD)
    sparkle(art.canvas, 22, 16, 4)
    return art.canvas


def chequered_flag(size: int) -> Canvas:
    art = Easel(size)
    art.solid(art.stroke("8,6 26,98", 3.5), CHROME)

    def corner(across: int, down: int) -> str:
        return f"{11 + 14.2 * across + 2.4 * down},{9 + 12.5 * down + 5 * sin(across * 1.1):.1f}"

    squares = {
        (x, y): art.shape(
            f"{corner(x, y)} {corner(x + 1, y)} {corner(x + 1, y + 1)} {corner(x, y + 1)}"
        )
        for x in range(5)
        for y in range(4)
    }
    art.solid(frozenset().union(*squares.values()), PAPER)
    for (x, y), square in squares.items():
        art.flat(square, BLACK if (x + y) % 2 else SILVER if x in (2, 3) else WHITE)
    art.ball(8, 6, 4, GILT)
    return art.canvas


def trophy() -> Canvas:
    art = Easel(170)
    art.solid(
        art.stroke("26,16 ~0,10 6,30 ~12,46 34,50; 74,16 ~100,10 94,30 ~88,46 66,50", 5), GILT
    )
    art.slab("45,58 55,58 ~54,74 66,80 34,80 ~46,74 45,58", GILT)
    art.solid(art.shape("22,8 78,8 ~78,58 50,62 ~22,58 22,8"), GILT, rounded=True)
    art.slab(rounded(19, 3, 62, 7, 3), GILT)
    art.slab("28,80 72,80 76,99 24,99", WOOD)
    art.slab("38,85 62,85 62,94 38,94", CHROME)
    art.canvas.paste(cherries(52), 60, 30)
    for x, y, size in ((48, 26, 9), (122, 64, 6)):
        sparkle(art.canvas, x, y, size)
    return art.canvas


def palm() -> Canvas:
    art = Easel(170, 250)
    for ring in range(12):
        x, y = 30 + 20 * (ring / 11) ** 1.7, 138 - ring * 9.2
        width = 7 - ring * 0.25
        top = f"{x - width},{y - 2} {x + width + 1},{y - 1}"
        art.slab(f"{top} {x + width - 2},{y + 9} {x - width + 1},{y + 8}", WOOD)
    for x, y, bend in (
        (12, 66, 30),
        (86, 68, 30),
        (0, 42, 12),
        (100, 44, 12),
        (10, 12, 0),
        (92, 12, 0),
        (30, 0, 2),
        (74, 0, 2),
    ):
        middle = (50 + x) / 2
        art.slab(f"50,32 ~{middle},{bend - 6} {x},{y} ~{middle},{bend + 18} 50,36", LEAF)
        art.flat(art.stroke(f"50,34 ~{middle},{bend + 6} {x},{y}", 0.5), BLACK)
    for x, y in ((44, 39), (56, 39), (50, 44)):
        art.ball(x, y, 5, WOOD)
    return art.canvas


def chest() -> Canvas:
    art = Easel(200, 160)
    art.slab("20,38 14,10 ~16,1 26,1 74,1 ~84,1 86,10 80,38", WOOD)
    art.slab("24,36 20,11 ~21,6 27,6 73,6 ~79,6 80,11 76,36", SCARLET)
    art.slab("17,44 ~50,6 83,44", GILT)
    luck = Luck("treasure")
    piece = coin(13)
    for row in range(6):
        for x in range(84 - 10 * row, 110 + 10 * row, 10):
            art.canvas.paste(piece, x + luck.below(4), 42 + 7 * row + luck.below(4))
    art.slab("15,43 85,43 82,76 18,76", WOOD)
    art.flat(art.stroke("18,55 82,55; 19,65 81,65", 0.4), BLACK)
    for path in ("14,42 86,42 86,47 14,47", "22,42 29,42 30,76 24,76", "71,42 78,42 76,76 70,76"):
        art.slab(path, GILT)
    art.slab("43,44 57,44 57,56 50,62 43,56", GILT)
    art.flat(art.disc(50, 51, 2) | art.stroke("50,51 50,56", 1.6), BLACK)
    for x, y, ramp in ((36, 34, SCARLET), (58, 27, ROYAL), (68, 37, LEAF)):
        art.slab(f"{x - 4},{y} {x - 2},{y - 3} {x + 2},{y - 3} {x + 4},{y} {x},{y + 5}", ramp)
    for row, spans in enumerate(
        (((22, 36), (160, 172)), ((10, 50), (146, 180)), ((0, 70), (126, 186)))
    ):
        for start, end in spans:
            for x in range(start, end, 10):
                art.canvas.paste(piece, x + luck.below(3), 130 + 7 * row + luck.below(3))
    for x, y, size in ((84, 50, 8), (142, 70, 6), (30, 136, 5)):
        sparkle(art.canvas, x, y, size)
    return art.canvas


def lamp_post() -> Canvas:
    art = Easel(64, 300)
    art.slab("43,100 57,100 59,380 72,400 72,450 86,468 14,468 28,450 28,400 41,380", IRON)
    art.solid(art.stroke("12,130 88,130; 36,376 64,376", 9), IRON)
    art.slab("12,40 88,40 70,104 30,104", (WHITE, WHITE, GOLD))
    art.flat(art.stroke("38,40 43,104; 62,40 57,104", 3), BLACK)
    art.slab("2,42 ~36,30 44,10 56,10 ~64,30 98,42", IRON)
    art.ball(50, 8, 7, IRON)
    return art.canvas


def empty_purse() -> Canvas:
    art = Easel(130, 100)
    art.solid(art.shape("14,32 86,32 ~108,72 78,75 22,75 ~-8,72 14,32"), SCARLET, rounded=True)
    art.flat(art.stroke("28,44 ~22,56 26,68; 50,47 50,68; 72,44 ~78,56 74,68", 0.8), BROWN)
    art.slab("60,54 76,51 78,65 62,68", WOOD)
    art.flat(art.stroke("58,58 63,57; 59,64 64,63; 74,55 79,54; 75,61 80,60", 0.8), WHITE)
    mouth = "12,30 ~16,9 50,9 ~84,9 88,30 ~78,42 50,42 ~22,42 12,30"
    art.flat(art.shape(mouth), BLACK)
    art.flat(
        art.stroke("22,20 40,36; 34,13 24,34; 24,22 ~30,24 32,18; 24,31 ~32,30 36,32", 0.5), SLATE
    )
    art.solid(art.stroke(mouth, 4), GILT)
    art.ball(46, 5, 4.4, GILT)
    art.ball(54, 42, 4.4, GILT)
    return art.canvas


def moth(spread: float) -> Canvas:
    art = Easel(26)
    for side in (-1, 1):
        tip = 50 + side * 49 * spread
        art.slab(f"50,50 ~{tip},100 {(tip + 50) / 2},92 50,70", CHROME)
        art.slab(f"50,40 {tip},10 ~{tip},66 50,62", PAPER)
        art.flat(art.stroke(f"50,32 {50 + side * 14},8", 3), SILVER)
    art.flat(art.stroke("50,34 50,76", 13), BROWN)
    return art.canvas


def bomb_card(bomb: Canvas, blank: Canvas) -> Canvas:
    for x, y in blank.points():
        if 3 <= x < blank.width - 3 and (3 <= y < 13 or blank.height - 13 <= y < blank.height - 3):
            blank.put(x, y, RED if (x + y) // 5 % 2 else GOLD)
    blank.paste(bomb, (blank.width - bomb.width) // 2, (blank.height - bomb.height) // 2)
    return blank


def bordered_card(blank: Canvas) -> Canvas:
    border = filled(rounded(3, 3, blank.width - 6, blank.height - 6, 4))
    fill(blank, rim(border), GOLD)
    return blank
