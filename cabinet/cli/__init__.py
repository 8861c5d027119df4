"""The `cabinet` command. Only the commands that need a window import Pyxel."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from cabinet.cards.card import BadCard
from cabinet.cartridges import UnknownGame
from cabinet.cli.arguments import BadInput, parse_arguments
from cabinet.core.deals import BadDeal
from cabinet.core.names import printable
from cabinet.core.options import BadOption

_BAD_INPUT, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks a letter of someone's name shows a question mark.
            stream.reconfigure(errors="replace")
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        import_module(f"{__name__}.{arguments.command or 'play'}").run(arguments)
        sys.stdout.flush()
    except (BadInput, BadCard, BadDeal, BadOption, UnknownGame) as error:
        print(f"cabinet: {printable(str(error))}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # As in `cabinet simulate | head`. Python would fail again when it flushes on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return 0
