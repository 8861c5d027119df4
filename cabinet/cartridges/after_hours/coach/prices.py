"""Turns chips and house rules into a price for each hand on each line, for the network."""

from collections.abc import Sequence
from copy import copy
from functools import cache, lru_cache
from math import log1p
from typing import NamedTuple

from cabinet.cards.card import ACE, Cards, set_of
from cabinet.cards.grid import LINE_GETTERS, LINES, POINTS, SIDE
from cabinet.cards.hands import Hand
from cabinet.cards.outlook.forecast import Chances, Position, as_it_stands, line_value
from cabinet.cartridges.after_hours.coach.guess import Guess
from cabinet.cartridges.after_hours.rules.line import (
    GOOD,
    SUITS,
    Chip,
    Held,
    Line,
    Pattern,
    Setting,
    of_ranks,
)
from cabinet.cartridges.after_hours.rules.scoring import (
    CROSSING,
    HIDDEN_CELLS,
    LONG_DIAGONAL,
    Board,
    Source,
    fill_in,
    halves_left,
    sources_of,
)
from cabinet.core.thought import Thought

_HANDS = tuple(Hand)
_POINTS = tuple(POINTS[hand] for hand in Hand)
_IS_GOOD = tuple(hand >= GOOD for hand in Hand)
# By hand, the coins that its matches bring on the way: most flips, since some go on peeks.
_COINS = (0, 0.7, 1.4, 2.1, 0, 0, 2.8, 2.8, 0, 0)
# A line's chances before the network has been asked, and what a gap in the diagonal adds.
_USUAL_CHANCES = (0.17, 0.3, 0.2, 0.1, 0.02, 0.13, 0.07, 0.01, 0, 0)
_DIAGONAL_POINTS_A_GAP = 4
_COINS_A_TOKEN = 2
# A player who wants to peek at a card nearly always can, while this many are still to come.
_PEEKS_IN_TIME, _CARDS_FOR_A_FLIP = 0.8, 12
# When the best line is halved, the line that leads now keeps about this much: another may pass it.
_LEADER_KEEPS = 0.65
# The network knows nothing of wild cards. These come near to one.
_WILD_PROMOTES = {
    Hand.HIGH_CARD: Hand.PAIR,
    Hand.PAIR: Hand.THREE_OF_A_KIND,
    Hand.TWO_PAIR: Hand.FULL_HOUSE,
    Hand.THREE_OF_A_KIND: Hand.FOUR_OF_A_KIND,
}
_WILD_PATTERNS = (
    *(Pattern(suit, 4, Hand.FLUSH) for suit in SUITS),
    *(Pattern(of_ranks(range(low, low + SIDE)), 4, Hand.STRAIGHT) for low in range(2, ACE - 3, 2)),
)


class Stakes(NamedTuple):
    """What the rest of the night makes things worth, in this grid's points."""

    coin: float
    token: float
    # How many times over a chip's growth will count.
    growth: float
    # The points of one line count for less as they pass this, since a night is won by not missing.
    plenty: float

    def worth_of(self, score: float, gambles: Sequence[tuple[float, int]]) -> float:
        """`gambles` are the mean and the full value of each multiplier that may not come off."""
        if not gambles:
            return self.plenty * log1p(score / self.plenty)
        (mean, full), *rest = gambles
        chance = (mean - 1) / (full - 1)
        won, lost = (self.worth_of(score / mean * times, rest) for times in (full, 1))
        return lost + chance * (won - lost)


class Priced(NamedTuple):
    """By hand: what a line would score, and that with its coins, growth and help to others."""

    points: Sequence[float]
    worth: Sequence[float]


def is_rough(chip: Chip) -> bool:
    """Whether the coach has only a rough idea of a chip, as the network can't plan for it."""
    plain, raised = Line(0, Setting()), Line(0, Setting(diagonal_points=1))
    return bool(chip.patterns or chip.wild or chip.act(plain, 1) != chip.act(raised, 1))


@cache
def _reads_setting(chip: Chip) -> bool:
    return chip.act(Line(0, Setting()), 2) != chip.act(Line(0, Setting(1, 1, True, 1, 1)), 2)


@cache
def _reads_crossings(chip: Chip) -> bool:
    crossed = Line(0, Setting(), good_crossings=1, crossing_points=1)
    return chip.act(Line(0, Setting()), 2) != chip.act(crossed, 2)


