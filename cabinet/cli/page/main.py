# title: Poker Cabinet
# desc: Three lost poker games in one arcade cabinet
"""What the .pyxapp runs, in a browser or under `pyxel play`."""

import os
import sys

if __name__ == "__main__":
    if sys.platform == "emscripten":
        # Pyxel looks on the server for each module imported and each file that is missing from
        # the working folder, and ours are all here already.
        sys.meta_path[:] = [hook for hook in sys.meta_path if type(hook).__name__ != "ImportHook"]
        os.chdir("/")
        # It stops the game at any traceback on standard error, even one that has been dealt with.
        sys.stderr = sys.stdout

        from cabinet.launch.web import start

        start()
    else:
        from cabinet.cli import main

        sys.exit(main([]))
