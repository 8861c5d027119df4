import pytest

from cabinet.cards.luck import Luck
from cabinet.cartridges.after_hours.rules.chips import CHIPS
from cabinet.cartridges.after_hours.rules.state import Phase
from cabinet.cartridges.after_hours.rules.terms import NightTerms
from cabinet.cartridges.after_hours.screen.layout import CORNER, Spot, Zone, spots_of
from cabinet.cartridges.after_hours.screen.words import gain_at
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.controls import Device, key_codes
from cabinet.ui import layout
from cabinet.ui.menu import step_among
from tests.cartridges.after_hours.boards import change, fill_grid, night, racks_of
from tests.tiers import size

GAME = "after-hours"
DEALT = ["play", "pocket", "pocket"]
BUSY = dict.fromkeys("ACE", "top-up double ruby") | {"2": "street-lamp " * 3}


def centre(rig, spot):
    return rig.screen.room.box_of(spot).centre


def route(rig, goal):
    """The fewest direction presses that take the cursor to a spot."""
    spots = spots_of(rig.table.view.phase is Phase.SHOP)
    boxes = [rig.screen.room.box_of(spot) for spot in spots]
    routes = {spots.index(rig.screen.steering.cursor): []}
    for _ in spots:
        for here, presses in list(routes.items()):
            for way in (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT):
                routes.setdefault(step_among(boxes, here, *STEPS[way]), [*presses, way])
    assert len(routes) == len(spots), "the cursor can't reach every spot"
    return routes[spots.index(goal)]


def choose(rig, device, *spots):
    for spot in spots:
        if device is Device.POINTER:
            rig.click(*centre(rig, spot))
        else:
            for press in (*route(rig, spot), Action.CONFIRM):
                rig.press(press, device)
        rig.settle()


def before_the_last_card(rig, **changes):
    game = night()
    fill_grid(game)
    rig.start(GAME, moves=game.moves[:-1])
    if changes:
        change(rig.game, **changes)
        rig.play.driver.go_to(rig.game)
        rig.play.enter()
    return Spot(Zone.CELL, rig.table.view.free[0])


@pytest.mark.parametrize("shape", [layout.WIDE, layout.SHORTEST])
def test_each_device_alone_buys_moves_sells_and_places(rig, device, shape):
    rig.shape = shape
    rig.start(GAME)
    offer, row, column = Spot(Zone.OFFER, 1), Spot(Zone.RACK, 2), Spot(Zone.RACK, 8)
    choose(rig, device, offer, row, row, column, column, CORNER, Spot(Zone.BUTTON, 2))
    rig.press(Action.NEXT, device)
    rig.settle()
    choose(rig, device, CORNER, Spot(Zone.CELL, 4), Spot(Zone.BUTTON, 3), Spot(Zone.CELL, 6))
    assert rig.game.moves == [
        *("buy 2 C", "move C 1 4", "sell 4 1", "buy look"),
        *("play", "pocket", "flip A5", "look", "place B2"),
    ]


def test_dragging_buys_moves_and_sells(rig):
    rig.start(GAME)
    row, column = Spot(Zone.RACK, 0), Spot(Zone.RACK, 5)
    for start, end in ((Spot(Zone.OFFER, 1), row), (row, column), (column, CORNER)):
        rig.drag(centre(rig, start), centre(rig, end))
    assert rig.game.moves == ["buy 2 A", "move A 1 1", "sell 1 1"]


def test_a_finger_that_slides_off_the_grid_places_nothing(rig):
    rig.shape = layout.SHORTEST
    rig.start(GAME, moves=DEALT)
    rig.drag(centre(rig, Spot(Zone.CELL, 0)), rig.screen.room.info.centre)
    assert rig.game.moves == DEALT
    rig.drag(centre(rig, CORNER), centre(rig, Spot(Zone.CELL, 1)))
    assert rig.game.moves == [*DEALT, "place A2"]


def test_upright_a_tap_on_a_lines_sum_only_puts_it_away(rig, written):
    rig.shape = layout.SHORTEST
    rig.start(GAME, options={"kit": "landlord"}, moves=DEALT)
    choose(rig, Device.POINTER, Spot(Zone.RACK, 1))
    assert f"×{CHIPS['villa'].number} for a full house." in written
    choose(rig, Device.POINTER, Spot(Zone.CELL, 0))
    assert rig.game.moves == DEALT
    choose(rig, Device.POINTER, Spot(Zone.CELL, 0))
    assert rig.game.moves == [*DEALT, "place A1"]


