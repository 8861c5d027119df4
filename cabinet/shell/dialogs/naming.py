"""Giving the player a name, and a finished game to a player."""

from collections.abc import Callable
from functools import partial

from cabinet.core.owners import is_same_player
from cabinet.core.results import Result
from cabinet.shell.dialogs.dialog import ask, nothing
from cabinet.shell.dialogs.entry import INITIAL_KEYS, Entry, ask_for_name
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.services import Services
from cabinet.ui.menu import Item

_MOST_OFFERED = 8


def shown_name(name: str) -> str:
    return name or "Anonymous"


def ask_name(
    services: Services, title: str, then: Callable[[str], object] = lambda name: None
) -> None:
    """Name or rename whoever is playing. Their games go with them."""
    old, players = services.player, services.players

    def rename(name: str) -> None:
        def done(_: None) -> None:
            services.preferences.change(name=name)
            then(name)

        when_ready(services, players.renaming(old, name), done)

    def accept(name: str) -> None:
        taken = any(is_same_player(name, each) for each in players.listed())
        if name == old or not name:
            then(old)
        elif taken and old and not is_same_player(name, old):
            ask(
                services,
                "There is such a player already",
                [f"{old} and {name} would become one player, which can't be undone."],
                Item("Keep them apart", nothing, "Change nothing."),
                Item("Make them one", lambda: rename(name), "All their games go together."),
            )
        else:
            rename(name)

    ask_for_name(services, title, old, accept)


def ask_initials(
    services: Services, title: str, result: Result, then: Callable[[Result], object]
) -> None:
    """A kiosk signs each score by itself, and remembers nobody."""

    def accept(initials: str) -> str | None:
        if not initials:
            return "Pick up to three letters first."
        services.initialled.add(result.file)
        then(services.results.sign(result, initials))
        return None

    entry = Entry(services, title, "Your three initials.", INITIAL_KEYS, 3, "", accept)
    entry.key = "A"
    services.navigator.open(entry)


def ask_whose(services: Services, result: Result, then: Callable[[Result], object]) -> None:
    """Move a finished game to another player."""

    def sign(name: str) -> None:
        then(services.results.sign(result, services.players.add(name)))

    def type_one() -> None:
        ask_for_name(services, "Whose game is it?", result.name, sign)

    others = [each for each in services.players.listed() if not is_same_player(each, result.name)]
    if not others:
        type_one()
        return
    about = "It will count for them, and no longer for you."
    items = [Item(shown_name(each), partial(sign, each), about) for each in others]
    ask(
        services,
        "Whose game is it?",
        [],
        Item("Someone else", type_one, about),
        *items[:_MOST_OFFERED],
        width=420,
    )
