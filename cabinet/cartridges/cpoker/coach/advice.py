"""CPoker's coach, who plays as Shark does."""

from cabinet.cards.card import SHORT_PACK, Cards
from cabinet.cards.hands import Hand
from cabinet.cards.luck import Luck
from cabinet.cards.odds import HOLDS, draw_counts, held
from cabinet.cartridges.cpoker.coach.chances import win_chances
from cabinet.cartridges.cpoker.coach.opponents import shark
from cabinet.cartridges.cpoker.rules import HAND_SIZE, View, discard_move
from cabinet.core.cartridge import Hold
from cabinet.core.coach import Advice, Choice, Coach
from cabinet.core.thought import Thought, conclude


def discard_words(cards: Cards) -> str:
    if len(cards) == HAND_SIZE:
        return "discard all five"
    return " ".join(["discard", *(card.label for card in cards)]) if cards else "keep all five"


def chance_words(chance: float) -> str:
    """Even a royal flush can be tied, so no chance is rounded up to a certainty."""
    return f"{min(chance, 0.999):.1%}"


class CPokerCoach(Coach[View]):
    def advise(self, view: View) -> Thought[Advice]:
        """The advice's detail is the chance of each discard, as `win_chances` gives it."""
        chances = yield from win_chances(view.hand)
        yield
        choices = tuple(
            Choice(discard_move(cards), chance, discard_words(cards))
            for cards, chance in chances.items()
        )
        best = choices[0]
        says = f"Best is to {best.words}: about {chance_words(best.value)} against Classic."
        return Advice(choices, says, exact=False, detail=chances)

    def price(self, view: View, loss: float) -> str:
        return f"{loss:.1%} of a win"

    def moment(self, view: View) -> str:
        return f"Round {len(view.played) + 1}"

    def choose(self, view: View, luck: Luck) -> Thought[str]:
        return shark(view, luck)


def holds(hand: Cards) -> list[Hold]:
    counts = draw_counts(hand, SHORT_PACK)
    masks = {tuple(sorted(held(hand, ~mask))): mask for mask in HOLDS}
    return [
        Hold(held(hand, masks[cards]), chance, dict(zip(Hand, counts[masks[cards]], strict=True)))
        for cards, chance in conclude(win_chances(hand)).items()
    ]
