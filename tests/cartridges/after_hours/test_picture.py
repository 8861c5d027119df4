"""Every chip, house rule and size of number fits where it is shown."""

import pytest

from cabinet.cartridges.after_hours.rules.chips import CHIPS
from cabinet.cartridges.after_hours.rules.house_rules import HOUSE_RULES
from cabinet.cartridges.after_hours.rules.line import Held
from cabinet.cartridges.after_hours.rules.state import ScoredGrid
from cabinet.cartridges.after_hours.screen.layout import Spot, Zone
from cabinet.ui import layout
from tests.cartridges.after_hours.boards import board_of, racks_of
from tests.screens.proofreading import Proofreader
from tests.tiers import size

pytestmark = pytest.mark.parametrize("shape", [layout.WIDE, layout.SHORTEST])
WORDIEST = sorted(CHIPS.values(), key=lambda chip: -len(Held.new(chip).words))
ROYAL = ["As Ks Qs Js Ts", "Ah Kh Qh Jh Th", "Ad Kd Qd Jd Td", "Ac Kc Qc Jc Tc", "9s 9h 9d 9c 8s"]


@pytest.fixture
def faults(rig, shape, monkeypatch):
    rig.shape = shape
    rig.start("after-hours")
    return lambda: Proofreader(monkeypatch).faults(rig.cabinet.draw)


def test_every_offer_is_whole(rig, faults, written):
    shown = rig.screen.shown
    for first in range(0, size(8, len(WORDIEST)), 4):
        offers = tuple(WORDIEST[first : first + 4])
        shown.view = shown.view._replace(offers=offers)
        assert faults() == []
        assert all(Held.new(chip).words in " ".join(written) for chip in offers)


def test_every_host_and_verdict_is_whole(rig, faults):
    shown, view = rig.screen.shown, rig.table.view
    for number, rule in enumerate(HOUSE_RULES[: size(2, None)]):
        board = board_of(ROYAL, {"A": "wave wave wave"}, rule=rule, coins=120)
        done = ScoredGrid(board, 123 * 10**number, 4000, 8, 12)
        shown.show_result(view._replace(finished=(done,)))
        assert faults() == [], rule.name
        shown.result, shown.greeting = None, True
        assert faults() == [], rule.name
        shown.greeting = False


def test_the_longest_sum_is_whole(rig, faults, written):
    rig.table.play("play")
    rig.settle()
    chips = {"A": "snowball junction web", "B": "speaker"}
    chips |= dict.fromkeys("12", "lighthouse street-lamp lighthouse") | {"3": "street-lamp " * 2}
    shown, steering = rig.screen.shown, rig.screen.steering
    shown.view = shown.view._replace(grid=board_of(ROYAL, {}).grid, racks=racks_of(chips))
    steering.cursor, steering.pointing = Spot(Zone.RACK, 0), True
    assert faults() == []
    assert sum(words.startswith("Street Lamp") for words in written) >= 4
