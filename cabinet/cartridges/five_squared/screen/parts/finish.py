"""The end of a game: the score runs along a bar, towards the player's best and the coach's."""

from typing import NamedTuple

from cabinet.cartridges.five_squared.screen.layout import FELT, GLOW, MAGENTA, NAVY, ORANGE
from cabinet.cartridges.five_squared.screen.parts.widgets import sunken, window
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GREEN, WHITE
from cabinet.hardware.text import BOLD, LARGE
from cabinet.ui.box import Box

BOARD = Box(FELT.x + 12, FELT.centre[1] - 76, FELT.width - 24, 152)
_BAR = Box(BOARD.x + 12, BOARD.y + 80, BOARD.width - 24, 20)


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
