"""The best use of the nudges, by a search of every hand that they can reach."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from cabinet.cards.card import FULL_PACK, Cards
from cabinet.cards.hands import Hand, hand_of
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.feature_coach import hand_worths
from cabinet.cartridges.poker_mania.coach.skill import Skill
from cabinet.cartridges.poker_mania.rules import SLOTS, Verb, View
from cabinet.cartridges.poker_mania.rules.nudges import VERBS, WAYS, Nudges, neighbour
from cabinet.core.coach import Advice, Choice
from cabinet.core.thought import Thought

SETTLE = Verb.SETTLE.move()
_NUDGES = tuple((slot, way) for slot in range(SLOTS) for way in WAYS)
_HANDS_A_STEP = 6


class Route(NamedTuple):
    """How to reach some cards, with nudges given by their places in `_NUDGES`."""

    nudges: tuple[int, ...]
    # A bit for each nudge with which a route to the same end may open.
    openings: int


def routes_to_hands(cards: Cards, nudges: int) -> Thought[dict[Hand, Route]]:
    """The shortest route to each hand that so many nudges can make."""
    steps = [(number, slot, _neighbours(way)) for number, (slot, way) in enumerate(_NUDGES)]
    routes = {hand_of(cards): Route((), 0)}
    reached: dict[Cards, tuple[tuple[int, ...], int]] = {cards: ((), 0)}
    for _ in range(nudges):
        further: dict[Cards, tuple[tuple[int, ...], int]] = {}
        for count, (here, (route, openings)) in enumerate(reached.items()):
            for number, slot, neighbours in steps:
                if (card := neighbours[here[slot]]) not in here:
                    there = (*here[:slot], card, *here[slot + 1 :])
                    known, others = further.get(there) or ((*route, number), 0)
                    further[there] = known, others | (openings or 1 << number)
            if count % _HANDS_A_STEP == 0:
                yield
        for count, (there, (route, openings)) in enumerate(further.items()):
            hand = hand_of(there)
            known, others = routes.get(hand) or (route, 0)
            routes[hand] = Route(known, others | openings)
            if count % _HANDS_A_STEP == 0:
                yield
        reached = further
    return routes


def plan(route: Route) -> tuple[str, ...]:
    return tuple(_move(number) for number in route.nudges)


def target(view: View) -> int:
    return view.tuning.nudge_counts.index(max(view.tuning.nudge_counts))


def play(view: View, skill: Skill, luck: Luck) -> str:
    """Only the counting of the nudges is a matter of timing."""
    return skill.stop(view.showing(Nudges).light, view.tuning.nudge_counts, luck)


def advise(view: View) -> Thought[Advice]:
    if not (left := view.showing(Nudges).left):
        return Advice(
            (), "The light runs evenly. Count its beat, and stop it on the most nudges.", False
        )
    worths = yield from hand_worths(view)
    routes = yield from routes_to_hands(view.cards, left)
    yield
    best, now = max(routes), hand_of(view.cards)
    moves = plan(routes[best]) + (SETTLE,) * (len(routes[best].nudges) < left)
    choices = [Choice(SETTLE, worths[now] * view.stake, f"settle for {named(now)}")]
    for number, (slot, way) in enumerate(_NUDGES):
        if hands := [hand for hand, route in routes.items() if route.openings >> number & 1]:
            words = f"nudge {view.cards[slot].label} {WAYS[way]}"
            choices.append(Choice(_move(number), worths[max(hands)] * view.stake, words))
    choices.sort(key=lambda choice: (choice.move != moves[0], -choice.value))
    says = _says(view.cards, routes[best].nudges, best)
    return Advice(tuple(choices), says, exact=False, detail=moves)


def _says(cards: Cards, nudges: Sequence[int], hand: Hand) -> str:
    if not nudges:
        return f"Settle: the nudges that are left cannot better {named(hand)}."
    # In the order that they must be made, as one card may stand in another's way.
    steps, now = [], list(cards)
    for (slot, way), run in groupby(_NUDGES[number] for number in nudges):
        times = len(list(run))
        steps.append(f"{now[slot].label} {WAYS[way]}" + (f" {times}" if times > 1 else ""))
        now[slot] = neighbour(now[slot], way * times)
    return f"Nudge {', '.join(steps)} to make {named(hand)}."


def named(hand: Hand) -> str:
    return "nothing" if hand is Hand.HIGH_CARD else hand.in_a_sentence


def _move(number: int) -> str:
    slot, way = _NUDGES[number]
    return VERBS[way].move(slot + 1)


@cache
def _neighbours(way: int) -> Cards:
    return tuple(neighbour(card, way) for card in FULL_PACK)
