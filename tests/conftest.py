import os
from itertools import count, repeat

import pytest
from hypothesis import settings

from cabinet.cartridges.five_squared.coach import advice
from cabinet.hardware import clipboard
from cabinet.hardware.controls import Device
from cabinet.hardware.text import Font
from cabinet.ui import paint_cache
from tests import tiers
from tools.rig import Rig, open_hardware

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The trainer needs Numba, which only `test --all` installs.
collect_ignore_glob = [] if tiers.ALL else ["*/test_training.py"]
# These start first, so that the run does not end with one worker busy and the others idle.
SLOWEST = ("tools/test_audio.py", "screens/", "five_squared/test_coach.py", "platforms/")


def pytest_collection_modifyitems(config, items):
    if not tiers.ALL:
        quick = tiers.quick_ones(items)
        config.hook.pytest_deselected(items=[item for item in items if item not in quick])
        items[:] = [item for item in items if item in quick]
    items.sort(key=lambda item: [part not in item.nodeid for part in SLOWEST])


@pytest.fixture(scope="session", autouse=True)
def remembered_forecasts():
    """Many tests finish the same game of Five Squared, whose review takes a second.

    A forecast that is remembered still takes as many steps as it did.
    """
    forecast, known = advice.after_each_move, {}

    def remembering(*question):
        if question in known:
            steps, answer = known[question]
            yield from repeat(None, steps)
            return answer
        thought = forecast(*question)
        for steps in count():
            try:
                yield next(thought)
            except StopIteration as finished:
                known[question] = steps, finished.value
                return finished.value

    advice.after_each_move = remembering


@pytest.fixture(scope="session")
def hardware():
    """Headless Pyxel. It moves to another folder as it opens, so move back."""
    folder = os.getcwd()
    open_hardware()
    os.chdir(folder)


@pytest.fixture
def rig(hardware):
    return Rig()


@pytest.fixture(params=Device, ids=lambda device: device.value)
def device(request):
    return request.param


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch a real player's data."""
    monkeypatch.setenv("CABINET_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def written(monkeypatch):
    """All the words that are drawn, in order."""
    paint_cache.clear()
    words, draw = [], Font.draw

    def spy(font, x, y, text, *rest, **named):
        words.append(text)
        draw(font, x, y, text, *rest, **named)

    monkeypatch.setattr(Font, "draw", spy)
    return words


@pytest.fixture
def board(monkeypatch):
    """A clipboard that all cabinets share."""
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text, then: (copied.append(text), then(True)))
    monkeypatch.setattr(clipboard, "ask_to_paste", lambda: clipboard._arrived.append(copied[-1]))
    return copied
