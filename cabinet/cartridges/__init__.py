"""The games. Each is a folder with cartridge.py, manual.txt, rules/, coach/ and screen/."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module

from cabinet.core.cartridge import Cartridge

# A game's folder is its name, with underscores for hyphens.
GAMES = (
    "five-squared",
    "cpoker",
    "poker-mania",
    "crosshand",
    "after-hours",
)


class UnknownGame(ValueError):
    pass


@cache
def load(game: str) -> Cartridge:
    """Import a cartridge when it is first needed, which keeps the launch quick."""
    name = game.strip().lower()
    if name not in GAMES:
        raise UnknownGame(f"there is no game {game!r:.40}: the games are {', '.join(GAMES)}")
    cartridge: Cartridge = import_module(f"{package_of(name)}.cartridge").CARTRIDGE
    return cartridge


def package_of(game: str) -> str:
    return f"{__name__}.{game.replace('-', '_')}"


def preloading() -> Iterator[object]:
    """Import each game a module at a time, since a browser would stall at its first frame."""
    from pkgutil import walk_packages

    for name in map(package_of, GAMES):
        for module in walk_packages(import_module(name).__path__, f"{name}."):
            yield import_module(module.name)
