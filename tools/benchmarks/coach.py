"""The coach's speed and skill: python -m tools.benchmarks.coach [PART ...]

Speeds are ratios to treys and eval7, on the same hands in the same run. The exit status is 1 if a
target is missed.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import comb
from operator import mul
from statistics import mean, median, quantiles, stdev
from time import process_time, thread_time
from typing import Any, NamedTuple

import eval7
import treys

from cabinet.cards.card import FULL_PACK, JACK, Cards
from cabinet.cards.hands import Hand, hand_of
from cabinet.cards.luck import Luck, shuffle
from cabinet.cards.odds import HOLDS, draw_counts, held
from cabinet.cartridges import load
from cabinet.cartridges.five_squared.coach import FiveSquaredCoach
from cabinet.cartridges.poker_mania.state import Phase
from cabinet.core.game import Game
from cabinet.core.simulate import play_out
from cabinet.core.thought import conclude
from tools.benchmarks.pontoon import LEAST_BEATEN, MOST_ROUNDS, one_try

# 9/6 Jacks or Better, from high card up.
PAYS = (0, 1, 2, 3, 4, 6, 9, 25, 50, 800)
FIVE_SQUARED_DEALS = range(1, 5001)
PONTOON_DEALS = range(1, 1001)


class Figure(NamedTuple):
    name: str
    value: str
    target: str = ""
    met: bool = True


def ranking() -> Iterator[Figure]:
    hands, evaluator = dealt(50_000), treys.Evaluator()
    for_treys = [[treys.Card.new(str(card)) for card in hand] for hand in hands]
    for_eval7 = [[eval7.Card(str(card)) for card in hand] for hand in hands]
    board: list[int] = []
    runs: tuple[Callable[[], object], ...] = (
        lambda: [hand_of(hand) for hand in hands],
        lambda: [evaluator.evaluate(hand, board) for hand in for_treys],
        lambda: [eval7.evaluate(hand) for hand in for_eval7],
    )
    # Taking turns, and the best of several, keeps a busy machine from favouring one of them.
    rounds = [[seconds(run) for run in runs] for _ in range(7)]
    ours, theirs, in_c = map(min, zip(*rounds, strict=True))
    yield Figure(
        "Ranking, times treys", f"{theirs / ours:.2f}", "1.5 or more", theirs >= 1.5 * ours
    )
    yield Figure("  eval7, times treys", f"{theirs / in_c:.2f}")


def holds() -> Iterator[Figure]:
    """No hand comes twice, and `draw_counts` keeps nothing about any hand."""
    hands, evaluator = dealt(5_000), treys.Evaluator()
    ours = seconds(lambda: [draw_counts(hand) for hand in hands]) / len(hands)
    started = process_time()
    enumerated = [enumerate_draws(hand, evaluator) for hand in hands[:3]]
    ratio = (process_time() - started) / len(enumerated) / ours
    agreed = enumerated == [draw_counts(hand) for hand in hands[:3]]
    yield Figure("All 32 holds, times treys", f"{ratio:,.0f}", "10,000 or more", ratio >= 10_000)
    yield Figure("  microseconds a hand", f"{ours * 1e6:.0f}")
    yield Figure("  counts that treys finds", "the same" if agreed else "other", "the same", agreed)


def published_return() -> Iterator[Figure]:
    """The figures are those of Ethier, Kim and Lee, arXiv:1602.04171."""
    hands, paid = distinct_hands(), 0.0
    for hand, copies in hands:
        counts = draw_counts(hand, lowest_pair=JACK)
        paid += copies * max(sum(map(mul, PAYS, hold)) / sum(hold) for hold in counts)
    share = f"{paid / comb(len(FULL_PACK), 5):.3%}"
    yield Figure("Jacks or Better, best play", share, "99.544%", share == "99.544%")
    yield Figure("  distinct hands", f"{len(hands):,}", "134,459", len(hands) == 134_459)


def five_squared() -> Iterator[Figure]:
    cartridge, started = load("five-squared"), process_time()
    games = (conclude(play_out(Game(cartridge, deal, {}))) for deal in FIVE_SQUARED_DEALS)
    scores = [game.outcome().score for game in games]
    each = (process_time() - started) / len(scores)
    figure = f"{mean(scores):.1f} ± {stdev(scores) / len(scores) ** 0.5:.1f}"
    yield Figure("Five Squared, mean ± s.e.", figure, "700 or more", mean(scores) >= 700)

    coach, pauses, forecasts = FiveSquaredCoach(), [], []
    for deal in FIVE_SQUARED_DEALS[:100]:
        game = Game(cartridge, deal, {})
        while not game.over:
            started = thread_time()
            for _ in coach.advise(game.view()):
                pauses.append(thread_time() - started)
                started = thread_time()
            pauses.append(thread_time() - started)
            best = conclude(coach.advise(game.view())).choices[0]
            forecasts += [] if game.moves else [best.value]
            game.play(best.move)
    pause = quantiles(pauses, n=1000)[-1] * 1000
    yield Figure("  forecast at the first card", f"{mean(forecasts):.1f}")
    yield Figure("  ms a game", f"{each * 1000:.0f}", "100 or fewer", each <= 0.1)
    yield Figure("  ms between pauses, 99.9%", f"{pause:.2f}", "0.3 or fewer", pause <= 0.3)


def pontoon() -> Iterator[Figure]:
    ends = [one_try(deal) for deal in PONTOON_DEALS]
    beaten = mean(view.phase is Phase.BEATEN for view in ends)
    rounds = median(view.rounds for view in ends)
    target = f"{LEAST_BEATEN:.0%} or more"
    yield Figure("Pontoon, £100 banked", f"{beaten:.1%}", target, beaten >= LEAST_BEATEN)
    yield Figure("  median rounds", f"{rounds:g}", f"{MOST_ROUNDS} or fewer", rounds <= MOST_ROUNDS)


PARTS = {
    "ranking": ranking,
    "holds": holds,
    "return": published_return,
    "five-squared": five_squared,
    "pontoon": pontoon,
}


def dealt(count: int) -> list[Cards]:
    """So many different hands."""
    luck = Luck("benchmark")
    hands: dict[frozenset[int], Cards] = {}
    while len(hands) < count:
        hand = shuffle(FULL_PACK, luck)[:5]
        hands[frozenset(hand)] = hand
    return list(hands.values())


def seconds(run: Callable[[], object]) -> float:
    started = process_time()
    run()
    return process_time() - started


def enumerate_draws(hand: Cards, evaluator: Any) -> list[tuple[int, ...]]:
    """What `draw_counts` gives, by having treys rank every draw."""
    stock = [treys.Card.new(str(card)) for card in FULL_PACK if card not in hand]
    counts = []
    for mask in HOLDS:
        kept = tuple(treys.Card.new(str(card)) for card in held(hand, mask))
        draws = combinations(stock, 5 - len(kept))
        found = [0] * len(Hand)
        for rank, count in Counter(evaluator.evaluate(kept, drawn) for drawn in draws).items():
            found[Hand.ROYAL_FLUSH - evaluator.get_rank_class(rank)] += count
        counts.append(tuple(found))
    return counts


def distinct_hands() -> Sequence[tuple[Cards, int]]:
    """One of each hand, were suits to have no names, and how many hands it stands for."""
    examples: dict[tuple[int, ...], Cards] = {}
    copies: Counter[tuple[int, ...]] = Counter()
    for hand in combinations(FULL_PACK, 5):
        ranks_by_suit = [0] * 4
        for card in hand:
            ranks_by_suit[card.suit] |= 1 << card.rank
        kind = tuple(sorted(ranks_by_suit))
        examples[kind] = hand
        copies[kind] += 1
    return [(hand, copies[kind]) for kind, hand in examples.items()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    for part in parts:
        if part not in PARTS:
            parser.error(f"there is no part {part!r}: the parts are {', '.join(PARTS)}")
    print(f"{'':30}{'Measured':>14}   Target")
    all_met = True
    for part in parts:
        for name, value, target, met in PARTS[part]():
            print(
                f"{name:30}{value:>14}   {target}{'' if met else '   MISSED'}".rstrip(), flush=True
            )
            all_met &= met
    return not all_met


if __name__ == "__main__":
    raise SystemExit(main())
