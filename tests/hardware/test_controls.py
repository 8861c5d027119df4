import pytest
import pyxel
from hypothesis import given
from hypothesis import strategies as st

from cabinet.core.settings import Settings
from cabinet.hardware import pads, palette
from cabinet.hardware.actions import DEFAULT_BUTTONS, Action, rebound, remapped
from cabinet.hardware.colours import BLUE, CLUB_INK, DIAMOND_INK, GREEN
from cabinet.hardware.controls import Device
from cabinet.shell.dialogs.naming import ask_name
from cabinet.shell.page import Page
from cabinet.shell.play.pause import PauseMenu
from cabinet.ui.status import Prompt, Status
from tests.shell.support import GAME, make_moves
from tools.rig import Rig, pad_code


class Listener(Page):
    def __init__(self, services):
        super().__init__(services)
        self.heard = []

    def on_action(self, action):
        self.heard.append(action)

    def draw(self):
        pass

    def status(self):
        return Status("", (Prompt(Action.NEXT, "Next"),))


@pytest.fixture
def heard(rig):
    rig.open(Listener(rig.services))
    return rig.page.heard


def test_a_press_is_heard_once_on_any_device(rig, heard, device):
    rig.press(Action.NEXT, device)
    rig.frames(60)
    assert heard == [Action.NEXT]
    assert (
        rig.services.controls.captions.get(Action.NEXT, "")
        == {Device.KEYBOARD: "Space", Device.PAD: "X", Device.POINTER: ""}[device]
    )


def test_a_tap_shorter_than_a_frame_is_not_lost(rig, heard):
    pyxel.set_btn(pyxel.KEY_SPACE, True)
    pyxel.set_btn(pyxel.KEY_SPACE, False)
    rig.frames(2)
    assert heard == [Action.NEXT]


@pytest.mark.parametrize("slot", [1, 2, 3, 4])
def test_any_of_four_pads_works(rig, heard, slot):
    rig.button("A", slot=slot)
    assert heard == [Action.CONFIRM]


def test_a_pad_in_two_slots_presses_once(rig, heard):
    rig.hold(pad_code("A", 1))
    rig.button("A", slot=2)
    assert heard == [Action.CONFIRM]


def test_directions_repeat_and_buttons_do_not(rig, heard):
    rig.hold(pyxel.KEY_RETURN)
    with rig.holding(pyxel.KEY_DOWN):
        rig.frames(10)
        assert heard.count(Action.DOWN) == 1
        rig.frames(50)
    assert heard.count(Action.DOWN) > 5 and heard.count(Action.CONFIRM) == 1


def test_a_stick_has_a_dead_zone_repeats_and_does_not_chatter(rig, heard):
    rig.stick(6000, -9000)
    rig.frames(40)
    assert heard == []
    for wobble in (200, -200) * 4:
        rig.stick(pads.PUSH + wobble, 0)
        rig.frames()
    assert heard == [Action.RIGHT]
    rig.frames(40)
    assert len(heard) > 3 and set(heard) == {Action.RIGHT}


def test_two_presses_in_one_frame_reach_the_old_page_and_the_new(rig):
    rig.set(taught={GAME: True})
    rig.frames()
    rig.hold(pyxel.KEY_RETURN)
    rig.button("DPAD_DOWN")
    assert rig.page.menu.picked.words == "Daily deal"


def test_a_remapped_key_works_at_once_and_after_a_restart(rig):
    rig.frames()
    rig.choose("Options")
    rig.choose("Keys")
    rig.choose("Ask the coach")
    rig.key("SPACE")
    for each in (rig, Rig(rig.storage)):
        each.open(Listener(each.services))
        each.key("SPACE", "H")
        assert each.page.heard == [Action.COACH, Action.NEXT]


@given(st.lists(st.tuples(st.sampled_from(list(DEFAULT_BUTTONS)), st.sampled_from(pads.BUTTONS))))
def test_no_remapping_leaves_an_action_without_a_button_or_takes_pause(wishes):
    changes = {}
    for action, button in wishes:
        if action is not Action.PAUSE and button != "START":
            changes = rebound(DEFAULT_BUTTONS, changes, action, button)
    bindings = remapped(DEFAULT_BUTTONS, changes)
    assert len({button for [button] in bindings.values()}) == len(DEFAULT_BUTTONS)
    assert bindings[Action.PAUSE] == ("START",)


@pytest.mark.parametrize(("code", "frames"), [(pyxel.KEY_F12, 1), (pad_code("START"), 180)])
def test_the_way_back_to_the_defaults_cannot_be_mapped_away(rig, code, frames):
    rig.set(
        keys={"up": "F12", "down": "ESCAPE", "pause": "P", "left": "NO SUCH"},
        buttons={"confirm": "START"},
    )
    rig.start(GAME)
    rig.key("ESCAPE")
    assert isinstance(rig.page, PauseMenu)
    with rig.holding(code):
        rig.frames(frames)
    settings = Rig(rig.storage).services.preferences.now
    assert settings.keys == settings.buttons == {}


def test_every_option_changes_on_any_device_and_is_kept(rig, device):
    rig.frames()
    rig.choose("Options", device)
    before = rig.services.preferences.now
    adjustable = [item.words for item in rig.page.menu.items if item.adjust]
    for words in adjustable:
        rig.choose(words, device)
        if "volume" in words and device is Device.POINTER:
            box = dict(rig.page.menu.cursor.visible())[rig.page.menu.cursor.row]
            rig.click(box.right - 150, box.centre[1])
        elif "volume" in words:
            rig.press(Action.LEFT, device)
    colours = palette.shown()
    assert (colours[CLUB_INK], colours[DIAMOND_INK]) == (colours[GREEN], colours[BLUE])
    after = Rig(rig.storage).services.preferences.now
    assert sum(old != new for old, new in zip(before, after, strict=True)) == len(adjustable) == 11


def test_animations_obey_the_speed(rig):
    lengths = []
    for speed in ("slow", "normal", "fast", "instant"):
        rig.set(animation_speed=speed)
        rig.start(GAME)
        rig.settle()
        start = rig.screen.frame
        make_moves(rig)
        rig.until(lambda: rig.screen.at_rest)
        lengths.append(rig.screen.frame - start)
    assert lengths == sorted(set(lengths), reverse=True) and lengths[-1] == 1


@pytest.mark.parametrize(("letter", "action"), [("р", Action.COACH), ("θ", Action.UNDO)])
def test_letter_keys_work_in_a_layout_without_latin_letters(rig, heard, letter, action):
    rig.tap(ord(letter))
    assert heard == [action]


def test_a_refused_key_says_why(rig):
    rig.frames()
    for words in ("Options", "Keys", "Ask the coach"):
        rig.choose(words)
    rig.key("LCTRL")
    assert "can't be given" in rig.cabinet.notices.showing


def test_the_name_box_names_the_keys_that_work_in_it(rig):
    rig.set(keys={"confirm": "Z"})
    ask_name(rig.services, "Your name")
    rig.frames(2)
    assert rig.services.controls.captions[Action.CONFIRM] == "Enter"


def test_the_words_of_a_volume_leave_it_alone_and_the_options_can_be_put_back(rig):
    rig.set(name="Ann", music_volume=2, keys={"coach": "J"}, switches={"any": True}, tutor=True)
    rig.frames()
    rig.choose("Options")
    rig.choose("Effects volume", Device.POINTER)
    assert rig.services.preferences.now.effects_volume == 10
    rig.choose("Default options")
    rig.choose("Put them back")
    again = Rig(rig.storage).services
    assert again.preferences.now == Settings(player=again.player) and again.player_name == "Ann"
