"""What the sofa adds to the cabinet. Its games are started under Friends."""

from collections.abc import Sequence

from cabinet.features.sofa.mode import SofaMode
from cabinet.features.sofa.podium import PodiumPage
from cabinet.shell.feature import Feature, FinishedGame
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item


class OnTheSofa(Feature):
    modes = (SofaMode,)

    def review_items(self, finished: FinishedGame) -> Sequence[Item]:
        services, game, result = self.services, finished.game, finished.result
        is_on_show = any(isinstance(page, PodiumPage) for page in services.navigator.pages)
        if is_on_show or not (game.is_shared or result.standing.party):
            return ()

        def show() -> None:
            services.navigator.open(PodiumPage(services, game.cartridge, result))

        return [Item("See the podium", show, "How everyone did.", icon=Icon.CUP)]


FEATURE = OnTheSofa
