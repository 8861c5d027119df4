"""The board: cards, racks of chips, and in the shop the offers."""

from collections.abc import Collection, Mapping
from math import cos, pi

from cabinet.cards.grid import LINE_LABELS, LINE_NAMES, LINES, SIDE
from cabinet.cartridges.after_hours.rules.line import Chip, Held, Rarity
from cabinet.cartridges.after_hours.rules.scoring import LineScore
from cabinet.cartridges.after_hours.rules.state import View
from cabinet.cartridges.after_hours.rules.terms import CHIPS_A_LINE, resale
from cabinet.cartridges.after_hours.screen.layout import (
    CHIP,
    CYAN,
    FAMILY_COLOURS,
    LIME,
    NIGHT,
    PINK,
    PLUM,
    VIOLET,
    Plan,
)
from cabinet.cartridges.after_hours.screen.shown import Flight
from cabinet.cartridges.after_hours.screen.words import HAND_NAMES, short
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui.box import Box
from cabinet.ui.cards import between, draw_tile
from cabinet.ui.motion import ease

_STARS = {Rarity.COMMON: "", Rarity.UNCOMMON: "★", Rarity.RARE: "★★"}


def tube(box: Box, colour: int, ground: int = NIGHT) -> None:
    """A frame of neon."""
    box.fill(colour, corner=3)
    box.inset(1).fill(ground, corner=2)


def draw_picture(name: str, x: int, y: int, large: bool = False) -> None:
    """A chip or a token."""
    video.sprite(f"after-hours.{name}{'.large' * large}", x, y)


def draw_coins(x: int, y: int, words: str, colour: int = GOLD) -> None:
    """A coin and a figure, which end at x."""
    BOLD.draw(x, y, words, colour, "right")
    video.sprite("after-hours.coin", x - BOLD.width(words) - 15, y + 1)


def paint_wall(stage: Box) -> None:
    """Bricks, in the dark."""
    stage.fill(BLACK)
    with video.clipped(*stage):
        for row, y in enumerate(range(0, stage.height, 9)):
            for x in range(-14 * (row % 2), stage.width, 28):
                video.rect(x, y, 27, 8, NIGHT)


def draw_back(box: Box, lit: bool) -> None:
    x, y = box.centre
    colour = GOLD if lit else PINK
    tube(box, colour, PLUM)
    if box.width > 30:
        box.inset(3).frame(colour if lit else VIOLET)
        LARGE.draw(x + 1, y - 13, "?", colour, "centre")


