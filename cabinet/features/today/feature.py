"""What Today adds to the cabinet: the menu's first row, and the daily game with its medal."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from cabinet.cartridges import GAMES
from cabinet.core.cartridge import Cartridge
from cabinet.core.coach import Medal
from cabinet.core.thought import Thought
from cabinet.features.today.days import medal_of, moment_now, reading_days, todays_games
from cabinet.features.today.picture import draw_medal, draw_small_medal
from cabinet.features.today.sharing import share_day
from cabinet.features.today.today import is_spent, open_today, play_daily
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, GOLD, RED, SHIMMER, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import when_ready
from cabinet.shell.feature import Banner, Feature, FinishedGame
from cabinet.shell.play.mode import Prize
from cabinet.shell.play.modes import UsualMode
from cabinet.shell.services import Services
from cabinet.store.journal import Journal
from cabinet.store.result import Result
from cabinet.ui.box import Box
from cabinet.ui.menu import Icon, Item


class DailyMode(UsualMode):
    """Its result has a medal, and leads on to the day's next game."""

    help_costs_a_medal = True

    @property
    def fits(self) -> bool:
        return self.standing.daily is not None

    @property
    def day(self) -> date:
        assert self.standing.daily
        return date.fromisoformat(self.standing.daily.day)

    @property
    def title(self) -> str:
        return f"{'Week' if self.cartridge.weekly else 'Daily deal'} of {self.day}"

    def help_cost(self, journal: Journal) -> str:
        if not journal.standing_now.may_rank:
            return ""
        return " and ".join(filter(None, ("this game's medal", super().help_cost(journal))))

    @property
    def coach_plays(self) -> bool:
        return self.cartridge.rated

    def next_item(self, journal: Journal) -> Item:
        services = self.services
        day = services.today if self.cartridge.weekly else min(self.day, services.today)
        for cartridge in todays_games():
            if not (cartridge.weekly or is_spent(services, cartridge, day)):
                go_on = partial(play_daily, services, cartridge, day)
                return Item(
                    f"Next: {cartridge.title}",
                    go_on,
                    "The day's next game. Your first try counts.",
                    icon=Icon.PLAY,
                )
        back = partial(open_today, services, day)
        return Item("Back to Today", back, "Your medals and your streak.", icon=Icon.CALENDAR)

    def prize(self, result: Result) -> Prize:
        cartridge = self.cartridge
        if not result.standing.is_first_try or (cartridge.rated and not result.review):
            return Prize()
        medal = medal_of(cartridge, result)
        words = f"A {medal.value} medal!" if medal else "No medal."
        if (
            result.review
            and medal is not Medal.GOLD
            and not (result.standing.helps or cartridge.medal)
        ):
            marks = cartridge.coach.medal_marks(result.review.coach)
            above = (list(Medal).index(medal) if medal else len(marks)) - 1
            words += f" {list(Medal)[above].capitalize()} is from {marks[above]}."
        return Prize(words, (lambda x, y: draw_medal(medal, x - 36, y + 42)) if medal else None)


class TodayBanner(NamedTuple):
    """The main menu's first row: a place for each of today's medals, and the streak."""

    services: Services
    # For each game that has been played today, its medal if it won one.
    medals: tuple[tuple[str, Medal | None], ...] = ()
    streak: int = 0

    @property
    def item(self) -> Item:
        waiting = len(GAMES) - len(self.medals)
        about = f"{waiting} of today's games to go." if waiting else "Today is done. Share it!"
        about = about if self.medals else "Games that are the same for everyone today."
        return Item("Today", partial(open_today, self.services), about)

    def read_again(self) -> Thought["TodayBanner"]:
        services, now = self.services, moment_now(self.services.store)
        days = yield from reading_days(services.store, services.player)
        medals = tuple((game, entry.medal) for game, entry in days.on(now.local.date()).items())
        return TodayBanner(services, medals, days.streaks(now)[0])

    def paint(self, box: Box, picked: bool) -> None:
        box.fill(SHIMMER[0] if picked else BROWN, corner=3)
        box.inset(2 if picked else 1).fill(RED, corner=2)
        if picked:
            BOLD.draw(box.x - 9, box.centre[1] - 7, "▶", GOLD)
        box = box.moved(0, (box.height - 28) // 2)
        video.sprite(Icon.CALENDAR.value, box.x + 8, box.y + 7)
        LARGE.draw(box.x + 27, box.y + 1, "Today", WHITE, shadow=BLACK)
        left = box.right - 4 - 17 * len(GAMES)
        if self.streak > 1:
            words = TEXT.shorten(f"{self.streak} days", left - box.x - 100)
            TEXT.draw(left - 5, box.y + 7, words, GOLD, "right", shadow=BLACK)
        played = dict(self.medals)
        for place, cartridge in enumerate(todays_games()):
            x, y = left + 17 * place, box.y + 7
            video.circ(x + 6, y + 6, 7, BLACK)
            if medal := played.get(cartridge.game):
                draw_small_medal(medal, x, y)
            elif cartridge.game in played:
                TEXT.draw(x + 7, y - 1, "✓", SILVER, "centre")


class Today(Feature):
    modes = (DailyMode,)

    def banner(self) -> Banner:
        return TodayBanner(self.services)

    def game_menu(self, cartridge: Cartridge) -> Sequence[Item]:
        services = self.services
        words, when = (
            ("This week's deal", "this week") if cartridge.weekly else ("Daily deal", "today")
        )
        spent = is_spent(services, cartridge, services.today)
        about = f"The same cards for everyone {when}. Your first try counts."
        about = f"You have had your try {when}, so another is practice." if spent else about
        return [
            Item(
                words,
                partial(play_daily, services, cartridge),
                about,
                "✓" * spent,
                icon=Icon.CALENDAR,
            )
        ]

    def share_items(self, finished: FinishedGame) -> Sequence[Item]:
        services, standing = self.services, finished.result.standing
        if not (standing.daily and standing.is_first_try and finished.game.cartridge.rated):
            return ()
        share = partial(share_day, services, day=date.fromisoformat(standing.daily.day))

        def choose() -> None:
            when_ready(services, reading_days(services.store, finished.result.player), share)

        about = "Your medals and ratings. It shows no card."
        return [Item("Share your day", choose, about, icon=Icon.CALENDAR)]


FEATURE = Today
