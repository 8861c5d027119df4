import pytest

from cabinet.cards.luck import Luck
from cabinet.cartridges.crosshand.rules.deductions import solving
from cabinet.cartridges.crosshand.screen.handling import TRAY
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.ui import layout
from tests.screens.proofreading import Proofreader
from tests.tiers import size


def sit_down(rig, level=2):
    rig.start("crosshand", options={"level": level})
    return list(solving(rig.table.view.puzzle))


def centre(rig, spot):
    return rig.screen.page.spots[spot].centre


def spot_of(rig, card):
    return rig.screen.handling.spots[card]


def choose(rig, spot, device):
    if device is Device.POINTER:
        rig.click(*centre(rig, spot))
        return
    for _ in range(20):
        (x, y), (to_x, to_y) = centre(rig, rig.screen.cursor), centre(rig, spot)
        if rig.screen.cursor == spot:
            break
        if (rig.screen.cursor < TRAY) != (spot < TRAY):
            rig.press(Action.NEXT, device)
        elif y != to_y:
            rig.press(Action.DOWN if to_y > y else Action.UP, device)
        else:
            rig.press(Action.RIGHT if to_x > x else Action.LEFT, device)
    rig.press(Action.CONFIRM, device)


def test_each_device_alone_solves_a_puzzle_in_either_order(rig, device):
    for number, step in enumerate(sit_down(rig, level=1)):
        for spot in (spot_of(rig, step.card), step.cell)[:: -1 if number % 2 else 1]:
            choose(rig, spot, device)
    assert rig.game.over
    assert len(rig.game.moves) == 5


@pytest.mark.parametrize("shape", [layout.WIDE, layout.SHORTEST])
def test_dragging_places_exchanges_and_takes_back_and_undo_reverses_each(rig, shape):
    rig.shape = shape
    one, two, three, *_ = sit_down(rig)
    drags = [
        (one.card, one.cell, {one.cell: one.card}),
        (two.card, two.cell, {one.cell: one.card, two.cell: two.card}),
        (one.card, two.cell, {one.cell: two.card, two.cell: one.card}),
        (three.card, one.cell, {one.cell: three.card, two.cell: one.card}),
        (one.card, spot_of(rig, two.card), {one.cell: three.card}),
    ]
    for card, spot, placed in drags:
        rig.drag(centre(rig, spot_of(rig, card)), centre(rig, spot))
        rig.settle()
        assert rig.table.view.placed == placed
    rig.frames(10)
    rig.come_back("crosshand")
    for placed in [*(each[2] for each in drags[-2::-1]), {}]:
        rig.press(Action.CANCEL)
        assert rig.table.view.placed == placed
    rig.press(Action.CANCEL)
    assert rig.status.message == "There is nothing to undo."


def test_a_fixed_card_stays(rig):
    step, *_ = sit_down(rig)
    fixed = next(cell for cell, card in enumerate(rig.table.view.grid) if card)
    rig.drag(centre(rig, spot_of(rig, step.card)), centre(rig, fixed))
    assert "is fixed" in rig.status.message
    rig.drag(centre(rig, fixed), centre(rig, step.cell))
    assert rig.game.moves == []


def test_undo_takes_back_a_hints_card_and_not_the_hint(rig):
    step, *_ = sit_down(rig)
    for _ in range(3):
        rig.press(Action.COACH)
    assert rig.table.view.placed == {step.cell: step.card}
    rig.press(Action.CANCEL)
    assert (rig.table.view.placed, rig.table.view.hints) == ({}, 1)


def test_matches_are_marked_only_on_request(rig):
    step, *_ = sit_down(rig)

    def marked():
        return [
            each.words for each in rig.screen.panel().groups[0].offers if "marked" in each.spoken
        ]

    rig.click(*centre(rig, step.cell))
    assert marked() == []
    rig.press(Action.EXTRA)
    assert marked() == [step.card.label]


def test_the_tray_sorts_by_rank_and_by_suit(rig):
    sit_down(rig, level=4)
    ranks = [card.rank for card in rig.screen.handling.order]
    rig.press(Action.EXTRA)
    suits = [card.suit for card in rig.screen.handling.order]
    assert (ranks, suits) == (sorted(ranks), sorted(suits))


def test_a_screen_reader_hears_every_line_and_can_solve_it(rig):
    steps = sit_down(rig, level=1)
    clue = rig.table.view.puzzle.clues[0].words
    assert rig.screen.panel().spoken[0].startswith(f"Row A must be {clue}: ")
    for step in steps:
        for words in (step.card.label, "ABCDE"[step.cell // 5] + str(step.cell % 5 + 1)):
            offers = [each for group in rig.screen.panel().groups for each in group.offers]
            rig.click(*next(each.press for each in offers if each.words == words).centre)
    assert rig.game.over


def test_random_presses_and_turning_the_phone_break_nothing(rig):
    sit_down(rig, level=4)
    luck = Luck("crosshand")
    for frame in range(size(300, 2500)):
        rig.shape = (layout.WIDE, layout.SHORTEST)[frame // 100 % 2]
        rig.fidget(luck, stay_in_game=True)
    assert rig.game.moves


def test_every_hint_of_the_hardest_level_fits_the_shortest_phone(rig, monkeypatch):
    rig.shape = layout.SHORTEST
    sit_down(rig, level=7)
    while len(rig.table.view.tray) > size(12, 1):
        rig.table.play("hint")
        rig.screen.skip_animation()
        assert Proofreader(monkeypatch).faults(rig.cabinet.draw) == []


def test_a_newcomer_is_led_through_the_lessons_to_level_one(rig):
    rig.set(animation_speed="instant")
    rig.welcome("crosshand")
    rig.press(Action.CONFIRM)
    seen = []
    for _ in range(3):
        play = rig.play
        seen.append(dict(play.game.options))
        while not play.game.over:
            rig.press(Action.COACH)
        rig.until(lambda play=play: rig.page is not play)
        rig.wait()
        rig.press(Action.CONFIRM)
        rig.wait()
    assert [*seen, rig.game.options] == [{"lesson": 1}, {"lesson": 2}, {"lesson": 3}, {"level": 1}]
