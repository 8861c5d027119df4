"""Bevelled grey windows, and those that stand beside the grid."""

from collections.abc import Collection

from cabinet.cards.card import FULL_PACK, SUIT_SYMBOLS, Card, Cards, rank_label
from cabinet.cards.grid import DIAGONAL, POINTS
from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.screen.layout import (
    FLIPS_OWED,
    GLOW,
    LOGO,
    MAGENTA,
    NAVY,
    SOUND,
    SOUND_BUTTONS,
    TOTAL,
    UNSEEN,
    VALUES,
)
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, GREEN, RED, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.ui.box import Box
from cabinet.ui.cards import SUIT_INKS

UNREGISTERED = "Your name here?"


def raised(box: Box, colour: int = SILVER) -> None:
    box.fill(colour)
    box.bevel(WHITE, BLACK)
    box.inset(1).bevel(colour, SLATE)


def sunken(box: Box, colour: int) -> None:
    box.fill(colour)
    box.bevel(SLATE, WHITE)


def window(box: Box, title: str, bar: int = NAVY, note: str = "") -> None:
    """A window with a title bar, which may have a note at its right-hand end."""
    raised(box)
    video.rect(box.x + 2, box.y + 2, box.width - 4, 15, bar)
    raised(Box(box.x + 3, box.y + 3, 13, 13))
    video.rect(box.x + 6, box.y + 8, 7, 2, BLACK)
    BOLD.draw(box.x + 21, box.y + 2, title, WHITE)
    if note:
        BOLD.draw(box.right - 7, box.y + 2, note, WHITE, "right")


