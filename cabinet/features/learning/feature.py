"""What learning adds to the cabinet."""

from collections.abc import Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.features.learning.drills import start_drills
from cabinet.features.learning.review import ReviewPage
from cabinet.shell.feature import Feature, FinishedGame
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item


class Learning(Feature):
    def ways_to_play(self, cartridge: Cartridge) -> Sequence[Item]:
        about = "Ten quick positions, from your own mistakes."
        drills = Item(
            "Drills", partial(start_drills, self.services, cartridge), about, icon=Icon.BOLT
        )
        return [drills] * cartridge.rated

    def review_items(self, finished: FinishedGame) -> Sequence[Item]:
        services, (game, result, review, _) = self.services, finished

        def show() -> None:
            services.navigator.open(ReviewPage(services, game, result, review))

        about = "The whole game as a graph: your mistakes, and why, and your luck."
        return [Item("Review", show, about, icon=Icon.OWL)] * game.cartridge.rated


FEATURE = Learning
