"""CPoker for two with a pad each: through SDL in a real window, and on the real web engine."""

from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from tests.platforms.cdn import needs_engine
from tests.platforms.tab import Tab, screen
from tests.platforms.window import opened
from tests.tiers import slow

pytestmark = slow

SHOWN = "cabinet().front.screen.shown"


def sit_down(remote):
    remote.device = Device.PAD
    remote.ask("cabinet().services.preferences.change(taught={'cpoker': True})")
    remote.press(Action.CONFIRM)
    while (sight := remote.look()).items[sight.row] != "Friends":
        remote.press(Action.DOWN)
    remote.choose("Friends", "CPoker for two")
    remote.press(Action.LEFT, Action.LEFT, Action.CONFIRM, Action.RIGHT, Action.RIGHT)
    remote.press(Action.CONFIRM)
    take_pads(remote)


def take_pads(remote):
    remote.until_page("PadsPage")
    for remote.pad in (0, 1):
        remote.press(Action.CONFIRM)


def take_a_turn(remote, pad):
    made = remote.until(lambda _: remote.ask(f"{SHOWN}.curtain") == 1).report["moves"]
    remote.pad = 1 - pad
    remote.press(Action.CONFIRM)
    assert remote.ask(f"{SHOWN}.curtained")
    remote.pad = pad
    remote.press(Action.CONFIRM)
    remote.until(lambda _: remote.ask(f"{SHOWN}.curtain") == 0)
    remote.press(Action.NEXT)
    assert remote.look().report["moves"] == made + 1


def test_two_pads_that_were_there_at_launch(display):
    with opened(display, pads=2) as window:
        sit_down(window)
        for pad in (0, 1):
            take_a_turn(window, pad)


@needs_engine
def test_two_pads_and_a_reload_between_turns(browser, published):
    with browser.new_context(**screen(640, 480)) as context:
        tab = Tab(context, published, uses_cdn=True).open()
        for pad in (1, 0):
            tab.plug_in(pad)
        sit_down(tab)
        take_a_turn(tab, 0)
        tab.open("?game=cpoker")
        for pad in (1, 0):
            tab.plug_in(pad)
        take_pads(tab)
        take_a_turn(tab, 1)
        tab.assert_no_trouble()