def test_what_a_cell_promises_is_what_the_card_adds():
    game = night(5, racks=racks_of(BUSY | {"B": "web toll"}), tokens=())
    game.play("play")
    while len(game.view().free) > 1:
        view = game.view()
        if view.card:
            promised = gain_at(view, view.free[0], view.grid_score)
        game.play("pocket" if view.flips else game.rules.legal_moves(game.state)[0])
        assert game.view().grid_score - view.grid_score == (0 if view.flips else promised)


def frames_of_tally(rig, hurry):
    choose_last = before_the_last_card(
        rig, racks=racks_of(BUSY), terms=NightTerms(targets=(50,) * 6)
    )
    rig.click(*centre(rig, choose_last))
    if hurry:
        rig.press(Action.NEXT)
    frames, meters = 0, []
    while not rig.screen.at_rest:
        rig.tick(draw=frames % 20 == 0)
        frames, meters = frames + 1, [*meters, rig.screen.shown.meter]
    assert meters == sorted(meters)
    assert meters[-1] == rig.table.view.score
    return frames


def test_the_busiest_tally_takes_ten_seconds_at_most_and_a_press_hurries_it(rig):
    whole = frames_of_tally(rig, hurry=False)
    assert 300 < whole <= 600
    assert frames_of_tally(rig, hurry=True) < whole / 3


def test_a_reload_in_the_tally_comes_back_to_the_verdict(rig):
    rig.click(*centre(rig, before_the_last_card(rig)))
    rig.frames(20)
    rig.come_back(GAME)
    assert rig.screen.shown.result is rig.table.view.finished[0]
    rig.press(Action.NEXT)
    assert (rig.screen.shown.view.phase, rig.game.moves[-1][:5]) == (Phase.SHOP, "place")


def test_hammering_through_a_tally_does_not_skip_the_shop(rig):
    rig.click(*centre(rig, before_the_last_card(rig)))
    for _ in range(12):
        rig.stray_tap(key_codes()["SPACE"])
        rig.frames(8)
    assert rig.table.view.phase is Phase.SHOP


def test_a_screen_reader_can_shop_and_place(rig):
    def press(start):
        offers = [each for group in rig.screen.panel().groups for each in group.offers]
        rig.click(*next(each.press for each in offers if each.words.startswith(start)).centre)
        rig.settle()

    rig.start(GAME)
    press(rig.table.view.offers[1].name)
    press("Column 2")
    rig.press(Action.NEXT)
    rig.settle()
    press("Peek at C3")
    press("Take a coin")
    press("C1")
    assert rig.game.moves == ["buy 2 2", "play", "flip C3", "pocket", "place C1"]
    assert rig.table.view.racks[6][0].words in rig.screen.panel().spoken[6]


def test_a_locked_kit_or_level_does_not_start(rig):
    rig.welcome(GAME)
    for presses, words in (
        (["RIGHT"], "Finish 1 more night"),
        (["LEFT", "DOWN", "RIGHT"], "Win level 1"),
    ):
        rig.key(*presses, "RETURN")
        assert rig.status.message.startswith(words)


def test_random_presses_and_turning_the_phone_break_nothing(rig):
    rig.start(GAME)
    luck = Luck("after-hours")
    for frame in range(size(400, 2000)):
        rig.shape = (layout.WIDE, layout.SHORTEST, layout.TALLEST)[frame // 100 % 3]
        rig.fidget(luck, stay_in_game=True)
        if rig.game.over:
            break
    assert "play" in rig.game.moves


def test_back_shuts_the_book_before_it_leaves(rig):
    rig.welcome(GAME)
    welcome = rig.page
    rig.key("TAB", "ESCAPE")
    assert (rig.page, welcome.screen.page) == (welcome, None)
    rig.key("ESCAPE")
    assert rig.page is not welcome


def test_an_offer_held_by_the_mouse_is_let_go_when_a_key_leaves_the_shop(rig):
    rig.start(GAME)
    with rig.long_press(*centre(rig, Spot(Zone.OFFER, 1))):
        rig.key("SPACE")
        rig.settle()
        rig.key("RIGHT")
    assert rig.game.moves == ["play"] and rig.screen.steering.cursor in spots_of(False)
