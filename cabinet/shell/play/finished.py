"""What can be done with any finished game."""

from collections.abc import Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.rules import Seat
from cabinet.shell.dialogs.dialog import Dialog, ask, when_read
from cabinet.shell.dialogs.sharing import copy_and_tell
from cabinet.shell.feature import FinishedGame
from cabinet.shell.play.mode import off_the_table, origin_words
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.store.result import Result
from cabinet.ui.menu import Icon, Item


def names_in(services: Services, game: Game, result: Result) -> dict[Seat, str]:
    """Who sat where. The result may have been given to someone else since."""
    seated = result.standing.seated(game, result.player)
    names = {seat: services.players.name_of(player) for seat, player in seated.items()}
    return names | {result.at_seat: result.name}


def deal_items(services: Services, game: Game) -> list[Item]:
    retry = partial(Starter(services, game.cartridge).retry, game.record())
    copy = partial(copy_and_tell, services, "Deal", str(game.deal))
    return [
        Item(
            "Retry this deal",
            retry,
            "The same cards, with undo, and off the top twenty.",
            icon=Icon.AGAIN,
        ),
        Item(
            "Copy the deal number",
            copy,
            "Paste it under Choose a deal.",
            f"{game.deal:,}",
            icon=Icon.DIE,
        ),
    ]


def main_items(services: Services, finished: FinishedGame) -> list[Item]:
    """Review and Share, where the game has them."""
    items = services.items(lambda each: each.review_items(finished))
    if ways := services.items(lambda each: each.share_items(finished)):
        choose = partial(ask, services, "Share", [], *ways) if ways[1:] else ways[0].choose
        about = "Send it to a friend, in one of several ways." if ways[1:] else ways[0].about
        items.append(Item("Share", choose, about, icon=Icon.LETTER))
    return items


def more_items(services: Services, finished: FinishedGame) -> list[Item]:
    more = services.items(lambda each: each.more_items(finished))
    return [*more, *deal_items(services, finished.game)]


def open_finished_game(
    services: Services, cartridge: Cartridge, result: Result, more: Sequence[Item] = ()
) -> None:
    def offer(game: Game) -> None:
        finished, outcome = FinishedGame(game, result), game.outcome(result.at_seat)
        items = [*main_items(services, finished), *more_items(services, finished)]
        items += services.unless_locked(*more)
        words = f"{result.shown_name}: {cartridge.score_words(result.score)}. {outcome.headline}. "
        words += off_the_table(cartridge, result.standing, outcome.unranked)
        title = origin_words(services, cartridge, result)
        services.navigator.open(Dialog(services, title, lambda: items, [words], 440))

    replaying = services.results.game_of(cartridge, result)
    when_read(services, replaying, "That game can't be shown", offer)
