"""Why one move is worse than another, and what habit it shows."""

from collections.abc import Iterator, Mapping
from enum import StrEnum

from cabinet.cards.card import SUIT_NAMES, Card, Cards, rank_name
from cabinet.cards.grid import (
    CELL_NAMES,
    LINE_NAMES,
    POINTS,
    SIDE,
    lines_through,
)
from cabinet.cards.hands import Hand, hand_of, making
from cabinet.cartridges.five_squared.coach.reasons import (
    could_flush,
    could_run,
    could_run_in_suit,
    lines_at,
    why_flip,
    why_place,
)
from cabinet.cartridges.five_squared.rules import View
from cabinet.core.coach import Explanation


class Habit(StrEnum):
    SPOILING = "spoiling"
    NO_MATCH = "no-match"
    GRABBING = "grabbing"
    CROWDING = "crowding"
    SCATTERING = "scattering"
    SPENDING = "spending"
    FLIP = "flip"


HABITS: Mapping[str, str] = {
    Habit.SPOILING: "Spoiling a flush or straight draw",
    Habit.NO_MATCH: "Passing up points on offer",
    Habit.GRABBING: "Grabbing points too soon",
    Habit.CROWDING: "Crowding a line that holds a match",
    Habit.SCATTERING: "Splitting up a suit",
    Habit.SPENDING: "Using up the better cell",
    Habit.FLIP: "Turning the wrong card over",
}
_LONGEST = 110


def explanation(view: View, best: int, made: int) -> Explanation:
    there = CELL_NAMES[best]
    if view.card is None:
        return Explanation(f"{there} is the one to turn: {why_flip(view, best)}.", Habit.FLIP)
    habit, fault = next(_faults(view, view.card, best, made))
    fault = f"On {CELL_NAMES[made]} the {view.card.label} {fault}"
    in_full = f"{fault}; on {there} {why_place(view, best, view.card, lines_through(made))}."
    return Explanation(
        in_full if len(in_full) <= _LONGEST else f"{fault}; {there} is better.", habit
    )


def _faults(view: View, card: Card, best: int, made: int) -> Iterator[tuple[Habit, str]]:
    """What is wrong with the cell that was chosen, the most telling first."""
    unseen = view.unseen
    # A line through both cells fares the same either way.
    chosen, passed = (
        {
            line: cards
            for line, cards in zip(lines_through(cell), lines_at(view, cell), strict=True)
            if line not in lines_through(other)
        }
        for cell, other in ((made, best), (best, made))
    )
    gained, missed = (
        sum(POINTS[hand_of((*cards, card))] - POINTS[hand_of(cards)] for cards in lines.values())
        for lines in (chosen, passed)
    )
    spared = max((len(c) for c in passed.values() if _spoilt(c, card, unseen)), default=0)
    for line, cards in sorted(chosen.items(), key=lambda each: -len(each[1])):
        if len(cards) > spared and (draw := _spoilt(cards, card, unseen)):
            yield Habit.SPOILING, f"ends the {draw} draw in {LINE_NAMES[line]}"
    if missed > gained:
        yield Habit.NO_MATCH, f"misses {missed - gained} points"
    if gained > missed:
        yield Habit.GRABBING, f"takes {gained} points now, but costs more later"
    if _suited(passed, card, unseen) > _suited(chosen, card, unseen):
        yield Habit.SCATTERING, f"is parted from the other {SUIT_NAMES[card.suit]}"
    for line, cards in chosen.items():
        if hand_of((*cards, card)) == hand_of(cards) > Hand.HIGH_CARD:
            ranks = rank_name(making(cards)[0].rank, plural=True)
            yield Habit.CROWDING, f"takes a cell from the {ranks} in {LINE_NAMES[line]}"
    for line, cards in chosen.items():
        if not cards and all(passed.values()):
            yield Habit.SPENDING, f"uses up {LINE_NAMES[line]}, which was empty"
    lines = " and ".join(LINE_NAMES[line] for line in chosen)
    yield Habit.SPENDING, f"takes a cell from {lines}, which can do better"


def _spoilt(cards: Cards, card: Card, unseen: Cards) -> str | None:
    """The best draw that a card would put an end to in a line."""
    line = (*cards, card)
    if len(cards) < 2 or hand_of(line) >= Hand.STRAIGHT:
        return None
    if len(cards) > 2 and could_run_in_suit(cards, unseen) and not could_run_in_suit(line, unseen):
        return Hand.STRAIGHT_FLUSH.words
    if could_flush(cards, unseen) and card.suit != cards[0].suit:
        return Hand.FLUSH.words
    if len(cards) == SIDE - 1 and could_run(cards, unseen):
        return Hand.STRAIGHT.words
    return None


def _suited(lines: Mapping[int, Cards], card: Card, unseen: Cards) -> int:
    """The most cards of its suit that the card would join in a live flush draw."""
    return max(len(cards) * could_flush((*cards, card), unseen) for cards in lines.values())
