"""Every number of the rules. A new revision brings a new table.

Prizes and fines are multiples of the stake, and times are frames.
"""

from typing import NamedTuple

from cabinet.cards.hands import Hand
from cabinet.cartridges.poker_mania.rules.money import COIN, POUND

_STAKES = range(COIN, POUND + 1, COIN)


class Slope(NamedTuple):
    """A number that changes evenly from the lowest stake to the highest.

    >>> [Slope(9, 6).at(stake) for stake in (10, 40, 100)]
    [9, 8, 6]
    """

    lowest: int
    highest: int

    def at(self, stake: int, stakes: range = _STAKES) -> int:
        steps = len(stakes) - 1
        rise = (self.highest - self.lowest) * stakes.index(stake)
        return self.lowest + (2 * rise + steps) // (2 * steps)


class Span(NamedTuple):
    """A number drawn by chance, with both ends included."""

    least: int
    most: int


class Tuning(NamedTuple):
    rungs: tuple[int, ...]
    # How long the Joker stays on the next rung, and on LOSE, for each gamble in turn.
    rung_stays: tuple[Span, ...]
    lose_stays: tuple[Span, ...]

    nudge_chance: float
    # The number of nudges in each cell that the light runs over.
    nudge_counts: tuple[int, ...]
    nudge_stay: int

    # With enough in the bank, how often the player picks the sub game.
    pick_chance: float

    higher_lower_prize: int
    # How far from an eight the first card may be. At 6 it is any card, an ace included.
    higher_lower_reach: Slope

    find_wait: Span
    find_prize: int
    find_fine: int
    # How long the top prize lasts once the cards are up, and then each lower one.
    find_grace: Slope
    find_step: Slope

    chase_prize: int
    chase_fine: int
    chase_early_fine: int
    chase_bombs: Slope
    chase_swaps: Slope
    chase_swap_frames: Slope
    # How long the cards show their faces, take to turn down, and then wait for a pick.
    chase_look: int
    chase_turn: int
    chase_fuse: int

    # The rows of prizes, of which the machine shows one. Nought is a blank, and less is a fine.
    skill_rows: tuple[tuple[int, ...], ...]
    skill_stay: Slope

    # The pot before the first Stop. Each hit doubles it, unless `accumulator_wins` says otherwise.
    accumulator_pot: int
    accumulator_stays: tuple[Slope, ...]

    repeat_chance: float
    repeat_tries: int
    repeat_row: tuple[str, ...]
    repeat_stay: Slope
    zap_percent: int

    # The Cashpot meter grows by 10p each time this many pence have been staked.
    meter_every: int
    jackpot: int
    bonus_chance: float
    gift: int

    # A revision keeps the numbers from here on, unless it gives its own.
    revision: int = 1
    # The odds of each `Hand`, from the lowest.
    pay_table: tuple[int, ...] = (0, 0, 3, 4, 5, 6, 8, 10, 15, 20)
    # The least hands that win them.
    meter_hand: Hand = Hand.FULL_HOUSE
    jackpot_hand: Hand = Hand.STRAIGHT_FLUSH
    # In pence. The goal is the bank that enters Pontoon, and then the bank that beats it.
    goal: int = 100 * POUND
    picking_bank: int = 50 * POUND
    opening_cash: int = POUND
    stakes: range = _STAKES
    # The right calls that win Higher-Lower.
    calls: int = 5
    # How often a swap is made to move the ace, so that there is always something to follow.
    chase_ace_chosen: float = 0.5
    least_stick: int = 16
    # What a win multiplies the cashpot by, for each `PontoonRank`.
    pontoon_pays: tuple[int, ...] = (0, 2, 3, 4)

    # A wrong call is fined if it is one of the first so many.
    higher_lower_fine: int = 0
    higher_lower_fined_calls: Slope = Slope(0, 0)
    # The pot after each hit, and the fine for missing the first Stop.
    accumulator_wins: tuple[int, ...] = ()
    accumulator_fine: int = 0
    # No hands means no Sprint. Its opening cash is in pence.
    sprint_hands: int = 0
    sprint_cash: int = 0
    # Whether a hand's features have the same luck whatever bonuses are in store.
    even_luck: bool = False
    # How often a ranked game may have the cards of an ace game dealt afresh. None is no limit.
    spare_deals: int | None = None
    # Whether a beaten game is also ranked by its poker hands.
    ranks_hands: bool = False

    @property
    def accumulator_pots(self) -> tuple[int, ...]:
        """The pot after none, one and so on of the Stops have hit."""
        doubled = (self.accumulator_pot << hits + 1 for hits in range(len(self.accumulator_stays)))
        return (self.accumulator_pot, *(self.accumulator_wins or doubled))

    @property
    def odds(self) -> dict[Hand, int]:
        """The hands that pay, from the best."""
        return {hand: self.pay_table[hand] for hand in reversed(Hand) if self.pay_table[hand]}

    def at(self, slope: Slope, stake: int) -> int:
        return slope.at(stake, self.stakes)

    def buy_limit(self, buys: int) -> int:
        """The most that a buy at Pontoon may be, after so many others in the round."""
        return (buys + 2) * self.stakes[-1]


