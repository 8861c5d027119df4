"""The picture of the map: three lands, each with a road of poker chips."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, hypot, sin, tau
from typing import NamedTuple

from cabinet.cards.card import parse
from cabinet.core.challenges import MOST_STARS, Challenge
from cabinet.hardware import video
from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    BROWN,
    GOLD,
    OWN,
    RED,
    SHIMMER,
    SILVER,
    SLATE,
    WHITE,
)
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.shell.challenges.earned import Earned
from cabinet.shell.challenges.goal import mark_words
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card
from cabinet.ui.motion import is_calm

# A shade and a ground for each land.
OWN_RGB = (0x04484C, 0x087074, 0x083820, 0x106638, 0x2C1448, 0x50247C)
RADIUS = 12
DETAILS = Box(look.BODY.x, 358, look.BODY.width, 65)
_LANDS = Box(look.BODY.x, look.BODY.y + 1, look.BODY.width, 294)
_SIGN_WIDTH, _ACROSS, _STEP = 116, 8, 57
_FAN = parse("Th Jh Qh Kh Ah")


class Stop(NamedTuple):
    challenge: Challenge
    number: int
    x: int
    y: int
    stars: int
    is_open: bool

    @property
    def box(self) -> Box:
        return Box(self.x - 26, self.y - 18, 52, 44)


def _land(number: int, count: int) -> Box:
    height = _LANDS.height // count
    return Box(_LANDS.x, _LANDS.y + number * height, _LANDS.width, height - 2)


def stops_of(earned: Earned) -> list[Stop]:
    """Each road runs out along the top of its land, and back along the bottom."""
    stops, progress = [], earned.progress
    for number, trail in enumerate(earned.trails):
        land, open_ids = _land(number, len(earned.trails)), progress.open_ids(trail)
        for place, challenge in enumerate(trail):
            row, column = divmod(place, _ACROSS)
            column = _ACROSS - 1 - column if row else column
            x = land.x + _SIGN_WIDTH + 28 + column * _STEP
            y = land.y + 17 + row * 45 + column % 2 * 5
            stars = progress.stars(challenge)
            stops.append(Stop(challenge, place + 1, x, y, stars, challenge.id in open_ids))
    return stops


def paint_map(earned: Earned, stops: Sequence[Stop]) -> None:
    look.draw_page("Challenges", f"★ {earned.stars} of {MOST_STARS * len(stops)}")
    for number, trail in enumerate(earned.trails):
        land, cartridge = _land(number, len(earned.trails)), trail[0].cartridge
        shade, ground = OWN[2 * number % len(OWN) :][:2]
        _paint_land(land, shade, ground)
        road = [each for each in stops if each.challenge.cartridge.game == cartridge.game]
        _paint_road(land, road, shade)
        _paint_sign(land, trail[0], shade, earned.progress.total(trail), MOST_STARS * len(trail))
        for stop in road:
            _paint_chip(stop, shade)


def _paint_land(land: Box, shade: int, ground: int) -> None:
    land.fill(ground, corner=3)
    for row, y in enumerate(range(land.y + 1, land.bottom - 10, 21)):
        for column, x in enumerate(range(land.x + _SIGN_WIDTH + row % 2 * 14, land.right - 8, 28)):
            SMALL.draw(x, y, "♠♦♣♥"[(row + column) % 4], shade)


def _paint_road(land: Box, road: Sequence[Stop], shade: int) -> None:
    """Its stones are gold as far as the road is open."""
    first = road[0]
    for start, end in pairwise([first._replace(x=land.x + _SIGN_WIDTH - 8), *road]):
        steps = round(hypot(end.x - start.x, end.y - start.y) / 2)
        bulge = 30 if start.x == end.x else 0
        steps += bulge // 2
        shares = (step / steps for step in range(steps + 1))
        points = [
            (
                start.x + (end.x - start.x) * share + bulge * sin(share * tau / 2),
                start.y + (end.y - start.y) * (1 - cos(share * tau / 2)) / 2,
            )
            for share in shares
        ]
        for x, y in points:
            video.circ(x, y, 5, shade)
        for x, y in points[::4]:
            video.rect(x - 1, y - 1, 3, 3, GOLD if end.is_open else SLATE)


def _paint_sign(land: Box, first: Challenge, shade: int, stars: int, most: int) -> None:
    sign = Box(land.x + 3, land.y + 3, _SIGN_WIDTH - 8, land.height - 6)
    sign.fill(GOLD, corner=3)
    sign.inset(1).fill(shade, corner=2)
    middle = sign.centre[0]
    with video.clipped(sign.x + 1, sign.y + 1, sign.width - 2, 52):
        if first.cartridge.game == "cpoker":
            video.sprite("cpoker.shark.idle", middle - 56, sign.y - 12)
        elif first.cartridge.game == "poker-mania":
            for place, symbol in ((-1, "cherries"), (1, "bell"), (0, "seven")):
                video.sprite(f"poker-mania.{symbol}.large", middle - 29 + 27 * place, sign.y - 1)
        else:
            for place, card in enumerate(_FAN):
                draw_card(card, sign.x + 4 + 11 * place, sign.y + 5 + 2 * abs(place - 2))
    video.rect(sign.x, sign.y + 53, sign.width, 1, GOLD)
    BOLD.draw(middle, sign.y + 56, first.cartridge.title, WHITE, "centre", shadow=BLACK)
    TEXT.draw(middle, sign.y + 72, f"★ {stars} of {most}", GOLD, "centre", shadow=BLACK)


def _paint_chip(stop: Stop, shade: int) -> None:
    """Waiting is red, starred is blue, and three stars are gold."""
    x, y = stop.x, stop.y
    face, spots, ink = (BLUE, WHITE, WHITE) if stop.stars else (RED, WHITE, WHITE)
    if stop.stars == MOST_STARS:
        face, spots, ink = GOLD, BROWN, BLACK
    elif not stop.is_open:
        face, spots, ink = SLATE, shade, SILVER
    video.circ(x, y + 2, RADIUS + 1, BLACK)
    video.circ(x, y, RADIUS + 1, BLACK)
    video.circ(x, y, RADIUS, face)
    for spot in range(8):
        angle = tau * (spot + 0.5) / 8
        video.rect(round(x + 10 * cos(angle)) - 1, round(y + 10 * sin(angle)) - 1, 3, 3, spots)
    BOLD.draw(x + 1, y - 7, str(stop.number), ink, "centre")
    for star in range(MOST_STARS * stop.is_open):
        name = "star.small" if star < stop.stars else "star.small.empty"
        video.sprite(name, x - 17 + 11 * star, y + 12 + 2 * (star == 1))


def draw_marker(stop: Stop, frame: int) -> None:
    for radius, colour in ((14, WHITE), (15, SHIMMER[0]), (16, SHIMMER[0]), (17, BLACK)):
        video.circb(stop.x, stop.y, radius, colour)
    bob = 0 if is_calm() else frame // 20 % 2
    BOLD.draw(stop.x - 28 + bob, stop.y - 7, "▶", WHITE, outline=BLACK)


def paint_details(stop: Stop) -> None:
    challenge, box = stop.challenge, DETAILS
    box.fill(BLACK)
    marks = Box(box.right - 150, box.y + 3, 148, box.height - 6)
    ink = GOLD if stop.is_open else SILVER
    LARGE.draw(box.x + 8, box.y + 2, f"{stop.number}. {challenge.title}", ink, shadow=BROWN)
    TEXT.paragraph(box.x + 8, box.y + 31, challenge.goal, WHITE, marks.x - box.x - 14)
    look.draw_panel(marks)
    for row, words in enumerate(mark_words(challenge)):
        y, won = marks.y + 6 + 17 * row, row < stop.stars
        for star in range(row + 1):
            video.sprite("star.small" if won else "star.small.empty", marks.x + 6 + 11 * star, y)
        TEXT.draw(marks.x + 46, y - 1, words, GOLD if won else SILVER)
