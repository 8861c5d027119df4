"""Weighs the moves on a grid: where to place, peek or pocket, and when to use a token."""

from collections.abc import Sequence
from typing import NamedTuple

from cabinet.cards.card import Card
from cabinet.cards.grid import LINES, POINTS, cards_in, lines_through, with_card
from cabinet.cards.hands import hand_of
from cabinet.cards.outlook.forecast import (
    Chances,
    after_each_move,
    as_it_stands,
    grid_value,
    line_value,
)
from cabinet.cartridges.after_hours.coach.prices import Priced, Pricer, Stakes
from cabinet.cartridges.after_hours.rules.placing import NUDGES, flip, nudged, objection, place
from cabinet.cartridges.after_hours.rules.scoring import Board, line_scores, total_of
from cabinet.cartridges.after_hours.rules.state import Phase, View
from cabinet.core.thought import Thought

# As shares of the grid's target, or of its score once that is safe.
_COIN_SHARE, _TOKEN_SHARE, _PLENTY = 0.02, 0.09, 0.5
_NO_LIMIT = 1e15
_GROWTH_COUNTS = (0, 0.6, 1.0, 1.3)


class WeighedMove(NamedTuple):
    move: str
    # The grid's expected score, and that with what the move does for the rest of the night.
    points: float
    worth: float
    # Each line's expected score.
    lines: tuple[float, ...]
    chances: Sequence[Chances]


def stakes_of(view: View) -> Stakes:
    """Whoever plays on after winning always has another shop in mind."""
    grids_left = abs(len(view.terms.targets) - view.number)
    growth = _GROWTH_COUNTS[min(grids_left, len(_GROWTH_COUNTS) - 1)]
    size, plenty = view.target, _PLENTY * view.target
    # With the target doubled there is no risk left to spread, and every point counts alike.
    if view.phase is Phase.GRID and (meter := total_of(line_scores(view.board))) >= 2 * size:
        size, plenty = meter, _NO_LIMIT
    return Stakes(_COIN_SHARE * size * bool(grids_left), _TOKEN_SHARE * size, growth, plenty)


def weighing(view: View) -> Thought[list[WeighedMove]]:
    """Best first. A Look is left out, and so is a Nudge that completes nothing."""
    board, stakes = view.board, stakes_of(view)
    pricer = yield from Pricer(view.unseen, len(view.free), stakes).studying(board, view.flips)
    if view.card is None:
        moves = yield from _flips(view, pricer)
    else:
        moves = yield from _places(view, pricer, board, view.card)
        moves += yield from _tokens(view, pricer, view.card)
    return sorted(moves, key=lambda each: -each.worth)


def _weighed(
    move: str, chances: Sequence[Chances], priced: Sequence[Priced], bonus: float = 0
) -> WeighedMove:
    lines = tuple(
        [line_value(each, prices.points) for each, prices in zip(chances, priced, strict=True)]
    )
    worth = grid_value(chances, [each.worth for each in priced])
    return WeighedMove(move, sum(lines), worth + bonus, lines, chances)


def _places(view: View, pricer: Pricer, board: Board, card: Card) -> Thought[list[WeighedMove]]:
    position = pricer.position(board, pricer.prices(board))
    moves = []
    for cell, outlook in (yield from after_each_move(position, card)).items():
        priced = pricer.prices(board._replace(grid=with_card(view.grid, cell, card)))
        moves.append(_weighed(place(cell), outlook.chances, priced))
        yield
    return moves


def _flips(view: View, pricer: Pricer) -> Thought[list[WeighedMove]]:
    board, moves = view.board, []
    position = pricer.position(board, pricer.prices(board), view.flips)
    for cell, outlook in (yield from after_each_move(position, None)).items():
        unturned = tuple(each for each in view.face_down if each != cell)
        priced = pricer.prices(board._replace(unturned=unturned))
        moves.append(_weighed(flip(cell), outlook.chances, priced))
        yield
    if view.rule.pocketing:
        chances = (yield from as_it_stands(position._replace(flips=view.flips - 1))).chances
        priced = pricer.prices(board._replace(coins=view.coins + 1))
        moves.append(_weighed("pocket", chances, priced, pricer.stakes.coin))
    return moves


def _tokens(view: View, pricer: Pricer, card: Card) -> Thought[list[WeighedMove]]:
    # On the last grid a token is worth keeping only for the cards that are left.
    keeping = 1 if pricer.stakes.coin else (len(view.free) - 1) / len(view.grid)
    cost, moves = pricer.stakes.token * keeping, []
    board = view.board._replace(tokens=len(view.tokens) - 1)
    if not objection(view, "hold"):
        priced = pricer.prices(board)
        chances = (yield from as_it_stands(pricer.position(board, priced))).chances
        moves.append(_weighed("hold", chances, priced, -cost))
    for move, step in NUDGES.items():
        if objection(view, move):
            continue
        other, priced = nudged(card, step, view.rule.pack), pricer.prices(view.board)
        if _best_gain(view, priced, other) > _best_gain(view, priced, card) + cost:
            unseen = tuple(card if each == other else each for each in view.unseen)
            swapped = yield from Pricer(unseen, len(view.free), pricer.stakes).studying(board)
            best = max(
                (yield from _places(view, swapped, board, other)), key=lambda each: each.worth
            )
            moves.append(best._replace(move=move, worth=best.worth - cost))
    return moves


def _best_gain(view: View, priced: Sequence[Priced], card: Card) -> float:
    """The most that a card adds at once. Three or four of a kind count as if the line ended so."""
    gains = []
    for prices, line in zip(priced, LINES, strict=True):
        cards = cards_in(view.grid, line)
        before, after = hand_of(cards), hand_of((*cards, card)[: len(line)])
        better = POINTS[after] > POINTS[before]
        gains.append(prices.worth[after] - prices.worth[before] if better else 0)
    return max(sum(gains[line] for line in lines_through(cell)) for cell in view.free)
