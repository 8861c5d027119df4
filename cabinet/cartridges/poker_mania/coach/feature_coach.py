"""What the coach knows of a feature that is played by hand and eye. Each has a file of its name."""

from functools import cache
from importlib import import_module
from typing import NamedTuple, Protocol, cast

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.skill import Skill
from cabinet.cartridges.poker_mania.rules import Phase, Tuning, View
from cabinet.core.coach import Advice, Choice
from cabinet.core.thought import Thought, at_once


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
