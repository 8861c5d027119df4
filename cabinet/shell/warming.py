"""Imports the games and pages behind the title, a little at a time, so no later frame waits."""

import gc
from importlib import import_module
from itertools import product
from pkgutil import iter_modules

from cabinet.cartridges import GAMES, load, package_of
from cabinet.core.thought import Thought

# Each needs those before it.
_AREAS = (
    "dialogs",
    "learning",
    "history",
    "settings",
    "play",
    "menus",
    "today",
    "challenges",
    "sofa",
    "friends",
    "museum",
)


def warming_up() -> Thought[None]:
    packages = list(map(package_of, GAMES))
    # The menu's labels come first. Each part imports those before it.
    for package, part in product(packages, ("rules", "coach", "cartridge")):
        yield
        import_module(f"{package}.{part}")
    for package in packages:
        yield from _importing(f"{package}.screen")
    for area in _AREAS:
        yield from _importing(f"cabinet.shell.{area}")
    for game in GAMES:
        yield
        import_module("cabinet.core.challenges").challenges_of(load(game))
    gc.freeze()


def _importing(name: str) -> Thought[None]:
    """A folder's small parts go before the modules that are made of them."""
    yield
    inside = iter_modules(getattr(import_module(name), "__path__", []))
    for module in sorted(inside, key=lambda each: (each.name != "parts", not each.ispkg)):
        yield from _importing(f"{name}.{module.name}")
