"""The `cabinet` command. Only the commands that need a window import Pyxel."""

import sys
from collections.abc import Sequence

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        # Imported here, so that Ctrl+C during the launch is caught too.
        if not (sys.argv[1:] if argv is None else argv):
            from cabinet.cli.head_start import get_a_head_start

            get_a_head_start()
        from cabinet.cli.running import run_command

        return run_command(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
