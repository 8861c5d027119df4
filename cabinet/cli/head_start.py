"""Half of a launch is waiting for the display, which is time enough to import the cabinet."""

import gc
from importlib import import_module
from threading import Thread

from cabinet.hardware import sdl

_MODULES = ("cli.running", "cli.play", "shell.launch", "shell.dialogs.crash")


def get_a_head_start() -> None:
    sdl.library()
    importing = Thread(target=_import_all)
    # Importing makes no garbage.
    gc.disable()
    importing.start()
    try:
        sdl.wake_display()
    finally:
        importing.join()
        gc.freeze()
        gc.enable()


def _import_all() -> None:
    for module in _MODULES:
        import_module(f"cabinet.{module}")
    import_module("cabinet.hardware.resources").index()
