"""The desktop downloads in dist/, each started with no Python on the path and played by keys."""

import json
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from cabinet.core.record import record_from
from tests.platforms import needs
from tests.platforms.window import environment, running, virtual_display, x_tool
from tests.records import replay
from tests.tiers import slow

pytestmark = slow

PATIENCE_SECONDS = 180
QUIET = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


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


class Download(NamedTuple):
    command: list
    settings: dict
    data: Path

    @property
    def display(self):
        return self.settings["DISPLAY"]

    def started(self, *arguments):
        return running([*self.command, *arguments], cwd="/", env=self.settings, **QUIET)

    def xdotool(self, *command):
        return x_tool(self.display, "xdotool", *command)

    def press_until(self, keys, done):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not done():
            assert time.monotonic() < deadline
            self.xdotool("key", "--delay", "320", *keys)

    def moves(self, game):
        return sum(save.read_bytes().count(b'"move"') for save in self.data.glob(f"saves/{game}.*"))

    def finish(self, game, keys):
        """Press those keys by turns until a result is saved, and quit."""
        self.press_until(keys, lambda: list(self.data.glob(f"results/{game}.*.json")))
        self.xdotool("key", "--delay", "300", "ctrl+q")
        (file,) = self.data.glob(f"results/{game}.*.json")
        result = json.loads(file.read_bytes())
        played = replay(record_from(result["record"]))
        assert played.over and played.outcome().score == result["score"]
        assert not list(self.data.glob(f"saves/{game}.*"))


@contextmanager
def _desktop():
    with (
        virtual_display("800x600") as display,
        running([needs.program("openbox")], env=environment(display), **QUIET),
    ):
        yield display


@pytest.fixture(scope="module")
def linux(tmp_path_factory):
    home = tmp_path_factory.mktemp("linux")
    folder = unzipped("linux", home)
    with _desktop() as display:
        settings = {"DISPLAY": display, "HOME": str(home), "PATH": str(folder)}
        yield Download([folder / "poker-cabinet"], settings, home / ".local/share/poker-cabinet")


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    home = tmp_path_factory.mktemp("windows")
    folder = unzipped("windows", home)
    if not (prefix := os.environ.get("CABINET_WINE")):
        pytest.skip("needs CABINET_WINE, the wine/ folder that tools/release/under-wine made")
    subprocess.run(["cp", "-a", prefix, home / "wine"], check=True)
    (roaming,) = home.glob("wine/drive_c/users/*/AppData/Roaming")
    with _desktop() as display:
        settings = {"DISPLAY": display, "WINEPREFIX": str(home / "wine"), "WINEDEBUG": "-all"}
        settings |= {"HOME": str(home), "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy"}
        command = [needs.program("wine"), folder / "Poker Cabinet.exe"]
        yield Download(command, settings, roaming / "Poker Cabinet")


@pytest.fixture(params=["linux", "windows"])
def download(request):
    return request.getfixturevalue(request.param)


def test_a_game_goes_on_through_alt_r(download):
    keys = "space", "Return"
    with download.started("play", "five-squared") as first:
        download.press_until(keys, lambda: download.moves("five-squared") >= 3)
        # Alt must still be down in the frame that sees the R.
        download.xdotool("keydown", "alt", "sleep", "1", "key", "r", "sleep", "1", "keyup", "alt")
        assert first.wait(30) == 0
        download.finish("five-squared", keys)


@pytest.mark.parametrize(
    ("game", "keys"), [("crosshand", ("Return", "h", "h")), ("after-hours", ("space", "Return"))]
)
def test_our_own_games_are_played_to_the_end(download, game, keys):
    with download.started("play", game, "--deal", "5"):
        download.finish(game, keys)


@pytest.mark.parametrize(("flags", "pictures"), [(("--kiosk",), 0), ((), 1)])
def test_only_a_kiosk_refuses_a_screenshot_on_windows(windows, flags, pictures):
    desktop = windows.data.parents[2] / "Desktop"
    if desktop.is_symlink():
        desktop.unlink()
    desktop.mkdir(exist_ok=True)
    # Until the last test's window has gone, the search could find that one.
    wait = [needs.program("wineserver"), "--wait"]
    subprocess.run(wait, env=windows.settings, timeout=PATIENCE_SECONDS, check=True)
    with windows.started(*flags):
        windows.xdotool("search", "--sync", "--onlyvisible", "--name", "Poker Cabinet")
        # With no delay, both keys come in one frame.
        windows.xdotool("sleep", "10", "key", "--delay", "0", "alt+1", "sleep", "5")
    assert len(list(desktop.glob("pyxel-*"))) == pictures
