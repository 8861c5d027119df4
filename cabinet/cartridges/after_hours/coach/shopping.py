"""What to do in the shop. A set of chips is worth what the network expects of an empty grid."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from cabinet.cards.card import parse
from cabinet.cards.grid import LINES, SIDE
from cabinet.cards.hands import Hand
from cabinet.cards.outlook.forecast import Chances, Position, as_it_stands, grid_value
from cabinet.cartridges.after_hours.coach.placing import stakes_of
from cabinet.cartridges.after_hours.coach.prices import Pricer, Stakes, keeps_secret
from cabinet.cartridges.after_hours.rules import shop
from cabinet.cartridges.after_hours.rules.house_rules import HouseRule
from cabinet.cartridges.after_hours.rules.line import Held, Racks
from cabinet.cartridges.after_hours.rules.scoring import HIDDEN_CELLS, Board
from cabinet.cartridges.after_hours.rules.state import EMPTY_GRID, View, with_chip, without_chip
from cabinet.cartridges.after_hours.rules.terms import CHIPS_A_LINE, Token, resale
from cabinet.core.thought import Thought

# A chip must add this share of a grid's worth for each coin, or the coins are better kept.
_LEAST_GAIN_A_COIN = 0.008
_LEAST_GAIN_OF_A_MOVE = 0.015
# After a reroll there should be enough left for a chip.
_COINS_FOR_A_CHIP = 6
_TOKENS_FROM_GRID = 4
# What a player usually has in hand when a grid ends.
_USUAL_COINS, _USUAL_TOKENS = 11, 2
# Of the changes that look best at a glance, this many go to the network.
_STUDIED = 2
_ORDINARY_CARDS = parse("9s Qd 7h")


class Idea(NamedTuple):
    move: str
    # The chips once it has been carried through.
    racks: Racks
    # How much more a grid would then be worth, and in plain points.
    gain: float = 0
    points: float = 0


class _Value(NamedTuple):
    worth: float
    points: float
    chances: Sequence[Chances]


class _Valuer:
    """It remembers what it has worked out, as each step in a shop asks much the same again."""

    def __init__(self, rule: HouseRule, stakes: Stakes, flips: int) -> None:
        self._board = Board(EMPTY_GRID, rule.hidden, (), rule, _USUAL_COINS, _USUAL_TOKENS)
        self._flips = flips if rule.peeking and rule.hidden else 0
        self._plain = Pricer(rule.pack, len(EMPTY_GRID) - len(rule.hidden), stakes)
        self._values: dict[Racks, _Value] = {}

    def valuing(self, racks: Racks) -> Thought[_Value]:
        if racks not in self._values:
            board = self._board._replace(racks=racks)
            pricer = yield from self._plain.studying(board)
            priced = pricer.prices(board)
            position = _after_opening_flips(pricer.position(board, priced), racks, self._flips)
            chances = (yield from as_it_stands(position)).chances
            self._values[racks] = _Value(
                grid_value(chances, (each.worth for each in priced)),
                grid_value(chances, (each.points for each in priced)),
                chances,
            )
        return self._values[racks]

    def ranking(self, now: Racks, ideas: Sequence[Idea]) -> Thought[list[Idea]]:
        """Best first, as if every line kept the chances that it has now."""
        chances, worths = (yield from self.valuing(now)).chances, {}
        for idea in ideas:
            priced = self._plain.prices(self._board._replace(racks=idea.racks))
            worths[idea] = grid_value(chances, [each.worth for each in priced])
            yield
        return sorted(ideas, key=worths.__getitem__, reverse=True)

    def best_of(self, now: Racks, ideas: Sequence[Idea]) -> Thought[Idea]:
        """The glance undervalues a line with no chip, as no one yet plays for it."""
        ranked = yield from self.ranking(now, ideas)
        opening = [each for each in ranked[_STUDIED:] if _opens_a_line(now, each.racks)]
        before, best = (yield from self.valuing(now)), Idea("play", now, gain=-inf)
        for idea in ranked[:_STUDIED] + opening[:1]:
            after = yield from self.valuing(idea.racks)
            if after.worth - before.worth > best.gain:
                gains = after.worth - before.worth, after.points - before.points
                best = Idea(idea.move, idea.racks, *gains)
        return best


def _after_opening_flips(position: Position, racks: Racks, flips: int) -> Position:
    """With ordinary cards turned up in the lines that have most to gain by a plan."""
    usual = [prices[: Hand.FOUR_OF_A_KIND] for prices in position.prices]
    lines = sorted(range(len(LINES)), key=lambda n: round(min(usual[n]) - max(usual[n]), 5))
    secrets = [line for line in lines if any(keeps_secret(held.chip) for held in racks[line])]
    kept = [HIDDEN_CELLS[line] for line in secrets]
    cells = [cell for cell in dict.fromkeys(HIDDEN_CELLS[n] for n in lines) if cell not in kept]
    turned = dict(zip(cells[:flips], _ORDINARY_CARDS, strict=False))
    return position._replace(
        grid=tuple(map(turned.get, range(len(position.grid)))),
        face_down=tuple(cell for cell in position.face_down if cell not in turned),
        unseen=tuple(card for card in position.unseen if card not in turned.values()),
    )


def _opens_a_line(now: Racks, then: Racks) -> bool:
    """Of rows and columns, only the kind that holds more chips is tried."""
    rows_lead = sum(map(len, now[:SIDE])) >= sum(map(len, now[SIDE:]))
    lines = range(SIDE) if rows_lead else range(SIDE, len(LINES))
    return any(then[line] and not now[line] for line in lines)


_valuer_for = lru_cache(maxsize=2)(_Valuer)


def _valuer(view: View) -> _Valuer:
    return _valuer_for(view.rule, stakes_of(view), view.terms.opening_flips)


def expecting(view: View) -> Thought[float]:
    """The next grid's score with the chips as they stand."""
    return (yield from _valuer(view).valuing(view.racks)).points


