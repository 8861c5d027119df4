import pytest
import pyxel

from cabinet.cartridges import GAMES, load
from cabinet.core.game import Game
from cabinet.core.rules import Seat
from cabinet.core.thought import conclude
from cabinet.features.history.replay import ReplayViewer
from cabinet.hardware.actions import Action
from tools.rig import painted_afresh


def expert_game(game, moves=14):
    played = Game(load(game), 3, {"level": 7} if game == "crosshand" else {})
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


@pytest.mark.parametrize("game", GAMES)
def test_a_step_leaves_nothing_of_the_table_before(rig, game):
    rig.open(ReplayViewer(rig.services, expert_game(game)))
    for key in ("PAGEDOWN", "RIGHT", "PAGEDOWN", "LEFT", "LEFT", "PAGEUP"):
        rig.key(key)
        rig.frames(2)
        shown = rig.pixels()
        with painted_afresh():
            rig.cabinet.paint(rig.status)
        assert rig.pixels() == shown, key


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


@pytest.mark.parametrize(
    ("game", "options", "said"),
    [
        (
            "five-squared",
            {"stack": "2c 3c 4c 5c 6c Kh Kd"},
            {
                "place A2": ": place K♥ on A2",
                "place A3": ": place K♦ on A3",
                "flip A5": ": flip the card on A5",
            },
        ),
        (
            "five-squared",
            {"stack": "2c 3c 4c 5c 6c Kh Kd", "players": 2},
            {"place A2": ". Ann: place K♥ on A2", "place A3": ". Bo: place K♥ on A3"},
        ),
        (
            "cpoker",
            {"stack": "Ah 9c Kh 9d Qh 7s Jh 8c Ts Qd"},
            {"discard Ts": ": discard 10♠", "discard 7s 8c": ": the computer draws 2 cards"},
        ),
        (
            "poker-mania",
            {"stack": "Ks 2d Kd 7c 9h Kc 3s 4h", "cash": 500},
            {
                "stake 100": ": stake £1",
                "draw 2 4 5": ": hold K♠ K♦",
            },
        ),
        (
            "poker-mania",
            {"start": "nudges", "stack": "Ks 2d Jd 7c 9h"},
            {"nudge 4 up": ": nudge 7♣ up"},
        ),
        ("poker-mania", {"start": "pontoon"}, {"stake 80": ": stake 80p"}),
        (
            "poker-mania",
            {"start": "skill-cash"},
            {"start": ": start the clock", "stop 37": ": stop the light"},
        ),
    ],
)
def test_a_move_is_said_in_words_however_it_is_reached(rig, game, options, said):
    played = Game(load(game), 3, options)
    for move in said:
        played.play(move)
    played.play(conclude(played.next_move()))
    viewer = ReplayViewer(rig.services, played, names={Seat.PLAYER: "Ann", Seat.COMPUTER: "Bo"})
    rig.open(viewer)
    numbered = list(enumerate(said.values(), 1))
    for position, words in numbered:
        rig.until(lambda: viewer.position == position)  # noqa: B023
        assert rig.status.message.endswith(words)
    viewer.seek(len(played.moves))
    for position, words in [*reversed(numbered), *numbered]:
        viewer.seek(position)
        assert rig.status.message.endswith(words)
