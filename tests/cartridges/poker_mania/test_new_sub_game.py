"""A sub game is added to a copy of the cabinet: a file in each folder, and a line in the list."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cabinet
from cabinet.hardware import resources

TOY = Path(__file__).with_name("toy")
FOLDERS = {"rules.py": "rules", "coach.py": "coach", "modes.py": "screen/modes"}
END_OF_LIST = "    # The list ends here.\n"


@pytest.fixture(scope="module")
def run_with_toy(tmp_path_factory):
    """Runs a script beside the copy, and gives back the JSON that it prints."""
    root = tmp_path_factory.mktemp("toy")
    shutil.copytree(Path(cabinet.__file__).parent, root / "cabinet")
    shutil.copy(resources.path(), root)
    mania = root / "cabinet/cartridges/poker_mania"
    for file, folder in FOLDERS.items():
        shutil.copy(TOY / file, mania / folder / "coin_stop.py")
    state = mania / "rules/state.py"
    line = '    COIN_STOP = "coin-stop"\n'
    state.write_text(state.read_text("utf-8").replace(END_OF_LIST, line + END_OF_LIST), "utf-8")

    def run(script):
        places = os.pathsep.join(map(str, (root, Path(cabinet.__file__).parents[1])))
        command, variables = [sys.executable, "-c", script], {**os.environ, "PYTHONPATH": places}
        return json.loads(subprocess.check_output(command, cwd=root, env=variables))

    return run


PLAY = """
import json
from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.rules import PokerMania
from cabinet.core.game import Game
from cabinet.core.thought import conclude

newer = PokerMania(CARTRIDGE.rules.tuning, revision=9)
cartridge, seen = CARTRIDGE._replace(revisions=(*CARTRIDGE.revisions, newer)), {}
for revision in (1, 9):
    game, says = Game(cartridge, 3, {"cash": 3000}, revision), set()
    while not game.view().reached_pontoon:
        says.add(conclude(cartridge.coach.advise(game.view())).says)
        game.play(conclude(game.next_move()))
    seen[revision] = [game.report(), list(says), cartridge.summary([game.outcome()])]
print(json.dumps(seen))
"""


def test_a_new_sub_game_is_offered_coached_played_and_reported(run_with_toy):
    seen = run_with_toy(PLAY)
    report, says, summary = seen["9"]
    took = report["sub_games"]["coin-stop"]
    assert took["stakes"] == 2 * took["plays"] > 0
    assert report["income"]["Coin Stop"] == took["pence"]
    assert "Aim for the coin." in says
    assert any(line.startswith("Play Coin Stop") for line in says)
    assert any("Coin Stop" in line and "2.00 stakes a play" in line for line in summary)
    assert "coin" not in json.dumps(seen["1"]).lower()


AT_THE_SCREEN = """
import json
from cabinet.cartridges.poker_mania import cartridge
from cabinet.cartridges.poker_mania.rules import Phase, PokerMania

old = cartridge.CARTRIDGE
newer = PokerMania(old.rules.tuning, revision=9)
cartridge.CARTRIDGE = old._replace(revisions=(*old.revisions, newer))

from cabinet.core.game import Game
from tests.cartridges.poker_mania.hands import Hands
from tools.rig import Rig

options, moves = {"stack": "5c 6d 7s 8h 9c"}, ["stake 10", "draw"]
for deal in range(1, 99):
    game = Game(cartridge.CARTRIDGE, deal, options)
    for move in moves:
        game.play(move)
    if game.view().feature.games == (Phase.COIN_STOP,):
        break
rig = Rig()
rig.start("poker-mania", deal, options, moves)
offer = rig.status.message
hands = Hands(rig)
for move in ("play coin-stop", "start", "stop 30"):
    hands.make(move)
rig.settle()
print(json.dumps([offer, rig.screen.shown.meters.reading.bank]))
"""


def test_a_new_sub_game_is_offered_and_played_on_the_screen(run_with_toy):
    offer, bank = run_with_toy(AT_THE_SCREEN)
    assert "Coin Stop" in offer
    assert bank == (5 + 2) * 10
