"""Crosshand and After Hours, played by touch on a phone, with the web engine's own Python."""

import pytest

from cabinet.cartridges import load
from cabinet.cartridges.after_hours.screen.layout import Spot, Zone, room_for
from cabinet.cartridges.crosshand.rules.deductions import solving
from cabinet.cartridges.crosshand.screen.layout import page_for
from cabinet.core.game import Game
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.ui.layout import Layout
from tests.platforms import cdn, plays
from tests.platforms.tab import Tab, screen
from tests.tiers import slow

pytestmark = [slow, cdn.needs_engine]


@pytest.fixture
def phone(browser, published):
    with browser.new_context(**screen(375, 553, density=2, touch=True)) as context:
        tab = Tab(context, published, uses_cdn=True)
        tab.device = Device.POINTER
        yield tab
        tab.assert_no_trouble()


def test_a_linked_puzzle_is_the_desktops_and_is_solved_across_a_reload(phone):
    puzzle = Game(load("crosshand"), 2, {"level": 2}).view().puzzle
    phone.open("?game=crosshand&deal=2&level=2").until_page("Play")
    page = page_for(Layout(*phone.ask("video.size")), len(puzzle.tray))
    for number, step in enumerate(solving(puzzle)):
        places = page.slots[puzzle.tray.index(step.card)].centre, page.cells[step.cell].centre
        if number % 2:
            phone.drag(*places)
        else:
            phone.tap(*places[0])
            phone.tap(*places[1])
        if number == 3:
            phone.reload().until_page("Play")
    end = phone.until_page("ResultWindow")
    assert (end.report["score"], end.report["moves"]) == (100, 7)


def test_a_chip_is_bought_and_a_grid_scores_as_on_the_desktop(phone):
    phone.open("?game=after-hours&deal=1&level=1").until_page("Play")
    room = room_for(Layout(*phone.ask("video.size")))
    phone.drag(room.box_of(Spot(Zone.OFFER, 1)).centre, room.racks[0].centre)
    phone.press(Action.NEXT)
    while not (game := plays.on_the_desktop(phone.look())).view().finished:
        view = game.view()
        phone.tap(*(room.corner if view.flips else room.cells[view.free[0]]).centre)
    assert phone.look().report == game.report()
    assert len(game.report()["chips"]) == 1
