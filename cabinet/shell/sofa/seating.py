"""Who sits where, before a game on the sofa."""

from functools import partial

from cabinet.core.cartridge import Cartridge, Sofa
from cabinet.core.names import seat_name
from cabinet.core.owners import is_same_player
from cabinet.core.sofa import Party
from cabinet.hardware.text import BOLD
from cabinet.shell.dialogs.dialog import MenuPage, ask
from cabinet.shell.dialogs.entry import ask_for_name
from cabinet.shell.services import Services
from cabinet.shell.sofa import couch
from cabinet.shell.sofa.play import begin
from cabinet.ui.box import Box
from cabinet.ui.menu import Item, Menu
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.spots import Spots, draw_key, side_by_side
from cabinet.ui.status import STAGE

_KEYS = Box(0, 380, STAGE.width, 38)
_FEWEST = 2


class SeatingPage(MenuPage):
    def __init__(self, services: Services, cartridge: Cartridge, sofa: Sofa) -> None:
        super().__init__(services)
        self._cartridge, self._sofa = cartridge, sofa
        self.names = [services.player]
        self.names.append(next(iter(self._standing_by()), None) or self._guest())
        self._pads, self._length = False, 0
        keys = side_by_side(_KEYS, 2 + (len(self._games) > 1), 180)
        self._spots = Spots([*couch.cushions(sofa.most), *keys])
        self.menu = Menu(self._spots, self._items)
        self._spots.go_to(len(self._spots.boxes))
        self._cache = PaintCache()

    @property
    def _games(self) -> list[str]:
        return list(self._sofa.games(len(self.names)))

    def _is_seated(self, name: str) -> bool:
        seated = (*self.names, *Party(tuple(self.names)).shown_names)
        return any(is_same_player(name, each) for each in seated)

    def _standing_by(self) -> list[str]:
        players = self.services.unless_locked(*self.services.players.listed())
        return [each for each in players if each and not self._is_seated(each)]

    def _guest(self, place: int = 1) -> str:
        names = (seat_name("", each) for each in range(place, place + len(self.names) + 1))
        return next(name for name in names if not self._is_seated(name))

    def _items(self) -> list[Item]:
        about = "A kiosk keeps no names." if self.services.locked else "Choose who sits here."
        items = [
            Item(name, partial(self._ask_who, place), about)
            for place, name in enumerate(Party(tuple(self.names)).shown_names)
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
        self.names.append(next(iter(self._standing_by()), None) or self._guest(len(self.names)))

    def _ask_who(self, place: int) -> None:
        if self.services.locked:
            # A kiosk's visitors have no names, so all that one can do is get up.
            del self.names[max(place, _FEWEST) :]
            return
        name, seat = seat_name(self.names[place], place), partial(self._seat, place)
        typing = partial(ask_for_name, self.services, "Who sits here?", "", seat)
        items = [Item("Type a name", typing, "A new player, whose games are kept like anyone's.")]
        if len(self.names) > _FEWEST:
            leave = partial(self.names.pop, place)
            items.append(Item("Nobody", leave, f"{BOLD.shorten(name, 200)} gets up."))
        others = (each for each in self.names if each and each != self.names[place])
        for each in (*self._standing_by(), *others):
            about = "They change places." if self._is_seated(each) else "The game will be theirs."
            items.append(Item(BOLD.shorten(each, 300), partial(seat, each), about))
        ask(self.services, "Who sits here?", [], *items)

    def _seat(self, place: int, name: str) -> None:
        """Someone who has a seat already changes places."""
        names = self.names
        shown = Party(tuple(names)).shown_names
        there = next((at for at, each in enumerate(shown) if is_same_player(each, name)), None)
        if there is not None:
            names[place], names[there] = names[there], names[place]
        elif name:
            names[place] = self.services.players.add(name)

    def _start(self) -> None:
        options = self._sofa.games(len(self.names))[self._games[self._length]]
        begin(self.services, self._cartridge, options, Party(tuple(self.names), self._pads))

    def draw(self) -> None:
        names, most = tuple(Party(tuple(self.names)).shown_names), self._sofa.most
        look = self._sofa.title, self._cartridge.label, names, most, self._pads
        self._cache.draw(STAGE, couch.paint_room, *look)
        for row, box in self._spots.visible():
            if row >= most:
                draw_key(box, self.menu.items[row].words, row == self._spots.row)
            elif row == self._spots.row:
                couch.draw_pick(box)
