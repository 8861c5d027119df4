"""What waits for a quieter frame must come soon, and must come right."""

import gc

import pytest
import pyxel

from cabinet.cards.luck import Luck
from cabinet.cartridges import GAMES
from cabinet.core.results import RESULTS_A_STEP, Result, result_file
from cabinet.core.standing import Kind
from cabinet.shell.launch import attract, warming_up
from cabinet.shell.pacing import Pacing
from cabinet.ui.paint_cache import painted_afresh
from tests.shell.support import GAME, finish_game
from tools.rig import Rig

KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "RETURN", "SPACE", "H")


class Frames:
    def __init__(self):
        self.now, self.done = 0.0, []
        self.pacing = Pacing(lambda: self.now)

    def run(self, seconds, pressed=False, drawn=True):
        pacing = self.pacing
        pacing.begin_frame()
        pacing.pressed = pressed
        pacing.in_spare_time(lambda: self.done.append(pacing.frame))
        self.now += seconds
        if drawn:
            pacing.end_frame()


@pytest.mark.parametrize("usual", (0.0005, 0.02))
def test_spare_work_skips_a_dear_frame_on_a_machine_of_any_speed(usual):
    frames = Frames()
    for seconds in [usual] * 100 + [2 * usual, usual]:
        frames.run(seconds)
    assert frames.done[-3:] == [99, 100, 102]


def test_spare_work_is_not_starved_by_presses():
    frames = Frames()
    for _ in range(15):
        frames.run(0.001, pressed=True)
    assert frames.done == [5, 10, 15]


def test_spare_work_is_done_though_frames_are_not_drawn():
    frames = Frames()
    for _ in range(4):
        frames.run(0.001, drawn=False)
    assert len(frames.done) == 3


def test_a_demo_thinks_only_in_the_cheaper_frames_and_gets_its_answer():
    frames, thought_in = Frames(), []
    pacing = frames.pacing

    def thought():
        for _ in range(20):
            frames.now += 0.0003
            thought_in.append(pacing.frame)
            yield
        return "stake 10"

    def demo():
        yield from range(100)
        frames.done.append((yield from pacing.muse(thought())))

    playing = demo()
    for _ in range(150):
        pacing.begin_frame()
        next(playing, None)
        frames.now += 0.001 if pacing.frame % 2 else 0.002
        pacing.end_frame()
    assert (thought_in, frames.done) == (list(range(101, 141, 2)), ["stake 10"])


def hurried_shares(slow):
    """The seconds that endless work takes of each frame of a second."""
    now = 0.0

    def clock():
        nonlocal now
        # The first frame is where the machine is timed.
        now += 0.01 if slow and not shares else 0
        return now

    def endless():
        nonlocal now
        while True:
            now += 0.0001
            yield

    shares = []
    pacing = Pacing(clock)
    work = pacing.hurry(endless())
    for _ in range(60):
        pacing.begin_frame()
        began = now
        next(work)
        shares.append(now - began)
    return shares[1:]


@pytest.mark.parametrize("slow", (False, True))
def test_hurried_work_takes_more_of_each_frame_as_the_wait_goes_on_but_never_most_of_it(slow):
    shares = hurried_shares(slow)
    assert 1.4 * shares[0] < shares[-1] < 0.6 / 60


def test_a_quick_machine_gives_less_of_each_frame_to_hurried_work():
    slow = sum(hurried_shares(slow=True))
    assert slow / 2 < sum(hurried_shares(slow=False)) < 0.8 * slow


@pytest.mark.parametrize(("page", "read"), (("title", 1), ("menu", 1), ("game", 0)))
def test_past_results_are_read_ahead_until_the_player_has_gone_further(rig, page, read):
    rig.start(GAME)
    finish_game(rig)
    again = Rig(rig.storage)
    again.cabinet.warming = warming_up(again.cabinet)
    if page == "title":
        attract(again.services)
    elif page == "game":
        again.start(next(game for game in GAMES if game != GAME))
    again.frames(200, draw=False)
    assert len(again.services.results.so_far(GAME)) == read


def test_the_garbage_collector_passes_over_a_long_history(rig):
    rig.start(GAME)
    finish_game(rig)
    [result] = rig.services.results.of(GAME)
    for number in range(RESULTS_A_STEP - 1):
        rig.storage.write(result_file(GAME, str(number)), rig.storage.read(result.file))
    results = Rig(rig.storage).services.results
    results.of(GAME)
    collected = [each for each in gc.get_objects() if isinstance(each, Result)]
    assert (len(results.so_far(GAME)), collected) == (RESULTS_A_STEP, [])


@pytest.mark.parametrize("game", GAMES)
def test_the_picture_is_whole_two_frames_after_a_press(rig, game):
    rig.start(game, kind=Kind.PRACTICE)
    luck = Luck("pacing")
    for _ in range(60):
        code = getattr(pyxel, f"KEY_{luck.pick(KEYS)}")
        for down in (True, False, False):
            pyxel.set_btn(code, down)
            rig.frames()
        kept = rig.pixels()
        with painted_afresh():
            rig.cabinet.paint(rig.cabinet.front.status())
        assert rig.pixels() == kept
        rig.frames(luck.below(20), draw=False)
