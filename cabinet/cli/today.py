"""`cabinet today`."""

import json
from argparse import Namespace
from datetime import date
from typing import Any

from cabinet.cartridges import load
from cabinet.cli.columns import columns
from cabinet.cli.home import opened_store, with_progress
from cabinet.core.cartridge import Cartridge
from cabinet.core.thought import conclude
from cabinet.features.today.days import (
    DailyGame,
    deal_on,
    options_on,
    reading_days,
    todays_games,
)
from cabinet.store.store import Store


def run(arguments: Namespace) -> None:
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
    medal = entry and entry.medal
    return {
        "date": day.isoformat(),
        "game": cartridge.game,
        "deal": deal_on(cartridge, day),
        "options": dict(entry.result.options if entry else options_on(cartridge, day)),
        "rules": entry.result.rules if entry else cartridge.rules.revision,
        "score": entry and entry.result.score,
        "rating": entry and entry.result.rating,
        "medal": medal and medal.value,
        "late": entry and entry.late,
    }
