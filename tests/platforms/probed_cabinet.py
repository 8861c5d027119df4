"""The `cabinet` command in a real window, answering one line of standard input each frame.

PADS_AT_LAUNCH says how many of SDL's virtual gamepads are plugged in before Pyxel starts.
"""

import ctypes
import os
import sys
from queue import SimpleQueue
from threading import Thread

import pyxel

from cabinet.cli import main
from cabinet.hardware import sdl
from tests.platforms import probe

ANSWER_MARK = "answer: "
_INIT_GAME_CONTROLLER = 0x2000
_GAME_CONTROLLER, _AXES, _BUTTONS, _HATS = 1, 6, 15, 0


class VirtualPads:
    def __init__(self):
        self._sdl = sdl.library()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._plugged_in = {}

    def plug_in(self, pad):
        self._sdl.SDL_InitSubSystem(_INIT_GAME_CONTROLLER)
        index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, _HATS)
        self._plugged_in[pad] = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))

    def unplug(self, pad):
        instance = self._sdl.SDL_JoystickInstanceID(self._plugged_in.pop(pad))
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == instance:
                self._sdl.SDL_JoystickDetachVirtual(index)

    def hold(self, pad, button, down):
        self._sdl.SDL_JoystickSetVirtualButton(self._plugged_in[pad], button, down)

    def lean(self, pad, axis, reach):
        self._sdl.SDL_JoystickSetVirtualAxis(self._plugged_in[pad], axis, reach)


def answering(run):
    questions = SimpleQueue()

    def listen():
        for line in sys.stdin:
            questions.put(line)
        os._exit(1)

    def run_and_answer(update, draw):
        def draw_and_answer():
            draw()
            if not questions.empty():
                print(ANSWER_MARK + probe.answer(questions.get()), flush=True)

        Thread(target=listen, daemon=True).start()
        run(update, draw_and_answer)

    return run_and_answer


if __name__ == "__main__":
    probe.pads = VirtualPads()
    for number in range(int(os.environ["PADS_AT_LAUNCH"])):
        probe.pads.plug_in(number)
    pyxel.run = answering(pyxel.run)
    sys.exit(main())
