"""What the challenges add to the cabinet."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.thought import Thought
from cabinet.features.challenges.earned import REWARDS, days_played, medals_won
from cabinet.features.challenges.map import open_map
from cabinet.features.challenges.mode import ChallengeMode
from cabinet.features.challenges.starting import teach
from cabinet.features.today.days import reading_days
from cabinet.shell.feature import Feature
from cabinet.store.result import Result
from cabinet.ui.menu import Icon, Item


class Challenges(Feature):
    modes = (ChallengeMode,)

    def main_menu(self) -> Sequence[Item]:
        about = "Set pieces to solve, for stars."
        return [Item("Challenges", partial(open_map, self.services, None), about, icon=Icon.STAR)]

    def lessons(self, cartridge: Cartridge) -> Callable[[], None] | None:
        return partial(teach, self.services, cartridge) if cartridge.goals else None

    def on_judged(self, result: Result) -> None:
        if result.standing.daily and result.standing.is_first_try:
            self.services.chores["rewards"] = self._announcing_rewards(result)

    def _announcing_rewards(self, result: Result) -> Thought[None]:
        services = self.services
        now = (yield from reading_days(services.store, services.player)).all()
        before = [each for each in now if each.result.file != result.file]
        for reward in REWARDS:
            if medals_won(before) < reward.medals <= medals_won(now):
                cause = "That medal unlocks"
            elif days_played(before) < reward.days <= days_played(now):
                cause = f"{reward.price} of play unlock"
            else:
                continue
            services.tell(
                f"{cause} a {reward.kind}: {reward.title}. It is on the shelf, under Challenges."
            )


FEATURE = Challenges
