"""Who sits where, before a game on the sofa."""

from collections.abc import Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge, Sofa
from cabinet.core.rules import SEATS
from cabinet.features.sofa import picture
from cabinet.features.sofa.feature import begin
from cabinet.features.sofa.podium import names_of
from cabinet.hardware.text import BOLD
from cabinet.shell.dialogs.dialog import MenuPage, ask
from cabinet.shell.dialogs.naming import ask_who, player_items
from cabinet.shell.services import Services
from cabinet.store.standing import Party, guest
from cabinet.ui import layout
from cabinet.ui.menu import Item, Menu, Spots, draw_key

_FEWEST = 2


class SeatingPage(MenuPage):
    def __init__(self, services: Services, cartridge: Cartridge, sofa: Sofa) -> None:
        super().__init__(services)
        self._cartridge, self._sofa = cartridge, sofa
        self.players = [services.lasting_player()]
        self._join()
        self._pads, self._length = False, 0
        self._spots = Spots(())
        self.lay_out()
        self.menu = Menu(self._spots, self._items)
        self._spots.go_to(len(self._spots.boxes))

    def lay_out(self) -> None:
        cushions = (box.moved(0, picture.lift()) for box in picture.cushions(self._sofa.most))
        self._spots.boxes = [*cushions, *picture.keys(2 + (len(self._games) > 1))]

    def lines(self) -> Sequence[str]:
        return (self._sofa.title,)

    @property
    def _games(self) -> list[str]:
        return list(self._sofa.games(len(self.names)))

    @property
    def names(self) -> tuple[str, ...]:
        return names_of(self.services.players, self.players)

    def _standing_by(self) -> list[str]:
        players = self.services.unless_locked(*self.services.players.listed())
        return [each for each in players if each not in self.players]

    def _items(self) -> list[Item]:
        about = "A kiosk keeps no names." if self.services.locked else "Choose who sits here."
        items = [
            Item(name, partial(self._ask_who, place), about)
            for place, name in enumerate(self.names)
        ]
        items += [Item("Join", self._join, "One more sits down.")] * (self._sofa.most - len(items))
        if self._pads:
            items.append(
                Item("Pads: one each", self._switch_pads, "A pad acts only on its owner's turn.")
            )
        else:
            about = "Everyone shares the keys, mouse, phone or pad. Choose for a pad each."
            items.append(Item("Pads: shared", self._switch_pads, about))
        if len(self._games) > 1:
            items.append(Item(self._games[self._length], self._lengthen, "Choose another length."))
        return [*items, Item("Start", self._start, self._sofa.about)]

    def _switch_pads(self) -> None:
        self._pads = not self._pads

    def _lengthen(self) -> None:
        self._length = (self._length + 1) % len(self._games)

    def _join(self) -> None:
        guests = (each for each in map(guest, range(len(SEATS))) if each not in self.players)
        named = (each for each in self._standing_by() if self.services.players.name_of(each))
        self.players.append(next(named, None) or max(guests))

    def _ask_who(self, place: int) -> None:
        services = self.services
        if services.locked:
            # A kiosk's visitors have no names, so all that one can do is get up.
            del self.players[max(place, _FEWEST) :]
            return
        seat = partial(self._seat, place)
        typing = partial(ask_who, services, "Who sits here?", seat)
        items = [Item("Type a name", typing, "A new player, whose games are kept like anyone's.")]
        if len(self.players) > _FEWEST:
            leave = partial(self.players.pop, place)
            items.append(Item("Nobody", leave, f"{BOLD.shorten(self.names[place], 200)} gets up."))
        items += player_items(services, self._standing_by(), seat, "The game will be theirs.")
        for there, (each, name) in enumerate(zip(self.players, self.names, strict=True)):
            if there != place:
                items.append(
                    Item(BOLD.shorten(name, 300), partial(seat, each), "They change places.")
                )
        ask(services, "Who sits here?", [], *items)

    def _seat(self, place: int, player: str) -> None:
        """Someone who has a seat already changes places."""
        if player in self.players:
            self.players[self.players.index(player)] = self.players[place]
        self.players[place] = player

    def _start(self) -> None:
        options = self._sofa.games(len(self.names))[self._games[self._length]]
        begin(self.services, self._cartridge, options, Party(tuple(self.players), self._pads))

    def draw(self) -> None:
        names, most = self.names, self._sofa.most
        look = self._sofa.title, self._cartridge.label, names, most, self._pads
        self.cache.draw(layout.now().stage, picture.paint_room, *look)
        for row, box in self._spots.visible():
            if row >= most:
                draw_key(box, self.menu.items[row].words, row == self._spots.row)
            elif row == self._spots.row:
                picture.draw_pick(box)
