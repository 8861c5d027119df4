# title: Poker Cabinet
# desc: Three lost poker games in one arcade cabinet
"""What the .pyxapp runs, in a browser or under `pyxel play`."""

import sys

if __name__ == "__main__":
    if sys.platform == "emscripten":
        from cabinet.hardware import browser

        browser.take_over()

        from cabinet.shell.web import start

        start()
    else:
        from cabinet.cli import main

        sys.exit(main([]))
