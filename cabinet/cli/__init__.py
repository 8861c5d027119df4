"""The `cabinet` command. Only the commands that need a window import Pyxel."""

from collections.abc import Sequence

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        # Imported here, so that Ctrl+C during the launch is caught too.
        from cabinet.cli.running import run_command

        return run_command(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
