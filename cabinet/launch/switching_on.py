"""Switching the cabinet on, once the window is open."""

from collections.abc import Callable, Mapping
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from cabinet.cartridges import GAMES, package_of
from cabinet.core.thought import Thought
from cabinet.features import FEATURES
from cabinet.hardware import palette, window
from cabinet.shell.app import Cabinet
from cabinet.shell.feature import Feature
from cabinet.shell.services import Services
from cabinet.store.storage import Storage

# Opens the first page, over the menu.
Opening = Callable[[Services], object]


def features(kiosk: bool = False) -> list[type[Feature]]:
    names = (*FEATURES, "kiosk") if kiosk else FEATURES
    return [import_module(f"cabinet.features.{name}.feature").FEATURE for name in names]


def switch_on(
    storage: Storage, opening: Opening, for_now: Mapping[str, Any] = {}, kiosk: bool = False
) -> Cabinet:
    """`for_now` overrides stored settings."""
    palette.show(frame=0)
    window.set_icon("icon")
    cabinet = Cabinet(storage, features(kiosk), for_now=for_now)
    cabinet.services.chores["preload"] = preloading()
    opening(cabinet.services)
    return cabinet


def preloading() -> Thought[None]:
    """Import the rest a module at a time, since a browser would stall at a game's first frame."""
    for name in map(package_of, GAMES):
        for module in walk_packages(import_module(name).__path__, f"{name}."):
            yield
            import_module(module.name)
