"""What a run of finished games adds up to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cabinet.cards.hands import Hand
from cabinet.core.cartridge import Cartridge
from cabinet.core.options import BadOption
from cabinet.core.results import Result
from cabinet.core.standing import Kind
from cabinet.core.thought import Thought

RECENT = 40


class Series(NamedTuple):
    """Games whose scores can be compared: one variant, under one revision. Oldest first."""

    title: str
    results: list[Result]
    hands: Counter[Hand]


def series_of(cartridge: Cartridge, results: Sequence[Result]) -> Thought[list[Series]]:
    """The one last played comes first. Practice games are left out."""
    found: dict[str, Series] = {}
    titles: dict[str, str | None] = {}
    for result in results:
        yield
        if result.standing.kind is Kind.PRACTICE:
            continue
        if (key := f"{result.rules} {result.options}") not in titles:
            titles[key] = _title(cartridge, result)
        if (title := titles[key]) is not None:
            series = found.pop(title) if title in found else Series(title, [], Counter())
            found[title] = series
            series.results.append(result)
            for hand, count in result.hands.items():
                series.hands[hand] += count
    return list(reversed(found.values()))


def _title(cartridge: Cartridge, result: Result) -> str | None:
    """None for options that the game does not have."""
    try:
        cartridge.rules.start(1, result.options)
    except BadOption:
        return None
    older = f"rules {result.rules}" * (result.rules != cartridge.rules.revision)
    return ", ".join(filter(None, (cartridge.variant(result.options), older)))


def unaided_ratings(results: Sequence[Result]) -> list[float]:
    """With hints, undo or the tutor, a rating is partly the coach's."""
    rated = (each.rating for each in results if each.rating and not each.standing.helps)
    return [each.rating for each in rated if each.rating is not None]


def commonest_habit(cartridge: Cartridge, results: Sequence[Result]) -> tuple[str, int] | None:
    """The habit behind most of the real mistakes, in words, and how many."""
    counts = sum((Counter(each.rating.habits) for each in results if each.rating), Counter[str]())
    habits = cartridge.coach.habits
    return next(((habits[name], n) for name, n in counts.most_common() if name in habits), None)
