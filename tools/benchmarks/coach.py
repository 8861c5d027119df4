"""The coach's speed and skill: python -m tools.benchmarks.coach [PART ...]

Speeds are ratios to treys and eval7, on the same hands in the same run. The exit status is 1 if a
target is missed.
"""

import gc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import comb
from multiprocessing import get_context
from operator import mul
from statistics import mean, median
from time import perf_counter, process_time
from typing import Any

import eval7
import treys

from cabinet.cards.card import FULL_PACK, Cards
from cabinet.cards.hands import Hand, hand_of
from cabinet.cards.luck import Luck, shuffle
from cabinet.cards.odds import HOLDS, draw_counts, held
from cabinet.cartridges import load
from cabinet.cartridges.poker_mania.rules.state import Phase, View
from cabinet.core.game import Game
from cabinet.core.thought import Thought, conclude
from tools.benchmarks.figures import Figure, at_most, report
from tools.benchmarks.jacks_or_better import jacks_counts

# 9/6 Jacks or Better, from high card up.
PAYS = (0, 1, 2, 3, 4, 6, 9, 25, 50, 800)
PONTOON_DEALS = range(1, 1001)
LEAST_BEATEN, MOST_ROUNDS = 0.7, 250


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
        counts = jacks_counts(hand)
        paid += copies * max(sum(map(mul, PAYS, hold)) / sum(hold) for hold in counts)
    share = f"{paid / comb(len(FULL_PACK), 5):.3%}"
    yield Figure("Jacks or Better, best play", share, "99.544%", share == "99.544%")
    yield Figure("  distinct hands", f"{len(hands):,}", "134,459", len(hands) == 134_459)


def pauses() -> Iterator[Figure]:
    """The longest step of each thought, with the first one's loading and counting included."""
    for thinker in THINKERS:
        own, collected = longest_step(thinker, False), longest_step(thinker, True)
        yield at_most(f"Longest step, ms: {thinker}", own, 0.3)
        yield Figure("  with garbage collection", f"{collected:.2f}")


def longest_step(thinker: str, collecting: bool) -> float:
    """Each run has a new interpreter, and each step's best time leaves out the machine's stalls."""
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        runs = [pool.apply(step_times, (thinker, collecting)) for _ in range(3)]
    best: list[float] = [min(times) for times in zip(*runs, strict=True)]
    return 1000 * max(best)


def step_times(thinker: str, collecting: bool) -> list[float]:
    if not collecting:
        gc.disable()
    name, think = THINKERS[thinker]
    times = []
    for deal in range(1, 21):
        game = Game(load(name), deal, {})
        while not game.over:
            started = perf_counter()
            for _ in think(game):
                times.append(perf_counter() - started)
                started = perf_counter()
            times.append(perf_counter() - started)
            game.play(conclude(game.next_move()))
    return times


def advising(game: Game) -> Thought[object]:
    return game.cartridge.coach.advise(game.view())


def playing_shark(game: Game) -> Thought[object]:
    return game.ask(game.cartridge.players["shark"])


def one_try(deal: int) -> View:
    """How things stand when the game is beaten, or the cash has run out."""
    game = Game(load("poker-mania"), deal, {"start": "pontoon"})
    while game.view().phase is Phase.PONTOON:
        game.play(conclude(game.next_move()))
    view: View = game.view()
    return view


def pontoon() -> Iterator[Figure]:
    ends = [one_try(deal) for deal in PONTOON_DEALS]
    beaten = mean(view.phase is Phase.BEATEN for view in ends)
    rounds = median(view.rounds for view in ends)
    target = f"{LEAST_BEATEN:.0%} or more"
    yield Figure("Pontoon, £100 banked", f"{beaten:.1%}", target, beaten >= LEAST_BEATEN)
    yield Figure("  median rounds", f"{rounds:g}", f"{MOST_ROUNDS} or fewer", rounds <= MOST_ROUNDS)


THINKERS = {
    "Five Squared": ("five-squared", advising),
    "CPoker": ("cpoker", advising),
    "Shark": ("cpoker", playing_shark),
}
PARTS = {
    "ranking": ranking,
    "holds": holds,
    "return": published_return,
    "pauses": pauses,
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


if __name__ == "__main__":
    raise SystemExit(report(__doc__, PARTS))
