"""What comes in from outside, dropped, picked or pasted: a record, a duel or a backup."""

from functools import partial
from pathlib import Path

from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.core.record import BadRecord
from cabinet.core.rules import Seat
from cabinet.core.wording import printable
from cabinet.features.duels.code import LONGEST_CODE, check_code, decoding, reading_game
from cabinet.features.duels.duel import Duel, checking_opponent
from cabinet.features.duels.invitation import receive
from cabinet.features.friends.backups import BACKUP_ENDINGS, restore
from cabinet.features.history.replay import ReplayViewer
from cabinet.hardware.storage import read_file
from cabinet.shell.dialogs.dialog import ask, when_read
from cabinet.shell.dialogs.entry import CODE_KEYS, Entry
from cabinet.shell.play.mode import help_words
from cabinet.shell.services import Services
from cabinet.store.backup import LABEL, ZIP_MARK
from cabinet.store.first_try import SEEN
from cabinet.ui.menu import Item


def open_file(services: Services, path: Path) -> None:
    name = path.name
    if path.is_dir() or name == LABEL or name.lower().endswith(BACKUP_ENDINGS):
        restore(services, name, path)
        return
    try:
        data = read_file(path)
    except BadRecord as error:
        services.tell(printable(f"{name} can't be shown: {error}."))
        return
    if data.startswith(ZIP_MARK):
        restore(services, name, path)
    else:
        reading = reading_game(name, data, load)
        when_read(services, reading, f"{name} can't be shown", lambda sent: _offer(services, *sent))


def open_code(services: Services, message: str) -> None:
    reading = decoding(message, load)
    when_read(services, reading, "That duel can't be opened", lambda sent: receive(services, *sent))


def open_duel(services: Services, duel: Duel, game: Game) -> None:
    failure = "That duel can't be played"
    when_read(services, checking_opponent(game), failure, lambda _: receive(services, duel, game))


def ask_for_code(services: Services) -> None:
    """For a cabinet with no clipboard."""

    def accept(typed: str) -> str | None:
        try:
            check_code(typed)
        except BadRecord as error:
            return f"That can't be opened: {error}."
        open_code(services, typed)
        return None

    about = "A code begins with PC1, and capitals matter."
    services.navigator.open(
        Entry(services, "A duel's code", about, CODE_KEYS, LONGEST_CODE, "", accept)
    )


def watch_record(services: Services, game: Game, duel: Duel) -> None:
    """Whoever has watched someone's game has seen its cards."""
    services.store.marks(game.cartridge.game, game.deal, services.lasting_player()).add(SEEN)
    if duel.helps:
        services.tell(
            f"{duel.shown_name} played this game. {help_words(duel.helps, duel.first_try)}"
        )
    services.navigator.open(ReplayViewer(services, game, {Seat.PLAYER: duel.name}))


def _offer(services: Services, duel: Duel, game: Game) -> None:
    if game.is_shared or not (duel.name and game.over and game.cartridge.rated):
        watch_record(services, game, duel)
        return

    play = partial(open_duel, services, duel, game)
    ask(
        services,
        f"A game of {game.cartridge.title}",
        [f"{duel.name} played it. Watching it gives its cards away."],
        Item("Take it as a duel", play, "Play the same cards, and compare."),
        Item(
            "Watch it", partial(watch_record, services, game, duel), "See the game, move by move."
        ),
    )
