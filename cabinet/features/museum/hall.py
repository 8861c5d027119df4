"""The museum's hall, with the originals' machines along a line of years, and who made them."""

from functools import cache

from cabinet import __version__
from cabinet.cartridges import GAMES, load
from cabinet.core.cartridge import Cartridge
from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.menus.showcase import LABEL_WIDTH, draw_label
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.panel import Panel
from cabinet.ui.room import OLD_PLASTIC, SHADE, UMBER, WALL, WALL_LIGHT, Room, paint_case
from cabinet.ui.screen import screen_of
from cabinet.ui.status import STAGE, Status

_FLOOR, _PLINTH_TOP, _YEARS = 330, 262, 384
_TITLE, _UPRIGHT_TOP = "Three lost programs", 36
_ROOM = 280
_THANKS = "These games are remade from their authors' own rules, with thanks."
_OURS = "The code, pictures, fonts and music are new, and run on Pyxel. All money is play money."


@cache
def rooms() -> list[tuple[Cartridge, Room]]:
    """The oldest first."""
    found = [(each, room) for each in map(load, GAMES) if (room := screen_of(each).museum_room)]
    return sorted(found, key=lambda pair: pair[1].year)


def bays() -> list[Box]:
    """Side by side, or upright one over another."""
    if layout.now().upright:
        stage = layout.now().stage
        height = (stage.height - _UPRIGHT_TOP) // len(rooms())
        return [
            Box(0, _UPRIGHT_TOP + at * height, stage.width, height) for at in range(len(rooms()))
        ]
    width = (STAGE.width - 36) // len(rooms())
    return [Box(18 + place * width, 70, width, 356) for place in range(len(rooms()))]


def paint_hall(picked: int | None) -> None:
    """The spotlight is on the picked machine."""
    if layout.now().upright:
        _paint_shelves(picked)
        return
    STAGE.fill(WALL)
    for x in range(0, STAGE.width, 40):
        video.rect(x, 0, 1, _FLOOR, SHADE)
    video.rect(0, _FLOOR, STAGE.width, STAGE.height - _FLOOR, SHADE)
    video.rect(0, _FLOOR - 6, STAGE.width, 6, BROWN)
    video.rect(0, _YEARS, STAGE.width, 3, GOLD)
    for x in range(24, STAGE.width, 16):
        video.rect(x, _YEARS - 3, 1, 9, BROWN)
    for place, (bay, (cartridge, room)) in enumerate(zip(bays(), rooms(), strict=True)):
        _paint_bay(bay, cartridge, room, place == picked)
    heading = Box(150, 22, 340, 36)
    look.draw_panel(heading)
    LARGE.draw(heading.centre[0], heading.y + 5, _TITLE, GOLD, "centre", shadow=BROWN)
    look.paint_marquee(STAGE)


def _paint_shelves(picked: int | None) -> None:
    layout.now().stage.fill(WALL)
    look.draw_heading(_TITLE, "")
    for place, (bay, (cartridge, room)) in enumerate(zip(bays(), rooms(), strict=True)):
        lit, shelf = place == picked, Box(0, bay.bottom - 7, bay.width, 7)
        with video.clipped(*bay):
            with video.dithered(1 if lit else 0.25):
                video.tri(98, bay.y - 60, -10, shelf.y, 206, shelf.y, WALL_LIGHT)
            room.paint_machine(98, shelf.y - 1)
        paint_case(shelf, OLD_PLASTIC, corner=0)
        plate = Box(bay.right - 160, bay.centre[1] - 22, 156, 68)
        LARGE.draw(plate.centre[0], plate.y - 30, str(room.year), WHITE, "centre", shadow=BLACK)
        _paint_plate(plate, cartridge, room, lit)


def _paint_plate(plate: Box, cartridge: Cartridge, room: Room, lit: bool) -> None:
    x = plate.centre[0]
    plate.fill(GOLD if lit else BROWN, corner=3)
    plate.inset(2).fill(BLUE if lit else BLACK, corner=2)
    BOLD.draw(x, plate.y + 8, cartridge.title, GOLD, "centre")
    TEXT.draw(x, plate.y + 27, room.author, WHITE, "centre")
    TEXT.draw(x, plate.y + 44, room.machine, SILVER, "centre")


def _paint_bay(bay: Box, cartridge: Cartridge, room: Room, lit: bool) -> None:
    x = bay.centre[0]
    for spread, share in ((100, 0.5), (78, 1)) if lit else ((78, 0.25),):
        with video.dithered(share):
            video.tri(x, bay.y - 16, x - spread, _FLOOR - 7, x + spread, _FLOOR - 7, WALL_LIGHT)
    video.tri(x, bay.y - 10, x - 12, bay.y + 8, x + 12, bay.y + 8, BLACK)
    video.rect(x - 10, bay.y + 8, 21, 3, WHITE if lit else UMBER)
    video.elli(x - 96, _FLOOR + 18, 192, 22, BLACK)
    paint_case(Box(x - 86, _PLINTH_TOP + 8, 172, 90), (WHITE, SILVER, BLACK))
    paint_case(Box(x - 95, _PLINTH_TOP, 190, 10), OLD_PLASTIC)
    room.paint_machine(x, _PLINTH_TOP - 1)
    _paint_plate(Box(x - 78, _PLINTH_TOP + 20, 156, 68), cartridge, room, lit)
    video.circ(x, _YEARS + 1, 9 if lit else 6, GOLD)
    video.circ(x, _YEARS + 1, 5 if lit else 3, WHITE if lit else BLACK)
    LARGE.draw(x, _YEARS + 14, str(room.year), WHITE if lit else SILVER, "centre", shadow=BLACK)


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
