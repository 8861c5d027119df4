"""The handheld zip, on PortMaster's version of Pyxel, with a pad alone. PortMaster is a mock."""

import json
import subprocess
import sys
from zipfile import ZipFile

from cabinet.hardware.actions import DEFAULT_BUTTONS, Action
from cabinet.hardware.controls import Device
from tests.platforms import needs, plays
from tests.platforms.window import Window, environment, running
from tests.tiers import slow

pytestmark = slow

VERSION = "2.9.5"
CONTROL = """
DEVICE_ARCH=aarch64 DISPLAY_WIDTH=480 DISPLAY_HEIGHT=320
CFW_NAME=mock ESUDO=as_root GPTOKEYB=true
get_controls() { :; }
pm_platform_helper() { :; }
pm_message() { echo "$1" >"$HOME/message"; }
sleep() { :; }
pm_finish() { touch "$HOME/finished"; }
as_root() { [ "$1" = mount ] && cp -r "$2/bin" "$3"; }
"""
# The script sends its output to a log, so the answers go by another stream.
PYXEL = """#!/bin/sh
exec env -u PYTHONHOME PYTHONPATH="{path}" "{python}" -m tests.platforms.probed_pyxel "$@" >&3
"""


def install(card):
    pip = sys.executable, "-m", "pip", "install", "--quiet", "--no-compile"
    subprocess.run([*pip, "--target", card / "engine", f"pyxel=={VERSION}"], check=True)
    release = sys.executable, "-m", "tools.release", "--only", "handheld", "--out", card
    subprocess.run(release, cwd=needs.ROOT, check=True)
    (archive,) = card.glob("*.zip")
    ZipFile(archive).extractall(card / "my ports")
    image = card / "PortMaster/libs" / f"pyxel_{VERSION}_python_3.11.squashfs"
    (image / "bin").mkdir(parents=True)
    (card / "PortMaster/control.txt").write_text(CONTROL)
    (card / "PortMaster/harbourmaster").touch()
    command = image / "bin/pyxel"
    command.write_text(PYXEL.format(path=f"{card / 'engine'}:{needs.ROOT}", python=sys.executable))
    command.chmod(0o755)
    return card / "my ports" / "Poker Cabinet.sh"


def spell(window, keys):
    for key in keys:
        rows = window.ask("cabinet().front._keys")
        for ways, place in (((Action.UP, Action.DOWN), 1), ((Action.LEFT, Action.RIGHT), 0)):
            gap = f"(f := cabinet().front).places[{key!r}][{place}] - f.places[f.key][{place}]"
            for _ in range(sum(map(len, rows))):
                if not (ahead := window.ask(gap)):
                    break
                window.press(ways[ahead > 0])
        window.press(Action.CONFIRM)


def test_a_deal_number_a_game_a_name_a_code_and_quitting(display, tmp_path):
    needs.module("pip")
    script = install(tmp_path)
    settings = environment(display, HOME=str(tmp_path), XDG_DATA_HOME=str(tmp_path))
    command = ["bash", "-c", 'exec bash "$0" 3>&1', script]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with running(command, cwd=tmp_path, env=settings, **pipes) as process:
        window = Window(display, process)
        assert window.ask("pyxel.VERSION") == VERSION
        assert not window.ask("window.__file__").startswith(str(needs.ROOT))
        libraries = window.ask("__import__('os').environ['LD_LIBRARY_PATH']").split(":")
        assert libraries[0] == f"{tmp_path}/pyxel_{VERSION}_python_3.11/libs.aarch64"
        assert "This one is 480x320" in (tmp_path / "message").read_text()
        window.device = Device.PAD
        window.plug_in(0)
        window.press(Action.CONFIRM)
        window.ask("cabinet().services.preferences.note('taught', 'five-squared', True)")
        window.choose("five-squared", "More ways to play", "Choose a deal")
        spell(window, ["4", "2", "Done"])
        plays.begin(window, "five-squared")
        end = plays.play(window, "five-squared")
        window.choose("Sign it")
        spell(window, ["a", "l", "Done"])
        window.press(Action.CANCEL)

        window.choose("Friends", "Type a code")
        spell(window, ["P", "C", "1", "z", "Done"])
        assert "cut off" in window.ask("cabinet().front.status().message")
        window.press(Action.PAUSE, Action.CANCEL)

        window.until_page("MainMenu")
        window.press(Action.EXTRA)
        window.mean_it()
        window.hold_button(DEFAULT_BUTTONS[Action.CONFIRM][0], True)
        assert process.wait(10) == 0
    assert (tmp_path / "finished").exists()
    (result,) = script.parent.glob("pokercabinet/data/results/*")
    kept = json.loads(result.read_bytes())
    name = json.loads((result.parents[1] / f"players/player.{kept['player']}.json").read_bytes())[
        "name"
    ]
    assert (name, kept["score"], end.record["deal"]) == ("Al", end.report["score"], 42)
