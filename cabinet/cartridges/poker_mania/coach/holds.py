"""Which cards to hold: every draw to all 32 holds is counted."""

from collections.abc import Sequence
from operator import mul

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand, hand_of
from cabinet.cards.odds import draw_counts, held
from cabinet.cartridges.poker_mania.coach.feature_coach import hand_worths
from cabinet.cartridges.poker_mania.rules import SLOTS, Verb, View
from cabinet.core.cartridge import Hold
from cabinet.core.coach import Advice, Choice
from cabinet.core.thought import Thought, conclude
from cabinet.core.wording import capitalised

_HANDS = tuple(Hand)


def draw_move(hand: Cards, kept: Sequence[int]) -> str:
    return Verb.DRAW.move(*(slot + 1 for slot, card in enumerate(hand) if card not in kept))


def ranked_holds(view: View) -> Thought[list[Hold]]:
    """All 32, best first, with values in stakes."""
    worths = yield from hand_worths(view)
    yield
    all_counts = draw_counts(view.cards)
    yield
    holds = [
        Hold(
            held(view.cards, mask),
            sum(map(mul, counts, worths)) / sum(counts),
            dict(zip(_HANDS, counts, strict=True)),
        )
        for mask, counts in enumerate(all_counts)
    ]
    yield
    return sorted(holds, key=lambda hold: (-hold.value, -len(hold.cards)))


def advise(view: View) -> Thought[Advice]:
    holds = yield from ranked_holds(view)
    yield
    labels: dict[int, str] = {card: card.label for card in view.cards}
    choices = tuple(
        Choice(
            draw_move(view.cards, hold.cards),
            hold.value * view.stake,
            hold_words([labels[card] for card in hold.cards]),
        )
        for hold in holds
    )
    counts = holds[0].counts
    draws = sum(counts.values())
    paying = sum(count for hand, count in counts.items() if hand > Hand.PAIR) / draws
    says = f"{capitalised(choices[0].words)}: two pair or better {paying:.1%}"
    pair = f", a pair {counts[Hand.PAIR] / draws:.1%}" if view.features else ""
    return Advice(choices, f"{says}{pair} (exact odds).", exact=not view.features, detail=holds)


def luck_of_draw(view: View, thrown: Sequence[int], drawn: Cards) -> float:
    """What the hand that came is worth in pence, above the mean of all that might have."""
    worths = conclude(hand_worths(view))
    counts = draw_counts(view.cards)[
        sum(1 << slot for slot in range(SLOTS) if slot + 1 not in thrown)
    ]
    return (worths[hand_of(drawn)] - sum(map(mul, counts, worths)) / sum(counts)) * view.stake


def hold_words(labels: list[str]) -> str:
    if len(labels) == SLOTS:
        return "hold all five"
    return " ".join(["hold", *labels]) if labels else "hold nothing"
