"""Clean installs from the package index, each run from another folder with the checkout gone."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import time
import venv
from pathlib import Path

import pytest

from cabinet import __version__
from cabinet.hardware.storage import data_folder
from tests.platforms import needs
from tests.platforms.remote import PATIENCE_SECONDS
from tests.platforms.window import environment, focus_on, running, x_tool
from tests.tiers import slow

pytestmark = slow

ASCII_CONSOLE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
# Any file opened as text without an encoding would be read differently on Windows.
NO_GUESSED_ENCODING = {
    "PYTHONWARNDEFAULTENCODING": "1",
    "PYTHONWARNINGS": "error::EncodingWarning",
}


def run(*command, cwd=None, **settings):
    done = subprocess.run(
        command, cwd=cwd, env=environment(PYTHONPATH="", **settings), capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout


def install(way, scratch, *flags):
    """Install into a new environment, and return its folder of commands."""
    needs.module("pip")
    checkout, place = scratch / "checkout", scratch / "Zoë's programs"
    clutter = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "*venv")
    shutil.copytree(needs.ROOT, checkout, ignore=clutter)
    pip = sys.executable, "-m", "pip"
    if way == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", scratch, checkout)
        (source,) = scratch.glob("*.whl")
    else:
        git = needs.program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.invalid"
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
            run(*git, *step, cwd=checkout)
        source = f"git+{checkout.as_uri()}"
    venv.create(place, symlinks=os.name != "nt")
    run(*pip, "--python", place, "install", "--no-compile", *flags, source)
    checkout.rename(scratch / "gone")
    shutil.rmtree(scratch / "gone", ignore_errors=True)
    return Path(sysconfig.get_path("scripts", "venv", {"base": place}))


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return install("wheel", tmp_path_factory.mktemp("wheel"))


def test_an_install_from_git_is_the_same_as_the_wheel(installed, tmp_path):
    def contents(commands):
        [about] = commands.parent.rglob("poker_cabinet-*.dist-info")
        files = [about / "METADATA", about / "entry_points.txt", *about.glob("licenses/*")]
        files += (each for each in (about.parent / "cabinet").rglob("*") if each.is_file())
        kept = (each for each in files if each.suffix != ".pyc")
        return {each.relative_to(about.parent): each.read_bytes() for each in kept}

    assert contents(install("git", tmp_path, "--no-deps")) == contents(installed)


def play_one_move(display, command, home, **settings):
    """Start the game that is first on the menu, and press Enter until a move is saved."""
    settings = environment(display, PYTHONPATH="", **settings)
    with running(command, cwd=home.parent, env=settings) as process:
        focus_on(display, process.pid)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not any(b'"place ' in save.read_bytes() for save in home.glob("saves/*.jsonl")):
            assert process.poll() is None and time.monotonic() < deadline
            # On a slow machine, Enter alone would pass for one mashed press.
            x_tool(display, "xdotool", "key", "--delay", "100", "Return", "u")


def test_the_commands_work_on_a_console_without_utf_8(installed, tmp_path):
    def cabinet(*arguments):
        strict = ASCII_CONSOLE | NO_GUESSED_ENCODING
        return run(installed / "cabinet", *arguments, cwd=tmp_path, **strict).decode("ascii")

    module = run(installed / "python", "-m", "cabinet", "--version", cwd=tmp_path)
    assert module.decode().strip() == f"Poker Cabinet {__version__}"
    assert "flush" in cabinet("hand", "poker-mania", "--odds", "As Ks 9s 4s 2s").lower()
    assert len(cabinet("challenges", "--json").splitlines()) == 48
    assert cabinet("simulate", "five-squared", "--games", "1", "--save", "records")
    (record,) = (tmp_path / "records").iterdir()
    assert json.loads(cabinet("replay", "--json", record))["over"]


def test_the_window_opens_and_plays(installed, display, home):
    play_one_move(display, [installed / "cabinet"], home, **NO_GUESSED_ENCODING)


def test_the_browser_build_is_written_and_pyxel_plays_its_app(installed, display, home, tmp_path):
    run(installed / "cabinet", "web", "site", cwd=tmp_path, **ASCII_CONSOLE)
    assert "<title>Poker Cabinet" in (tmp_path / "site" / "index.html").read_text("utf-8")
    command = [installed / "pyxel", "play", "site/poker-cabinet.pyxapp"]
    play_one_move(display, command, home, TMPDIR=str(tmp_path))


@pytest.mark.parametrize(
    ("platform", "variable", "folder"),
    [
        ("win32", "APPDATA", "chosen/Poker Cabinet"),
        ("darwin", None, "Library/Application Support/Poker Cabinet"),
        ("linux", None, ".local/share/poker-cabinet"),
        ("linux", "XDG_DATA_HOME", "chosen/poker-cabinet"),
    ],
)
def test_data_goes_in_the_platforms_own_folder(monkeypatch, tmp_path, platform, variable, folder):
    for name in ("CABINET_HOME", "APPDATA", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    if variable:
        monkeypatch.setenv(variable, str(tmp_path / "chosen"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", platform)
    assert data_folder() == tmp_path / folder
