import gc
import os
from itertools import count, repeat

import pytest
from hypothesis import settings

from cabinet.cartridges.after_hours.coach.advice import AfterHoursCoach
from cabinet.cartridges.five_squared.coach.advice import FiveSquaredCoach
from cabinet.hardware import clipboard, video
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
    chosen = tiers.chosen(items)
    config.hook.pytest_deselected(items=[item for item in items if item not in chosen])
    items[:] = [item for item in items if item in chosen]
    items.sort(key=lambda item: [part not in item.nodeid for part in SLOWEST])


def pytest_collection_finish():
    # The tests' modules stay to the end, and the collector need not look through them again.
    gc.freeze()


def remembering(think):
    """A thought that is remembered still takes as many steps as it did."""
    known = {}

    def remembered(coach, view, *rest):
        if (key := repr(view)) in known:
            steps, answer = known[key]
            yield from repeat(None, steps)
            return answer
        thought = think(coach, view, *rest)
        for steps in count():
            try:
                yield next(thought)
            except StopIteration as finished:
                known[key] = steps, finished.value
                return finished.value

    return remembered


@pytest.fixture(scope="session", autouse=True)
def quick_coaches():
    """Many tests play the same deal, and these coaches take seconds over a game."""
    FiveSquaredCoach.advise = remembering(FiveSquaredCoach.advise)
    AfterHoursCoach.advise = remembering(AfterHoursCoach.advise)
    AfterHoursCoach.choose = remembering(AfterHoursCoach.choose)


@pytest.fixture(scope="session")
def hardware():
    """Headless Pyxel. It moves to another folder as it opens, so move back."""
    folder = os.getcwd()
    open_hardware()
    os.chdir(folder)


@pytest.fixture
def wide_picture(hardware, monkeypatch):
    """For a test that draws with no rig, since an earlier one may have left it upright."""
    monkeypatch.setattr(video, "size", (video.WIDTH, video.HEIGHT))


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
