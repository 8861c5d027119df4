"""A model of a person's timing, which the coach reckons with and the simulated players obey.

- An even light can be anticipated. The person watches a lap and aims at the middle of a cell,
  and the press is out by a normal error, the spread.
- The ladder's Joker is uneven, so the person waits to see it reach the rung. The press comes a
  reaction later, give or take the spread. Where that does worse than luck, the person presses
  blind.
- Finding one card of five and reaching for it takes two reactions, give or take two spreads, and
  one pick in twenty is of the wrong card.
- Each swap that moves the ace may shake the person off, who then guesses. The chance grows with
  the cube of the reaction over the time that a swap takes.
"""

from collections.abc import Sequence
from math import cos, erf, floor, log, sqrt, tau
from typing import NamedTuple

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules import Verb
from cabinet.cartridges.poker_mania.rules.timing import FRAMES_A_SECOND, Light

WRONG_PICK = 0.05
# The chance to lose the ace in a swap that takes exactly one reaction.
_SHAKEN_OFF = 0.03


class Delay(NamedTuple):
    """When a press comes, in frames: a normal distribution."""

    mean: float
    spread: float

    def between(self, first: float, last: float) -> float:
        early, late = (erf((end - self.mean) / self.spread / sqrt(2)) for end in (first, last))
        return (late - early) / 2

    def frames(self) -> list[tuple[int, float]]:
        """Each frame on which the press may well come, with its chance."""
        first, last = (int(self.mean + reach * self.spread) for reach in (-3.5, 3.5))
        return [(frame, self.between(frame, frame + 1)) for frame in range(first, last + 1)]

    def drawn(self, luck: Luck) -> int:
        # The Box-Muller transform, cut off so that no press comes before its light has started.
        error = sqrt(-2 * log(1 - luck.fraction())) * cos(tau * luck.fraction())
        return floor(self.mean + max(-3.5, error) * self.spread)


class Skill(NamedTuple):
    spread_ms: int
    reaction_ms: int

    @property
    def reacting(self) -> Delay:
        return Delay(*(ms * FRAMES_A_SECOND / 1000 for ms in (self.reaction_ms, self.spread_ms)))

    @property
    def searching(self) -> Delay:
        return Delay(2 * self.reacting.mean, 2 * self.reacting.spread)

    def aiming(self, stay: int) -> Delay:
        """Counted from when an even light reaches the cell that is aimed at."""
        return Delay(stay / 2, self.reacting.spread)

    def best_aim(self, prizes: Sequence[float], stay: int) -> tuple[float, int]:
        """The most to be expected from an even light over these prizes, and the cell to aim at."""
        press, cells = self.aiming(stay), len(prizes)
        misses = [
            (miss, press.between(miss * stay, (miss + 1) * stay))
            for miss in range(-cells, cells + 1)
        ]
        return max(
            (sum(chance * prizes[(aim + miss) % cells] for miss, chance in misses), aim)
            for aim in range(cells)
        )

    def stop(self, light: Light | None, prizes: Sequence[float], luck: Luck) -> str:
        """The move at an even light: start it, or watch two laps and aim for the most."""
        if not light:
            return Verb.START.move()
        stay = light.ends[0]
        arrival = 2 * light.lap + light.cells.index(self.best_aim(prizes, stay)[1]) * stay
        return Verb.STOP.move(arrival + self.aiming(stay).drawn(luck))

    def loses_ace(self, frames_a_swap: int) -> float:
        return min(1, _SHAKEN_OFF * (self.reacting.mean / frames_a_swap) ** 3)


NOVICE = Skill(spread_ms=90, reaction_ms=400)
REGULAR = Skill(spread_ms=55, reaction_ms=300)
EXPERT = Skill(spread_ms=30, reaction_ms=230)
