"""A daily game, whose result has a medal and leads on to the day's next game."""

from datetime import date
from functools import partial

from cabinet.features.today.days import Medal, medal_of, todays_games
from cabinet.features.today.picture import draw_medal
from cabinet.features.today.today import is_spent, open_today, play_daily
from cabinet.shell.play.mode import Prize
from cabinet.shell.play.modes import UsualMode
from cabinet.store.journal import Journal
from cabinet.store.result import Result
from cabinet.ui.menu import Icon, Item


class DailyMode(UsualMode):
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
            above = list(Medal).index(medal) - 1 if medal else -1
            mark = cartridge.coach.medal_marks(result.review.coach)[above]
            words += f" {list(Medal)[above].value.capitalize()} is from {mark}."
        return Prize(words, (lambda x, y: draw_medal(medal, x - 36, y + 42)) if medal else None)
