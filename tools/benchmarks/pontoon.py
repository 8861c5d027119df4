"""How often Poker Mania's coach banks £100 from £100 at Pontoon, and in how many rounds.

python -m tools.benchmarks.pontoon [TRIES]
"""

import argparse
from statistics import median

from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.state import Phase, View
from cabinet.core.game import Game
from cabinet.core.thought import conclude

LEAST_BEATEN, MOST_ROUNDS = 0.7, 250


def one_try(deal: int) -> View:
    """How things stand when the game is beaten, or the cash has run out."""
    game = Game(CARTRIDGE, deal, {"start": "pontoon"})
    while game.view().phase is Phase.PONTOON:
        game.play(conclude(game.next_move()))
    view: View = game.view()
    return view


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tries", type=int, nargs="?", default=1000)
    tries = parser.parse_args().tries
    if tries < 1:
        parser.error("it takes at least one try")
    ends = [one_try(deal) for deal in range(1, tries + 1)]
    wins = [view.rounds for view in ends if view.phase is Phase.BEATEN]
    beaten, rounds = len(wins) / tries, median(view.rounds for view in ends)
    print(f"£100 banked in {beaten:.1%} of {tries:,} tries (target: {LEAST_BEATEN:.0%} or more)")
    print(f"Rounds in a try, median: {rounds:g} (target: {MOST_ROUNDS} or fewer)")
    if wins:
        print(f"Rounds in a try that banks it, median: {median(wins):g}")
    return beaten < LEAST_BEATEN or rounds > MOST_ROUNDS


if __name__ == "__main__":
    raise SystemExit(main())
