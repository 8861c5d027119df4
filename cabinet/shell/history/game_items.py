"""What can be done with any finished game."""

from collections.abc import Callable, Sequence
from functools import partial
from pkgutil import resolve_name

from cabinet.core.cartridge import Cartridge
from cabinet.core.duel import Duel
from cabinet.core.game import Game
from cabinet.core.record import BadRecord
from cabinet.core.results import Result
from cabinet.core.review import Review
from cabinet.core.sofa import SOFA, names_in
from cabinet.core.thought import Thought
from cabinet.shell.dialogs.dialog import Dialog
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.history.deal_items import deal_items
from cabinet.shell.history.replay import ReplayViewer
from cabinet.shell.history.words import impersonal, off_the_table, origin_words
from cabinet.shell.learning.review import ReviewPage
from cabinet.shell.services import Services
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item

# The keys of an occasion that a duel may be made from.
_SENDABLE = {"title", "day", "zone", "duel", SOFA, "pads", "turn"}


def finished_game_items(
    services: Services, game: Game, result: Result, review: Review | None = None
) -> list[Item]:
    def send() -> None:
        resolve_name("cabinet.shell.friends.sending:send_duel")(services, game, result)

    items = [
        Item(
            "Review with the coach",
            lambda: services.navigator.open(ReviewPage(services, game, result, review)),
            "The whole game as a graph: your mistakes, and why, and your luck.",
            icon=Icon.OWL,
        ),
        Item(
            "Send as a duel",
            send,
            "A friend plays the same cards, against your score.",
            icon=Icon.LETTER,
        ),
        Item(
            "Watch the replay",
            lambda: services.navigator.open(
                ReplayViewer(services, game, result.name, names_in(game, result))
            ),
            "See the game again, move by move.",
            icon=Icon.MONITOR,
        ),
        *services.unless_locked(
            Item(
                "Export the record",
                partial(services.export_game, Duel.of(game.record(), result), result),
                "Write a small file that any cabinet can replay.",
                icon=Icon.DISK,
            )
        ),
    ]
    can_be_sent = game.over and not game.is_shared and result.standing.occasion.keys() <= _SENDABLE
    return [item for item in items if can_be_sent or item.choose is not send]


def open_finished_game(
    services: Services,
    cartridge: Cartridge,
    result: Result,
    more: Callable[[Result], Sequence[Item]] = lambda result: (),
    podium: bool = True,
) -> None:
    def replaying() -> Thought[Game | None]:
        try:
            if (record := services.results.record_of(result)) is None:
                raise BadRecord("its file is gone")
            return (yield from Game.rebuilt(cartridge, record))
        except BadRecord as error:
            services.tell(f"That game can't be shown: {error}.")
            return None

    def show_podium() -> None:
        page = resolve_name("cabinet.shell.sofa.podium:PodiumPage")
        services.navigator.open(page(services, cartridge, result))

    def offer(game: Game | None) -> None:
        if game:
            items = [
                *finished_game_items(services, game, result),
                *deal_items(services, game),
                *services.unless_locked(*more(result)),
            ]
            if podium and (game.is_shared or SOFA in result.standing.occasion):
                items.insert(0, Item("See the podium", show_podium, "How everyone did."))
            score, headline = cartridge.score_words(result.score), impersonal(result.headline)
            words = f"{result.shown_name}: {score}. {headline}. {off_the_table(result.reasons)}"
            services.navigator.open(
                Dialog(services, origin_words(result), lambda: items, [words], 440)
            )

    when_ready(services, replaying(), offer)