def open_lines(racks: Racks) -> list[int]:
    return [line for line, rack in enumerate(racks) if len(rack) < CHIPS_A_LINE]


def _slots(racks: Racks) -> Iterator[tuple[int, int]]:
    return ((line, slot) for line, rack in enumerate(racks) for slot in range(len(rack)))


def purchases(view: View) -> Thought[list[Idea]]:
    """For each offer that is worth its price, the best first step towards it. Best first."""
    valuer, now = _valuer(view), view.racks
    worth = (yield from valuer.valuing(now)).worth
    coin = _LEAST_GAIN_A_COIN * worth * (1 if stakes_of(view).coin else 0.5)
    is_full, found = len(view.chips) >= view.terms.most_chips, []
    # By the move that does it: the chips that a sale would leave, and the coins that it brings.
    sales = {
        shop.sell(line, slot): (line, without_chip(now, line, slot), resale(now[line][slot].chip))
        for line, slot in _slots(now)
    }
    selling = [Idea(move, racks) for move, (_, racks, _) in sales.items()]
    weakest = [each.move for each in (yield from valuer.ranking(now, selling * is_full))[:1]]
    for offer, chip in enumerate(view.offers):
        if chip is None:
            continue
        held, price = Held.new(chip), view.terms.price(chip)
        lines = open_lines(now) if price <= view.coins and not is_full else []
        ideas = [Idea(shop.buy(offer, line), with_chip(now, line, held)) for line in lines]
        for move, (line, rest, refund) in sales.items():
            if price <= view.coins + refund:
                frees_a_place = len(now[line]) == CHIPS_A_LINE
                lines = open_lines(rest) if move in weakest else [line] * frees_a_place
                ideas += [Idea(move, with_chip(rest, each, held)) for each in lines]
        best = yield from valuer.best_of(now, ideas)
        if best.gain > coin * price:
            found.append(best._replace(gain=best.gain - coin * price))
    return sorted(found, key=lambda each: -each.gain)


def _best_move(valuer: _Valuer, now: Racks) -> Thought[Idea]:
    ideas = [
        Idea(shop.shift(line, slot, to), with_chip(rest, to, now[line][slot]))
        for line, slot in _slots(now)
        for rest in [without_chip(now, line, slot)]
        for to in open_lines(now)
        if to != line
    ]
    return (yield from valuer.best_of(now, ideas))


def rearranging(view: View) -> Thought[Idea | None]:
    """A move that helps, or one that makes room on a full line for a move that helps more."""
    valuer, now = _valuer(view), view.racks
    least = _LEAST_GAIN_OF_A_MOVE * (yield from valuer.valuing(now)).worth
    best = yield from _best_move(valuer, now)
    if best.gain > least:
        return best
    ideas = [
        Idea(shop.shift(line, slot, to), with_chip(without_chip(now, line, slot), to, held))
        for line, rack in enumerate(now)
        if len(rack) == CHIPS_A_LINE
        for slot, held in enumerate(rack)
        for to in open_lines(now)
        if to != line
    ]
    if not ideas:
        return None
    first = yield from valuer.best_of(now, ideas)
    # The next call makes this same second move, so the chips never go round in a circle.
    second = yield from _best_move(valuer, first.racks)
    gain, points = first.gain + second.gain, first.points + second.points
    if min(gain, second.gain) > 2 * least:
        return Idea(first.move, second.racks, gain, points)
    return None


def planning(view: View) -> Thought[Idea]:
    """The coach's next move."""
    # A house rule can leave the chips on the wrong lines, and a wrong start misprices the offers.
    misplaced = view.rule.host and not view.rerolls and all(view.offers)
    if misplaced and (idea := (yield from rearranging(view))):
        return idea
    if ideas := (yield from purchases(view)):
        return ideas[0]
    if view.coins >= view.reroll_price + _COINS_FOR_A_CHIP:
        return Idea("reroll", view.racks)
    nudge = shop.buy_token(Token.NUDGE)
    if view.number >= _TOKENS_FROM_GRID and view.rule.tokens and not shop.objection(view, nudge):
        return Idea(nudge, view.racks)
    return (yield from rearranging(view)) or Idea("play", view.racks)
