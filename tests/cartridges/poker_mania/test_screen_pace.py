"""The pace of the game, counted in frames at normal speed, and the shape of its hour."""

from statistics import median

import pytest

from cabinet.cartridges.poker_mania.screen.layout import VOYAGE
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.voyage import bow_at
from cabinet.hardware import palette, sound
from cabinet.hardware.colours import RED
from tests.cartridges.poker_mania.hands import GAME, Hands, read, reloaded
from tools.gallery.poker_mania import MONEY, STAND

STRAIGHT = "5c 6d 7s 8h 9c"


def frames_after(rig, key):
    """Until the machine takes another move."""
    before = rig.screen.frame
    rig.key(key)
    rig.until(lambda: not rig.screen.script.busy)
    return rig.screen.frame - before


def test_a_small_round_of_pontoon_takes_under_three_seconds(rig):
    rig.start(GAME, 3, {"start": "pontoon"})
    small = []
    for _ in range(25):
        waits = [frames_after(rig, "LEFT")]
        while not rig.table.view.feature.staking:
            waits.append(frames_after(rig, "TAB" if rig.table.can("stick") else "SPACE"))
        if len(waits) <= 3:
            small.append(sum(waits))
    assert len(small) > 15
    assert median(small) < 2 * 60
    assert sorted(small)[len(small) * 9 // 10] < 3 * 60


@pytest.mark.parametrize("key", ("SPACE", "RETURN", "TAB"))
def test_the_ladder_takes_one_press_and_under_a_second_to_collect(rig, key):
    rig.start(GAME, options={**MONEY, "stack": "9s 9d Kd 8c 2c"}, moves=STAND[:1])
    rig.key(*"12345")
    assert frames_after(rig, "SPACE") + frames_after(rig, key) < 60
    assert rig.game.moves[2:] == ["collect"]


@pytest.fixture
def tunes(monkeypatch):
    played = []
    monkeypatch.setattr(sound, "play_tune", lambda name, loop=True: played.append(name))
    return played


@pytest.mark.parametrize("pounds", (10, 25, 50, 75))
def test_a_milestone_has_a_moment_and_changes_the_lamps_and_the_music(rig, tunes, pounds):
    options = {"cash": 500, "bank": 100 * pounds - 10, "stack": STRAIGHT, "features": False}
    rig.start(GAME, options=options, moves=STAND[:1])
    rig.frames(200)
    tune, neon = tunes[-1], palette.shown()[lamps.NEON[1]]
    Hands(rig).make("draw")
    rig.until(lambda: rig.status.message == f"£{pounds} in the bank!", most_frames=200)
    rig.until(lambda: not rig.screen.script.busy, most_frames=90)
    assert tunes[-1] != tune
    assert palette.shown()[lamps.NEON[1]] != neon
    assert rig.screen.question.headline == "Straight pays £2.50"


def test_a_milestone_is_marked_once_however_often_the_bank_crosses_it(rig):
    options = {"cash": 0, "bank": 1000, "stack": STRAIGHT, "features": False}
    rig.start(GAME, options=options, moves=STAND[:1])
    assert rig.table.view.purse.bank == 950
    Hands(rig).make("draw")
    while rig.screen.script.busy:
        assert "in the bank" not in rig.status.message
        rig.frames()


def test_the_boat_sails_with_the_bank_beside_the_run_of_rounds(rig, written):
    def funnel():
        row = rig.pixels()[(VOYAGE.y + 7) * 640 :][VOYAGE.x : VOYAGE.right]
        return row.index(RED)

    options = {"start": "pontoon", "bank": 200, "stack": "2s 3d 4h 2c 9s Td 7c"}
    rig.start(GAME, options=options, moves=["stake 100", "buy 200", "buy 300"])
    places = [funnel()]
    Hands(rig).make("buy 400")
    while not rig.screen.at_rest:
        rig.frames()
        places.append(funnel())
    assert len(set(places)) > 20
    assert places[-1] - places[0] == pytest.approx(0.3 * (bow_at(100, 100) - bow_at(0, 100)), abs=3)
    assert {"LAST ROUNDS", "+£30", "£68.00"} <= read(reloaded(rig), written)
