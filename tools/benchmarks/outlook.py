"""The network that tells each line's chances: python -m tools.benchmarks.outlook [PART ...]

No deal here was trained on. The exit status is 1 if a target is missed.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, stdev
from time import process_time

from cabinet.cards.card import FULL_PACK, Card
from cabinet.cards.grid import CELL_NAMES, LINE_NAMES, LINES, Grid, line_hands, with_card
from cabinet.cards.hands import Hand
from cabinet.cards.luck import Luck, shuffle
from cabinet.cards.outlook import USUAL_PRICES, Position, Prices, after_each_move, line_value
from cabinet.cards.outlook.network import ANY_PRICES
from cabinet.cartridges import load
from cabinet.cartridges.five_squared.coach.advice import WEIGHTS_FILE, position_of
from cabinet.cartridges.five_squared.rules import cell_of
from cabinet.core.game import Game
from cabinet.core.review import Review
from cabinet.core.simulate import play_out
from cabinet.core.thought import conclude
from tools.benchmarks.figures import Figure, report

# Poker Squares, in the order of `Hand`.
CLASSIC_PRICES = (0, 2, 5, 10, 15, 20, 25, 50, 75, 100)
FIVE_SQUARED_DEALS, CLASSIC_DEALS = range(1, 5001), range(1, 2001)
TRIPLED_DEALS, REVIEWED_DEALS = range(1, 401), range(1, 61)


def mean_and_error(scores: Sequence[float]) -> str:
    return f"{fmean(scores):.1f} ± {stdev(scores) / len(scores) ** 0.5:.1f}"


def priced(grid: Grid, prices: Sequence[Prices]) -> float:
    return sum(table[hand] for table, hand in zip(prices, line_hands(grid), strict=True))


def best_cell(position: Position, card: Card | None, weights: Path) -> int:
    outlooks = conclude(after_each_move(position, card, weights))
    return max(outlooks, key=lambda cell: outlooks[cell].value)


def five_squared() -> Iterator[Figure]:
    cartridge, started = load("five-squared"), process_time()
    games = (conclude(play_out(Game(cartridge, deal, {}))) for deal in FIVE_SQUARED_DEALS)
    outcomes = [game.outcome() for game in games]
    scores = [outcome.score for outcome in outcomes]
    each = (process_time() - started) / len(scores)
    target = "735 or more; the aim is 750"
    yield Figure("Five Squared, mean ± s.e.", mean_and_error(scores), target, fmean(scores) >= 735)
    yield Figure("  ms a game", f"{each * 1000:.0f}")
    for hand in Hand:
        lines = fmean(outcome.hands.get(hand, 0) for outcome in outcomes)
        yield Figure(f"  {hand.words}, lines a game", f"{lines:.3f}")


def classic() -> Iterator[Figure]:
    prices, scores = (CLASSIC_PRICES,) * len(LINES), []
    for deal in CLASSIC_DEALS:
        pack = shuffle(FULL_PACK, Luck(deal, "cards"))
        grid: Grid = (None,) * len(CELL_NAMES)
        for turn, card in enumerate(pack[: len(grid)]):
            position = Position(grid, (), tuple(sorted(pack[turn + 1 :])), prices)
            grid = with_card(grid, best_cell(position, card, ANY_PRICES), card)
        scores.append(priced(grid, prices))
    target = "120 or more; the aim is 127"
    yield Figure("Poker Squares, mean ± s.e.", mean_and_error(scores), target, fmean(scores) >= 120)


def tripled() -> Iterator[Figure]:
    """Each deal is played knowing which three lines pay triple, and by Five Squared's coach."""

    def score(deal: int, knowing: bool) -> float:
        lines = Luck(deal, "tripled").shuffled(range(len(LINES)))[:3]
        factors = (3 if line in lines else 1 for line in range(len(LINES)))
        prices = [[factor * price for price in USUAL_PRICES] for factor in factors]
        game = Game(load("five-squared"), deal, {})
        while not game.over:
            view = game.view()
            position = position_of(view)._replace(prices=prices) if knowing else position_of(view)
            cell = best_cell(position, view.card, ANY_PRICES if knowing else WEIGHTS_FILE)
            game.play(f"{'place' if view.card else 'flip'} {CELL_NAMES[cell]}")
        return priced(game.view().grid, prices)

    knowing, blind = ([score(deal, each) for deal in TRIPLED_DEALS] for each in (True, False))
    gains = [100 * (one - other) / fmean(blind) for one, other in zip(knowing, blind, strict=True)]
    yield Figure("Three lines tripled, mean ± s.e.", mean_and_error(knowing))
    yield Figure("  blind to it", mean_and_error(blind))
    yield Figure("  gain in %", mean_and_error(gains), "10 or more", fmean(gains) >= 10)


def reasons() -> Iterator[Figure]:
    """Of the slips and mistakes of two simulated players."""
    shares, flips = [], 0
    for deal in REVIEWED_DEALS:
        game = Game(load("five-squared"), deal, {})
        review = Review(conclude(play_out(game, "thumb" if deal % 2 else "novice")))
        conclude(review.think())
        for each in (each for each in review.judged if not each.is_good):
            why, moves = each.explanation.why.lower(), (each.better.move, each.made.move)
            better, worse = (each.advice.detail[cell_of(move)].chances for move in moves)
            gains = (
                line_value(better[line], USUAL_PRICES) - line_value(worse[line], USUAL_PRICES)
                for line, name in enumerate(LINE_NAMES)
                if name.lower() in why
            )
            shares.append(sum(gain for gain in gains if gain > 0) / each.loss)
            flips += "flip" in why
    most = fmean(share >= 0.6 for share in shares)
    title = f"Of {len(shares)} reasons, those whose lines make 60% of the loss"
    yield Figure(title, f"{most:.1%}", "90% or more", most >= 0.9)
    yield Figure("  those that mention a flip", f"{flips / len(shares):.1%}")


PARTS = {"five-squared": five_squared, "classic": classic, "tripled": tripled, "reasons": reasons}

if __name__ == "__main__":
    raise SystemExit(report(__doc__, PARTS))
