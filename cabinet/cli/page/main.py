# title: Poker Cabinet
# desc: Three lost poker games in one arcade cabinet
"""What the .pyxapp runs under `pyxel play`."""

import sys

from cabinet.cli import main

if __name__ == "__main__":
    sys.exit(main([]))
