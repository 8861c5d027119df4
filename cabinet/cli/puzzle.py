"""`cabinet puzzle`."""

import json
from argparse import Namespace
from datetime import date

from cabinet.cards.grid import COLUMN_NAMES, LINE_NAMES, ROW_NAMES, ROWS, SIDE
from cabinet.cartridges import GAMES, load
from cabinet.cli.arguments import BadInput
from cabinet.cli.columns import columns
from cabinet.core.deals import daily_deal, read_deal
from cabinet.core.game import Game


def run(arguments: Namespace) -> None:
    cartridge = next(each for each in map(load, GAMES) if each.printed and each.daily_on)
    assert cartridge.printed and cartridge.daily_on
    if arguments.deal is not None:
        deal, options = read_deal(arguments.deal), {}
    elif arguments.level is not None:
        raise BadInput("--level goes with --deal: a day's puzzle has that day's level")
    else:
        day = arguments.date or date.today()
        deal, options = daily_deal(cartridge.game, day.isoformat()), {**cartridge.daily_on(day)}
    if arguments.level is not None:
        options["level"] = arguments.level
    puzzle = {"deal": deal, **cartridge.printed(Game(cartridge, deal, options).view())}
    if arguments.json:
        print(json.dumps(puzzle))
        return
    grid, clues = puzzle["grid"], puzzle["clues"]
    rows = [
        (name, *(grid[cell] or "." for cell in cells), clue)
        for name, cells, clue in zip(ROW_NAMES, ROWS, clues, strict=False)
    ]
    print(f"{cartridge.title}, deal {deal}, level {puzzle['level']}\n")
    print(*columns([("", *COLUMN_NAMES, ""), *rows], left=set(range(SIDE + 2))), "", sep="\n")
    for name, clue in list(zip(LINE_NAMES, clues, strict=True))[SIDE:]:
        print(f"{name.capitalize()}: {clue}")
    print("\nTray:", *puzzle["tray"])
