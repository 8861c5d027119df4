"""The commands and their flags."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

from cabinet import __version__
from cabinet.cartridges import GAMES, load

_LARGEST_SCALE = 8
_DEFAULTS = {
    **dict.fromkeys(("command", "scale", "game", "deal", "duel")),
    **dict.fromkeys(("fullscreen", "mute", "kiosk", "upright"), False),
}
_GAME_HELP = ", ".join(GAMES)


class BadInput(Exception):
    """Something wrong with what the user asked for, in one line that names the cause."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


def parse_arguments(argv: Sequence[str]) -> Namespace:
    parser = _Parser(
        prog="cabinet",
        description="Three lost poker games in one arcade cabinet. With no command, it opens.",
    )
    parser.add_argument("--version", action="version", version=f"Poker Cabinet {__version__}")
    _add_window_flags(parser)
    parser.add_argument(
        "--kiosk", action="store_true", help="for a hall: full screen, locked, and self-tending"
    )
    parser.set_defaults(**_DEFAULTS)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: str, json: bool = False) -> ArgumentParser:
        added = commands.add_parser(name, help=about, description=about.capitalize() + ".")
        if json:
            added.add_argument("--json", action="store_true", help="print one JSON object a line")
        return added

    play = command("play", "go straight into a game")
    what = play.add_mutually_exclusive_group(required=True)
    what.add_argument("game", metavar="GAME", nargs="?", help=_GAME_HELP)
    what.add_argument("--duel", metavar="CODE", help="a friend's code, link or file")
    play.add_argument("--deal", metavar="N", help="this deal, and not the saved game or a new one")
    _add_window_flags(play)

    replay = command("replay", "show a record, or with --json check it", json=True)
    replay.add_argument("file", metavar="FILE", type=Path)
    _add_window_flags(replay)

    review = command("review", "rate records, and tell their skill from their luck", json=True)
    review.add_argument("files", metavar="FILE", type=Path, nargs="+")

    hand = command("hand", "name a hand of five, or say which of two wins", json=True)
    hand.add_argument("game", metavar="GAME", help=_GAME_HELP)
    hand.add_argument(
        "cards",
        metavar="CARDS",
        nargs="*",
        help="such as As Kd 10h 7c 2s; with none, a hand a line from standard input",
    )
    hand.add_argument("--odds", action="store_true", help="rank all 32 ways to hold")

    simulate = command("simulate", "play consecutive deals with a computer player", json=True)
    simulate.add_argument("game", metavar="GAME", help=_GAME_HELP)
    simulate.add_argument(
        "--player",
        metavar="NAME",
        default="expert",
        type=str.lower,
        help="random, expert (the default), or one of the game's own",
    )
    simulate.add_argument(
        "--games", metavar="N", type=_count(), default=100, help="100 unless given"
    )
    simulate.add_argument("--deal", metavar="FIRST", default="1", help="1 unless given")
    simulate.add_argument("--save", metavar="DIR", type=Path, help="write each game's record here")
    # Loading every cartridge for its flags would slow the other commands.
    if "simulate" in argv:
        _add_game_flags(simulate)

    puzzle = command("puzzle", "print a day's puzzle, or any other", json=True)
    which = puzzle.add_mutually_exclusive_group()
    which.add_argument("--date", metavar="2027-01-31", type=_day, help="today unless given")
    which.add_argument("--deal", metavar="N", help="this deal, and not a day's")
    puzzle.add_argument("--level", metavar="L", type=int, help="with --deal; 1 unless given")

    scores = command("scores", "print the top twenty", json=True)
    scores.add_argument("game", metavar="GAME", nargs="?", help=_GAME_HELP)

    today = command("today", "list a day's games, and your medals", json=True)
    today.add_argument("--date", metavar="2027-01-31", type=_day, help="today unless given")

    command("challenges", "list the challenges, and your stars", json=True)

    share = command("share", "print a record's duel code", json=True)
    share.add_argument("file", metavar="FILE", type=Path)
    share.add_argument("--name", metavar="NAME", help="the sender, if not the record's own")

    for name, about in (("backup", "write everything into"), ("restore", "merge in a backup from")):
        command(name, f"{about} one zip file").add_argument("file", metavar="FILE", type=Path)

    web = command("web", "write the browser build")
    web.add_argument("folder", metavar="DIR", type=Path)
    engine = web.add_mutually_exclusive_group()
    engine.add_argument(
        "--engine", metavar="VERSION", help="load this Pyxel from the CDN, and not the tested one"
    )
    engine.add_argument(
        "--runtime", metavar="DIR", type=Path, help="bundle this copy of Pyxel's web runtime"
    )

    arguments, rest = parser.parse_known_args(argv)
    # argparse stops collecting cards at a flag, as in `hand cpoker --odds As Ks Qs Js 9d`.
    if arguments.command == "hand" and not any(word.startswith("-") for word in rest):
        arguments.cards += rest
    elif arguments.command == "review" and not any(word.startswith("-") for word in rest):
        arguments.files += map(Path, rest)
    elif rest:
        parser.error(f"unrecognised arguments: {' '.join(rest)}")
    return arguments


def _add_game_flags(parser: ArgumentParser) -> None:
    """Games may share a flag, which then has the same type in each."""
    flags = [(game, flag) for game in GAMES for flag in load(game).flags]
    for name, kind in {flag.name: flag.kind for _, flag in flags}.items():
        about = "; ".join(f"{game}: {flag.about}" for game, flag in flags if flag.name == name)
        how: dict[str, Any] = {"type": str.lower if kind is str else kind}
        how = {"action": "store_true"} if kind is bool else how
        parser.add_argument(f"--{name}", default=SUPPRESS, help=about, **how)


def _add_window_flags(parser: ArgumentParser) -> None:
    # With no defaults of their own, they may go before or after the command.
    flags = parser.add_argument_group("window", argument_default=SUPPRESS)
    flags.add_argument("--fullscreen", action="store_true", help="fill the screen")
    flags.add_argument("--scale", metavar="N", type=_count(_LARGEST_SCALE), help="N times 640x480")
    flags.add_argument("--upright", action="store_true", help="the layout of an upright phone")
    flags.add_argument("--mute", action="store_true", help="start with the sound off")


def _count(most: int = 999_999_999) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not (typed.isascii() and typed.isdigit() and 1 <= int(typed[:20]) <= most):
            raise ArgumentTypeError(f"give a whole number from 1 to {most:,}, not {typed!r:.40}")
        return int(typed)

    return read


def _day(typed: str) -> date:
    try:
        return date.fromisoformat(typed.strip())
    except ValueError:
        raise ArgumentTypeError(
            f"give year, month and day, as 2027-01-31, not {typed!r:.40}"
        ) from None
