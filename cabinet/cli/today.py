"""`cabinet today` and `cabinet puzzle`."""

import json
from argparse import Namespace
from datetime import date
from typing import Any

from cabinet.cards.grid import COLUMN_NAMES, LINE_NAMES, ROW_NAMES, ROWS, SIDE
from cabinet.cartridges import GAMES, load
from cabinet.cli.arguments import BadInput
from cabinet.cli.terminal import columns, opened_store, with_progress
from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.record import daily_deal, read_deal
from cabinet.core.thought import conclude
from cabinet.features.today.days import (
    DailyGame,
    deal_on,
    options_on,
    reading_days,
    todays_games,
)
from cabinet.store.store import Store


def run_today(arguments: Namespace) -> None:
    day = arguments.date or date.today()
    with opened_store() as store:
        played = with_progress(store, reading_days(store, store.last_player())).on(day)
        events = [_event(store, each, day, played.get(each.game)) for each in todays_games()]
    if arguments.json:
        print(*map(json.dumps, events), sep="\n")
        return
    rows = [(str(day), "deal", "score", "rating", "medal")]
    for event in events:
        cartridge, score, rating = load(event["game"]), event["score"], event["rating"]
        title = ", ".join(filter(None, (cartridge.title, cartridge.variant(event["options"]))))
        words = "-" if score is None else cartridge.score_words(score)
        rows.append(
            (
                title,
                str(event["deal"]),
                words,
                "-" if rating is None else f"{rating:.0f}",
                event["medal"] or "-",
            )
        )
    print(*columns(rows, left={0, 4}), sep="\n")


def _event(
    store: Store, cartridge: Cartridge, day: date, entry: DailyGame | None
) -> dict[str, Any]:
    if entry:
        entry = entry._replace(result=conclude(store.results.rating(cartridge, entry.result)))
    return {
        "date": day.isoformat(),
        "game": cartridge.game,
        "deal": deal_on(cartridge, day),
        "options": dict(entry.result.options if entry else options_on(cartridge, day)),
        "rules": entry.result.rules if entry else cartridge.rules.revision,
        "score": entry and entry.result.score,
        "rating": entry and entry.result.rating,
        "medal": entry and entry.medal,
        "late": entry and entry.late,
    }


def run_puzzle(arguments: Namespace) -> None:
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
