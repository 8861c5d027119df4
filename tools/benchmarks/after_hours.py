"""The balance of After Hours: nights won by each player, level and kit, and each chip's share."""

import argparse
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import accumulate, chain
from math import sqrt
from statistics import fmean, median, stdev
from time import process_time
from typing import NamedTuple

from cabinet.cartridges.after_hours.cartridge import CARTRIDGE
from cabinet.cartridges.after_hours.rules.chips import CHIPS
from cabinet.cartridges.after_hours.rules.terms import KITS, USUAL_KIT
from cabinet.core.game import Game, play_out
from cabinet.core.review import Review
from cabinet.core.thought import conclude

# What the coach scores in a game of Five Squared.
PLAIN_GAME = 741


class Run(NamedTuple):
    player: str
    level: int
    kit: str = USUAL_KIT


class Night(NamedTuple):
    won: bool
    grids: list[int]
    chips: list[str]
    seconds: float


RUNS = (
    *(Run(player, 1) for player in ("novice", "regular", "expert")),
    *(Run(player, 4) for player in ("regular", "expert", "blind")),
    *(Run(player, 8) for player in ("regular", "expert")),
    *(Run("expert", 1, kit) for kit in KITS if kit != USUAL_KIT),
)


def night_of(run: Run, deal: int) -> Night:
    began = process_time()
    game = Game(CARTRIDGE, deal, {"level": run.level, "kit": run.kit})
    facts = conclude(play_out(game, run.player)).outcome().facts
    return Night(facts["won"], facts["grids"], facts["chips"], process_time() - began)


def row_of(run: Run, nights: Sequence[Night]) -> str:
    wins = [night for night in nights if night.won]
    ends = Counter(len(night.grids) for night in nights if not night.won)
    last = f"{median(night.grids[-1] for night in wins) / PLAIN_GAME:.1f}" if wins else "-"
    cells = (
        *map(str, run),
        str(len(nights)),
        f"{len(wins) / len(nights):.0%}",
        last,
        " ".join(str(ends[grid]) for grid in range(1, 7)),
    )
    return f"| {' | '.join(cells)} |"


def report(results: dict[Run, list[Night]]) -> None:
    print("| Player | Level | Kit | Nights | Won | Winner's last grid | Lost on grids 1 to 6 |")
    print("|---" * 7 + "|")
    print(*(row_of(run, nights) for run, nights in results.items()), sep="\n")
    # A kit's own chips would swell their shares, so only the kit that has none is counted.
    runs = [run for run in results if run.player == "expert" and run.kit == USUAL_KIT]
    nights = [night for run in runs for night in results[run]]
    wins = [night for night in nights if night.won]
    shares = Counter(chip for night in wins for chip in set(night.chips))
    print(f"\nEach chip's share of the expert's {len(wins)} winning nights:\n")
    ranked = sorted(CHIPS, key=lambda chip: -shares[chip])
    print(", ".join(f"{CHIPS[chip].name} {shares[chip] / len(wins):.0%}" for chip in ranked))
    best = sorted((max(night.grids) for night in nights), reverse=True)[len(nights) // 100]
    print(f"\nThe best night in a hundred has a grid of {best / PLAIN_GAME:.0f} plain games.")
    print(f"A winning night takes {median(night.seconds for night in wins):.1f} s, as a median.")


def luck_of(player: str, deal: int) -> list[float]:
    """Each grid's luck, as a share of the score that the coach expected of it."""
    review = Review(conclude(play_out(Game(CARTRIDGE, deal, {}), player)))
    conclude(review.think())
    before = [0, *accumulate(review.game.outcome().facts["grids"])]
    opening = {point.part: point.height for point in reversed(review.points)}
    parts = zip(review.parts, before, strict=False)
    return [part.luck / (opening[part.name] - score) for part, score in parts]


def report_luck(player: str, nights: Iterable[list[float]]) -> None:
    shares = list(chain.from_iterable(nights))
    error = stdev(shares) / sqrt(len(shares))
    print(f"{player}: mean luck {fmean(shares):+.0%} ± {error:.0%}, over {len(shares)} grids")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300, help="for each row")
    parser.add_argument("--luck", action="store_true", help="check the review's luck instead")
    asked = parser.parse_args()
    deals = range(1, asked.deals + 1)
    with ProcessPoolExecutor() as pool:
        if asked.luck:
            for player in ("novice", "regular", "expert"):
                report_luck(player, pool.map(partial(luck_of, player), deals))
        else:
            report({run: list(pool.map(partial(night_of, run), deals)) for run in RUNS})


if __name__ == "__main__":
    main()
