"""`cabinet today`."""

import json
from argparse import Namespace
from datetime import date
from typing import Any

from cabinet.cartridges import GAMES, load
from cabinet.cli.columns import columns
from cabinet.cli.home import opened_vault
from cabinet.core.cartridge import Cartridge
from cabinet.core.deals import daily_deal
from cabinet.core.owners import owned_by
from cabinet.core.results import Results
from cabinet.core.settings_file import SettingsFile
from cabinet.core.thought import conclude
from cabinet.core.today import entries_in, medal_of


def run(arguments: Namespace) -> None:
    day = arguments.date or date.today()
    with opened_vault() as vault:
        results, player = Results(vault), SettingsFile(vault).open({}).name
        events = [_event(load(game), day, results, player) for game in GAMES]
    if arguments.json:
        print(*map(json.dumps, events), sep="\n")
        return
    rows = [(str(day), "deal", "score", "rating", "medal")]
    for event in events:
        cartridge, score, rating = load(event["game"]), event["score"], event["rating"]
        title = ", ".join(filter(None, (cartridge.title, cartridge.variant(cartridge.daily))))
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


def _event(cartridge: Cartridge, day: date, results: Results, player: str) -> dict[str, Any]:
    game = cartridge.game
    entry = conclude(entries_in(game, owned_by(player, results.of(game)))).get(day)
    if entry and not entry.result.rating:
        entry = entry._replace(result=conclude(results.rating(cartridge, entry.result)))
    medal = entry and medal_of(cartridge.coach, entry.result)
    return {
        "date": day.isoformat(),
        "game": game,
        "deal": daily_deal(game, day.isoformat()),
        "options": dict(entry.result.options if entry else cartridge.daily),
        "rules": entry.result.rules if entry else cartridge.rules.revision,
        "score": entry and entry.result.score,
        "rating": entry and entry.rating,
        "medal": medal and medal.value,
        "late": entry and entry.late,
    }
