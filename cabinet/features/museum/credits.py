"""Who made the originals."""

from cabinet import __version__
from cabinet.features.museum.hall import rooms
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.menus.showcase import LABEL_WIDTH, draw_label
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import STAGE, Status

_ROOM = 280


class CreditsPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._cache = PaintCache()

    def on_action(self, action: Action) -> None:
        if action in (*BACK_ACTIONS, *CHOOSE_ACTIONS):
            self.back()

    def draw(self) -> None:
        self._cache.draw(STAGE, _paint)

    def status(self) -> Status:
        return Status("Each has a room in the museum.", (BACK,))


def _paint() -> None:
    look.draw_page("Credits", f"Poker Cabinet {__version__}")
    x, middle = look.BODY.x + 16, look.BODY.centre[0]
    thanks = "These games are remade from their authors' own rules, with thanks."
    BOLD.draw(middle, look.BODY.y + 12, thanks, WHITE, "centre")
    for place, cartridge in enumerate(cartridge for cartridge, _ in rooms()):
        y = look.BODY.y + 44 + place * _ROOM // len(rooms())
        author, _, origin = cartridge.credit.partition(", ")
        draw_label(cartridge, x, y)
        LARGE.draw(x + LABEL_WIDTH + 24, y + 12, author, GOLD, shadow=BROWN)
        TEXT.draw(x + LABEL_WIDTH + 24, y + 44, origin, WHITE)
    ours = "The code, pictures, fonts and music are new, and run on Pyxel. All money is play money."
    TEXT.draw(middle, look.BODY.bottom - 28, ours, SILVER, "centre")
