import pytest

from cabinet.cards.luck import Luck
from cabinet.features.today.sharing import DayShare
from cabinet.shell.page import Page
from cabinet.ui.status import Status
from tests.tiers import size
from tools.soak import arrivals
from tools.soak.visits import Fault, Soak


@pytest.mark.parametrize("seed", size([1], [3]))
def test_random_input_finds_no_crash_and_no_dead_end(hardware, seed):
    soak = Soak(seed)
    soak.run(size(1500, 4000))
    assert len(soak.frames) >= size(2, 5)


@pytest.mark.parametrize("seed", range(size(1, 3)))
def test_a_visit_can_begin_at_a_shared_day(rig, seed):
    arrivals.arrive(rig, Luck(seed), arrivals._shared_day)
    assert isinstance(rig.page, DayShare)


def test_the_soak_finds_a_page_with_no_way_out(hardware, monkeypatch):
    class Trap(Page):
        def back(self):
            pass

        def draw(self):
            pass

        def status(self):
            return Status("No button works here.")

    monkeypatch.setattr(Soak, "_arrive", lambda soak: soak.rig.open(Trap(soak.rig.services)))
    with pytest.raises(Fault, match="no way out"):
        Soak(1).run(1)
