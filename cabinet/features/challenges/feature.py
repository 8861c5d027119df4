"""What the challenges add to the cabinet."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.cartridges import load
from cabinet.core.cartridge import Cartridge
from cabinet.core.thought import Thought
from cabinet.features.challenges.map import open_map
from cabinet.features.challenges.mode import ChallengeMode
from cabinet.features.challenges.rewards import REWARDS
from cabinet.features.challenges.starting import teach
from cabinet.features.today.days import medal_of, reading_days
from cabinet.shell.feature import Feature
from cabinet.store.result import Result
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item


class Challenges(Feature):
    modes = (ChallengeMode,)

    def main_menu(self) -> Sequence[Item]:
        about = "Set pieces to solve, for stars."
        return [Item("Challenges", partial(open_map, self.services, None), about, icon=Icon.STAR)]

    def lessons(self, cartridge: Cartridge) -> Callable[[], None] | None:
        return partial(teach, self.services, cartridge) if cartridge.has_challenges else None

    def on_judged(self, result: Result) -> None:
        if result.standing.daily and medal_of(load(result.game), result):
            self.services.chores["rewards"] = self._announcing_rewards()

    def _announcing_rewards(self) -> Thought[None]:
        services = self.services
        medals = len((yield from reading_days(services.store, services.player)).medals())
        for reward in (each for each in REWARDS if each.medals == medals):
            services.tell(
                f"That medal unlocks a {reward.kind}: {reward.title}."
                " It is on the shelf, under Challenges."
            )


FEATURE = Challenges
