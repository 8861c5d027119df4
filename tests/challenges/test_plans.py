"""A lesson notices when its tips no longer fit the table."""

import pytest

from cabinet.features.challenges.mode import OFF_THE_PLAN
from cabinet.features.challenges.starting import begin
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from tests.challenges.support import ALL, each_of, played


@each_of(each for each in ALL.values() if each.plan)
def test_the_solution_keeps_to_the_plan(challenge):
    for count in range(len(challenge.solution)):
        assert not challenge.has_left_plan(played(challenge, challenge.solution[:count]))


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("four-kings", ["place A1", "place B2"]),
        ("both-ways", ["place E4"]),
        ("a-little-nudge", ["nudge 4 up"]),
    ],
)
def test_a_try_that_has_left_the_plan_is_told_so_and_offered_again(rig, name, moves):
    begin(rig.services, ALL[name], newcomer=True)
    rig.settle()
    assert rig.play.extras.tip != OFF_THE_PLAN
    for move in moves:
        rig.table.play(move)
    while getattr(rig.table.view, "flips", 0):
        rig.table.play(rig.game.rules.legal_moves(rig.game.state)[0])
    rig.settle()
    assert rig.play.extras.tip == OFF_THE_PLAN
    rig.press(Action.PAGE_DOWN, Device.POINTER)
    assert rig.game.moves == list(ALL[name].opening)
