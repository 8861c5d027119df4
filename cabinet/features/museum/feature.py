"""What the museum adds to the cabinet."""

from collections.abc import Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.thought import Thought, at_once
from cabinet.features.museum.hall import paint_hall, rooms
from cabinet.features.museum.museum import Hall
from cabinet.features.museum.room import paint_leaf
from cabinet.shell.feature import Feature, Slide
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item
from cabinet.ui.room import OWN_RGB

_HALL_SECONDS, _LEAF_SECONDS = 5, 18


class Museum(Feature):
    def main_menu(self) -> Sequence[Item]:
        services, about = self.services, "Who made the three originals, and how."
        return [
            Item("Museum", lambda: services.navigator.open(Hall(services)), about, icon=Icon.MUSEUM)
        ]

    def slides(self, cartridge: Cartridge | None, turn: int) -> Thought[Sequence[Slide]]:
        if cartridge:
            return at_once(())
        visit, place = divmod(turn, len(rooms()))
        shown, room = rooms()[place]
        leaf, caption = (
            room.leaves[visit % len(room.leaves)],
            f"MUSEUM: {shown.title}, {room.year}. ",
        )
        return at_once(
            [
                Slide(partial(paint_hall, place), _HALL_SECONDS, caption, OWN_RGB),
                Slide(partial(paint_leaf, shown, room, leaf), _LEAF_SECONDS, caption, OWN_RGB),
            ]
        )


FEATURE = Museum
