"""Giving the player a name, and a finished game to a player."""

from collections.abc import Callable, Iterable
from functools import partial

from cabinet.hardware.text import BOLD, Font
from cabinet.shell.dialogs.dialog import ask, nothing
from cabinet.shell.dialogs.entry import ask_for_name
from cabinet.shell.services import Services
from cabinet.store.result import Result
from cabinet.ui.menu import Icon, Item

_MOST_OFFERED = 8


def shown_name(services: Services, player: str, width: int, font: Font = BOLD) -> str:
    """Two players of one name are told apart by a number."""
    players = services.players
    name = players.name_of(player)
    same = [each for each in players.listed() if players.name_of(each) == name]
    number = f" ({same.index(player) + 1})" if player in same[1:] else ""
    return font.shorten((name or "Anonymous") + number, width)


def player_items(
    services: Services, players: Iterable[str], then: Callable[[str], object], about: str
) -> list[Item]:
    """For a window that asks who is meant. `then` is given the id."""
    return [Item(shown_name(services, each, 300), partial(then, each), about) for each in players]


def ask_name(services: Services, title: str, then: Callable[[], object] = nothing) -> None:
    """Name or rename whoever is playing."""
    players = services.players

    def rename(name: str, same_as: str | None = None) -> None:
        players.rename(services.lasting_player(), name, same_as)
        then()

    def accept(name: str) -> None:
        others = [each for each in players.called(name) if each != services.player]
        if not name or (name == services.player_name and not others):
            then()
        elif others:
            other = players.name_of(others[0])
            join = partial(rename, other, others[0])
            ask(
                services,
                "There is such a player already",
                [f"Are you {other}? Then your games and theirs are joined, for good."],
                Item("Change nothing", nothing, "Keep your name as it is."),
                Item("Yes, that is me", join, "You become one player."),
                Item("No, I am someone else", partial(rename, name), "There will be two players."),
            )
        else:
            rename(name)

    ask_for_name(services, title, services.player_name, accept)


def ask_who(services: Services, title: str, then: Callable[[str], object]) -> None:
    """Type a name, to find a player or to add one. `then` is given their id."""
    players = services.players

    def accept(name: str) -> None:
        if not name:
            return
        new = Item("A new player", lambda: then(players.add(name)), f"Someone else, called {name}.")
        if known := player_items(services, players.called(name), then, "The same player."):
            words = "A player here has a name like that. Who is meant?"
            ask(services, "Is it the same player?", [words], *known, new)
        else:
            new.choose()

    ask_for_name(services, title, "", accept)


def give_item(services: Services, result: Result, then: Callable[[], object]) -> Item:
    """It moves a finished game to another player."""
    choose = partial(_ask_to_give, services, result, then)
    return Item("Give to another player", choose, "If someone else played it.", icon=Icon.FRIENDS)


def _ask_to_give(services: Services, result: Result, then: Callable[[], object]) -> None:
    """Move a finished game to another player."""

    def give(player: str) -> None:
        services.players.keep(player)
        services.results.give(result, player)
        then()

    about = "It will count for them."
    others = [each for each in services.players.listed() if each != result.player]
    ask(
        services,
        "Give this game to another player?",
        [f"It will leave the games of {result.shown_name}, with any medal or stars that it won."],
        Item("Keep it", nothing, "Change nothing."),
        *player_items(services, others[:_MOST_OFFERED], give, about),
        Item("Someone else", partial(ask_who, services, "Whose game is it?", give), about),
        width=420,
    )
