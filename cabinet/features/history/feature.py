"""What the history adds to the cabinet."""

from collections.abc import Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game, play_out
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought
from cabinet.features.history.past_games import PastGames
from cabinet.features.history.replay import ReplayViewer
from cabinet.features.history.scores import ScoresPage, draw_top_twenty
from cabinet.features.history.statistics import StatisticsPage
from cabinet.shell.dialogs.dialog import when_ready
from cabinet.shell.feature import Feature, FinishedGame, Slide
from cabinet.shell.play.finished import names_in
from cabinet.store.ranking import leaderboards
from cabinet.ui.menu import Icon, Item

_SCORES_SECONDS = 5


class History(Feature):
    def records(self, cartridge: Cartridge) -> Sequence[Item]:
        opener, items = self.services.opener, []
        if cartridge.tables:
            about = "The best games. Every one can be watched."
            items.append(Item("Top twenty", opener(ScoresPage, cartridge), about, icon=Icon.CUP))
        about = "Review, watch or export any finished game."
        items.append(Item("Past games", opener(PastGames, cartridge), about, icon=Icon.CLOCK))
        if cartridge.rated:
            page, about = (
                opener(StatisticsPage, cartridge),
                "Your rating, scores and costliest habit.",
            )
            items.append(Item("Statistics", page, about, icon=Icon.CHART))
        return items

    def more_items(self, finished: FinishedGame) -> Sequence[Item]:
        services, (game, result, _, is_new) = self.services, finished
        cartridge = game.cartridge

        def watch(own: Game) -> None:
            services.navigator.open(ReplayViewer(services, own, {Seat.PLAYER: "The coach"}))

        def watch_the_coach() -> None:
            when_ready(services, play_out(game.after(0)), watch)

        replay = services.opener(ReplayViewer, game, names_in(services, game, result))
        about = "See the game again, move by move."
        items = [Item("Watch the replay", replay, about, icon=Icon.MONITOR)]
        if services.mode_of(cartridge, result.standing).coach_plays and not game.is_shared:
            about = "The coach plays the same cards, seeing no more than you did."
            items.append(Item("Watch the coach's game", watch_the_coach, about, icon=Icon.OWL))
        if is_new and cartridge.tables:
            scores = services.opener(ScoresPage, cartridge, result)
            items.append(Item("Top twenty", scores, "See the best games.", icon=Icon.CUP))
        return items

    def slides(self, cartridge: Cartridge | None, turn: int) -> Thought[Sequence[Slide]]:
        if not (cartridge and cartridge.tables):
            return ()
        boards = leaderboards(cartridge, (yield from self.services.results.reading(cartridge.game)))
        boards = [board for board in boards if board.top] or boards
        return [
            Slide(partial(draw_top_twenty, cartridge, boards[turn % len(boards)]), _SCORES_SECONDS)
        ]


FEATURE = History
