"""A review in words."""

from statistics import fmean
from typing import Any

from cabinet.core.coach import Coach
from cabinet.core.review import Decision, Mark, Part, Review, grade_of

# A habit of pressing early or late is named from this many milliseconds.
_LEANING = 10
_MARK_WORDS = {
    Mark.BEST: "✓ The best move",
    Mark.FINE: "✓ A fine move",
    Mark.SLIP: "✗ A slip",
    Mark.MISTAKE: "✗ A mistake",
}


def rating_words(coach: Coach[Any], rating: float | None) -> str:
    return "Nothing to decide" if rating is None else f"{grade_of(coach, rating)}: {rating:.0f}"


def grade_words(review: Review) -> str:
    return rating_words(review.coach, review.rating)


def height_words(review: Review, height: float) -> str:
    """A score, as a review writes it."""
    cartridge = review.game.cartridge
    return (cartridge.review_words or cartridge.score_words)(round(height))


def amount_words(review: Review, amount: float) -> str:
    """An amount in the score's unit."""
    if review.par is None:
        return height_words(review, amount)
    return review.coach.price(review.game.view(), amount)


def cost_words(decision: Decision) -> str:
    return decision.price if decision.advice.exact else f"about {decision.price}"


def mark_words(decision: Decision) -> tuple[str, str]:
    """A heading, and what the move costs. No price is put on a move that is good."""
    if decision.mark is Mark.FINE:
        return _MARK_WORDS[Mark.FINE], "As good as the best, or nearly"
    return _MARK_WORDS[decision.mark], f"It costs {cost_words(decision)}" * bool(decision.loss)


def luck_words(review: Review) -> str:
    if (luck := review.luck) is None:
        return ""
    good = luck > 0
    if review.par is None:
        size = height_words(review, abs(luck))
        return f"Your draws were {'lucky' if good else 'unlucky'}: about {size}."
    size = review.coach.luck_size(review.game.view(), abs(luck))
    if not size:
        return "Your luck was about average."
    if review.game.cartridge.coach_plays:
        # The coach's score on these cards stands beside this, and its moves met other luck.
        return f"With your moves, luck {'gave' if good else 'cost'} about {size}."
    return f"Your cards were {'lucky' if good else 'unlucky'}: about {size}."


def friend_words(review: Review) -> str:
    if not (loss := review.friends_loss):
        return ""
    return f"Your friend's mistakes gave you {amount_words(review, loss)}."


def part_words(part: Part) -> str:
    return f"{part.name}: rating {part.rating or 0:.0f}, luck {part.luck:+z,.0f}"


def stop_words(milliseconds: float) -> str:
    """
    >>> stop_words(-33.3), stop_words(0)
    ('33 ms early', 'exactly on time')
    """
    if not round(milliseconds):
        return "exactly on time"
    return f"{abs(milliseconds):,.0f} ms {'late' if milliseconds > 0 else 'early'}"


def timing_words(review: Review) -> str:
    if not (timings := review.timings):
        return ""
    out, lean = fmean(map(abs, timings)), fmean(timings)
    habit = f", mostly {'late' if lean > 0 else 'early'}" if abs(lean) >= _LEANING else ""
    return f"Your Stops were {out:,.0f} ms out on average{habit}."
