"""The map: a land for each game, with a road of challenges up to its landmark."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby, pairwise, product
from math import cos, hypot, sin, tau
from typing import NamedTuple

from cabinet.core.challenges import MOST_STARS, Challenge
from cabinet.core.wording import counted
from cabinet.features.challenges.earned import REWARDS, Earned, reading_earned
from cabinet.features.challenges.shelf import ShelfPage
from cabinet.features.challenges.starting import begin, take_up
from cabinet.features.challenges.windows import hint_item, mark_words
from cabinet.hardware import sound, video
from cabinet.hardware.actions import STEPS, Action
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
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import BACK, when_ready
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS, side_by_side, step_among
from cabinet.ui.motion import is_calm
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.status import Prompt, Status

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


def open_map(services: Services, at: Challenge | None) -> None:
    def show(earned: Earned) -> None:
        services.navigator.to_menu()
        services.navigator.open(MapPage(services, earned, at))

    when_ready(services, reading_earned(services), show)


class MapPage(Page):
    own_rgb = OWN_RGB
    tune = "title"

    def __init__(self, services: Services, earned: Earned, at: Challenge | None) -> None:
        super().__init__(services)
        self.earned, self.stops = earned, stops_of(earned)
        wanted = (each for each in self.stops if at and each.challenge.id == at.id)
        waiting = (each for each in self.stops if each.is_open and not each.stars)
        self.picked = next(wanted, next(waiting, self.stops[0]))

    def lay_out(self) -> None:
        place = self.stops.index(self.picked)
        self.stops = stops_of(self.earned)
        self.picked = self.stops[place]

    @property
    def _has_hint(self) -> bool:
        return self.earned.progress.has_hint(self.picked.challenge)

    def act(self, action: Action) -> None:
        if action in STEPS:
            boxes, here = [each.box for each in self.stops], self.stops.index(self.picked)
            self._pick(self.stops[step_among(boxes, here, *STEPS[action])])
        elif action is Action.EXTRA:
            sound.play("select")
            self.navigator.open(ShelfPage(self.services, self.earned))
        elif action is Action.COACH and self._has_hint:
            hint_item(self.services, self.picked.challenge).choose()
        elif action in CHOOSE_ACTIONS:
            sound.play("select" if self.picked.is_open else "refuse")
            if self.picked.is_open:
                challenge = self.picked.challenge
                take_up(self.services, challenge, partial(begin, self.services, challenge))

    def _pick(self, stop: Stop) -> None:
        if stop is not self.picked:
            sound.play("move")
            self.picked = stop

    def on_pointer(self, pointer: Pointer) -> None:
        """A finger's first tap shows the goal, as a mouse does in passing, and its second plays."""
        on_the_map = pointer.shifted(-shift_to(self.picked.land), 0)
        under = next((each for each in self.stops if each.box.holds(on_the_map)), None)
        for land, tab in enumerate(tabs(len(self.earned.trails))):
            if pointer.pressed and tab.holds(pointer):
                road = [each for each in self.stops if each.land == land]
                self._pick(
                    next((each for each in road if each.is_open and not each.stars), road[0])
                )
        if pointer.pressed and (under is self.picked or details_box().holds(pointer)):
            self.on_action(Action.CONFIRM)
        elif under and (pointer.moved or pointer.pressed):
            self._pick(under)

    def draw(self) -> None:
        land = layout.now().pick(0, self.picked.land)
        paint = partial(paint_map, self.earned, self.stops, land)
        self.cache.draw_as(land, layout.now().stage, paint)
        paint = partial(paint_details, self.picked)
        self.cache.draw_as(self.picked.challenge.id, details_box(), paint)
        with video.shifted(shift_to(land), 0):
            draw_marker(self.picked, self.frame)

    def panel(self) -> Panel:
        """It leaves out what is not open."""

        def offer(stop: Stop) -> Offer:
            words = f"{stop.number}. {stop.challenge.title}"
            picked, spoken = stop is self.picked, f"{words}, {counted(stop.stars, 'star')}"
            return Offer(
                words, Action.CONFIRM, partial(self._pick, stop), picked=picked, spoken=spoken
            )

        stops = (each for each in self.stops if each.is_open)
        lands = groupby(stops, lambda stop: stop.challenge.cartridge.title)
        groups = tuple(Group(title, tuple(map(offer, land))) for title, land in lands)
        challenge = self.picked.challenge
        return Panel(groups, (f"{challenge.title}: {challenge.goal}",))

    def status(self) -> Status:
        stop, shelf = self.picked, Prompt(Action.EXTRA, "Shelf")
        if not stop.is_open:
            words = "Not open yet. Each challenge that you win a star in opens another."
            return Status(words, (shelf, BACK))
        words = "Win a star here to open another."
        if stop.stars:
            words = "Your best try is the one that counts."
        elif stop.challenge.teaches:
            words = f"This one teaches {stop.challenge.cartridge.title} as you play."
        hint = (Prompt(Action.COACH, "Hint"),) * self._has_hint
        return Status(
            words,
            (*hint, shelf, Prompt(layout.now().pick(Action.CONFIRM, Action.NEXT), "Play"), BACK),
        )