FIRST_TUNING = Tuning(
    rungs=(1, 2, 3, 5, 8),
    rung_stays=(Span(12, 26), Span(10, 22), Span(8, 18), Span(5, 14)),
    lose_stays=(Span(14, 40), Span(10, 32), Span(7, 23), Span(5, 16)),
    nudge_chance=0.1,
    nudge_counts=(1, 4, 2, 5, 3),
    nudge_stay=5,
    pick_chance=0.5,
    higher_lower_prize=8,
    higher_lower_reach=Slope(6, 1),
    find_wait=Span(60, 210),
    find_prize=4,
    find_fine=1,
    find_grace=Slope(28, 22),
    find_step=Slope(9, 7),
    chase_prize=4,
    chase_fine=2,
    chase_early_fine=1,
    chase_bombs=Slope(2, 4),
    chase_swaps=Slope(12, 16),
    chase_swap_frames=Slope(16, 12),
    chase_look=90,
    chase_turn=24,
    chase_fuse=300,
    skill_rows=((1, 0, 5, 0, 0), (0, 4, 0, 1, 0), (2, 0, 0, 3, 0), (0, 2, 0, 1, 1)),
    skill_stay=Slope(5, 3),
    accumulator_pot=1,
    accumulator_stays=(Slope(8, 6), Slope(6, 5), Slope(5, 4), Slope(4, 3), Slope(3, 2)),
    repeat_chance=0.2,
    repeat_tries=3,
    repeat_row=("no", "yes", "no", "zap", "no"),
    repeat_stay=Slope(4, 3),
    zap_percent=25,
    meter_every=200,
    jackpot=25,
    bonus_chance=0.04,
    gift=2,
)

# The newest. docs/figures.md gives what it was tuned to.
TUNING = FIRST_TUNING._replace(
    revision=2,
    rung_stays=(Span(13, 24), Span(11, 20), Span(10, 19), Span(6, 14)),
    lose_stays=(Span(44, 88), Span(30, 60), Span(20, 40), Span(5, 12)),
    nudge_chance=0.08,
    nudge_stay=4,
    pick_chance=0.25,
    higher_lower_reach=Slope(6, 6),
    higher_lower_prize=10,
    higher_lower_fine=2,
    higher_lower_fined_calls=Slope(3, 4),
    find_prize=3,
    find_grace=Slope(32, 31),
    find_step=Slope(7, 7),
    chase_prize=3,
    chase_bombs=Slope(2, 3),
    chase_swaps=Slope(14, 14),
    chase_swap_frames=Slope(15, 14),
    skill_rows=((0, -1, 3, -1, 1), (0, 0, -2, 5, -2), (3, -1, 0, 0, -1), (-2, 4, -2, 0, 1)),
    skill_stay=Slope(5, 4),
    accumulator_pot=0,
    accumulator_wins=(1, 2, 4, 8, 10),
    accumulator_fine=1,
    accumulator_stays=(Slope(11, 10), Slope(6, 6), Slope(5, 4), Slope(3, 3), Slope(2, 2)),
    repeat_chance=0.12,
    meter_every=400,
    jackpot=15,
    bonus_chance=0.06,
    sprint_hands=25,
    sprint_cash=5 * POUND,
    even_luck=True,
    spare_deals=1,
    ranks_hands=True,
)
