"""The kit on an upright phone."""

import pytest
import pyxel

from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import RED
from cabinet.hardware.controls import Device, Pointer
from cabinet.shell.app import REST_AFTER_FRAMES
from cabinet.shell.page import Page
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.layout import FINGER, SHORTEST, TALLEST, WIDE
from cabinet.ui.menu import Cursor, Item, Menu
from cabinet.ui.pointer import Gesture, Grip
from cabinet.ui.scroll import Scroll
from cabinet.ui.status import STAGE, Prompt, Status


class List(Page):
    has_upright = True

    def __init__(self, services):
        super().__init__(services)
        self.chosen, self.actions = [], []
        items = [Item(str(row), lambda row=row: self.chosen.append(row)) for row in range(30)]
        self.menu = Menu(Cursor(STAGE), lambda: items)

    def lay_out(self):
        self.menu.cursor.place(look.body())

    def on_pointer(self, pointer):
        self.menu.on_pointer(pointer)

    def on_action(self, action):
        self.actions.append(action)

    def draw(self):
        look.draw_page("A list")
        self.menu.draw()

    def status(self):
        actions = (Action.COACH, Action.UP, Action.EXTRA, Action.NEXT, Action.PAUSE)
        return Status("Choose.", tuple(Prompt(each, each.value) for each in actions))


@pytest.fixture
def page(rig):
    rig.shape = SHORTEST
    rig.open(page := List(rig.services))
    return page


def test_the_picture_follows_the_phone_unless_the_page_has_no_upright_layout(rig, page):
    for shape in (TALLEST, WIDE, SHORTEST):
        rig.shape = shape
        rig.frames()
        assert rig.picture().size == shape
        assert page.menu.cursor.row_height == (FINGER if shape.upright else 24)
    page.has_upright = False
    rig.frames()
    assert rig.picture().size == (640, 480)


def test_every_button_of_the_status_line_is_large_enough_and_in_sight(rig, page):
    for box, prompt in rig.cabinet.status_line.buttons:
        assert min(box.width, box.height) >= FINGER and box.x >= 0 and box.bottom == 560
        rig.press(prompt.action, Device.POINTER)
    assert page.actions == [prompt.action for prompt in page.status().prompts]


def test_a_list_scrolls_by_dragging_and_only_a_tap_chooses(rig, page):
    top = look.body().y
    rig.drag((100, top + 5 * FINGER + 9), (100, top + 2 * FINGER + 9))
    assert (page.menu.cursor.first, page.chosen) == (3, [])
    rig.drag((100, top + 9), (105, top + 14))
    assert page.chosen == [3]


def test_text_follows_a_finger_glides_on_and_stops_at_its_end(hardware):
    scroll = Scroll(Box(0, 100, 300, 200), height=500)
    scroll.on_pointer(Pointer(50, 250, pressed=True, held=True))
    scroll.on_pointer(Pointer(50, 190, held=True))
    assert scroll.offset == 60
    assert scroll.on_pointer(Pointer(50, 190, released=True)) is None
    for _ in range(100):
        scroll.update()
    assert scroll.offset == 300
    tap = scroll.on_pointer(Pointer(50, 150, pressed=True, released=True))
    assert tap[:2] == (50, 450)
    video.clear(0)
    with scroll.drawing():
        video.rect(0, 390, 1, 20, RED)
    assert [pyxel.pget(0, y) for y in (99, 100, 109, 110)] == [0, RED, RED, 0]


def test_a_long_press_still_ends_as_a_click():
    grip, down = Grip(), Pointer(5, 5, held=True)
    grip.take("card", down)
    assert not any(grip.follow(down) for _ in range(60))
    assert grip.follow(Pointer(5, 5, released=True)) is Gesture.CLICK


def test_a_table_rests_when_untouched_but_not_while_a_light_runs(rig):
    def rests_after_a_while():
        rig.frames(REST_AFTER_FRAMES + 1, draw=False)
        return rig.cabinet.resting

    rig.start("poker-mania", options={"start": "skill-cash"})
    assert rests_after_a_while()
    rig.key("SPACE")
    assert not rig.cabinet.resting and not rests_after_a_while()


@pytest.mark.parametrize("size", [(360, 560), (375, 667), (393, 659), (360, 800), (430, 900)])
def test_the_picture_fills_nine_tenths_of_a_phone_and_is_never_shrunk(size):
    picture = layout.fitting(*size)
    scale = min(size[0] / picture.width, size[1] / picture.height)
    assert scale >= 1 and picture.width * picture.height * scale**2 >= 0.9 * size[0] * size[1]
