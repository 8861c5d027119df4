"""What the history adds to the cabinet."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.rules import Seat
from cabinet.core.simulate import play_out
from cabinet.core.thought import Thought
from cabinet.features.history.past_games import PastGames
from cabinet.features.history.replay import ReplayViewer
from cabinet.features.history.scores import ScoresPage
from cabinet.features.history.scores_picture import draw_top_twenty
from cabinet.features.history.statistics import StatisticsPage
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.feature import Feature, FinishedGame, Slide
from cabinet.shell.page import Page
from cabinet.shell.play.finished import names_in
from cabinet.shell.services import Services
from cabinet.store.ranking import leaderboards
from cabinet.ui.menu import Icon, Item

_SCORES_SECONDS = 5


class History(Feature):
    def records(self, cartridge: Cartridge) -> Sequence[Item]:
        def item(
            words: str, page: Callable[[Services, Cartridge], Page], about: str, icon: Icon
        ) -> Item:
            return Item(
                words,
                lambda: self.services.navigator.open(page(self.services, cartridge)),
                about,
                icon=icon,
            )

        return [
            *[item("Top twenty", ScoresPage, "The best games. Every one can be watched.", Icon.CUP)]
            * bool(cartridge.tables),
            item("Past games", PastGames, "Review, watch or export any finished game.", Icon.CLOCK),
            *[
                item(
                    "Statistics",
                    StatisticsPage,
                    "Your rating, scores and costliest habit.",
                    Icon.CHART,
                )
            ]
            * cartridge.rated,
        ]

    def more_items(self, finished: FinishedGame) -> Sequence[Item]:
        services, (game, result, _, is_new) = self.services, finished
        cartridge, show = game.cartridge, self.services.navigator.open

        def replay() -> None:
            show(ReplayViewer(services, game, names_in(services, game, result)))

        def watch_the_coach() -> None:
            names = {Seat.PLAYER: "The coach"}
            when_ready(
                services,
                play_out(game.after(0)),
                lambda own: show(ReplayViewer(services, own, names)),
            )

        items = [
            Item("Watch the replay", replay, "See the game again, move by move.", icon=Icon.MONITOR)
        ]
        if services.mode_of(cartridge, result.standing).coach_plays and not game.is_shared:
            about = "The coach plays the same cards, seeing no more than you did."
            items.append(Item("Watch the coach's game", watch_the_coach, about, icon=Icon.OWL))
        if is_new and cartridge.tables:
            scores = partial(ScoresPage, services, cartridge, result)
            items.append(
                Item("Top twenty", lambda: show(scores()), "See the best games.", icon=Icon.CUP)
            )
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