@cache
def _needs_chances(chip: Chip) -> bool:
    return bool(chip.grow) or _reads_crossings(chip)


@lru_cache(maxsize=512)
def _traits(acting: tuple[Source, ...], place: int) -> tuple[object, bool, bool]:
    """A line's chips as a key, whether they read the setting, and whether they need chances."""
    chips = [each.held.chip for each in acting]
    key = tuple((each.held, each.line == place) for each in acting)
    return key, any(map(_reads_setting, chips)), any(map(_needs_chances, chips))


@cache
def keeps_secret(chip: Chip) -> bool:
    """Whether it pays for leaving its line's card hidden."""
    return chip.act(Line(0, Setting()), 2) < chip.act(Line(0, Setting(), secret=1), 2)


class Pricer:
    """Prices the lines of boards that are a move away from one position."""

    def __init__(self, unseen: Cards, to_come: int, stakes: Stakes) -> None:
        self.unseen, self._unseen_set, self._to_come = unseen, set_of(unseen), to_come
        self.stakes = stakes
        self._chances: Sequence[Chances] = (_USUAL_CHANCES,) * len(LINES)
        # By line and hand, what it does for the chips of the lines that it crosses.
        self._help: dict[int, list[float]] = {}
        self._leader: int | None = None
        # The prices that every copy of this pricer shares, and those that depend on its chances.
        self._known: dict[object, Priced] = {}
        self._own: dict[object, Priced] = {}

    @staticmethod
    def needs_study(board: Board) -> bool:
        """Whether a price depends on how the lines are likely to end."""
        chips = (held.chip for rack in board.racks for held in rack)
        return board.rule.halves_best or any(map(_needs_chances, chips))

    def studying(self, board: Board, flips: int = 0) -> Thought["Pricer"]:
        """This pricer, or where it matters one that knows how the lines are likely to end."""
        if not self.needs_study(board):
            return self
        outlook = yield from as_it_stands(self.position(board, self.prices(board), flips))
        return self.knowing(board, outlook.chances)

    def knowing(self, board: Board, chances: Sequence[Chances]) -> "Pricer":
        wiser = copy(self)
        wiser._chances, wiser._help, wiser._own = chances, {}, {}
        if board.rule.halves_best:
            lines = zip(chances, self.prices(board), strict=True)
            scores = [round(line_value(each, priced.points), 5) for each, priced in lines]
            wiser._leader = scores.index(max(scores))
        for place, acting in enumerate(sources_of(board.racks)):
            if any(_reads_crossings(source.held.chip) for source in acting):
                wiser._share_out(board, place, acting)
        return wiser

    def position(self, board: Board, priced: Sequence[Priced], flips: int = 0) -> Position:
        """A loss of growth can make a worth negative, and no price may be."""
        prices = [
            [worth - least for worth in each.worth] if least < 0 else each.worth
            for each in priced
            for least in [min(each.worth)]
        ]
        return Position(board.grid, board.unturned, self.unseen, prices, flips, board.rule.peeking)

    def prices(self, board: Board) -> list[Priced]:
        grid, racks, setting, found = board.grid, board.racks, None, []
        several = [len(rack) > 1 for rack in racks]
        loaded = sum(several[:SIDE]), sum(several[SIDE:])
        for place, acting in enumerate(sources_of(racks)):
            chips, reads_setting, needs_chances = _traits(acting, place)
            key: tuple[object, ...] = ()
            if acting or board.rule.halves or board.rule.voids:
                cards, hidden = frozenset(LINE_GETTERS[place](grid)), HIDDEN_CELLS[place]
                # No chip or rule tells one row from another, or one column from another.
                is_row, secret = place < SIDE, hidden in board.unturned
                key = is_row, cards, grid[hidden], secret, chips, len(racks[place])
                key += (loaded[is_row],) if acting else ()
            if reads_setting:
                setting = setting or _expected_setting(board)
                key += (setting,)
            is_own = needs_chances or place == self._leader
            known, key = (self._own, (place, key)) if is_own else (self._known, key)
            priced = known.get(key)
            if priced is None:
                priced = known[key] = self._price(self._guess(board, place, setting), board, acting)
            if place in self._help:
                priced = Priced(priced.points, _raised(priced.worth, self._help[place], 1))
            found.append(priced)
        return found

    def _guess(self, board: Board, place: int, setting: Setting | None) -> Guess:
        guess = Guess(place, setting or Setting())
        fill_in(guess, board)
        guess.unseen, guess.to_come = self._unseen_set, self._to_come
        guess.unknown = bool(board.rule.hidden) and not guess.hidden
        if guess.secret:
            guess.peeked = _PEEKS_IN_TIME * min(1, self._to_come / _CARDS_FOR_A_FLIP)
        guess.free = SIDE - guess.cards.bit_count() - guess.unknown
        if any(_reads_crossings(each.held.chip) for each in sources_of(board.racks)[place]):
            crossing = [self._chances[other] for other in CROSSING[place]]
            guess.good_crossings = sum(line_value(chances, _IS_GOOD) for chances in crossing)
            guess.crossing_points = sum(line_value(chances, _POINTS) for chances in crossing)
        return guess

    def _price(self, guess: Guess, board: Board, acting: Sequence[Source]) -> Priced:
        helds = [source.held for source in acting]
        growing = [each.held for each in acting if each.held.chip.grow and each.line == guess.place]
        wild = bool(board.rule.hidden) and any(held.chip.wild for held in helds)
        promotions = [held.chip.promotes for held in helds if held.chip.promotes]
        keeps = _LEADER_KEEPS if guess.place == self._leader else 1
        points, worth, multipliers, grown = [], [], [], []
        for plain in _HANDS:
            hand = _WILD_PROMOTES.get(plain, plain) if wild else plain
            if promotions:
                hand = max(each.get(hand, hand) for each in promotions)
            guess.plain_hand, guess.hand = plain, hand
            total, times, coins = float(_POINTS[hand]), 1.0, _COINS[plain] * board.rule.pocketing
            gambles = []
            for chip, number in helds:
                effect = chip.act(guess, number)
                total, times = total + effect.add, times * effect.times
                if 1 < effect.times < number:
                    gambles.append((effect.times, number))
                coins += effect.coins + effect.tokens * _COINS_A_TOKEN
            points.append(total * times * keeps * halves_left(board.rule, guess) / 2)
            worth.append(self.stakes.worth_of(points[-1], gambles) + coins * self.stakes.coin)
            multipliers.append(times)
            grown.append([_growth(held, guess) for held in growing])
        chances = self._chances[guess.place]
        for held, growths in zip(growing, zip(*grown, strict=True), strict=True):
            multiplies = held.chip.act(guess, 2).times != 1
            each = (
                line_value(chances, points) / held.number
                if multiplies
                else line_value(chances, multipliers)
            )
            worth = _raised(worth, growths, self.stakes.worth_of(each, ()) * self.stakes.growth)
        patterns = [pattern for held in helds for pattern in held.chip.patterns]
        patterns += _WILD_PATTERNS * wild
        for hand in sorted({pattern.hand for pattern in patterns}):
            chance = guess.chance_of(each for each in patterns if each.hand is hand)
            for prices in (points, worth):
                prices[:hand] = [each + chance * (prices[hand] - each) for each in prices[:hand]]
        return Priced(points, worth)

    def _share_out(self, board: Board, place: int, acting: Sequence[Source]) -> None:
        """Pay each crossing line for doing better than was expected of it."""
        guess, chances = self._guess(board, place, _expected_setting(board)), self._chances[place]
        scores = []
        for good, points in ((0, 0), (1, 0), (-1, 1)):
            guess.good_crossings += good
            guess.crossing_points += points
            scores.append(line_value(chances, self._price(guess, board, acting).worth))
        for other in CROSSING[place]:
            gains = _raised([0.0] * len(Hand), _IS_GOOD, scores[1] - scores[0])
            gains = _raised(gains, _POINTS, scores[2] - scores[0])
            expected = line_value(self._chances[other], gains)
            so_far = self._help.get(other, [0.0] * len(Hand))
            self._help[other] = _raised(so_far, [gain - expected for gain in gains], 1)


def _growth(held: Held, line: Line) -> float:
    chip = held.chip
    return chip.grow(line, held.number, chip.step) - held.number if chip.grow else 0


def _raised(prices: Sequence[float], amounts: Sequence[float], times: float) -> list[float]:
    return [price + amount * times for price, amount in zip(prices, amounts, strict=True)]


def _expected_setting(board: Board) -> Setting:
    setting, gaps = board.setting(), sum(board.grid[cell] is None for cell in LONG_DIAGONAL)
    return setting._replace(diagonal_points=setting.diagonal_points + gaps * _DIAGONAL_POINTS_A_GAP)
