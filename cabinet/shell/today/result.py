"""A daily game, whose result has a medal and leads back to Today."""

from cabinet.core.results import REPEAT
from cabinet.core.rewards import REWARDS
from cabinet.core.thought import Thought
from cabinet.core.today import medal_marks, medal_of
from cabinet.shell.page import Page
from cabinet.shell.play.play import Play
from cabinet.shell.play.result import ResultWindow
from cabinet.shell.play.result_card import CARD, ResultCard
from cabinet.shell.today.days import reading_days
from cabinet.shell.today.medals import draw_medal
from cabinet.shell.today.today import open_page
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item


class DailyPlay(Play):
    def ending(self) -> Page:
        return self.result_window(DailyResult)


class DailyResult(ResultWindow):
    _counted_medals = False

    def update(self) -> None:
        super().update()
        if self.result.rating and not self._counted_medals:
            self._counted_medals = True
            if self.result.unranked != REPEAT and medal_of(self.review.coach, self.result):
                self.services.chores["medals"] = self._announce_rewards()

    def _announce_rewards(self) -> Thought[None]:
        medals = len((yield from reading_days(self.services)).medals())
        for reward in (each for each in REWARDS if each.medals == medals):
            self.services.tell(
                f"That medal unlocks a {reward.kind}: {reward.title}."
                " It is on the shelf, under Challenges."
            )

    @property
    def house_plays(self) -> bool:
        return True

    def first_item(self) -> Item:
        return Item(
            "Back to Today",
            self._back_to_today,
            "Your medals, and the day's other games.",
            icon=Icon.CALENDAR,
        )

    def _back_to_today(self) -> None:
        self.navigator.to_menu()
        open_page(self.services, str(self.result.standing.occasion["day"]))

    def card(self) -> ResultCard:
        card = super().card()
        if not self.result.rating or self.result.unranked == REPEAT:
            return card
        marks, medal = medal_marks(self.review.coach), medal_of(self.review.coach, self.result)
        words = f"A {medal.value} medal!" if medal else "No medal."
        ahead = [each for each in marks if medal is None or marks[each] > marks[medal]]
        if ahead and not self.result.standing.helps:
            words += f" {ahead[-1].value.capitalize()} is from {marks[ahead[-1]]}."
        return card._replace(standing=f"{words} {card.standing}")

    def draw(self) -> None:
        super().draw()
        medal = self.result.unranked != REPEAT and medal_of(self.review.coach, self.result)
        if medal:
            draw_medal(medal, CARD.right - 36, CARD.y + 42)
