"""What Five Squared's challenges count, and the cards that they lay open."""

from cabinet.cards.grid import (
    CELL_NAMES,
    DIAGONAL,
    POINTS,
    SIDE,
    line_hands,
    score,
)
from cabinet.cards.hands import Hand
from cabinet.cartridges.five_squared.rules.game import State
from cabinet.core.challenges import Goals, Measure, Peek, Try, longest_run, so_many

_FLIP_TIP = "Matching a rank in a line earns a flip. Choose any face-down card, and turn it over."


def _flipped(attempt: Try[State]) -> list[bool]:
    return [move.startswith("flip") for move in attempt.moves]


def _cards_done(attempt: Try[State]) -> int:
    """A card is not done with until its flips are taken."""
    return _flipped(attempt).count(False) - bool(attempt.state.flips)


def _lines_of(hand: Hand, thing: str) -> Measure:
    return Measure(lambda attempt: line_hands(attempt.state.grid).count(hand), so_many(thing))


def _scoring(attempt: Try[State]) -> list[Hand]:
    return [hand for hand in line_hands(attempt.state.grid) if POINTS[hand]]


def _lower_half(attempt: Try[State]) -> int:
    points = [POINTS[hand] for hand in line_hands(attempt.state.grid)]
    return min(sum(points[:SIDE]), sum(points[SIDE:]))


def _peeks(attempt: Try[State]) -> list[Peek]:
    """The face-down cards go by the names of their cells."""
    state = attempt.state
    coming = state.to_place
    if "steps" in attempt.challenge.until:
        coming = coming[: attempt.challenge.until["steps"] - _flipped(attempt).count(False)]
    under = zip(DIAGONAL, state.under, strict=True)
    hidden = [Peek(CELL_NAMES[cell], (card,)) for cell, card in under if cell in state.face_down]
    return [Peek("Still to come", coming[0 if state.flips else 1 :]), *hidden]


GOALS = Goals(
    {
        "steps": Measure(_cards_done, so_many("card")),
        "points": Measure(lambda attempt: score(attempt.state.grid), so_many("point")),
        "lower-half": Measure(_lower_half, so_many("point")),
        "lines": Measure(lambda attempt: len(_scoring(attempt)), so_many("line")),
        "kinds": Measure(lambda attempt: len(set(_scoring(attempt))), so_many("kind")),
        "weakest": Measure(
            lambda attempt: min(line_hands(attempt.state.grid)), lambda hand: Hand(hand).words
        ),
        "flips": Measure(
            lambda attempt: sum(_flipped(attempt)) + attempt.state.flips, so_many("flip")
        ),
        "chain": Measure(lambda attempt: longest_run(_flipped(attempt)), "{} in a chain".format),
        "straights": _lines_of(Hand.STRAIGHT, "straight"),
        "flushes": _lines_of(Hand.FLUSH, "flush"),
        "full-houses": _lines_of(Hand.FULL_HOUSE, "full house"),
        "royals": _lines_of(Hand.ROYAL_FLUSH, "royal"),
    },
    _peeks,
    interjection=lambda attempt: _FLIP_TIP if attempt.state.flips else "",
)
