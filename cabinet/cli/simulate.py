"""`cabinet simulate`."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median, stdev

from cabinet.cartridges import GAMES, load
from cabinet.cli.arguments import BadInput
from cabinet.core.cartridge import Cartridge
from cabinet.core.game import MOST_MOVES, Game, play_out, player_names
from cabinet.core.record import DEALS, Record, read_deal
from cabinet.core.rules import Outcome
from cabinet.core.thought import conclude

_BAR_WIDTH = 30


def run_simulate(arguments: Namespace) -> None:
    cartridge = load(arguments.game)
    if arguments.player not in (players := player_names(cartridge)):
        known = ", ".join(players)
        raise BadInput(f"{cartridge.game} has no player {arguments.player!r:.40}: it has {known}")
    options = _options(cartridge, arguments)
    first = read_deal(arguments.deal)
    deals = range(first, first + arguments.games)
    if deals[-1] not in DEALS:
        raise BadInput(f"{len(deals):,} games from deal {first:,} pass the last, {DEALS[-1]:,}")

    outcomes, cut_off = [], 0
    # JSON lines on a terminal are their own progress.
    show_bar = sys.stderr.isatty() and not (arguments.json and sys.stdout.isatty())
    for deal in deals:
        game = conclude(play_out(Game(cartridge, deal, options), arguments.player))
        outcomes.append(game.outcome())
        cut_off += not game.over
        if arguments.save:
            _save(game.record(), arguments.save)
        if arguments.json:
            print(json.dumps(game.report()), flush=True)
        if show_bar:
            _draw_bar(len(outcomes), len(deals))

    heading = f"{cartridge.title}: {arguments.player} on deals {first:,} to {deals[-1]:,}"
    lines = [heading, _scores(cartridge, outcomes), *cartridge.summary(outcomes)]
    if cut_off:
        lines.append(f"Cut off at {MOST_MOVES:,} moves: {cut_off:,}")
    if not arguments.json:
        print(*lines, sep="\n")


def _options(cartridge: Cartridge, arguments: Namespace) -> dict[str, object]:
    flags = [(flag.name, game) for game in GAMES for flag in load(game).flags]
    options = {name: value for name, value in vars(arguments).items() if name in dict(flags)}
    for name in options.keys() - {flag.name for flag in cartridge.flags}:
        games = " and ".join(game for flag, game in flags if flag == name)
        raise BadInput(f"--{name} is for {games}, not {cartridge.game}")
    return options


def _save(record: Record, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / record.file_name).write_text(record.text(), "utf-8")
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise BadInput(f"records can't be written in {folder}: {cause}") from None


def _draw_bar(done: int, total: int) -> None:
    filled = _BAR_WIDTH * done // total
    bar = f"[{'#' * filled:.<{_BAR_WIDTH}}] {done:,} of {total:,}"
    print(f"\r{bar}", end="\n" if done == total else "", file=sys.stderr, flush=True)


def _scores(cartridge: Cartridge, outcomes: Sequence[Outcome]) -> str:
    scores = [outcome.score for outcome in outcomes]
    words = cartridge.score_words
    error = f" (standard error {stdev(scores) / len(scores) ** 0.5:,.1f})" if scores[1:] else ""
    return (
        f"Score: mean {fmean(scores):,.1f}{error}, median {words(round(median(scores)))},"
        f" lowest {words(min(scores))}, highest {words(max(scores))}"
    )
