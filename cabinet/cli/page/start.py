"""What the page runs. Pyxel's own way to play a .pyxapp would take a second longer to start."""

import os
import sys

# Pyxel looks on the server for each module imported and each file that is missing from the working
# folder, and ours are all here already.
sys.meta_path[:] = [hook for hook in sys.meta_path if type(hook).__name__ != "ImportHook"]
os.chdir("/")
# It stops the game at any traceback on standard error, even one that has been dealt with.
sys.stderr = sys.stdout


def unpack_and_start() -> None:
    from binascii import a2b_base64
    from io import BytesIO
    from zipfile import ZipFile

    import js

    ZipFile(BytesIO(a2b_base64(js.cabinetApp))).extractall()
    sys.path.insert(0, "/poker-cabinet")

    from cabinet.hardware import browser, window

    # Opening it takes longer with each module that has been imported.
    window.open_window(browser.canvas_scale())

    from cabinet.launch.web import start

    start()


unpack_and_start()
