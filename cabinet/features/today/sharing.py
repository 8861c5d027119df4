"""A day's medals as a few lines to send. The fonts have no emoji, so those are drawn."""

from datetime import date

from cabinet.features.today.days import Days, Medal, moment_now, share_text
from cabinet.features.today.picture import draw_small_medal
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, GREEN, RED, WHITE
from cabinet.hardware.text import SMALL, TEXT
from cabinet.shell.dialogs.sharing import SharingWindow
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box

_SQUARES = {"🟩": (GREEN, ""), "🟨": (GOLD, "-"), "🟥": (RED, "x")}
_MEDALS = dict(zip("🥇🥈🥉", Medal, strict=True))
_FIRE = "🔥"
_LINE = 17


def share_day(services: Services, days: Days, day: date) -> None:
    streak = days.streaks(moment_now(services.store))[0] * (day == services.today)
    services.navigator.open(DayShare(services, share_text(day, days.on(day).values(), streak)))


class DayShare(SharingWindow):
    def draw(self) -> None:
        lines = self.text.splitlines()
        box = look.window_box(340, len(lines) * _LINE + 20, layout.now())
        look.draw_window(box, "Share your day")
        for row, line in enumerate(lines):
            x, y = box.x + 24, box.y + look.TITLE_HEIGHT + 8 + row * _LINE
            if line[0] in _SQUARES:
                for place, square in enumerate(line):
                    colour, mark = _SQUARES[square]
                    Box(x + place * _LINE, y, _LINE - 2, _LINE - 2).fill(colour, corner=1)
                    SMALL.draw(x + place * _LINE + 8, y + 2, mark, BLACK, "centre")
                continue
            if line[0] in _MEDALS:
                draw_small_medal(_MEDALS[line[0]], x, y + 1)
            elif line[0] == _FIRE:
                _draw_flame(x + 6, y + 9)
            TEXT.draw(
                x if line[0].isascii() else x + 14,
                y,
                line if line[0].isascii() else line[1:],
                WHITE,
            )


def _draw_flame(x: int, y: int) -> None:
    for colour, radius in ((RED, 5), (GOLD, 2)):
        middle = y + 5 - radius
        video.circ(x, middle, radius, colour)
        video.tri(
            x - radius, middle - 1, x + radius, middle - 1, x + 1, middle - 2 * radius, colour
        )
