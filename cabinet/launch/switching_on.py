"""Switching the cabinet on, once the window is open, and following the link that opened it."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import Any
from urllib.parse import parse_qsl

from cabinet.cartridges import UnknownGame, load, preloading
from cabinet.core.cartridge import Cartridge
from cabinet.core.options import BadOption
from cabinet.core.record import BadDeal, read_deal
from cabinet.core.rules import Options
from cabinet.core.wording import printable
from cabinet.features import FEATURES
from cabinet.hardware import palette, window
from cabinet.shell.app import Cabinet
from cabinet.shell.feature import Feature
from cabinet.shell.play.play import Play
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.store.saves import Save
from cabinet.store.standing import Kind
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


class Link:
    """A deal or a duel that was shared, such as ?game=five-squared&deal=1234 or ?duel=CODE."""

    def __init__(self, query: str) -> None:
        # Sites add fields of their own to a link, which mean nothing here, and some escape its "&".
        fields = parse_qsl(re.sub("(?i)&(?:amp(?:;|%3B))+", "&", query), keep_blank_values=True)
        self._fields = {name.lower(): value for name, value in fields}
        self._deal: int | None = None
        self.kiosk = "kiosk" in self._fields

    def follow(self, services: Services) -> None:
        try:
            self._open(services)
        except (UnknownGame, BadDeal, BadOption) as error:
            services.tell(printable(f"That link can't be followed: {error}."))

    def is_left(self, services: Services) -> bool:
        """Whether the player has gone on to something that the link would not bring back."""
        if self.kiosk:
            return False
        if len(services.navigator.pages) == 1:
            return True
        page = services.navigator.pages[1]
        return isinstance(page, Play) and self._deal not in (None, page.game.deal)

    def _open(self, services: Services) -> None:
        game, deal = self._fields.get("game"), self._fields.get("deal")
        if self.kiosk or not self._fields.keys() & {"game", "deal", "duel"}:
            services.show_title()
            return
        if "duel" in self._fields:
            for feature in services.features:
                feature.open_text(self._fields["duel"])
            return
        if game is None:
            raise UnknownGame("it gives a deal but no game")
        starter = Starter(services, load(game))
        self._deal = None if deal is None else read_deal(deal)
        options = self._options(starter.cartridge)

        # A reload follows the link again, and must not start the deal afresh.
        def is_begun(save: Save) -> bool:
            is_alike = not options or starter.cartridge.is_same_game(options, save.record.options)
            return save.standing.kind is Kind.CHOSEN and save.record.deal == self._deal and is_alike

        starter.resume_or(is_begun, partial(starter.straight_in, self._deal, options))

    def _options(self, cartridge: Cartridge) -> Options:
        """A link may give the game's flags with its deal. Raises `BadOption`."""
        options: dict[str, object] = {}
        for name, kind, _ in cartridge.flags if self._deal else ():
            if (typed := self._fields.get(name)) is None:
                continue
            typed = typed.strip().lower()[:40]
            is_number = kind is int and typed.isascii() and typed.isdigit()
            options[name] = (
                typed not in ("0", "false") if kind is bool else int(typed) if is_number else typed
            )
        cartridge.check(options)
        return options
