"""Pontoon's way to £100: the riverboat steams to the island, beside the run of recent rounds."""

from math import sin

from cabinet.cartridges.poker_mania.rules import money_words, pounds
from cabinet.cartridges.poker_mania.rules.pontoon import RECENT_ROUNDS, Showdown
from cabinet.cartridges.poker_mania.rules.pontoon_hands import Verdict
from cabinet.cartridges.poker_mania.screen.layout import (
    GLOSS,
    ICE,
    NIGHT,
    RIGHT_PANEL,
    STEEL,
    VOYAGE,
)
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.lamps import Hue
from cabinet.cartridges.poker_mania.screen.parts.progress import MILESTONES, stage_of
from cabinet.cartridges.poker_mania.screen.parts.receipt import change_words
from cabinet.hardware import video
from cabinet.hardware.colours import BLUE, CHASE, GOLD, RED, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box
from cabinet.ui.paint_cache import PICTURES

_SEA = VOYAGE.inset(3)
_WATERLINE = _SEA.bottom - 14
# Where the boat's bow is with an empty bank, and with a full one.
_QUAY, _SHORE = _SEA.x + 66, _SEA.right - 76
TO_GO = RIGHT_PANEL._replace(height=48)
RUN = Box(TO_GO.x, TO_GO.bottom, TO_GO.width, RIGHT_PANEL.height - TO_GO.height)
_ROUNDS_ACROSS = 3
_RESULTS = {
    Verdict.WIN: ("✓", Hue.GREEN),
    Verdict.LOSS: ("✗", Hue.RED),
    Verdict.CARRY: ("=", Hue.BLUE),
}


def bow_at(bank: int, goal: int) -> int:
    return _QUAY + (_SHORE - _QUAY) * min(bank, goal) // goal


def _paint_sea(goal: int, stage: int) -> None:
    VOYAGE.inset(-1).fill(NIGHT)
    lamps.chrome(VOYAGE, NIGHT)
    with video.clipped(*_SEA):
        for rise, share, colour in (
            (22, 1, lamps.TINT),
            (14, 0.5, lamps.NEON[0]),
            (7, 1, lamps.NEON[0]),
            (3, 0.5, lamps.NEON[1]),
        ):
            with video.dithered(share):
                video.rect(_SEA.x, _WATERLINE - rise, _SEA.width, rise, colour)
        for star in range(30):
            video.pset(_SEA.x + star * 67 % _SEA.width, _SEA.y + star * star % 13, SILVER)
        video.rect(_SEA.x, _WATERLINE, _SEA.width, 14, BLUE)
        symbol("islet", _SEA.right - 40, _WATERLINE - 13)
        for number, pence in enumerate(MILESTONES):
            x, passed = bow_at(pence, goal), number < stage
            video.tri(x, _WATERLINE - 10, x - 4, _WATERLINE, x + 4, _WATERLINE, RED)
            video.rect(x - 2, _WATERLINE - 5, 5, 2, WHITE)
            video.circ(x, _WATERLINE - 12, 2, CHASE[number] if passed else SLATE)
            BOLD.draw(x, _WATERLINE, money_words(pence), GOLD if passed else WHITE, "centre")
        BOLD.draw(_SHORE - 4, _WATERLINE, money_words(goal), WHITE, "right")


def draw_voyage(bank: int, goal: int, frame: int) -> None:
    PICTURES.draw(VOYAGE.inset(-1), _paint_sea, goal, stage_of(bank))
    bow = bow_at(bank, goal)
    with video.clipped(*_SEA):
        for puff in range(4):
            age = (frame / 100 + puff / 4) % 1
            video.circ(bow - 30 - 34 * age, _SEA.y + 4 - 2 * age, 3 - 2 * age, STEEL)
        symbol("steamer", bow - 32, _WATERLINE - 15 + round(sin(frame / 20) * 0.7))
        for wave in range(5):
            video.rect(bow - 8 - (frame // 4 + 16 * wave) % 80, _WATERLINE + wave % 2, 7, 1, ICE)


def paint_to_go(pence: int) -> None:
    glass.heading(TO_GO, "STILL TO BANK")
    LARGE.draw(TO_GO.centre[0], TO_GO.y + 18, pounds(pence), WHITE, "centre")


def paint_run(rounds: tuple[Showdown, ...]) -> None:
    """The latest is at the top, and alone is lit."""
    glass.heading(RUN, "LAST ROUNDS")
    for row in range(RECENT_ROUNDS):
        box = Box(RUN.x + 1, RUN.y + glass.HEADING + 30 * row, RUN.width - 2, 29)
        _paint_round(box, rounds, row)


def paint_run_across(area: Box, rounds: tuple[Showdown, ...]) -> None:
    """The same for an upright machine, with the latest on the left."""
    width = area.width // _ROUNDS_ACROSS
    for place in range(_ROUNDS_ACROSS):
        _paint_round(Box(area.x + 1 + place * width, area.y + 4, width - 2, 29), rounds, place)


def _paint_round(box: Box, rounds: tuple[Showdown, ...], back: int) -> None:
    if back >= len(rounds):
        box.fill(GLOSS, 2)
        box.inset(1).fill(NIGHT, 2)
        return
    round_, glow = rounds[-1 - back], lamps.glow_if(not back)
    sign, hue = _RESULTS[round_.result]
    words = "Carry" if round_.result is Verdict.CARRY else "Lost"
    words = change_words(round_.banked) if round_.banked else words
    lamps.lamp(box, hue, glow, corner=2)
    ink = lamps.ink(hue, glow)
    BOLD.draw(box.x + 5, box.y + 7, sign, ink)
    LARGE.draw(box.right - 4, box.y + 2, words, ink, "right")
