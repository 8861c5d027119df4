"""A review in words."""

from cabinet.core.averages import mean
from cabinet.core.review import Decision, Review, grade_of

# A habit of pressing early or late is named from this many milliseconds.
_LEANING = 10


def grade_words(review: Review) -> str:
    if (rating := review.rating) is None:
        return "Nothing to decide"
    return f"{grade_of(review.coach, rating)} play, {rating:.0f}"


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


def luck_words(review: Review) -> str:
    if (luck := review.luck) is None:
        return ""
    cause = "draws" if review.par is None else "cards"
    return f"The {cause} {'cost' if luck < 0 else 'gave'} you {amount_words(review, abs(luck))}."


def stop_words(milliseconds: float) -> str:
    """
    >>> stop_words(-33.3), stop_words(0)
    ('33 ms early', 'dead on')
    """
    if not round(milliseconds):
        return "dead on"
    return f"{abs(milliseconds):,.0f} ms {'late' if milliseconds > 0 else 'early'}"


def timing_words(review: Review) -> str:
    if not (timings := review.timings):
        return ""
    out, lean = mean(map(abs, timings)), mean(timings)
    habit = f", mostly {'late' if lean > 0 else 'early'}" if abs(lean) >= _LEANING else ""
    return f"Your Stops were {out:,.0f} ms out on average{habit}."
