"""Runs a command, and turns what goes wrong into one line and an exit status."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from cabinet.cards.card import BadCard
from cabinet.cartridges import UnknownGame
from cabinet.cli.arguments import BadInput, parse_arguments
from cabinet.core.options import BadOption
from cabinet.core.record import BadDeal
from cabinet.core.wording import printable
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
            _runner(arguments)(arguments)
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


def _runner(arguments: Namespace) -> Callable[[Namespace], None]:
    """Only the command that is run is imported, so that one with no window needs no Pyxel."""
    match arguments.command:
        case "replay" if arguments.json:
            from cabinet.cli.records import run_check as run
        case "replay":
            from cabinet.cli.play import run_replay as run
        case "share":
            from cabinet.cli.records import run_share as run
        case "review":
            from cabinet.cli.records import run_review as run
        case "hand":
            from cabinet.cli.hand import run_hand as run
        case "simulate":
            from cabinet.cli.simulate import run_simulate as run
        case "today":
            from cabinet.cli.today import run_today as run
        case "puzzle":
            from cabinet.cli.today import run_puzzle as run
        case "scores":
            from cabinet.cli.scores import run_scores as run
        case "challenges":
            from cabinet.cli.scores import run_challenges as run
        case "backup":
            from cabinet.cli.backup import run_backup as run
        case "restore":
            from cabinet.cli.backup import run_restore as run
        case "web":
            from cabinet.cli.web import run_web as run
        case _:
            from cabinet.cli.play import run_play as run
    return run


def _complain(words: str) -> None:
    if sys.stderr:
        print(f"cabinet: {printable(words)}", file=sys.stderr)
