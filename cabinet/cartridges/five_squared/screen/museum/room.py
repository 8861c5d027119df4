"""The story of the original, with its machine and pictures."""

from cabinet.cartridges.five_squared.screen.museum.exhibit import SixteenColours
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, GREEN, RAINBOW, RED, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.motion import blink
from cabinet.ui.room import (
    BEIGE,
    OLD_PLASTIC,
    PICTURE,
    UMBER,
    WALL,
    Leaf,
    Room,
    paint_caption,
    paint_case,
    paint_keys,
    paint_monitor,
    typed,
)

_MIDDLE = PICTURE.centre[0]


def _paint_machine(x: int, foot: int) -> None:
    case = Box(x - 80, foot - 56, 160, 42)
    paint_case(case, OLD_PLASTIC)
    for drive in range(2):
        bay = Box(x + 14, case.y + 6 + 15 * drive, 56, 12)
        bay.fill(BEIGE)
        video.rect(bay.x + 5, bay.y + 4, 40, 3, BLACK)
        video.rect(bay.right - 7, bay.y + 7, 4, 2, GREEN if drive else RED)
    for vent in range(8):
        video.rect(case.x + 8 + 4 * vent, case.y + 8, 2, 20, UMBER)
    video.rect(x - 32, case.y + 8, 22, 13, BLACK)
    SMALL.draw(x - 21, case.y + 9, "16", RED, "centre")
    glass = paint_monitor(Box(x - 58, foot - 158, 116, 94), BLACK)
    SMALL.draw(glass.x + 6, glass.y + 8, "640K OK", SILVER)
    SMALL.draw(glass.x + 6, glass.y + 22, "C:\\>_", WHITE)
    paint_case(Box(x - 76, foot - 24, 152, 24), OLD_PLASTIC)
    paint_keys(x - 70, foot - 20, 15, 3, BEIGE)
    paint_keys(x + 42, foot - 20, 4, 3, BEIGE, space_bar=False)


def _draw_start_up(frame: int) -> None:
    stage, font = layout.now().stage, layout.now().pick(LARGE, BOLD)
    stage.fill(BLACK)
    counted = min(640, frame * 8)
    lines = ["PC-compatible BIOS", "", f"{counted:03}K{' OK' * (counted == 640)}"]
    lines += ["", "VGA adapter: 640x480, 16 colours"] * (frame > 95)
    lines += ["", "Starting DOS..."] * (frame > 120)
    lines += ["", "C:\\>" + typed("poker", frame, 190)] * (frame > 160)
    lines[-1] += "_" * blink(frame)
    for row, line in enumerate(lines):
        font.draw(24, 24 + row * 30, line, SILVER)


def _paint_desk() -> None:
    _paint_machine(_MIDDLE, PICTURE.y + 226)
    paint_caption(PICTURE, "A PC clone, with VGA")


def _paint_disc() -> None:
    x, y = _MIDDLE, PICTURE.y + 140
    video.circ(x + 4, y + 5, 96, BLACK)
    video.circ(x, y, 96, SILVER)
    for ring in range(38, 92, 3):
        with video.dithered(0.5):
            video.circb(x, y, ring, RAINBOW[ring % len(RAINBOW)])
    for radius, colour in ((34, WHITE), (30, SLATE), (13, BLACK), (12, WALL)):
        video.circ(x, y, radius, colour)
    tag = Box(x + 20, y + 62, 76, 44)
    paint_case(tag, (WHITE, RED, BLACK), corner=4)
    LARGE.draw(tag.centre[0], tag.y + 9, "$10", WHITE, "centre", shadow=BLACK)
    paint_caption(PICTURE, "Shareware, on a CD-ROM")


def _paint_number_pad() -> None:
    paint_case(Box(_MIDDLE - 96, PICTURE.y + 44, 192, 192), OLD_PLASTIC, corner=5)
    for place in range(9):
        row, column = divmod(place, 3)
        key = Box(_MIDDLE - 87 + 59 * column, PICTURE.y + 53 + 59 * row, 56, 56)
        paint_case(key, (WHITE, BEIGE, UMBER), corner=4)
        BOLD.draw(key.x + 7, key.y + 5, str(7 - 3 * row + column), BLACK)
        x, y, right, down = key.centre[0] + 4, key.centre[1] + 5, column - 1, row - 1
        if right or down:
            reach, half = (11, 4) if right and down else (15, 6)
            tip, base = (x + reach * right, y + reach * down), (x - 3 * right, y - 3 * down)
            wings = (
                base[0] - half * down,
                base[1] + half * right,
                base[0] + half * down,
                base[1] - half * right,
            )
            video.tri(*tip, *wings, RED if right and down else BLUE)
    TEXT.draw(_MIDDLE, PICTURE.y + 250, "Even the diagonals", GOLD, "centre")
    paint_caption(PICTURE, "The number pad")


ROOM = Room(
    year=1992,
    author="Daniel Williams",
    machine="A PC clone",
    paint_machine=_paint_machine,
    draw_start_up=_draw_start_up,
    leaves=(
        Leaf(
            "No peeking",
            (
                "Daniel Williams wrote Five Squared No Peeky Poker Solitaire in 1991. Its manual is"
                " dated 14 June 1992.",
                "The old patience Poker Squares has you build ten hands on one grid. His twist was"
                " to lay five of the cards face down, and to make you earn each look with a match.",
                "It asked for a PC clone with 640K of memory, and VGA at 640 by 480: the very size"
                " of this screen. The cards' pictures came in five data files.",
            ),
            _paint_desk,
        ),
        Leaf(
            "Ten dollars",
            (
                "It was shareware: copy it freely, and pay if you like it.",
                "Ten dollars bought a top twenty that was saved, a sound switch, your name in the"
                " Hand Values window, and no more password question. If you asked, he would build"
                " you a faster copy for a 16- or 32-bit processor.",
                "The game outlived its machines on a shareware CD-ROM, Adventures in Heaven 1.",
            ),
            _paint_disc,
        ),
        Leaf(
            "Keys only",
            (
                "You steered a grey block round the grid with the arrows, and cut the corners with"
                " the number pad. Ctrl+Break was the way out.",
                "The mouse was planned for the autumn of 1992. Here it has come at last, with all"
                " that the ten dollars bought.",
            ),
            _paint_number_pad,
        ),
    ),
    exhibit_title="Sixteen colours",
    exhibit=SixteenColours,
    theirs=(
        "The grid, with five cards face down",
        "Flips that are earned by matches",
        "What each hand scores",
        "The grey block, and its keys",
        "Hand Values, and Registered to",
        "The top twenty and the sound switch",
    ),
    ours=(
        "Every picture, letter and sound",
        "Just how flips are counted",
        "The running score of each line",
        "The mouse, touch and gamepads",
        "The coach, and games with friends",
    ),
)