def paint_cells(room: Plan, view: View, spotlight: int | None, gains: Mapping[int, int]) -> None:
    """A line with chips has a tube that runs behind its cards to them."""
    for line, cells in enumerate(LINES):
        first, loaded = room.cells[cells[0]], bool(view.racks[line])
        (x, y), colour = first.centre, CYAN if loaded else SILVER
        if line < SIDE:
            BOLD.draw(first.x - 6, y - 7, LINE_LABELS[line], colour, "centre")
        else:
            BOLD.draw(x, first.y - 14, LINE_LABELS[line], colour, "centre")
        if loaded:
            across = Box(first.x, y - 2, room.grid.width + 3, 4)
            (across if line < SIDE else Box(x - 2, first.y, 4, room.grid.height + 3)).fill(CYAN)
    for cell, (place, card) in enumerate(zip(room.cells, view.grid, strict=True)):
        box, loads = (
            place.inset(2),
            bool(view.racks[cell // SIDE]) + bool(view.racks[SIDE + cell % SIDE]),
        )
        if card:
            dim = spotlight is not None and cell not in LINES[spotlight]
            draw_tile(card, box, BLACK, SLATE if dim else WHITE, depth=0)
        elif cell in view.face_down:
            draw_back(box, lit=bool(view.flips))
        else:
            tube(box, (VIOLET, CYAN, WHITE)[loads], PLUM if loads else BLACK)
            if gain := gains.get(cell):
                words, ink = "+" * (gain > 0) + short(gain), LIME if gain > 0 else PINK
                font = BOLD if BOLD.width(words) < box.width - 3 else TEXT
                font.draw(box.centre[0], box.centre[1] - 7, words, ink, "centre")


def draw_flight(room: Plan, flight: Flight) -> None:
    box = room.cells[flight.cell].inset(2)
    if not flight.turning:
        start = room.corner.inset(4)
        draw_tile(flight.card, between(start, box, ease(flight.progress)), depth=3)
        return
    box.fill(BLACK)
    width = max(6, round(box.width * abs(cos(flight.progress * pi))))
    narrow = Box(box.centre[0] - width // 2, box.y, width, box.height)
    if flight.progress < 0.5:
        draw_back(narrow, lit=True)
    else:
        with video.clipped(*narrow):
            draw_tile(flight.card, box, depth=0)


def paint_racks(
    room: Plan,
    view: View,
    scores: Mapping[int, LineScore] | None,
    lit: Collection[int],
    lifted: tuple[int, int] | None,
) -> None:
    """Each has its line's score under the chips or, in the shop, the line's name."""
    for line, (place, rack) in enumerate(zip(room.racks, view.racks, strict=True)):
        box = place.inset(1)
        if rack or scores is None:
            tube(box, LIME if line in lit else CYAN if rack else VIOLET)
        for slot in reversed(range(CHIPS_A_LINE)):
            x, y = room.chip_at(line, slot)
            if slot < len(rack) and (line, slot) != lifted:
                draw_picture(rack[slot].chip.id, x, y)
            elif scores is None:
                video.circb(x + CHIP // 2, y + CHIP // 2, CHIP // 2 - 4, PLUM)
        x, y = box.centre[0], box.bottom - 16 if rack or scores is None else box.centre[1] - 13
        if scores is None:
            name = LINE_NAMES[line].title() if line < SIDE else f"Col. {LINE_LABELS[line]}"
            TEXT.draw(x, y, name, WHITE if rack else SILVER, "centre")
        elif line in scores:
            total = scores[line].total
            BOLD.draw(x, y, short(total), WHITE if total else SLATE, "centre")
            if not rack and (hand := scores[line].line.hand):
                TEXT.draw(x, y + 13, HAND_NAMES[hand], SILVER, "centre")


def paint_hand(box: Box, view: View) -> None:
    """The corner: the card in hand, or the coin that a flip can be."""
    x, y = box.centre
    if view.card:
        tube(box.inset(1), GOLD, GOLD)
        draw_tile(view.card, box.inset(4), depth=0)
    elif view.flips and view.rule.pocketing:
        tube(box.inset(1), GOLD, PLUM)
        video.sprite("after-hours.coin", x - 6, y - 24)
        TEXT.draw(x, y - 7, "Take", WHITE, "centre")
        TEXT.draw(x, y + 7, "a coin", WHITE, "centre")


def paint_till(box: Box, view: View, selling: Held | None) -> None:
    """The corner in the shop."""
    x, y = box.centre
    tube(box.inset(1), GOLD if selling else PLUM)
    if selling:
        BOLD.draw(x, y - 16, "Sell", WHITE, "centre")
        draw_coins(x + 16, y + 2, f"+{resale(selling.chip)}")
    else:
        TEXT.draw(x, y - 16, "Chips", SILVER, "centre")
        BOLD.draw(x, y, f"{len(view.chips)} of {view.terms.most_chips}", WHITE, "centre")


def paint_offer(place: Box, chip: Chip | None, view: View, picked: bool) -> None:
    box = place.inset(1)
    if chip is None:
        tube(box, PLUM, BLACK)
        BOLD.draw(box.centre[0], box.centre[1] - 7, "Sold", SLATE, "centre")
        return
    price, colour = view.terms.price(chip), FAMILY_COLOURS[chip.family]
    tube(box, GOLD if picked else VIOLET, VIOLET if picked else PLUM)
    draw_picture(chip.id, box.x + 4, box.centre[1] - CHIP, large=True)
    left = box.x + 2 * CHIP + 10
    lines = TEXT.wrap(Held.new(chip).words, box.right - left - 4)
    top = box.centre[1] - (17 + 14 * len(lines)) // 2 - 1
    BOLD.draw(left, top, chip.name, WHITE if picked or colour == VIOLET else colour)
    TEXT.draw(left + BOLD.width(chip.name) + 6, top, _STARS[chip.rarity], GOLD)
    draw_coins(box.right - 6, top, str(price), GOLD if price <= view.coins else SILVER)
    for row, line in enumerate(lines):
        TEXT.draw(left, top + 16 + 14 * row, line, WHITE)
