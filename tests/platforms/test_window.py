"""A real window under Xvfb, worked by xdotool."""

import json
import re
import subprocess
import sys

import pytest

from cabinet.hardware import resources
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import CLEAR, SHARED_RGB
from tests.platforms import needs, plays
from tests.platforms.window import environment, opened, virtual_display, x_tool
from tests.tiers import slow


def test_a_newcomer_plays_a_whole_game_with_no_sound_device(display, home, capfd):
    with opened(display, SDL_AUDIODRIVER="none-such") as window:
        window.until_page("Attract")
        window.tap(320, 200)
        window.choose("five-squared")
        window.until_page("Play")
        window.press(Action.PAGE_UP)
        plays.begin(window, "five-squared")
        end = plays.play(window, "five-squared")
        window.press(Action.COACH)
        window.until_page("Entry")
        window.xdotool("type", "Ada")
        window.press(Action.CONFIRM)
        window.until_page("ResultWindow")
        window.xdotool("key", "--delay", "200", "ctrl+q")
        assert window.process.wait(10) == 0
    assert capfd.readouterr().err == ""
    assert end.report["over"] and end.report == plays.on_the_desktop(end).report()
    command = [sys.executable, "-m", "cabinet", "scores", "five-squared", "--json"]
    score = json.loads(subprocess.check_output(command, cwd=needs.ROOT))
    assert (score["name"], score["score"]) == ("Ada", end.report["score"])


@slow
def test_the_window_has_its_title_and_icon(display):
    xprop = needs.program("xprop")
    with opened(display) as window:
        assert window.xdotool("getwindowname", window.id).strip() == "Poker Cabinet"
        shown = x_tool(display, xprop, "-id", window.id, "-notype", "32c", "_NET_WM_ICON")
    width, height, *pixels = map(int, re.findall(r"\d+", shown))
    image, left, top, *size = resources.sprite("icon")
    assert [width // 2, height // 2] == size
    for place, argb in enumerate(pixels):
        colour = image.pget(left + place % width // 2, top + place // width // 2)
        assert argb >> 24 == 0 if colour == CLEAR else argb == 0xFF000000 | SHARED_RGB[colour]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_no_display_gets_one_line():
    done = subprocess.run(
        [sys.executable, "-m", "cabinet"],
        cwd=needs.ROOT,
        env=environment(),
        capture_output=True,
        text=True,
        timeout=30,
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch("cabinet: there is no display.*\n", done.stderr)


@slow
def test_a_double_click_acts_once(display):
    with opened(display, "play", "five-squared", "--deal", "5") as window:
        x, y = window.until_page("Dialog").rows["0"]
        window.xdotool("mousemove", "--window", window.id, f"{x}", f"{y}")
        window.xdotool("click", "--repeat", "2", "--delay", "150", "1")
        window.frames(10)
        assert window.until_page("Play").record["moves"] == []


@slow
def test_the_window_is_never_smaller_than_the_picture(display):
    with opened(display) as window:
        hints = x_tool(display, needs.program("xprop"), "-id", window.id, "WM_NORMAL_HINTS")
    assert "minimum size: 640 by 480" in hints


@slow
def test_letter_keys_and_ctrl_q_work_in_a_russian_layout():
    with virtual_display() as display:
        x_tool(display, needs.program("setxkbmap"), "ru")
        with opened(display, "play", "five-squared", "--deal", "5") as window:
            plays.begin(window, "five-squared")
            plays.play(window, "five-squared", moves=1)
            # By their places on the keyboard: U, then Ctrl and Q.
            window.xdotool("key", "30")
            window.until(lambda sight: sight.record["moves"] == [])
            window.xdotool("keydown", "37", "sleep", "0.2", "key", "24", "sleep", "0.2")
            assert window.process.wait(10) == 0
