"""The example in docs/adding-a-cartridge.md joins the cabinet with one line."""

import subprocess
import sys
from shutil import copy, copytree

from tools.build_resources import REPOSITORY

JOURNEY = """
from tools.rig import Rig
rig = Rig()
rig.frames()
rig.choose("three-calls")
rig.frames(200)
rig.choose("New game")
rig.choose("Read the whole manual")
rig.key("ESCAPE", "RETURN", "BACKSPACE")

# Its last call is made on a phone's own button, though its screen knows nothing of those.
from cabinet.shell.panel import PanelLink
sent = []
link = rig.cabinet.panel = PanelLink(rig.cabinet, sent.append)
rig.frames(30)
link.hear(next(each["key"] for each in sent[-1]["prompts"] if each["words"] == "Higher"))
rig.frames(60)
rig.key("H")
rig.type("Ann")
rig.key("RETURN")
rig.choose("Review")
rig.until(lambda: rig.page.ready)
[entry] = rig.services.results.of("three-calls")
print(entry.name, rig.page.review.decisions)

# It is the sixth of Today's games, and has a coach with grades for only two medals.
rig.navigator.to_menu()
rig.frames()
rig.choose("Today")
rig.until(lambda: rig.page.ready)
row = [each.cartridge.game for each in rig.page.events].index("three-calls")
rig.page.cursor.go_to(row)
print(rig.status.message)
rig.click(*rig.page.cursor.box_of(row).centre)
print(rig.game.cartridge.game, rig.play.journal.standing.kind.value)
"""


def test_a_new_game_is_a_folder_and_one_line(tmp_path):
    for folder in ("cabinet", "tools"):
        copytree(REPOSITORY / folder, tmp_path / folder)
    copy(REPOSITORY / "resources.pyxres", tmp_path)
    copytree(REPOSITORY / "tests" / "example", tmp_path / "cabinet" / "cartridges" / "three_calls")
    games = tmp_path / "cabinet" / "cartridges" / "__init__.py"
    games.write_text(
        games.read_text("utf-8").replace('"poker-mania",', '"poker-mania", "three-calls",'), "utf-8"
    )

    def run(*words):
        return subprocess.run(
            [sys.executable, *words], cwd=tmp_path, check=True, capture_output=True, text=True
        ).stdout

    *_, rated, medals, begun = run("-c", JOURNEY).splitlines()
    assert (rated, begun) == ("Ann 3", "three-calls daily")
    assert medals.endswith("gold 90, silver 60.")
    assert "Three Calls: expert" in run("-m", "cabinet", "simulate", "three-calls")
