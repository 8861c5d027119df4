"""What can be done with any finished game."""

from functools import partial

from cabinet.core.game import Game
from cabinet.core.results import Result
from cabinet.core.review import Review
from cabinet.shell.history.replay import ReplayViewer
from cabinet.shell.learning.review import ReviewPage
from cabinet.shell.services import Services
from cabinet.ui.menu import Item


def finished_game_items(
    services: Services, game: Game, result: Result, review: Review | None = None
) -> list[Item]:
    return [
        Item(
            "Review with the coach",
            lambda: services.navigator.open(ReviewPage(services, game, result, review)),
            "The whole game as a graph: your mistakes, and why, and your luck.",
        ),
        Item(
            "Watch the replay",
            lambda: services.navigator.open(ReplayViewer(services, game, result.name)),
            "See the game again, move by move.",
        ),
        Item(
            "Export the record",
            partial(services.export, game.record()),
            "Write a small file that any cabinet can replay.",
        ),
    ]
