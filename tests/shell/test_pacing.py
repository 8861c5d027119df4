"""Thoughts share one time budget, and a kept picture is never out of date."""

import pytest
import pyxel

from cabinet.cards.luck import Luck
from cabinet.cartridges import GAMES
from cabinet.hardware import window
from cabinet.shell.pacing import THINKING_SECONDS, Pacing
from cabinet.store.standing import Kind
from tools.rig import Rig, painted_afresh

KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "RETURN", "SPACE", "H")


def test_two_thoughts_share_the_budget_of_a_frame_and_both_get_their_answers():
    now, answers, spent = 0.0, [], []

    def thought(answer):
        nonlocal now
        for _ in range(100):
            now += 0.0005
            yield
        return answer

    def asking(answer):
        answers.append((yield from pacing.think(thought(answer))))

    pacing = Pacing(lambda: now)
    work = asking("a"), asking("b")
    for _ in range(20):
        spent.append(pacing.begin_frame())
        for each in work:
            next(each, None)
    assert answers == ["a", "b"]
    # Each thought may finish the step that it has begun.
    assert THINKING_SECONDS <= max(spent) <= THINKING_SECONDS + 0.0011


@pytest.mark.parametrize("game", GAMES)
def test_the_picture_is_whole_in_the_frame_of_a_press(rig, game):
    rig.start(game, kind=Kind.PRACTICE)
    luck = Luck("pacing")
    for _ in range(20):
        code = getattr(pyxel, f"KEY_{luck.pick(KEYS)}")
        for down in (False, True):
            pyxel.set_btn(code, down)
            rig.frames()
        kept = rig.pixels()
        with painted_afresh():
            rig.cabinet.paint(rig.cabinet.front.status())
        assert rig.pixels() == kept
        pyxel.set_btn(code, False)
        rig.frames(1 + luck.below(20), draw=False)


@pytest.mark.parametrize(
    ("hours", "alone", "restarts"), [(23, True, 0), (25, False, 0), (25, True, 1), (141, False, 1)]
)
def test_an_old_window_starts_again_before_pyxels_clock_stops(
    rig, monkeypatch, hours, alone, restarts
):
    restarted = []
    monkeypatch.setattr(window, "restart", lambda: restarted.append(True))
    rig.start("five-squared", moves=["place A1"])
    rig.stall(hours * 3600)
    rig.services.pacing.frame += 11 * 60 * 60 * alone
    rig.frames(3)
    assert len(restarted) == restarts
    assert Rig(rig.storage).come_back("five-squared").game.moves == ["place A1"]


def test_other_games_are_preloaded_only_away_from_a_table(rig):
    rig.start("five-squared", deal=1)
    rig.cabinet.preloading = modules = iter(range(100))
    rig.frames(60)
    assert next(modules) == 0
    rig.services.navigator.to_menu()
    rig.frames(60)
    assert next(modules) > 1
