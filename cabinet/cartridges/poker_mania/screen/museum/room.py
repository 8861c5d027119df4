"""The story of the original, with its machine and pictures."""

from cabinet.cards.card import parse
from cabinet.cartridges.poker_mania.screen.museum.exhibit import AmigaTricks
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, GREEN, RAINBOW, RED, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from cabinet.ui.room import (
    BEIGE,
    OLD_PLASTIC,
    PICTURE,
    UMBER,
    Leaf,
    Room,
    paint_bar,
    paint_caption,
    paint_case,
    paint_disk,
    paint_keys,
    paint_monitor,
)

_MIDDLE = PICTURE.centre[0]


def _paint_machine(x: int, foot: int) -> None:
    glass = paint_monitor(Box(x - 66, foot - 152, 124, 100), BLUE)
    with video.clipped(*glass.inset(4)):
        for bar in range(12):
            video.rect(glass.x, glass.y + 26 + 2 * bar, glass.width, 2, RAINBOW[2 * bar])
    wedge = Box(x - 90, foot - 44, 158, 44)
    paint_case(wedge, OLD_PLASTIC)
    for vent in range(3):
        video.rect(wedge.x + 6, wedge.y + 5 + 3 * vent, 120, 1, UMBER)
    video.rect(wedge.right - 16, wedge.y + 5, 9, 2, RED)
    video.rect(wedge.right - 16, wedge.y + 10, 9, 2, GREEN)
    paint_keys(wedge.x + 7, wedge.y + 18, 16, 4, BEIGE)
    paint_keys(wedge.x + 124, wedge.y + 18, 4, 4, BEIGE, space_bar=False)
    video.line(x + 81, foot - 24, x + 69, foot - 36, BLACK)
    paint_case(Box(x + 73, foot - 24, 18, 24), OLD_PLASTIC)
    for button in range(2):
        video.rect(x + 76 + 7 * button, foot - 21, 5, 7, UMBER)


def _draw_start_up(frame: int) -> None:
    """The greys of its self-test, a call for a disk, and then the loading."""
    stage, font = layout.now().stage, layout.now().pick(LARGE, BOLD)
    if frame < 170:
        stage.fill(SLATE if frame < 30 else SILVER if frame < 60 else WHITE)
    else:
        stage.fill(BLUE)
        window = stage.inset(8)
        window.frame(WHITE, 3)
        video.rect(8, 8, window.width, 30, WHITE)
        LARGE.draw(20, 10, "Drive 0", BLUE)
        font.draw(24, 52, "Loading" + "." * ((frame - 170) // 16), WHITE)
        font.draw(24, 84, "Leave the disk in the drive.", GOLD)
    if 60 <= frame < 170:
        with video.clipped(0, 150, stage.width, 200):
            paint_disk(stage.centre[0] - 45, 190 - max(0, frame - 120) * 3, "Poker Mania")
        video.rect(stage.centre[0] - 65, 142, 130, 8, BLACK)
        LARGE.draw(stage.centre[0], 310, "Insert a disk", BLACK, "centre")


def _paint_desk() -> None:
    _paint_machine(_MIDDLE, PICTURE.y + 226)
    paint_caption(PICTURE, "An Amiga 500")


def _paint_sizes() -> None:
    x = PICTURE.x + 20
    paint_disk(_MIDDLE - 45, PICTURE.y + 16, "1,814 lines", GREEN)
    sizes = (
        ("The program", 62, RED),
        ("Sprites, sounds, cards", 186, GOLD),
        ("The memory", 1024, BLUE),
    )
    for place, (label, kilobytes, colour) in enumerate(sizes):
        length = 196 * kilobytes // 1024
        paint_bar(x, PICTURE.y + 128 + 52 * place, length, colour, label, f"{kilobytes:,} KB")
    paint_caption(PICTURE, "What had to fit")


def _paint_card_size() -> None:
    left, top = _MIDDLE - 72, PICTURE.y + 100
    for place, card in enumerate(parse("Jc Qh Ks")):
        draw_card(card, left + 36 * place, top - 22 * (2 - place))
    left += 72
    video.rect(left, top + CARD_HEIGHT + 8, CARD_WIDTH, 2, GOLD)
    BOLD.draw(left + CARD_WIDTH // 2, top + CARD_HEIGHT + 14, str(CARD_WIDTH), GOLD, "centre")
    video.rect(left + CARD_WIDTH + 8, top, 2, CARD_HEIGHT, GOLD)
    BOLD.draw(left + CARD_WIDTH + 14, top + 34, str(CARD_HEIGHT), GOLD)
    TEXT.draw(_MIDDLE, PICTURE.y + 250, "Our cards, at his size", WHITE, "centre")
    paint_caption(PICTURE, "In pixels")


ROOM = Room(
    year=1995,
    author="Andy Green",
    machine="An Amiga 500",
    paint_machine=_paint_machine,
    draw_start_up=_draw_start_up,
    leaves=(
        Leaf(
            "A first program",
            (
                "Poker Mania was the first program that Andy Green finished. It took him about four"
                " months on an Amiga 500, and came out in 1995 from Green Lizard Productions.",
                "His idea was a fruit machine with cards for reels and, unlike any fruit machine,"
                " an end. A game took an hour or more, and he warned you not to expect to win the"
                " first time.",
                "You played by mouse. Escape was the only key.",
            ),
            _paint_desk,
        ),
        Leaf(
            "One megabyte",
            (
                "He wrote it in AMOS Professional 2, and compiled it: 1,814 lines, which held 2,330"
                " instructions.",
                "Memory was tight. The cards were kept packed, and unpacked one at a time, and the"
                " disk had to stay in the drive.",
                "The only music was the ending, World Revolution. Loading it wrote over the game,"
                " so the prize for winning was to restart your computer.",
            ),
            _paint_sizes,
        ),
        Leaf(
            "Drawn by hand",
            (
                "He drew all the art in Deluxe Paint III. The cards took three days.",
                "Each button's sound came from the left, the middle or the right, to match its"
                " place. Our sound is mono, so the pitch rises from left to right instead.",
                "His manual keeps the sub games a surprise, so ours are our own design. It also"
                " pays four of a kind at 20 in one place and 10 in another. We follow its table.",
            ),
            _paint_card_size,
        ),
    ),
    exhibit_title="Lamps and rainbows",
    exhibit=AmigaTricks,
    theirs=(
        "Poker to £100, and then Pontoon",
        "The odds, the stakes and the buttons",
        "The gamble ladder and the nudges",
        "The names of the five sub games",
        "Repeat, and the Bank Zapper",
        "Rainbow bars, and lamps that light",
    ),
    ours=(
        "Every picture, letter and tune",
        "How each sub game plays and pays",
        "What the Jackpot, Cashpot and bonuses give",
        "The Sprint, and the milestones",
        "The coach, and games with friends",
    ),
)
