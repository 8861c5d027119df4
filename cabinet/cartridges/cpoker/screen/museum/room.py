"""The story of the original, with its machine and pictures."""

from cabinet.cards.card import parse
from cabinet.cartridges.cpoker.screen.museum.exhibit import AuthorsRules
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, GREEN, RED, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL
from cabinet.ui import layout
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card
from cabinet.ui.motion import blink
from cabinet.ui.room import (
    DARK_PLASTIC,
    PICTURE,
    Leaf,
    Room,
    paint_bar,
    paint_caption,
    paint_case,
    paint_keys,
    typed,
)

_MIDDLE = PICTURE.centre[0]
_SERVICES = ("Mounted the disks", "Set the clock", "Started the network", "Started the desktop")


def _paint_machine(x: int, foot: int) -> None:
    tower = Box(x + 48, foot - 124, 42, 124)
    paint_case(tower, DARK_PLASTIC)
    for bay in range(2):
        video.rect(tower.x + 6, tower.y + 8 + 11 * bay, 30, 8, BLACK)
    video.circ(tower.centre[0], tower.y + 46, 5, BLACK)
    video.circb(tower.centre[0], tower.y + 46, 3, GREEN)
    for vent in range(9):
        video.rect(tower.x + 8, tower.y + 76 + 4 * vent, 26, 2, BLACK)
    paint_case(Box(x - 32, foot - 52, 16, 24), DARK_PLASTIC)
    paint_case(Box(x - 50, foot - 32, 52, 6), DARK_PLASTIC)
    panel = Box(x - 90, foot - 138, 132, 88)
    paint_case(panel, DARK_PLASTIC)
    glass = panel.inset(5)
    glass.fill(BLUE)
    video.rect(glass.x, glass.y, glass.width, 5, BLACK)
    terminal = Box(glass.x + 22, glass.y + 14, 88, 54)
    terminal.fill(BLACK)
    video.rect(terminal.x, terminal.y, terminal.width, 6, SILVER)
    SMALL.draw(terminal.x + 4, terminal.y + 9, "$ make", GREEN)
    SMALL.draw(terminal.x + 4, terminal.y + 21, "$ _", GREEN)
    for icon, colour in enumerate((GOLD, WHITE, RED)):
        video.rect(glass.x + 5, glass.y + 14 + 14 * icon, 9, 9, colour)
    paint_case(Box(x - 88, foot - 22, 128, 22), DARK_PLASTIC)
    paint_keys(x - 83, foot - 18, 17, 3, SILVER)


def _draw_start_up(frame: int) -> None:
    stage, font = layout.now().stage, layout.now().pick(LARGE, BOLD)
    stage.fill(BLACK)
    font.draw(24, 24, "Booting Linux", WHITE)
    for row, words in enumerate(_SERVICES[: frame // 28]):
        for x, part, colour in (
            (24, "[", SILVER),
            (46, "OK", GREEN),
            (layout.now().pick(94, 78), f"]  {words}", SILVER),
        ):
            font.draw(x, 68 + 30 * row, part, colour)
    if frame > 140:
        font.draw(24, 218, f"$ {typed('./cpoker', frame, 170)}{'_' * blink(frame)}", WHITE)


def _paint_desk() -> None:
    _paint_machine(_MIDDLE, PICTURE.y + 216)
    paint_caption(PICTURE, "A Linux desktop")


def _paint_names() -> None:
    hands = (("Quinte", "7c 8d 9s Th Jc"), ("Brelan", "Qs Qh Qd"), ("Color", "7h 9h Jh Kh Ah"))
    for row, (name, cards) in enumerate(hands):
        y = PICTURE.y + 14 + 92 * row
        BOLD.draw(PICTURE.x + 14, y + 32, name, GOLD, shadow=BLACK)
        for place, card in enumerate(parse(cards)):
            draw_card(card, PICTURE.x + 76 + 23 * place, y)
    paint_caption(PICTURE, "His names, on our cards")


def _paint_rarity() -> None:
    counts = (("Full house", 1344, BLUE), ("Four of a kind", 224, GOLD), ("Flush", 208, RED))
    for place, (label, hands, colour) in enumerate(counts):
        paint_bar(
            PICTURE.x + 20,
            PICTURE.y + 60 + 64 * place,
            196 * hands // 1344,
            colour,
            label,
            f"{hands:,}",
        )
    video.rect(PICTURE.x + 19, PICTURE.y + 76, 1, 156, SLATE)
    paint_caption(PICTURE, "Hands in a pack of 32")


ROOM = Room(
    year=2015,
    author="Eddie Brüggemann",
    machine="A Linux desktop",
    paint_machine=_paint_machine,
    draw_start_up=_draw_start_up,
    leaves=(
        Leaf(
            "Against him",
            (
                "Eddie Brüggemann wrote CPoker in C, for Linux, and gave it away under the GPL."
                " Version 1.0.1 is dated 18 January 2015.",
                "There is no betting, only the draw. The computer throws cards away just as its"
                " author does, so each match is a game against him.",
                "He made a point of playing fair: a full shuffle every round, turns at being served"
                " first, and an opponent who sees neither your cards nor the stock.",
            ),
            _paint_desk,
        ),
        Leaf(
            "Poker in French",
            (
                "The pack is the short one, of 32 cards from seven to ace, and the hands take"
                " their names from French.",
                "A Quinte is a straight, a Brelan is three of a kind, and a Color is a flush. The"
                " chart beside our table gives both names for each.",
            ),
            _paint_names,
        ),
        Leaf(
            "The rare flush",
            (
                "With only eight cards in a suit, flushes are scarce. There are 208 of them, and"
                " 1,344 full houses.",
                "Yet the order of the hands is the usual one, so the full house still wins. We have"
                " left it that way. Think twice before you draw to a flush.",
            ),
            _paint_rarity,
        ),
    ),
    exhibit_title="How he discards",
    exhibit=AuthorsRules,
    theirs=(
        "The pack of 32, and its hands' names",
        "A round in six buttons",
        "Cards turned and dragged by hand",
        "Classic, who plays as he does",
        "How ties are settled",
    ),
    ours=(
        "Every picture, letter and sound",
        "Rookie and Shark",
        "The Quick table",
        "The score of a match, and its top twenty",
        "The coach, and games with friends",
    ),
)
