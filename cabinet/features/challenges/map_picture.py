"""The picture of the map: a land for each game, with a road of poker chips up to its landmark."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import cos, hypot, sin, tau
from typing import NamedTuple

from cabinet.core.challenges import MOST_STARS, Challenge
from cabinet.features.challenges.earned import REWARDS, Earned
from cabinet.features.challenges.windows import mark_words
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
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.motion import is_calm
from cabinet.ui.spots import side_by_side

# A shade and a ground for each land.
OWN_RGB = (0x04484C, 0x087074, 0x083820, 0x106638, 0x2C1448, 0x50247C)
RADIUS = 12
DETAILS = Box(look.BODY.x, 358, look.BODY.width, 65)
_LANDS = Box(look.BODY.x + 1, look.BODY.y + 1, look.BODY.width, 294)
_VIEW_HEIGHT, _PLATE_HEIGHT = 80, 18
_ACROSS, _RISE, _BEND = 4, 47, 22


class Stop(NamedTuple):
    challenge: Challenge
    number: int
    # Which land it is in.
    land: int
    x: int
    y: int
    stars: int
    is_open: bool

    @property
    def box(self) -> Box:
        return Box(self.x - _step() // 2, self.y - 18, _step(), _RISE)


def _step() -> int:
    return layout.now().pick(42, 76)


def _land(number: int, count: int) -> Box:
    """Upright, each is a whole picture to the right of the last, and one at a time is shown."""
    if layout.now().upright:
        return look.body()._replace(height=_LANDS.height).moved(number * layout.now().width, 0)
    width = _LANDS.width // count
    return Box(_LANDS.x + number * width, _LANDS.y, width - 2, _LANDS.height)


def shift_to(land: int) -> int:
    return layout.now().pick(0, -land * layout.now().width)


def tabs(count: int) -> list[Box]:
    """Upright, a button for each land."""
    body = look.body()
    row = Box(body.x, body.bottom - layout.FINGER, body.width, layout.FINGER)
    return side_by_side(row, count, body.width // count - 2, gap=2) if layout.now().upright else []


def details_box() -> Box:
    x, y, width, height = look.body()
    room = min(height - _LANDS.height - layout.FINGER - 2, 116)
    return layout.now().pick(DETAILS, Box(x, y + _LANDS.height + 1, width, room))


def stops_of(earned: Earned) -> list[Stop]:
    """Each road winds up from the foot of its land."""
    stops, progress = [], earned.progress
    for number, trail in enumerate(earned.trails):
        land, open_ids = _land(number, len(earned.trails)), progress.open_ids(trail)
        for place, challenge in enumerate(trail):
            row, along = divmod(place, _ACROSS)
            column = _ACROSS - 1 - along if row % 2 else along
            x = land.centre[0] + (2 * column - _ACROSS + 1) * _step() // 2
            y = land.bottom - 28 - row * _RISE - 2 * along
            stars = progress.stars(challenge)
            stops.append(Stop(challenge, place + 1, number, x, y, stars, challenge.id in open_ids))
    return stops


def paint_map(earned: Earned, stops: Sequence[Stop], in_sight: int) -> None:
    look.draw_page("Challenges", f"★ {earned.stars} of {MOST_STARS * len(stops)}")
    ahead = [each for each in REWARDS if each.stars > earned.stars]
    if ahead and not layout.now().upright:
        reward = min(ahead, key=lambda each: each.stars)
        words = f"A new {reward.kind} at {reward.price}"
        TEXT.draw(look.BODY.centre[0] + 44, 33, words, WHITE, "centre", shadow=BLACK)
    for number, tab in enumerate(tabs(len(earned.trails))):
        tab.fill(GOLD if number == in_sight else SLATE, corner=3)
        title, ink = (
            earned.trails[number][0].cartridge.title,
            BLACK if number == in_sight else WHITE,
        )
        BOLD.draw(tab.centre[0], tab.centre[1] - 7, title, ink, "centre")
    with video.shifted(shift_to(in_sight), 0):
        _paint_lands(earned, stops, in_sight)


def _paint_lands(earned: Earned, stops: Sequence[Stop], in_sight: int) -> None:
    for number, trail in enumerate(earned.trails):
        if layout.now().upright and number != in_sight:
            continue
        land, cartridge = _land(number, len(earned.trails)), trail[0].cartridge
        shade, ground = OWN[2 * number % len(OWN) :][:2]
        road = [each for each in stops if each.challenge.cartridge.game == cartridge.game]
        with video.clipped(*land):
            _paint_ground(land, shade, ground)
            _paint_road(land, road, shade)
            view = f"land.{cartridge.game}"
            width = video.sprite_size(view)[0]
            left = layout.now().pick(land.x + 1, land.centre[0] - width // 2)
            for side in layout.now().pick((0,), (-1, 0, 1)):
                video.sprite(view, left + side * width, land.y + 1, mirrored=bool(side))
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
    challenge, box, upright = stop.challenge, details_box(), layout.now().upright
    box.fill(BLACK)
    ink = GOLD if stop.is_open else SILVER
    font, words_width = (BOLD, box.width - 12) if upright else (LARGE, box.width - 164)
    font.draw(box.x + 8, box.y + 2, f"{stop.number}. {challenge.title}", ink, shadow=BROWN)
    TEXT.paragraph(
        box.x + 8, box.y + font.height + 5 - 2 * upright, challenge.goal, WHITE, words_width
    )
    marks = Box(box.right - 150, box.y + 3, 148, box.height - 6)
    if not upright:
        look.draw_panel(marks)
    for row, words in enumerate(mark_words(challenge)):
        x, y, won = marks.x + 6, marks.y + 6 + 17 * row, row < stop.stars
        if upright:
            x, y = box.x + 8 + row * box.width // 3, box.bottom - 32
        for star in range(row + 1):
            video.sprite("star.small" if won else "star.small.empty", x + 11 * star, y)
        x, y = (x, y + 13) if upright else (x + 40, y - 1)
        TEXT.draw(x, y, words, GOLD if won else SILVER)
