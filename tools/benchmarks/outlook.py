"""The network that tells each line's chances: python -m tools.benchmarks.outlook [PART ...]

No deal here was trained on. The exit status is 1 if a target is missed.
"""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import Any

import numpy as np

from cabinet.cards.card import FULL_PACK
from cabinet.cards.grid import LINE_NAMES, LINES, SIDE
from cabinet.cards.hands import Hand
from cabinet.cards.luck import Luck, shuffle
from cabinet.cards.outlook.forecast import line_value
from cabinet.cards.outlook.inputs import USUAL_PRICES
from cabinet.cards.outlook.network import ANY_PRICES
from cabinet.cartridges import load
from cabinet.cartridges.five_squared.coach.advice import WEIGHTS_FILE
from cabinet.cartridges.five_squared.rules.game import cell_of
from cabinet.core.game import Game, play_out
from cabinet.core.review import Review
from cabinet.core.thought import conclude
from tools.benchmarks.figures import Figure, report
from tools.train_outlook import unpacked
from tools.training.positions import CELLS, Wirer, hands_held, move, offer
from tools.training.self_play import forecast
from tools.training.tables import CLASSIC_PRICES, at_usual_scale, plain_openings

FIVE_SQUARED_DEALS, OTHER_DEALS = range(1, 5001), range(1, 2001)
COACHED_DEALS, REVIEWED_DEALS = range(1, 201), range(1, 61)
_BATCH = 20


def mean_and_error(scores: Any) -> str:
    return f"{np.mean(scores):.1f} ± {np.std(scores, ddof=1) / len(scores) ** 0.5:.1f}"


def hands_made(file: Path, deals: range, prices: Any, hidden: bool = True) -> Any:
    """Each deal's ten hands, as the trainer's compiled copy of the network plays its cards."""
    weights, wirer, hands = unpacked(file), Wirer(_BATCH), []
    prices = np.broadcast_to(prices, (len(deals), len(LINES), len(Hand)))
    for first in range(0, len(deals), _BATCH):
        batch = slice(first, first + _BATCH)
        packs = 1 << np.array([shuffle(FULL_PACK, Luck(deal, "cards")) for deal in deals[batch]])
        positions, games = plain_openings(len(packs)), np.arange(len(packs))
        positions["prices"] = [at_usual_scale(each) for each in prices[batch]]
        if not hidden:
            positions["free"], positions["face_down"] = (1 << CELLS) - 1, 0
        for _ in range(CELLS):
            placed = CELLS - np.bitwise_count(positions["free"])
            offer(positions, packs[games, placed])
            cells = forecast(weights, wirer, positions)[0].argmax(axis=1)
            # The top five cards lie under the diagonal, one in each row.
            turned = packs[games, cells // SIDE]
            move(positions, cells, np.where(positions["shown"], positions["shown"], turned))
        hands.append(hands_held(positions))
    return np.vstack(hands)


def five_squared() -> Iterator[Figure]:
    hands = hands_made(WEIGHTS_FILE, FIVE_SQUARED_DEALS, USUAL_PRICES)
    scores, target = np.take(USUAL_PRICES, hands).sum(axis=1), "735 or more; the aim is 750"
    yield Figure("Five Squared, mean ± s.e.", mean_and_error(scores), target, scores.mean() >= 735)
    for hand in Hand:
        yield Figure(f"  {hand.words}, lines a game", f"{(hands == hand).sum(axis=1).mean():.3f}")


def in_the_game() -> Iterator[Figure]:
    """The coach itself rounds differently, and counts the last two cards."""
    cartridge, started = load("five-squared"), process_time()
    games = (conclude(play_out(Game(cartridge, deal, {}))) for deal in COACHED_DEALS)
    scores = np.array([game.outcome().score for game in games])
    yield Figure("The coach, ms a game", f"{1000 * (process_time() - started) / len(scores):.0f}")
    copy = np.take(USUAL_PRICES, hands_made(WEIGHTS_FILE, COACHED_DEALS, USUAL_PRICES)).sum(axis=1)
    yield Figure("  its score less the compiled copy's", mean_and_error(scores - copy))


def classic() -> Iterator[Figure]:
    hands = hands_made(ANY_PRICES, OTHER_DEALS, CLASSIC_PRICES, hidden=False)
    scores, target = np.take(CLASSIC_PRICES, hands).sum(axis=1), "120 or more; the aim is 127"
    yield Figure("Poker Squares, mean ± s.e.", mean_and_error(scores), target, scores.mean() >= 120)


def tripled() -> Iterator[Figure]:
    """Each deal is played knowing which three lines pay triple, and by Five Squared's coach."""
    factors = np.array([Luck(deal, "tripled").shuffled([3] * 3 + [1] * 7) for deal in OTHER_DEALS])
    knowing, blind = (
        (np.take(USUAL_PRICES, hands_made(file, OTHER_DEALS, prices)) * factors).sum(axis=1)
        for file, prices in (
            (ANY_PRICES, factors[..., None] * USUAL_PRICES),
            (WEIGHTS_FILE, USUAL_PRICES),
        )
    )
    gains = 100 * (knowing - blind) / blind.mean()
    yield Figure("Three lines tripled, mean ± s.e.", mean_and_error(knowing))
    yield Figure("  blind to it", mean_and_error(blind))
    yield Figure("  gain in %", mean_and_error(gains), "10 or more", gains.mean() >= 10)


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


PARTS = {
    "five-squared": five_squared,
    "coach": in_the_game,
    "classic": classic,
    "tripled": tripled,
    "reasons": reasons,
}

if __name__ == "__main__":
    raise SystemExit(report(__doc__, PARTS))
