"""Write the coach's scores: python -m tools.write_coach_scores

They are the expert's on the first few deals, just as they fell. Run it when a coach changes.
"""

import json
from collections.abc import Iterator
from typing import Any

from cabinet.cartridges import load
from cabinet.core.game import Game, play_out
from cabinet.core.rules import Options
from cabinet.core.thought import conclude
from cabinet.store.ranking import COACH_SCORES
from tools.build_resources import REPOSITORY

# For each game, the options of each of its top twenties, and how many deals to play.
PLAYED: dict[str, list[tuple[Options, int]]] = {
    "five-squared": [({}, 10)],
    "cpoker": [({"opponent": name}, 10) for name in ("rookie", "classic", "shark")],
    "poker-mania": [({}, 5), ({"sprint": True}, 10)],
    "after-hours": [({"level": level}, 5) for level in range(1, 9)],
}


def coach_games(name: str) -> Iterator[dict[str, Any]]:
    for options, count in PLAYED[name]:
        for deal in range(1, count + 1):
            game = conclude(play_out(Game(load(name), deal, options)))
            outcome = game.outcome()
            kept = {key: getattr(outcome, key) for key in ("score", "table", "measures")}
            if not outcome.unranked:
                yield {"deal": deal, "options": options, "rules": game.rules.revision, **kept}


if __name__ == "__main__":
    for name in PLAYED:
        file = REPOSITORY / load(name).package.replace(".", "/") / "assets" / COACH_SCORES
        file.parent.mkdir(exist_ok=True)
        file.write_text("[\n" + ",\n".join(map(json.dumps, coach_games(name))) + "\n]\n", "utf-8")
