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

    assert run("-c", JOURNEY).endswith("Ann 3\n")
    assert "Three Calls: expert" in run("-m", "cabinet", "simulate", "three-calls")