def paint_logo() -> None:
    raised(LOGO)
    sunken(LOGO.inset(3), NAVY)
    width, height = video.sprite_size("logo.five-squared")
    x, y = LOGO.centre
    video.sprite("logo.five-squared", x - width // 2, y - height // 2)


def paint_title(box: Box) -> None:
    """In place of the logo, upright."""
    raised(box)
    sunken(box.inset(3), NAVY)
    (x, y), (width, height) = box.centre, video.sprite_size("logo.five-squared")
    if height <= box.height - 6:
        video.sprite("logo.five-squared", x - width // 2, y - height // 2)
    else:
        LARGE.draw(x, y - 13, "FIVE SQUARED", GOLD, "centre", shadow=RED)


def paint_total(total: int, lit: bool, words: str) -> None:
    window(TOTAL, "Score")
    x = TOTAL.centre[0]
    sunken(Box(TOTAL.x + 6, TOTAL.y + 22, TOTAL.width - 12, 36), BLACK)
    LARGE.draw(x, TOTAL.y + 27, str(total), GLOW if lit else GOLD, "centre")
    SMALL.draw(x, TOTAL.y + 63, words, BLACK, "centre")


def paint_small_total(box: Box, total: int, lit: bool, lines: tuple[str, ...]) -> None:
    sunken(box, BLACK)
    lines = lines[: (box.height - LARGE.height - 4) // TEXT.height]
    x, top = box.centre[0], box.centre[1] - (LARGE.height + TEXT.height * len(lines)) // 2
    font = LARGE if LARGE.width(str(total)) < box.width - 4 else BOLD
    font.draw(x, top + 13 - font.height // 2, str(total), GLOW if lit else GOLD, "centre")
    for row, words in enumerate(lines):
        TEXT.draw(x, top + LARGE.height + row * TEXT.height, words, SILVER, "centre")


def paint_credit() -> None:
    """At the Original table, in place of Not Yet Seen."""
    window(UNSEEN, "Original table")
    words = "Only what the manual of 1992 describes: no preview, no counts and no coach."
    TEXT.paragraph(UNSEEN.centre[0], UNSEEN.y + 27, words, BLACK, UNSEEN.width - 10, "centre")


def paint_values(hands: tuple[Hand, ...], lit: Collection[Hand], name: str) -> None:
    """Hands that are on the grid are counted, and those previewed or just named are `lit`."""
    window(VALUES, "Hand Values")
    paper = Box(VALUES.x + 4, VALUES.y + 19, VALUES.width - 8, 137)
    sunken(paper, WHITE)
    for row, hand in enumerate(hand for hand in POINTS if hand):
        bar = Box(paper.x + 1, paper.y + 1 + row * TEXT.height, paper.width - 2, TEXT.height)
        count = hands.count(hand)
        ink = WHITE if hand in lit else BLACK
        if hand in lit or count:
            bar.fill(BLUE if hand in lit else GOLD)
        TEXT.draw(bar.x + 4, bar.y, hand.words.capitalize(), ink)
        if count:
            SMALL.draw(bar.right - 36, bar.y + 3, f"×{count}", ink, "right")
        TEXT.draw(bar.right - 3, bar.y, str(POINTS[hand]), ink, "right")
    x = VALUES.centre[0]
    SMALL.draw(x, paper.bottom + 1, "Registered to:", BLACK, "centre")
    owner = BOLD.shorten(name, paper.width)
    BOLD.draw(x, paper.bottom + 12, owner, NAVY, "centre")


def paint_flips(owed: int, face_down: int) -> None:
    window(FLIPS_OWED, "Flips", MAGENTA if owed else NAVY)
    x, top = FLIPS_OWED.centre[0], FLIPS_OWED.y
    sunken(Box(FLIPS_OWED.x + 6, top + 22, FLIPS_OWED.width - 12, 44), MAGENTA if owed else BLACK)
    LARGE.draw(x, top + 25, str(owed), GLOW if owed else SILVER, "centre")
    SMALL.draw(x, top + 52, "to turn", WHITE if owed else SILVER, "centre")
    for place in range(len(DIAGONAL)):
        token = Box(FLIPS_OWED.x + 8 + place * 16, top + 71, 13, 18)
        if place < face_down:
            token.fill(BLACK, corner=1)
            token.inset(1).fill(WHITE)
            token.inset(2).fill(MAGENTA if place < owed else BLUE)
            if place < owed:
                SMALL.draw(token.centre[0] + 1, token.y + 4, "F", WHITE, "centre")
        else:
            sunken(token, SILVER)
    SMALL.draw(x, top + 91, f"{face_down} face down", BLACK, "centre")


def paint_sound(on: bool) -> None:
    window(SOUND, "Sound")
    x, y = SOUND.x + 32, SOUND.y + 34
    video.rect(x, y - 3, 5, 7, BLACK)
    video.tri(x + 2, y, x + 11, y - 9, x + 11, y + 9, BLACK)
    for step in range(3):
        if on:
            video.rect(x + 15 + 4 * step, y - 2 - 3 * step, 2, 5 + 6 * step, NAVY)
        else:
            video.line(x + 15 + step, y - 4, x + 23 + step, y + 4, RED)
            video.line(x + 15 + step, y + 4, x + 23 + step, y - 4, RED)
    for setting, button in SOUND_BUTTONS.items():
        words, colour = ("On", GREEN) if setting else ("Off", SLATE)
        chosen = setting == on
        if chosen:
            button.fill(colour)
            button.bevel(BLACK, WHITE)
        else:
            raised(button)
        BOLD.draw(button.centre[0], button.y + 4, words, WHITE if chosen else BLACK, "centre")


def paint_whole_pack() -> None:
    window(UNSEEN, "Not Yet Seen")
    sunken(Box(UNSEEN.x + 4, UNSEEN.y + 18, UNSEEN.width - 8, 47), WHITE)
    for suit, symbol in enumerate(SUIT_SYMBOLS):
        SMALL.draw(UNSEEN.x + 10, _place_in_pack(FULL_PACK[suit]).y, symbol, SUIT_INKS[suit])
    for card in FULL_PACK:
        box = _place_in_pack(card)
        SMALL.draw(box.centre[0], box.y, rank_label(card.rank), SUIT_INKS[card.suit], "centre")


def paint_seen(seen: Cards) -> None:
    """Blank out the cards that have been seen."""
    BOLD.draw(UNSEEN.right - 7, UNSEEN.y + 2, str(len(FULL_PACK) - len(seen)), WHITE, "right")
    for card in seen:
        video.rect(*_place_in_pack(card), SILVER)


def _place_in_pack(card: Card) -> Box:
    return Box(UNSEEN.x + 25 + (card.rank - 2) * 17, UNSEEN.y + 20 + card.suit * 11, 16, 10)
