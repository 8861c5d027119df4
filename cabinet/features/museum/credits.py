"""Who made the originals."""

from cabinet import __version__
from cabinet.features.museum.hall import rooms
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.menus.showcase import LABEL_WIDTH, draw_label
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.ui import layout, look
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.panel import Panel
from cabinet.ui.status import Status

_ROOM = 280
_THANKS = "These games are remade from their authors' own rules, with thanks."
_OURS = "The code, pictures, fonts and music are new, and run on Pyxel. All money is play money."


class CreditsPage(Page):
    def on_action(self, action: Action) -> None:
        if action in (*BACK_ACTIONS, *CHOOSE_ACTIONS):
            self.back()

    def draw(self) -> None:
        self.cache.draw(layout.now().stage, _paint)

    def panel(self) -> Panel:
        credits = (f"{cartridge.title}: {cartridge.credit}." for cartridge, _ in rooms())
        return Panel(lines=(_THANKS, *credits, _OURS))

    def status(self) -> Status:
        return Status("Each has a room in the museum.", (BACK,))


def _paint() -> None:
    look.draw_page("Credits", f"Poker Cabinet {__version__}")
    body, upright = look.body(), layout.now().upright
    middle, width = body.centre[0], body.width - 16
    BOLD.paragraph(middle, body.y + (4 if upright else 12), _THANKS, WHITE, width, "centre")
    for place, (cartridge, room) in enumerate(rooms()):
        y = body.y + 44 + place * (body.height - 80 if upright else _ROOM) // len(rooms())
        if upright:
            draw_label(cartridge, middle - LABEL_WIDTH // 2, y)
            BOLD.draw(middle, y + 82, cartridge.credit, GOLD, "centre")
        else:
            x = body.x + 16
            draw_label(cartridge, x, y)
            LARGE.draw(x + LABEL_WIDTH + 24, y + 12, room.author, GOLD, shadow=BROWN)
            TEXT.draw(x + LABEL_WIDTH + 24, y + 44, f"{room.machine}, {room.year}", WHITE)
    TEXT.paragraph(middle, body.bottom - (34 if upright else 28), _OURS, SILVER, width, "centre")
