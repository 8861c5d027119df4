import pytest
import pyxel

from cabinet.cartridges import GAMES, load
from cabinet.core.game import Game
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from cabinet.shell.history.replay import ReplayViewer


def expert_game(game, moves=14):
    played = Game(load(game), 3, {})
    while len(played.moves) < moves:
        played.play(conclude(played.next_move()))
    return played


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_runs_to_the_same_state(rig, game):
    played = expert_game(game)
    rig.open(ReplayViewer(rig.services, played))
    rig.key("DOWN")
    assert rig.page.speed == 8
    rig.until(lambda: rig.page.position == len(played.moves))
    assert rig.page.game.state == played.state
    assert rig.storage.files == {}


@pytest.mark.parametrize("game", GAMES)
def test_pause_step_and_back(rig, game, device):
    rig.open(ReplayViewer(rig.services, expert_game(game)))
    viewer = rig.page
    rig.press(Action.CONFIRM, device)
    rig.frames(100)
    assert viewer.position == 0
    for action, position in zip(
        [Action.RIGHT] * 3 + [Action.LEFT] * 4, (1, 2, 3, 2, 1, 0, 0), strict=True
    ):
        rig.press(action, device)
        rig.frames(5)
        assert viewer.game.state == expert_game(game, position).state
    rig.press(Action.CONFIRM, device)
    rig.until(lambda: viewer.position == 1)


def test_a_dropped_record_is_shown_and_a_bad_one_is_explained(rig, tmp_path):
    record = expert_game(GAMES[0]).record()
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    good.write_text(record.text(), "utf-16")
    bad.write_text(record._replace(moves=("place A1", "place A1")).text())
    pyxel.set_dropped_files([str(bad)])
    rig.frames(2)
    assert "bad.json can't be shown: move 2" in rig.cabinet.notices.showing
    pyxel.set_dropped_files([str(good)])
    rig.frames(2)
    assert rig.page.record() == record
    assert len(rig.navigator.pages) == 2
