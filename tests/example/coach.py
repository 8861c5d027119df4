from cabinet.cards.card import ACE
from cabinet.core.coach import Advice, Choice, Coach
from cabinet.core.thought import Thought, at_once

from .rules import View


class ThreeCallsCoach(Coach[View]):
    def advise(self, view: View) -> Thought[Advice]:
        higher = Choice("higher", (ACE - view.card.rank) / 13, "call higher")
        lower = Choice("lower", (view.card.rank - 2) / 13, "call lower")
        choices = (higher, lower) if higher.value >= lower.value else (lower, higher)
        return at_once(Advice(choices, f"Call {choices[0].move}.", exact=False))

    def price(self, view: View, loss: float) -> str:
        return f"{loss:.2f} calls"
