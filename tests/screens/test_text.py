import pytest

from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, WHITE
from cabinet.hardware.text import TEXT
from cabinet.ui.status import Status
from tests.screens.proofreading import Proofreader


@pytest.fixture
def proofreader(wide_picture, monkeypatch):
    return Proofreader(monkeypatch)


@pytest.mark.parametrize(
    ("x", "y", "faults"),
    [
        (300, 300, []),
        (630, 300, ["'Flush' is cut off"]),
        (300, 474, ["'Flush' is cut off"]),
        (190, 150, ["'Flush' crosses a frame"]),
        (30, 24, ["'Straight' overlaps 'Flush'"]),
    ],
)
def test_the_proofreader_finds_each_kind_of_fault(proofreader, x, y, faults):
    def draw():
        video.clear(BLACK)
        video.rectb(100, 100, 100, 100, GOLD)
        TEXT.draw(20, 20, "Straight", WHITE)
        TEXT.draw(x, y, "Flush", GOLD)

    assert proofreader.faults(draw) == faults


def test_the_proofreader_finds_a_status_too_long_for_its_line(proofreader, rig):
    assert proofreader.faults(lambda: rig.cabinet.status_line.draw(Status("word " * 70)))
