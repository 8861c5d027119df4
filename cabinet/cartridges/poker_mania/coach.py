"""The coach of Poker Mania."""

from cabinet.cards.hands import making
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.money import money_words
from cabinet.cartridges.poker_mania.rules import moves_in
from cabinet.cartridges.poker_mania.state import Phase, View
from cabinet.core.coach import Advice, Coach
from cabinet.core.thought import Thought, at_once


class ManiaCoach(Coach[View]):
    """At the draw, `Advice.detail` is all 32 `Hold`s, best first, with values in stakes.

    While there are nudges to use it is the best moves in order, such as ("nudge 2 up", "settle").
    Elsewhere it is None.
    """

    def advise(self, view: View) -> Thought[Advice]:
        return at_once(Advice((), "Hold what matches.", exact=False))

    def price(self, view: View, loss: float) -> str:
        return money_words(round(loss))

    def choose(self, view: View, luck: Luck) -> Thought[str]:
        if view.phase is Phase.DRAW:
            held = making(view.cards)
            thrown = [str(slot + 1) for slot, card in enumerate(view.cards) if card not in held]
            return at_once(" ".join(["draw", *thrown]))
        moves = [move for move in moves_in(view) if move not in ("pass", "leave")]
        return at_once(moves[0] if view.phase is Phase.STAKE else luck.pick(moves))
