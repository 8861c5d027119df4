"""What a run of finished games adds up to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cabinet.cards.hands import Hand
from cabinet.core.cartridge import Cartridge
from cabinet.core.thought import Thought
from cabinet.store.result import Result
from cabinet.store.standing import Kind

RECENT = 40


class Series(NamedTuple):
    """Games whose scores can be compared: one variant, under one revision. Oldest first."""

    title: str
    results: list[Result]
    hands: Counter[Hand]


def series_of(cartridge: Cartridge, results: Sequence[Result]) -> Thought[list[Series]]:
    """The one last played comes first. Practice, and second tries at a deal, are left out."""
    found: dict[str, Series] = {}
    titles: dict[str, str | None] = {}
    for result in results:
        yield
        if result.standing.kind is Kind.PRACTICE or result.standing.repeat:
            continue
        if (key := f"{result.rules} {result.options}") not in titles:
            titles[key] = _title(cartridge, result)
        if (title := titles[key]) is not None:
            series = found.pop(title) if title in found else Series(title, [], Counter())
            found[title] = series
            series.results.append(result)
            series.hands.update({hand: result.hands.get(hand.words, 0) for hand in Hand})
    return list(reversed(found.values()))


def _title(cartridge: Cartridge, result: Result) -> str | None:
    """None for options that the game does not have."""
    try:
        variant = cartridge.variant(result.options)
    except (LookupError, TypeError, ValueError):
        return None
    older = f"rules {result.rules}" * (result.rules != cartridge.rules.revision)
    return ", ".join(filter(None, (variant, older)))


def unaided_ratings(results: Sequence[Result]) -> list[float]:
    """With help, a rating is partly the coach's."""
    return [each.rating for each in results if each.rating is not None and not each.standing.helps]


def commonest_habit(cartridge: Cartridge, results: Sequence[Result]) -> tuple[str, int] | None:
    """The habit behind most of the real mistakes, in words, and how many."""
    counts = sum((Counter(each.review.habits) for each in results if each.review), Counter[str]())
    habits = {habit.value: habit.words for habit in cartridge.coach.habits}
    return next(((habits[name], n) for name, n in counts.most_common() if name in habits), None)
