"""Imports the games and the pages a little at a time, so that no one frame waits for them."""

import gc
import sys
from importlib import import_module
from importlib.util import find_spec
from itertools import product
from pkgutil import iter_modules
from typing import Any

from cabinet import shell
from cabinet.cartridges import GAMES, load, package_of
from cabinet.core.thought import Thought
from cabinet.hardware import resources, sound


def warming_games() -> Thought[None]:
    begun: set[str] = set()
    packages = list(map(package_of, GAMES))
    # The menu's labels come first.
    for package, part in product(packages, ("rules", "coach", "cartridge")):
        yield from _importing(f"{package}.{part}", begun)
    for package in packages:
        yield from _importing(f"{package}.screen", begun)
    gc.freeze()


def warming_pages() -> Thought[None]:
    begun: set[str] = set()
    for area in iter_modules(shell.__path__):
        if area.ispkg:
            yield from _importing(f"{shell.__name__}.{area.name}", begun)
    for game in GAMES:
        yield
        import_module("cabinet.core.challenges").challenges_of(load(game))
    for bank in range(len(resources.index()["images"])):
        yield
        resources.image_bank(bank)
    yield from sound.preparing_effects()
    gc.freeze()


def _importing(name: str, begun: set[str]) -> Thought[None]:
    """A module or a whole folder, with what each module imports brought in before it."""
    if name in begun:
        return
    begun.add(name)
    if name not in sys.modules:
        yield
        loader: Any = getattr(find_spec(name), "loader", None)
        for needed in loader.get_code(name).co_names:
            if needed.startswith("cabinet.") and needed not in sys.modules:
                yield from _importing(needed, begun)
        yield
    for module in iter_modules(getattr(import_module(name), "__path__", [])):
        yield from _importing(f"{name}.{module.name}", begun)
