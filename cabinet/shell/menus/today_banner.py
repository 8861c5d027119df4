"""The main menu's first row: today's date, a place for each of its medals, and the streak."""

from typing import NamedTuple

from cabinet.cartridges import GAMES, load
from cabinet.core.thought import Thought
from cabinet.core.today import Medal, medal_of
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, GOLD, RED, SHIMMER, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.services import Services
from cabinet.shell.today.days import moment_now, reading_days
from cabinet.shell.today.medals import draw_small_medal
from cabinet.ui.box import Box
from cabinet.ui.icons import Icon


class TodayBanner(NamedTuple):
    # For each game that has been played today, its medal if it won one.
    medals: tuple[tuple[str, Medal | None], ...] = ()
    streak: int = 0

    @property
    def words(self) -> str:
        waiting = len(GAMES) - len(self.medals)
        if not self.medals:
            return "Three games that are the same for everyone today."
        return f"{waiting} of today's games to go." if waiting else "Today is done. Share it!"

    def paint(self, box: Box, picked: bool) -> None:
        box.fill(SHIMMER[0] if picked else BROWN, corner=3)
        box.inset(2 if picked else 1).fill(RED, corner=2)
        if picked:
            BOLD.draw(box.x - 9, box.centre[1] - 7, "▶", GOLD)
        video.sprite(Icon.CALENDAR.value, box.x + 8, box.y + 7)
        LARGE.draw(box.x + 27, box.y + 1, "Today", WHITE, shadow=BLACK)
        if self.streak > 1:
            words = BOLD.shorten(f"{self.streak} days", 76)
            BOLD.draw(box.right - 68, box.y + 7, words, GOLD, "right", shadow=BLACK)
        played = dict(self.medals)
        for place, game in enumerate(GAMES):
            x, y = box.right - 4 - 19 * (len(GAMES) - place), box.y + 7
            video.circ(x + 6, y + 6, 8, BLACK)
            if medal := played.get(game):
                draw_small_medal(medal, x, y)
            elif game in played:
                TEXT.draw(x + 7, y - 1, "✓", SILVER, "centre")


def reading_banner(services: Services) -> Thought[TodayBanner]:
    days, now = (yield from reading_days(services)), moment_now(services)
    entries = days.on(now.local.date()).items()
    medals = tuple((game, medal_of(load(game).coach, entry.result)) for game, entry in entries)
    return TodayBanner(medals, days.streaks(now)[0])
