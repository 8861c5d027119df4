"""The picture of the map: a land for each game, with a road of poker chips up to its landmark."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import cos, hypot, sin, tau
from typing import NamedTuple

from cabinet.core.challenges import MOST_STARS, Challenge
from cabinet.features.challenges.earned import Earned
from cabinet.features.challenges.goal import mark_words
from cabinet.features.challenges.rewards import REWARDS
from cabinet.hardware import video
from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    BROWN,
    GOLD,
    OWN,
    RED,
    SILVER,
    SKIN,
    SLATE,
    WHITE,
)
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.motion import is_calm

# A shade and a ground for each land.
OWN_RGB = (0x04484C, 0x087074, 0x083820, 0x106638, 0x2C1448, 0x50247C)
RADIUS = 12
DETAILS = Box(look.BODY.x, 358, look.BODY.width, 65)
_LANDS = Box(look.BODY.x + 1, look.BODY.y + 1, look.BODY.width, 294)
_VIEW_HEIGHT, _PLATE_HEIGHT = 80, 18
_ACROSS, _STEP, _RISE, _BEND = 4, 42, 47, 22


class Stop(NamedTuple):
    challenge: Challenge
    number: int
    x: int
    y: int
    stars: int
    is_open: bool

    @property
    def box(self) -> Box:
        return Box(self.x - _STEP // 2, self.y - 18, _STEP, _RISE)


def _land(number: int, count: int) -> Box:
    width = _LANDS.width // count
    return Box(_LANDS.x + number * width, _LANDS.y, width - 2, _LANDS.height)


def stops_of(earned: Earned) -> list[Stop]:
    """Each road winds up from the foot of its land."""
    stops, progress = [], earned.progress
    for number, trail in enumerate(earned.trails):
        land, open_ids = _land(number, len(earned.trails)), progress.open_ids(trail)
        for place, challenge in enumerate(trail):
            row, along = divmod(place, _ACROSS)
            column = _ACROSS - 1 - along if row % 2 else along
            x = land.centre[0] + (2 * column - _ACROSS + 1) * _STEP // 2
            y = land.bottom - 28 - row * _RISE - 2 * along
            stars = progress.stars(challenge)
            stops.append(Stop(challenge, place + 1, x, y, stars, challenge.id in open_ids))
    return stops


def paint_map(earned: Earned, stops: Sequence[Stop]) -> None:
    look.draw_page("Challenges", f"★ {earned.stars} of {MOST_STARS * len(stops)}")
    if ahead := [each for each in REWARDS if each.stars > earned.stars]:
        reward = min(ahead, key=lambda each: each.stars)
        words = f"A new {reward.kind} at {reward.price}"
        TEXT.draw(look.BODY.centre[0] + 44, 33, words, WHITE, "centre", shadow=BLACK)
    for number, trail in enumerate(earned.trails):
        land, cartridge = _land(number, len(earned.trails)), trail[0].cartridge
        shade, ground = OWN[2 * number % len(OWN) :][:2]
        road = [each for each in stops if each.challenge.cartridge.game == cartridge.game]
        with video.clipped(*land):
            _paint_ground(land, shade, ground)
            _paint_road(land, road, shade)
            video.sprite(f"land.{cartridge.game}", land.x + 1, land.y + 1)
        land.frame(GOLD)
        stars = f"★ {earned.progress.total(trail)}/{MOST_STARS * len(trail)}"
        _paint_plate(land, cartridge.title, stars)
        for stop in road:
            _paint_chip(stop, shade)


def _paint_ground(land: Box, shade: int, ground: int) -> None:
    land.fill(ground)
    with video.dithered(0.125):
        land.fill(shade)


def _paint_road(land: Box, road: Sequence[Stop], shade: int) -> None:
    """It is paved as far as it is open, and a faint track after that."""
    way_in = road[0]._replace(x=land.x - 8, y=road[0].y + 8)
    way_out = road[-1]._replace(y=land.y + _VIEW_HEIGHT, is_open=road[-1].stars > 0)
    furthest = max(each.number for each in road if each.is_open)
    legs = []
    for start, end in pairwise([way_in, *road, way_out]):
        bend = _BEND * (start.x == end.x) * (1 if start.x > land.centre[0] else -1)
        steps = round(hypot(end.x - start.x, end.y - start.y) + abs(bend)) // 3
        shares = (step / steps for step in range(steps + 1))
        points = [
            (
                start.x + (end.x - start.x) * share + bend * sin(share * tau / 2),
                start.y + (end.y - start.y) * (1 - cos(share * tau / 2)) / 2,
            )
            for share in shares
        ]
        legs.append((points, end.is_open if end is way_out else end.number <= furthest))
    for radius, paved, faint in ((6, BROWN, shade), (4, SKIN, shade)):
        for points, is_open in legs:
            for x, y in points:
                video.circ(x, y, radius, paved if is_open else faint)
    for points, is_open in legs:
        for x, y in points[::2]:
            video.rect(x - 1, y - 1, 2, 2, BROWN if is_open else SLATE)


def _paint_plate(land: Box, title: str, stars: str) -> None:
    plate = Box(land.x, land.y + _VIEW_HEIGHT, land.width, _PLATE_HEIGHT + 1)
    plate.fill(GOLD)
    plate.inset(1).fill(BLACK)
    BOLD.draw(plate.x + 7, plate.y + 2, title, WHITE)
    TEXT.draw(plate.right - 6, plate.y + 2, stars, GOLD, "right")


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
    """Four corners, which close in and draw back."""
    reach = RADIUS + 6 + (0 if is_calm() else frame // 20 % 2)
    for grown, colour in ((1, BLACK), (0, WHITE)):
        for right, down in product((0, 1), repeat=2):
            x, y = stop.x - reach + right * (2 * reach - 2), stop.y - reach + down * (2 * reach + 6)
            Box(x - 6 * right, y, 9, 3).inset(-grown).fill(colour)
            Box(x, y - 6 * down, 3, 9).inset(-grown).fill(colour)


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
