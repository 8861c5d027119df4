"""What comes in from outside, dropped, picked or pasted: a record, a duel or a backup."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from cabinet.cartridges import UnknownGame, load
from cabinet.core.backup import ZIP_MARK
from cabinet.core.duel import Duel, checking_opponent
from cabinet.core.duel_code import decoding
from cabinet.core.game import Game
from cabinet.core.names import printable
from cabinet.core.reading import reading_game
from cabinet.core.record import BadRecord
from cabinet.core.thought import Thought
from cabinet.hardware.storage import read_file
from cabinet.shell.dialogs.dialog import ask
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.friends.backups import restore
from cabinet.shell.friends.duel import receive
from cabinet.shell.history.replay import watch_record
from cabinet.shell.services import Services
from cabinet.ui.menu import Item

Opened = tuple[Duel, Game]


def open_file(services: Services, path: str) -> None:
    name = Path(path).name
    try:
        data = read_file(Path(path))
    except BadRecord as error:
        services.tell(printable(f"{name} can't be shown: {error}."))
        return
    if data.startswith(ZIP_MARK) or name.lower().endswith(".zip"):
        restore(services, name, data)
    else:
        reading = reading_game(name, data, load)
        _when_read(services, reading, f"{name} can't be shown", partial(_offer, services))


def open_code(services: Services, message: str) -> None:
    _when_read(
        services, decoding(message, load), "That duel can't be opened", partial(receive, services)
    )


def open_duel(services: Services, duel: Duel, game: Game) -> None:
    def checked() -> Thought[Opened]:
        yield from checking_opponent(game)
        return duel, game

    _when_read(services, checked(), "That duel can't be played", partial(receive, services))


def _offer(services: Services, duel: Duel, game: Game) -> None:
    if game.is_shared or not (duel.name and game.over):
        watch_record(services, game)
        return

    play = partial(open_duel, services, duel, game)
    ask(
        services,
        f"A game of {game.cartridge.title}",
        [f"{duel.name} played it. Watching it gives its cards away."],
        Item("Take it as a duel", play, "Play the same cards, and compare."),
        Item("Watch it", partial(watch_record, services, game), "See the game, move by move."),
    )


def _when_read(
    services: Services, reading: Thought[Opened], failure: str, then: Callable[[Duel, Game], None]
) -> None:
    def guarded() -> Thought[Opened | None]:
        try:
            return (yield from reading)
        except (BadRecord, UnknownGame) as error:
            services.tell(printable(f"{failure}: {error}."))
            return None

    when_ready(services, guarded(), lambda opened: then(*opened) if opened else None)
