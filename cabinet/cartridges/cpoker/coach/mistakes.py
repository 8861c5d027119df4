"""Why one discard is worse than another, and what habit it shows."""

from collections.abc import Mapping, Sequence

from cabinet.cards.card import SHORT_PACK, Cards
from cabinet.cards.hands import Hand, hand_of, making
from cabinet.cards.odds import draw_counts, percentages
from cabinet.core.coach import Explanation, Habits


class Habit(Habits):
    BREAKING = "breaking", "Breaking up a hand that is made"
    CLINGING = "clinging", "Clinging to a weak pair"
    KICKER = "kicker", "Keeping odd cards beside a match"
    NO_KICKER = "no-kicker", "Throwing away a high card beside a match"
    CHASING = "chasing", "Chasing straights and flushes"
    NO_DRAW = "no-draw", "Passing up a good draw"
    ODD_CARDS = "odd-cards", "Keeping the wrong cards from nothing"


# A smaller gap between two chances is not worth a sentence.
_TELLING_GAP = 0.03


def explanation(
    hand: Cards, best: Cards, made: Cards, chances: Mapping[Cards, float]
) -> Explanation:
    """`best` and `made` are discards."""
    counts = draw_counts(hand, SHORT_PACK)
    better, worse = (
        _at_least(counts[sum(1 << at for at, card in enumerate(hand) if card not in discard)])
        for discard in (best, made)
    )
    goal = max(reversed(Hand), key=lambda each: better[each] - worse[each])
    if better[goal] - worse[goal] >= _TELLING_GAP:
        what = f"you end with {goal.in_a_sentence} or better {_shares(worse[goal], better[goal])}"
    else:
        lower = _kept_ranks(hand, made) < _kept_ranks(hand, best)
        what = f"you {'hold lower cards, and ' * lower}win {_shares(chances[made], chances[best])}"
    return Explanation(f"By {_difference(best, made)}, {what}.", _habit(hand, best, made))


def _at_least(counts: Sequence[int]) -> list[float]:
    return [sum(counts[hand:]) / sum(counts) for hand in Hand]


def _shares(worse: float, better: float) -> str:
    low, high = percentages(worse, better)
    return f"{low} of the time, not {high}" if low != high else "very slightly less often"


def _kept_ranks(hand: Cards, discard: Cards) -> list[int]:
    return sorted((card.rank for card in hand if card not in discard), reverse=True)


def _difference(best: Cards, made: Cards) -> str:
    kept = tuple(card for card in best if card not in made)
    thrown = tuple(card for card in made if card not in best)
    parts = (("keeping", kept), ("throwing", thrown))
    return " and ".join(
        f"{verb} {' '.join(card.label for card in cards)}" for verb, cards in parts if cards
    )


def _habit(hand: Cards, best: Cards, made: Cards) -> Habit:
    should, did = ({card for card in hand if card not in discard} for discard in (best, made))
    matched = set(making(hand)) if hand_of(hand) else set()
    if matched and matched <= should:
        if matched <= did:
            return Habit.KICKER if did - should else Habit.NO_KICKER
        return Habit.CHASING if len(matched) < 5 and _is_draw(tuple(did)) else Habit.BREAKING
    if matched and matched <= did:
        return Habit.CLINGING
    if _is_draw(tuple(should)):
        return Habit.NO_DRAW
    return Habit.CHASING if _is_draw(tuple(did)) else Habit.ODD_CARDS


def _is_draw(cards: Cards) -> bool:
    """Three or four of a suit, four towards a straight, or three in a row."""
    ranks = {card.rank for card in cards}
    if len(cards) not in (3, 4) or len(ranks) < len(cards):
        return False
    return len({card.suit for card in cards}) == 1 or max(ranks) - min(ranks) <= 2 * len(cards) - 4
