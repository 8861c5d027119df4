"""The desktop downloads in dist/, each started with no Python on the path and played by keys."""

import json
import os
import subprocess
import time
from pathlib import Path

import pytest

from cabinet.core.record import record_from
from tests.platforms import needs
from tests.platforms.window import environment, running, virtual_display, x_tool
from tests.records import replay
from tests.tiers import slow

pytestmark = slow

PATIENCE_SECONDS = 180


def unzipped(system, into):
    archives = sorted(needs.ROOT.glob(f"dist/poker-cabinet-*-{system}-*.zip"))
    if not archives:
        pytest.skip(f"needs the {system} download in dist/ (see docs/downloads.md)")
    subprocess.run([needs.program("unzip"), "-q", archives[-1], "-d", into / "Zoë's"], check=True)
    folder = into / "Zoë's" / "Poker Cabinet"
    covered = {each.stem for each in folder.glob("licences/*.txt")}
    assert covered >= {"python", "pyxel", "segno", "pyinstaller"}
    assert "Apache License" in (folder / "licences/pyxel-parts.txt").read_text("utf-8")
    assert (folder / "LICENSE.txt").exists() and (folder / "icon.png").exists()
    return folder


def play_by_keys(display, command, settings, data):
    """Press Space and Enter by turns, with one Alt+R on the way, until a result is saved."""

    def moves():
        return sum(save.read_bytes().count(b'"move"') for save in data.glob("saves/*"))

    def press_until(done):
        while not done():
            assert time.monotonic() < deadline
            x_tool(display, "xdotool", "key", "--delay", "320", "space", "Return")

    deadline = time.monotonic() + PATIENCE_SECONDS
    quiet = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with (
        running([needs.program("openbox")], env=environment(display), **quiet),
        running([*command, "play", "five-squared"], cwd="/", env=settings, **quiet) as first,
    ):
        press_until(lambda: moves() >= 3)
        # Alt must still be down in the frame that sees the R.
        x_tool(
            display,
            "xdotool",
            *["keydown", "alt", "sleep", "1", "key", "r", "sleep", "1", "keyup", "alt"],
        )
        assert first.wait(30) == 0
        press_until(lambda: list(data.glob("results/*.json")))
        x_tool(display, "xdotool", "key", "--delay", "300", "ctrl+q")
    (file,) = data.glob("results/*.json")
    result = json.loads(file.read_bytes())
    game = replay(record_from(result["record"]))
    assert game.over and game.outcome().score == result["score"]
    assert len(list(data.glob("saves/*"))) == 0


def test_linux(tmp_path):
    folder = unzipped("linux", tmp_path)
    with virtual_display("800x600") as display:
        settings = {"DISPLAY": display, "HOME": str(tmp_path), "PATH": str(folder)}
        data = tmp_path / ".local/share/poker-cabinet"
        play_by_keys(display, [folder / "poker-cabinet"], settings, data)


def test_windows_under_wine(tmp_path):
    folder = unzipped("windows", tmp_path)
    if not (prefix := os.environ.get("CABINET_WINE")):
        pytest.skip("needs CABINET_WINE, the wine/ folder that tools/release/under-wine made")
    subprocess.run(["cp", "-a", prefix, tmp_path / "wine"], check=True)
    (roaming,) = Path(tmp_path, "wine").glob("drive_c/users/*/AppData/Roaming")
    with virtual_display("800x600") as display:
        settings = {"DISPLAY": display, "WINEPREFIX": str(tmp_path / "wine"), "WINEDEBUG": "-all"}
        settings |= {"HOME": str(tmp_path), "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy"}
        command = [needs.program("wine"), folder / "Poker Cabinet.exe"]
        play_by_keys(display, command, settings, roaming / "Poker Cabinet")
