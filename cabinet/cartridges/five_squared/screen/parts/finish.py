"""How a win is shown: a plaque or a sunburst for a hand, and a bar for the final score."""

from typing import NamedTuple

from cabinet.cards.grid import LINE_NAMES, LINES, SIDE
from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.screen.layout import (
    CELL_BOXES,
    FELT,
    GLOW,
    MAGENTA,
    NAVY,
    ORANGE,
)
from cabinet.cartridges.five_squared.screen.parts.gains import Gain
from cabinet.cartridges.five_squared.screen.parts.panels import raised, sunken, window
from cabinet.core.wording import counted
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, GREEN, RED, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box
from cabinet.ui.ornaments import draw_sunburst

_RAYS, _RAY_LENGTH = 24, 270
# The sky, the rays and the banner.
_GREAT_HANDS = {
    Hand.ROYAL_FLUSH: (MAGENTA, RED, "five-squared.royal-flush"),
    Hand.STRAIGHT_FLUSH: (NAVY, BLUE, "five-squared.straight-flush"),
}
_BULBS = 15
_FRAMES_PER_TURN = 900
BOARD = Box(FELT.x + 12, FELT.centre[1] - 76, FELT.width - 24, 152)
_BAR = Box(BOARD.x + 12, BOARD.y + 80, BOARD.width - 24, 20)


def plaque_box(line: int) -> Box:
    """Next to the line, on the side that has more room, so that it hides none of its cards."""
    x, y = CELL_BOXES[LINES[line][SIDE // 2]].centre
    side = 1 if line % SIDE <= SIDE // 2 else -1
    x, y = (x, y + side * 76 - 6) if line < SIDE else (x + side * 92, y)
    return Box(x - 57, y - 26, 114, 52)


def plaque_covers(line: int, cell: int) -> bool:
    (x, y), (cell_x, cell_y) = plaque_box(line).centre, CELL_BOXES[cell].centre
    return abs(x - cell_x) < 88 and abs(y - cell_y) < 82


def draw_plaque(gain: Gain, flips: int) -> None:
    box = plaque_box(gain.line)
    box.moved(3, 3).fill(BLACK)
    raised(box)
    box.inset(3).fill(RED if gain.hand >= Hand.STRAIGHT else NAVY)
    x = box.centre[0]
    BOLD.draw(x, box.y + 5, gain.hand.words.capitalize(), WHITE, "centre", shadow=BLACK)
    LARGE.draw(x, box.y + 21, f"+{gain.points}", GLOW, "centre", shadow=BLACK)
    if flips:
        strip = Box(box.x + 8, box.bottom - 4, box.width - 16, 18)
        raised(strip, MAGENTA)
        BOLD.draw(x, strip.y + 1, f"{counted(flips, 'flip')} earned", WHITE, "centre")


def draw_great_hand(gain: Gain, frame: int) -> None:
    sky, ray, banner = _GREAT_HANDS[gain.hand]
    x, y = FELT.centre
    FELT.fill(sky)
    draw_sunburst(FELT, (x, y), (ray, None), _RAYS, frame / _FRAMES_PER_TURN, _RAY_LENGTH)
    video.sprite(banner, x - video.sprite_size(banner)[0] // 2, FELT.y + 8)
    plate = Box(x - 80, y + 72, 160, 68)
    plate.fill(GOLD, corner=4)
    plate.inset(2).fill(BLACK, corner=3)
    for place in range(_BULBS):
        colour = GLOW if (place + frame // 12) % 3 == 0 else BROWN
        for top in (plate.y + 5, plate.bottom - 9):
            video.rect(plate.x + 8 + place * 10, top, 4, 4, colour)
    LARGE.draw(x, plate.y + 13, f"+{gain.points}", GLOW, "centre", shadow=ray)
    BOLD.draw(x, plate.y + 40, f"in {LINE_NAMES[gain.line]}", WHITE, "centre")


class Finish(NamedTuple):
    score: int
    best: int | None
    coach: int | None
    # How far along the bar the score has come.
    reached: int = 0

    @property
    def passed(self) -> int:
        """How many of the two scores it has passed so far."""
        return sum(each is not None and self.reached > each for each in (self.best, self.coach))

    @property
    def words(self) -> str:
        score, best, coach = self.score, self.best, self.coach
        beat_coach = coach is not None and score > coach
        if best is not None and score > best:
            return "A new best, and you beat the coach!" if beat_coach else "A new best!"
        if beat_coach:
            return "You beat the coach!"
        if score in (best, coach):
            return "The same as your best" if score == best else "The same as the coach"
        if best is not None and (coach is None or best < coach):
            return f"{best - score} below your best"
        return "" if coach is None else f"{coach - score} below the coach"


def draw_finish(finish: Finish) -> None:
    BOARD.moved(3, 3).fill(BLACK)
    window(BOARD, "Final Score", MAGENTA if finish.passed else NAVY)
    middle = BOARD.centre[0]
    LARGE.draw(middle, BOARD.y + 20, str(finish.score), NAVY, "centre")
    if finish.reached == finish.score:
        BOLD.draw(middle, BOARD.bottom - 24, finish.words, NAVY, "centre")
    longest = max(finish.score, finish.best or 0, finish.coach or 0, 1) * 1.08
    sunken(_BAR, BLACK)
    inside = _BAR.inset(2)
    filled = inside._replace(width=round(inside.width * finish.reached / longest))
    filled.fill(GLOW if finish.passed else ORANGE)
    flags = ("Your best", finish.best, _BAR.y - 22), ("The coach", finish.coach, _BAR.bottom + 6)
    for title, points, top in flags:
        if points is not None:
            x, passed = inside.x + round(inside.width * points / longest), finish.reached > points
            video.rect(x - 1, min(top + 16, _BAR.y), 2, _BAR.height + 6, GREEN if passed else WHITE)
            words = f"✓ {title} {points}" if passed else f"{title} {points}"
            width = BOLD.width(words) + 8
            flag = Box(min(max(x - width // 2, _BAR.x), _BAR.right - width), top, width, 16)
            flag.fill(GREEN if passed else NAVY)
            BOLD.draw(flag.x + 4, flag.y + 1, words, WHITE)
