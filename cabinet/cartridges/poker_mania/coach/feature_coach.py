"""The features that are played by hand and eye, and what they and the poker hands are worth.

Each feature has a file of its name. Worths are in stakes, at a regular player's timing.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from statistics import fmean
from typing import NamedTuple, Protocol, cast

from cabinet.cards.hands import Hand
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.skill import REGULAR, Skill
from cabinet.cartridges.poker_mania.rules import Phase, Tuning, View
from cabinet.cartridges.poker_mania.rules.offer import games_in
from cabinet.core.coach import Advice, Choice
from cabinet.core.thought import Thought, at_once

# What a losing hand is worth, on average, with none to five nudges used well. A test samples it.
NUDGED_WORTH = (0.0, 1.0, 2.4, 3.9, 5.4, 6.6)


class FeatureCoach(Protocol):
    def advise(self, view: View) -> Thought[Advice]: ...

    def play(self, view: View, skill: Skill, luck: Luck) -> str:
        """A simulated person's move, made only from what the screen has shown by then."""

    def target(self, view: View) -> int:
        """The best cell to stop the light on, in a feature that has one."""

    def worth(self, tuning: Tuning, skill: Skill, stake: int) -> Thought[float]:
        """What a play should bring, in stakes. Repeat has none, as it depends on the bank."""


class Gamble(NamedTuple):
    """A prize in hand against a chance of more. Sums are in stakes."""

    held: float
    chance: float
    # What going on should bring, with every later gamble chosen well.
    going_on: float

    @property
    def worth(self) -> float:
        return max(self.held, self.going_on)

    @property
    def is_good(self) -> bool:
        return self.going_on > self.held

    @property
    def words(self) -> str:
        needed = self.held * self.chance / self.going_on
        return (
            f"{'Go on' if self.is_good else 'Collect'}: this Stop pays if you hit it"
            f" {needed:.0%} of the time. Fair timing hits about {self.chance:.0%}."
        )


@cache
def coach_of(phase: Phase) -> FeatureCoach:
    return cast(FeatureCoach, import_module(f".{phase.name.lower()}", __package__))


def tip(says: str) -> Thought[Advice]:
    """Advice where reflexes decide, and not thought."""
    return at_once(Advice((), says, exact=False))


def best_first(choices: list[Choice]) -> tuple[Choice, ...]:
    return tuple(sorted(choices, key=lambda choice: -choice.value))


class Worth(NamedTuple):
    ladder: float
    nudges: float
    sub_games: Mapping[Phase, float]


_worths: dict[tuple[Tuning, int], Worth] = {}


def feature_worth(tuning: Tuning, stake: int) -> Thought[Worth]:
    if (tuning, stake) not in _worths:
        sub_games = {}
        for game in games_in(tuning):
            sub_games[game] = yield from coach_of(game).worth(tuning, REGULAR, stake)
            yield
        counts = [NUDGED_WORTH[count] for count in tuning.nudge_counts]
        nudges, _ = REGULAR.best_aim(counts, tuning.nudge_stay)
        ladder = yield from coach_of(Phase.LADDER).worth(tuning, REGULAR, stake)
        _worths[tuning, stake] = Worth(ladder, nudges, sub_games)
        yield
    return _worths[tuning, stake]


def hand_worths(view: View) -> Thought[list[float]]:
    """What ending with each `Hand` is worth, with the features that it leads to."""
    worths = list(map(float, view.tuning.pay_table))
    if not view.features:
        return worths
    worth = yield from feature_worth(view.tuning, view.stake)
    sub_game = fmean(worth.sub_games.values())
    for hand in view.tuning.odds:
        worths[hand] += sub_game
        worths[hand] += view.purse.meter / view.stake if hand >= view.tuning.meter_hand else 0
        worths[hand] += view.tuning.jackpot if hand >= view.tuning.jackpot_hand else 0
    worths[Hand.PAIR] = worth.ladder
    # Nudges in store are left out: they are used sooner or later, whatever is held now.
    if view.phase is not Phase.NUDGES:
        worths[Hand.HIGH_CARD] = view.tuning.nudge_chance * worth.nudges
    return worths
