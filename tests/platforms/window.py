"""The cabinet in a real window on a virtual display, with xdotool's keys and SDL's pads."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

from tests.platforms import needs
from tests.platforms.probed_cabinet import ANSWER_MARK
from tests.platforms.remote import PATIENCE_SECONDS, Remote

_KEYS = {"SPACE": "space", "PAGEUP": "Prior", "PAGEDOWN": "Next", "BACKSPACE": "BackSpace"}
# In SDL's order.
_BUTTONS = (
    *("A", "B", "X", "Y", "BACK", "GUIDE", "START", "LEFTSTICK", "RIGHTSTICK"),
    *("LEFTSHOULDER", "RIGHTSHOULDER", "DPAD_UP", "DPAD_DOWN", "DPAD_LEFT", "DPAD_RIGHT"),
)
_DISPLAY_SETTINGS = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR")


@contextmanager
def running(command, **how):
    """SDL swallows a polite signal, so the process is killed."""
    with subprocess.Popen(command, text=True, **how) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def virtual_display(size="640x480"):
    needs.program("xdotool")
    command = [needs.program("Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()
        server.wait()


def environment(display=None, **settings):
    """This process's, with that display alone and a sound device that plays to nobody."""
    kept = {name: value for name, value in os.environ.items() if name not in _DISPLAY_SETTINGS}
    kept.pop("SDL_VIDEODRIVER", None)
    shown = {"DISPLAY": display} if display else {}
    return {**kept, **shown, "SDL_AUDIODRIVER": "dummy", **settings}


def x_tool(display, *command):
    return subprocess.check_output(
        command, env=environment(display), text=True, timeout=PATIENCE_SECONDS
    )


def focus_on(display, pid):
    """Wait for a process's window, give it the keyboard as a window manager would, and name it."""
    found = x_tool(display, "xdotool", "search", "--sync", "--onlyvisible", "--pid", f"{pid}")
    x_tool(display, "xdotool", "windowfocus", "--sync", found.strip())
    return found.strip()


@contextmanager
def opened(display, *arguments, pads=0, **settings):
    with running(
        [sys.executable, "-m", "tests.platforms.probed_cabinet", *arguments],
        cwd=needs.ROOT,
        env=environment(display, PADS_AT_LAUNCH=str(pads), **settings),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        yield Window(display, process)


class Window(Remote):
    def __init__(self, display, process):
        self._display, self.process = display, process
        self.pad = 0
        self.id = focus_on(display, self.ask("__import__('os').getpid()"))
        self.frames()

    def ask(self, expression):
        print(expression, file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.startswith(ANSWER_MARK):
                return json.loads(line.removeprefix(ANSWER_MARK))
        raise AssertionError(f"the cabinet has closed, with status {self.process.wait()}")

    def frames(self, count=2):
        # Each answer takes a frame.
        for _ in range(count):
            self.ask("None")

    def xdotool(self, *command):
        return x_tool(self._display, "xdotool", *command)

    def key(self, name):
        self.mean_it()
        self.xdotool("key", "--delay", "0", _KEYS.get(name, name.title()))
        self.frames()

    def tap(self, x, y):
        self.mean_it()
        self.xdotool("mousemove", "--window", self.id, str(x), str(y), "click", "--delay", "0", "1")
        self.frames()

    def plug_in(self, pad):
        self.pad = pad
        self._with_pads(f"plug_in({pad})")

    def unplug(self, pad):
        self._with_pads(f"unplug({pad})")

    def lean(self, axis, reach):
        self._with_pads(f"lean({self.pad}, {axis}, {reach})")

    def hold_button(self, name, down):
        self.ask(f"pads.hold({self.pad}, {_BUTTONS.index(name)}, {down})")

    def _with_pads(self, call):
        self.ask(f"pads.{call}")
        self.frames()
