"""Switching the cabinet on, once the window is open."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from cabinet.cartridges import preloading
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
    cabinet.preloading = preloading()
    opening(cabinet.services)
    return cabinet
