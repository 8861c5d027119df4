"""A day's medals as a few lines to send. The fonts have no emoji, so those are drawn."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from typing import NamedTuple

from cabinet.core.coach import Medal
from cabinet.features.today.days import DailyGame, Days, moment_now, result_words
from cabinet.features.today.picture import draw_small_medal
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, GREEN, RED, WHITE
from cabinet.hardware.text import SMALL, TEXT
from cabinet.shell.dialogs.sharing import SharingWindow
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box

_LINE, _SQUARES_A_LINE = 17, 12
# By the digits of `Review.trail`: the emoji, and the colour and mark that stand for it.
_SQUARES = {"0": ("🟩", GREEN, ""), "1": ("🟨", GOLD, "-"), "2": ("🟥", RED, "x")}
_MEDALS = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉"}


class _Line(NamedTuple):
    """Words, which may follow an emoji, or else a row of squares."""

    words: str = ""
    emoji: str = ""
    # Draws what stands for the emoji.
    draw: Callable[[int, int], None] | None = None
    trail: str = ""

    @property
    def text(self) -> str:
        return self.emoji + self.words + "".join(_SQUARES[each][0] for each in self.trail)


def share_day(services: Services, days: Days, day: date) -> None:
    """It names no card."""
    lines = [_Line(f"Poker Cabinet, {day}")]
    for entry in days.on(day).values():
        lines += _lines_of(entry)
    if day == services.today and (streak := days.streaks(moment_now(services.store))[0]) > 1:
        lines.append(_Line(f" {streak} days running", "🔥", _draw_flame))
    services.navigator.open(DayShare(services, lines))


def _lines_of(entry: DailyGame) -> Iterator[_Line]:
    cartridge, result, medal = entry.cartridge, entry.result, entry.medal
    notes = ["late"] * entry.late + ["with help"] * bool(result.standing.helps)
    words = f" {cartridge.title}, {result_words(cartridge, result)}"
    words += f" ({', '.join(notes)})" if notes else ""
    if medal:
        yield _Line(words, _MEDALS[medal], partial(draw_small_medal, medal))
    else:
        yield _Line(words, "🃏")
    trail = "".join(filter(_SQUARES.get, result.review.trail)) if result.review else ""
    for at in range(0, len(trail), _SQUARES_A_LINE):
        yield _Line(trail=trail[at : at + _SQUARES_A_LINE])


class DayShare(SharingWindow):
    def __init__(self, services: Services, lines: list[_Line]) -> None:
        super().__init__(services, "\n".join(line.text for line in lines))
        self._lines = lines

    def draw(self) -> None:
        box = look.window_box(340, len(self._lines) * _LINE + 20)
        look.draw_window(box, "Share your day")
        for row, line in enumerate(self._lines):
            x, y = box.x + 24, box.y + look.TITLE_HEIGHT + 8 + row * _LINE
            for place, (_, colour, mark) in enumerate(map(_SQUARES.__getitem__, line.trail)):
                Box(x + place * _LINE, y, _LINE - 2, _LINE - 2).fill(colour, corner=1)
                SMALL.draw(x + place * _LINE + 8, y + 2, mark, BLACK, "centre")
            if line.draw:
                line.draw(x, y + 1)
            TEXT.draw(x + 14 if line.emoji else x, y, line.words, WHITE)


def _draw_flame(left: int, top: int) -> None:
    x, y = left + 6, top + 8
    for colour, radius in ((RED, 5), (GOLD, 2)):
        middle = y + 5 - radius
        video.circ(x, middle, radius, colour)
        video.tri(
            x - radius, middle - 1, x + radius, middle - 1, x + 1, middle - 2 * radius, colour
        )
