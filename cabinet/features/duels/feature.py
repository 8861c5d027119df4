"""What duels add to the cabinet."""

from collections.abc import Sequence
from functools import partial

from cabinet.features.duels.duel import Duel
from cabinet.features.duels.mode import DailyDuelMode, DuelMode
from cabinet.features.duels.sending import export_game, send_duel, share_deal
from cabinet.shell.feature import Feature, FinishedGame
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item


class Duels(Feature):
    modes = (DailyDuelMode, DuelMode)

    def share_items(self, finished: FinishedGame) -> Sequence[Item]:
        services, game, result = self.services, finished.game, finished.result
        if not game.over or game.is_shared or result.standing.challenge:
            return ()
        if not game.cartridge.rated:
            about = "Your result, and the same puzzle for a friend. It spoils nothing."
            return [Item("Share the puzzle", partial(share_deal, services, game, result), about)]
        about = "A friend plays the same cards, against your score."
        return [
            Item(
                "Send as a duel",
                partial(send_duel, services, game, result),
                about,
                icon=Icon.LETTER,
            )
        ]

    def more_items(self, finished: FinishedGame) -> Sequence[Item]:
        duel = Duel.of(finished.game.record(), finished.result)
        export = partial(export_game, self.services, duel, finished.result)
        about = "Write a small file that any cabinet can replay."
        return self.services.unless_locked(Item("Export the record", export, about, icon=Icon.DISK))


FEATURE = Duels
