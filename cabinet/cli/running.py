"""Runs a command, and turns what goes wrong into one line and an exit status."""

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
from cabinet.hardware.storage import BadFolder

_FAILED, _BAD_INPUT, _PIPE_CLOSED = 1, 2, 141


def run_command(argv: Sequence[str] | None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks a letter of someone's name shows a question mark.
            stream.reconfigure(errors="replace")
    try:
        try:
            arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
            # A program with no console has no output, and a window needs none.
            prints = arguments.command not in (None, "play", "replay") or vars(arguments).get(
                "json"
            )
            if prints and sys.stdout is None:
                raise BadInput("standard output is closed, so there is nowhere to print")
            import_module(f"{__package__}.{arguments.command or 'play'}").run(arguments)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except (BadInput, BadCard, BadDeal, BadFolder, BadOption, UnknownGame) as error:
        _complain(str(error))
        return _BAD_INPUT
    except OSError as error:
        # Python would fail again when it flushes on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            # As in `cabinet simulate | head`.
            return _PIPE_CLOSED
        _complain(f"{error.filename or 'the output'} can't be used: {str(error.strerror).lower()}")
        return _FAILED
    return 0


def _complain(words: str) -> None:
    if sys.stderr:
        print(f"cabinet: {printable(words)}", file=sys.stderr)
