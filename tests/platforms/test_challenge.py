"""A newcomer's first lesson, on the real web engine."""

from cabinet.cartridges.five_squared.rules.game import cell_of
from cabinet.cartridges.five_squared.screen.layout import CELL_BOXES
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from tests.challenges.support import ALL
from tests.platforms.cdn import needs_engine
from tests.platforms.tab import Tab, screen
from tests.tiers import slow

pytestmark = [slow, needs_engine]


def make(tab, moves):
    for move in moves:
        tab.until(lambda _: tab.ask("cabinet().front.screen.at_rest"))
        tab.tap(*CELL_BOXES[cell_of(move)].centre)


def test_it_is_played_across_a_reload_and_its_stars_reach_the_map(browser, published):
    solution = ALL["four-kings"].solution
    with browser.new_context(**screen(640, 480)) as context:
        tab = Tab(context, published, uses_cdn=True).open()
        tab.device = Device.POINTER
        tab.press(Action.CONFIRM, Action.CONFIRM)
        tab.until_page("Play")
        make(tab, solution[:3])
        tab.reload().until_page("Attract")
        tab.press(Action.CONFIRM)
        tab.choose("Challenges")
        tab.until_page("MapPage")
        tab.press(Action.CONFIRM)
        assert tab.until_page("Play").record["moves"] == solution[:3]
        make(tab, solution[3:])
        tab.until_page("VerdictWindow")
        tab.press(Action.CANCEL)
        tab.until_page("MapPage")
        assert tab.ask("[cabinet().front.earned.stars, len(cabinet().front.stops)]") == [3, 48]
        tab.assert_no_trouble()
