"""A reload comes back to what was on the screen."""

import pytest

from cabinet.cartridges.poker_mania.rules import SUB_GAMES
from cabinet.cartridges.poker_mania.screen.parts.pictures import (
    Island,
    Podium,
    RainyStreet,
    Riverboat,
)
from cabinet.ui.status import STAGE
from tests.cartridges.poker_mania.hands import GAME, read, reloaded
from tools.gallery.poker_mania import MONEY, NOTHING, STAND, deal_offering, expert_game

STRAIGHT = {"stack": "5c 6d 7s 8h 9c"}


def stage(rig):
    """Once the coins have landed."""
    rig.settle()
    rig.frames(110, draw=False)
    rig.screen.frame = 0
    rig.cabinet.draw()
    return rig.pixels()[: STAGE.width * STAGE.height]


@pytest.mark.parametrize(
    ("options", "moves", "keys", "then", "move"),
    [
        ({}, [], "UP UP", "SPACE", "stake 70"),
        ({"stack": NOTHING}, [], "SPACE 1 3 RIGHT", "SPACE", "draw 2 4 5"),
        ({"stack": NOTHING, "cash": 20}, [], "SPACE", "SPACE", "draw 1 2 3 4 5"),
        ({"stack": "9s 9d Kd 8c 2c"}, STAND, "SPACE DOWN", "SPACE", "stake 40"),
        ({"start": "nudges", "stack": NOTHING}, [], "4", "UP", "nudge 4 up"),
        ({"start": "pontoon"}, [], "DOWN DOWN", "SPACE", "stake 30"),
        ({"start": "pontoon", "stack": NOTHING}, [], "LEFT UP DOWN", "RETURN", "buy 190"),
    ],
    ids=("stake", "holds", "made-up", "collected", "nudge", "pontoon-stake", "pontoon-buy"),
)
def test_the_picture_and_the_next_press_are_the_same(rig, options, moves, keys, then, move):
    rig.start(GAME, options={**MONEY, **options}, moves=moves)
    for key in keys.split():
        rig.key(key)
        rig.settle()
    picture = stage(rig)
    later = reloaded(rig)
    assert stage(later) == picture
    later.key(then)
    assert later.game.moves[-1] == move


def test_the_chosen_sub_game_is_still_chosen(rig):
    options = {**MONEY, **STRAIGHT, "bank": 6000}
    rig.start(GAME, deal_offering(options, STAND, SUB_GAMES), options, STAND)
    rig.key("UP")
    later = reloaded(rig)
    later.key("SPACE")
    assert later.table.view.phase is SUB_GAMES[-1]


def test_a_fine_that_was_not_seen_is_on_the_receipt(rig, written):
    rig.start(GAME, options={**MONEY, "start": "chase-the-ace"})
    rig.key("SPACE")
    rig.frames(30)
    rig.key("1")
    assert rig.screen.script.busy
    assert {"Chase the Ace", "-50p", "-£0.50"} <= read(reloaded(rig), written)


def test_the_picture_before_pontoon_waits_until_it_has_been_seen(rig):
    rig.start(GAME, options={**MONEY, **STRAIGHT, "bank": 9990}, moves=STAND)
    rig.key("BACKSPACE")
    later = reloaded(rig)
    assert isinstance(later.screen.ceremony.picture, Riverboat)
    later.frames(40)
    later.key("SPACE")
    assert reloaded(later).screen.ceremony is None


@pytest.mark.parametrize(
    ("options", "picture"),
    [
        ({"start": "pontoon", "bank": 9990, "stack": "As Kd 9c 8h"}, Island),
        ({"start": "pontoon", "cash": 10, "stack": "Kh 8d 9s 9c As"}, RainyStreet),
        ({"sprint": True}, Podium),
    ],
)
def test_an_ending_that_was_not_seen_is_shown(rig, options, picture):
    *moves, last = expert_game(2, options).moves
    rig.start(GAME, 2, options, moves)
    rig.table.play(last)
    rig.frames()
    assert isinstance(reloaded(rig).screen.ceremony.picture, picture)


@pytest.mark.parametrize("damage", ({"held": [9]}, {"cursor": "x"}, {"receipt": 3}, {"cursor": 7}))
def test_a_damaged_memo_is_left_out(rig, damage):
    rig.start(GAME, options=MONEY, moves=STAND[:1])
    rig.play.journal.note({**rig.screen.memo(), **damage})
    later = reloaded(rig)
    later.key("SPACE")
    assert later.game.moves[-1] == "draw 1 2 3 4 5"
