"""What Today adds to the cabinet."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.features.today.banner import TodayBanner
from cabinet.features.today.days import reading_days
from cabinet.features.today.mode import DailyMode
from cabinet.features.today.sharing import share_day
from cabinet.features.today.starting import is_spent, play_daily
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.feature import Banner, Feature, FinishedGame
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item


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
        standing = finished.result.standing
        if not (standing.daily and standing.is_first_try and finished.game.cartridge.rated):
            return ()
        services, day = self.services, date.fromisoformat(standing.daily.day)
        reading = partial(reading_days, services.store, finished.result.player)

        def share() -> None:
            when_ready(services, reading(), lambda days: share_day(services, days, day))

        return [
            Item(
                "Share your day",
                share,
                "Your medals and ratings. It shows no card.",
                icon=Icon.CALENDAR,
            )
        ]


FEATURE = Today
