"""Nudges. `start` and `stop N` fix how many; then the moves are `nudge 2 up` and `settle`."""

from functools import partial
from typing import NamedTuple

from cabinet.cards.card import ACE, Card, Cards
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules.money import Reason
from cabinet.cartridges.poker_mania.rules.moves import Verb
from cabinet.cartridges.poker_mania.rules.offer import settle
from cabinet.cartridges.poker_mania.rules.state import SLOTS, Phase, View
from cabinet.cartridges.poker_mania.rules.step import Handler, Moves, Step, replaced
from cabinet.cartridges.poker_mania.rules.timing import Light, bad_position, light_moves

UP, DOWN = 1, -1
WAYS = {UP: "up", DOWN: "down"}
VERBS = {UP: Verb.NUDGE_UP, DOWN: Verb.NUDGE_DOWN}
# Ace to king in spades, clubs, diamonds and hearts, and round again.
RING = tuple(Card.of(rank, suit) for suit in range(4) for rank in (ACE, *range(2, ACE)))


class Nudges(NamedTuple):
    # Nought until the light, which runs over `Tuning.nudge_counts`, has been stopped.
    left: int = 0
    light: Light | None = None
    # Whether they are a kept bonus, which plays at the stake that won it.
    kept: bool = False


class NudgesCounted(NamedTuple):
    nudges: int


class Nudged(NamedTuple):
    slot: int
    way: int
    card: Card
    left: int


def neighbour(card: Card, way: int) -> Card:
    """The card that a nudge UP or DOWN brings.

    >>> from cabinet.cards.card import parse
    >>> [neighbour(card, DOWN) for card in parse("7c Ac As")]
    [6c, Ks, Kh]
    """
    return RING[(RING.index(card) + way) % len(RING)]


def in_the_way(cards: Cards, slot: int, way: int) -> int | None:
    """The slot of the card that blocks a nudge, if one does."""
    card = neighbour(cards[slot], way)
    return cards.index(card) if card in cards else None


def begin(step: Step, left: int = 0) -> None:
    step.enter(Phase.NUDGES, Nudges(left))


def begin_kept(step: Step) -> None:
    kept = step.view.kept
    step.show(stake=kept.nudges, kept=kept._replace(nudges=0))
    step.enter(Phase.NUDGES, Nudges(kept=True))


def _light(view: View, luck: Luck) -> Light:
    counts = view.tuning.nudge_counts
    return Light.running(len(counts), counts.index(min(counts)), view.tuning.nudge_stay)


def _land(step: Step, cell: int) -> None:
    count = step.tuning.nudge_counts[cell]
    step.change(left=count)
    step.tell(NudgesCounted(count))


def _nudge(way: int, step: Step, position: int) -> None:
    cards, slot, nudges = step.view.cards, position - 1, step.view.showing(Nudges)
    card, left = neighbour(cards[slot], way), nudges.left - 1
    step.show(cards=replaced(cards, slot, card), feature=nudges._replace(left=left))
    step.tell(Nudged(slot, way, card, left))
    if not left:
        _settle(step)


def _settle(step: Step) -> None:
    settle(step, Reason.NUDGED_HAND)


def _counted(view: View) -> str | None:
    return "the nudges have been counted" if view.showing(Nudges).left else None


def _uncounted(view: View) -> str | None:
    return None if view.showing(Nudges).left else "stop the light to count your nudges first"


def _bad_nudge(way: int, view: View, position: int) -> str | None:
    if reason := _uncounted(view) or bad_position(position):
        return reason
    blocker = in_the_way(view.cards, position - 1, way)
    return None if blocker is None else f"you already have {view.cards[blocker].label}"


def _positions(view: View) -> list[tuple[int]]:
    return [(slot + 1,) for slot in range(SLOTS)]


_COUNTING = light_moves(_light, _land)
MOVES: Moves = {
    **_COUNTING,
    Verb.START: _COUNTING[Verb.START]._replace(objection=_counted),
    **{
        verb: Handler(partial(_nudge, way), partial(_bad_nudge, way), _positions)
        for way, verb in VERBS.items()
    },
    Verb.SETTLE: Handler(_settle, _uncounted),
}
