"""Pictures of a review: the rating on its scale of grades, and the game as a graph."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import pairwise

from cabinet.core.coach import Grade
from cabinet.core.review import Review
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, GREEN, RED, SILVER, SLATE, WHITE
from cabinet.hardware.text import SMALL, TEXT
from cabinet.ui import look
from cabinet.ui.box import Box

# A mark needs this many pixels of the graph's width, or a long game would be all marks.
_ROOM_FOR_A_MARK = 45
# A break is lucky or unlucky if it moves the line by this share of the graph's height.
_BREAK = 0.12


class Chart:
    """A run of numbers as a line across a box."""

    def __init__(self, box: Box, values: Sequence[float], also: Sequence[float] = ()) -> None:
        """Its scale takes in the values, and those of `also`."""
        self.box, self.values = box, values
        self.lowest, self.highest = min(*values, *also, values[0]), max(*values, *also, values[0])

    def y_of(self, value: float) -> int:
        span = self.highest - self.lowest
        share = (value - self.lowest) / span if span else 0.5 * (self.lowest > 0)
        return self.box.bottom - round(share * self.box.height)

    def place(self, index: int) -> tuple[int, int]:
        steps = len(self.values) - 1
        across = index * self.box.width // steps if steps else self.box.width // 2
        return self.box.x + across, self.y_of(self.values[index])

    def index_at(self, x: int) -> int:
        steps = len(self.values) - 1
        return max(0, min(round((x - self.box.x) * steps / self.box.width), steps))

    def draw_line(self, colour: int) -> None:
        for start, end in pairwise(self._corners()):
            video.line(*start, *end, colour)

    def draw_area(self, colour: int) -> None:
        floor = self.box.bottom + 6
        with video.dithered(0.5):
            for (left, start), (right, end) in pairwise(self._corners()):
                video.tri(left, start, right, end, left, floor, colour)
                video.tri(right, end, right, floor, left, floor, colour)

    def draw_level(self, value: float, colour: int) -> None:
        for x in range(self.box.x, self.box.right, 6):
            video.rect(x, self.y_of(value), 3, 1, colour)

    def _corners(self) -> list[tuple[int, int]]:
        """No more than one to every other column."""
        last = len(self.values) - 1
        return list(map(self.place, [*range(0, last, 1 + 2 * last // self.box.width), last]))


def draw_rating_gauge(box: Box, grades: Sequence[Grade], rating: float | None) -> None:
    """Each grade has an equal part of it, with its name beneath."""
    width = box.width // len(grades)
    ceilings = [100, *(grade.least_rating for grade in grades)]
    for place, (grade, ceiling) in enumerate(zip(grades, ceilings, strict=False)):
        part = Box(box.right - (place + 1) * width, box.y, width - 2, box.height)
        look.draw_panel(part)
        reached = -1 if rating is None else round(rating) - grade.least_rating
        span = max(1, ceiling - grade.least_rating)
        if reached >= 0:
            inside = part.inset(2)
            inside._replace(width=max(3, inside.width * min(reached, span) // span)).fill(GOLD)
        own = reached >= 0 and (place == 0 or reached < span)
        SMALL.draw(
            part.centre[0], part.bottom + 2, grade.name.upper(), WHITE if own else SLATE, "centre"
        )


def game_chart(box: Box, review: Review) -> Chart:
    heights = [*(point.height for point in review.points), review.last_height]
    return Chart(box.inset(9), heights, [] if review.par is None else [review.par])


def marked_points(box: Box, review: Review) -> tuple[list[int], list[int]]:
    """Which of the review's points are its mistakes, and which its great strokes of luck."""
    most, chart = box.width // _ROOM_FOR_A_MARK, game_chart(box, review)
    costly = {each.position for each in review.costly[:most]}
    mistakes = [index for index, point in enumerate(review.points) if point.position in costly]
    swings = {index: abs(review.luck_at(index)) for index in range(len(review.points))}
    least = _BREAK * (chart.highest - chart.lowest) if review.par is not None else 0
    breaks = nlargest(most // 2, swings, key=swings.__getitem__)
    return mistakes, [index for index in breaks if swings[index] > least]


def draw_game_graph(box: Box, review: Review) -> None:
    look.draw_panel(box)
    chart = game_chart(box, review)
    chart.draw_area(BLUE)
    if review.par is not None:
        chart.draw_level(review.par, SILVER)
    chart.draw_line(WHITE)
    if review.points and chart.lowest == chart.highest == 0:
        TEXT.draw(box.centre[0], box.centre[1] - 12, "Nothing was scored.", SILVER, "centre")
    mistakes, breaks = marked_points(box, review)
    for index in breaks:
        draw_luck_mark(*chart.place(index + 1), review.luck_at(index) > 0)
    for index in mistakes:
        draw_mistake_mark(*chart.place(index))


def draw_mistake_mark(x: int, y: int) -> None:
    video.circ(x, y, 6, BLACK)
    video.circ(x, y, 5, RED)
    for lean in (-2, 2):
        video.line(x - 2, y - lean, x + 2, y + lean, WHITE)


def draw_luck_mark(x: int, y: int, good: bool) -> None:
    up = 1 if good else -1
    video.tri(x, y - 8 * up, x - 8, y + 5 * up, x + 8, y + 5 * up, BLACK)
    video.tri(x, y - 6 * up, x - 6, y + 4 * up, x + 6, y + 4 * up, GREEN if good else GOLD)
