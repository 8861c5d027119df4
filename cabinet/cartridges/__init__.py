"""The games. Each is a folder with cartridge.py, manual.txt, rules/, coach/ and screen/."""

from functools import cache
from importlib import import_module

from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.record import BadRecord, Record

# A game's folder is its name, with underscores for hyphens.
GAMES = (
    "five-squared",
    "cpoker",
    "poker-mania",
)


class UnknownGame(ValueError):
    pass


@cache
def load(game: str) -> Cartridge:
    """Import a cartridge when it is first needed, which keeps the launch quick."""
    name = game.strip().lower()
    if name not in GAMES:
        raise UnknownGame(f"there is no game {game!r:.40}: the games are {', '.join(GAMES)}")
    module = import_module(f"{__name__}.{name.replace('-', '_')}.cartridge")
    cartridge: Cartridge = module.CARTRIDGE
    return cartridge


def replay(record: Record) -> Game:
    """A record's game, whichever it is, with every move checked. Raises `BadRecord`."""
    try:
        return Game.replayed(load(record.game), record)
    except UnknownGame as error:
        raise BadRecord(str(error)) from None
