"""Gamepads through SDL itself, in a real window."""

import struct

import pytest

from cabinet.hardware.actions import Action
from cabinet.hardware.controls import REPEAT_AFTER, REPEAT_EVERY, Device
from cabinet.hardware.pad_detection import XInputSockets
from cabinet.hardware.pads import PUSH
from tests.platforms import plays
from tests.platforms.window import opened
from tests.tiers import slow

pytestmark = slow

PADS = range(4)
UP_AND_DOWN = 1


@pytest.mark.parametrize("game", plays.GAMES)
def test_a_whole_game_by_pad(display, game):
    with opened(display, "play", game, "--deal", str(plays.short_deal(game)), pads=1) as window:
        window.device = Device.PAD
        plays.begin(window, game)
        end = plays.play(window, game)
    assert end.page == "ResultWindow"
    assert end.report["over"] and end.report == plays.on_the_desktop(end).report()


@pytest.mark.parametrize("at_launch", [0, 4], ids=["plugged in during play", "there at launch"])
def test_any_of_four_pads_plays_and_unplugging_the_one_in_use_pauses(display, at_launch):
    with opened(display, "play", "five-squared", "--deal", "1234", pads=at_launch) as window:
        plays.begin(window, "five-squared")
        window.device = Device.PAD
        for pad in PADS[at_launch:]:
            window.plug_in(pad)
        for window.pad in PADS:
            window.press(Action.NEXT, Action.CONFIRM)
            assert window.look().report["moves"] == window.pad + 1

        window.unplug(1)
        assert window.look().page == "Play"
        window.hold_button("DPAD_DOWN", True)
        window.frames()
        window.unplug(3)
        window.frames(REPEAT_AFTER + REPEAT_EVERY)
        paused = window.look()
        assert (paused.page, paused.row) == ("PauseMenu", 0)

        window.plug_in(3)
        window.choose("Resume")
        window.press(Action.NEXT, Action.CONFIRM)
        assert window.look().report["moves"] == len(PADS) + 1


def test_a_stick_has_a_dead_zone_and_repeats(display):
    with opened(display, pads=1) as window:
        window.device = Device.PAD
        window.press(Action.CONFIRM)
        window.choose("Options")
        window.lean(UP_AND_DOWN, 8000)
        window.frames(REPEAT_AFTER)
        assert window.look().row == 0
        window.lean(UP_AND_DOWN, 32767)
        window.until(lambda sight: sight.row >= 3)


def test_windows_is_asked_which_pad_is_in_use():
    """XINPUT_STATE is a packet number, the buttons, two triggers and four axes."""
    states = {0: (9, 0, 255, 0, 3000, -3000, 32767, 0), 2: (9, 0, 0, 0, 0, -32768, 0, 0)}
    not_connected = 1167

    class XInput:
        def XInputGetState(self, pad, state):  # noqa: N802
            if pad not in states:
                return not_connected
            state.raw = struct.pack("<IHBBhhhh", *states[pad])
            return 0

    sockets = XInputSockets(XInput())
    assert list(filter(sockets.has_pad, PADS)) == [0, 2]
    assert sockets.busy_pad(PUSH) == 2
    del states[2]
    assert sockets.busy_pad(PUSH) is None
    states[3] = (9, 0x1000, 0, 0, 0, 0, 0, 0)
    assert sockets.busy_pad(PUSH) == 3
