"""What CPoker's challenges count, and the cards that they lay open."""

from collections.abc import Callable
from itertools import pairwise

from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.cpoker.rules.game import (
    HAND_SIZE,
    Round,
    State,
    Tally,
    discards_of,
    serving_order,
)
from cabinet.core.challenges import Goals, Measure, Peek, Try, longest_run, so_many
from cabinet.core.rules import Seat

# A round is the player's move and then the computer's.
_MOVES_A_ROUND = 2


def _rounds(attempt: Try[State]) -> tuple[Round, ...]:
    """Those played since the opening."""
    return attempt.state.played[len(attempt.challenge.opening) // _MOVES_A_ROUND :]


def _won(each: Round) -> bool:
    return each.winner is Seat.PLAYER


def _rounds_where(holds: Callable[[Round], bool], words: Callable[[int], str]) -> Measure:
    return Measure(lambda attempt: sum(map(holds, _rounds(attempt))), words)


def _best_discards(attempt: Try[State]) -> int:
    """In such a challenge the solution has the one best discard of each round."""
    answers = map(discards_of, attempt.challenge.solution[::_MOVES_A_ROUND])
    pairs = zip(_rounds(attempt), answers, strict=False)
    return sum(set(each.discards) == set(answer) for each, answer in pairs)


def _stairs(attempt: Try[State]) -> int:
    hands = [hand_of(each.player) for each in _rounds(attempt)]
    return bool(hands) + longest_run([low < high for low, high in pairwise(hands)])


def _lead_words(lead: int) -> str:
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


def _peeks(attempt: Try[State]) -> list[Peek]:
    """The computer decides from its own cards alone, so its discard is that of the solution."""
    state, challenge = attempt.state, attempt.challenge
    reply = challenge.solution[len(_rounds(attempt)) * _MOVES_A_ROUND + 1]
    thrown = discards_of(reply)
    stock = state.pack[2 * HAND_SIZE : 3 * HAND_SIZE + len(thrown)]
    first = "You draw" if serving_order(state.number)[0] is Seat.PLAYER else "He draws"
    plan = f"He throws {len(thrown)}" if thrown else "He stands"
    return [Peek(plan, state.hand(Seat.COMPUTER), thrown), Peek(f"{first} first", stock)]


GOALS = Goals(
    {
        "steps": _rounds_where(bool, so_many("round")),
        "wins": _rounds_where(_won, so_many("win")),
        "losses": _rounds_where(lambda each: each.winner is Seat.COMPUTER, "{} lost".format),
        "ties": _rounds_where(lambda each: each.winner is None, so_many("tie")),
        "lead": Measure(lambda attempt: Tally.of(attempt.state.played).score, _lead_words),
        "best-discards": Measure(_best_discards, "{} right".format),
        "thrown": Measure(
            lambda attempt: sum(len(each.discards) for each in _rounds(attempt)), "{} thrown".format
        ),
        "big-hands": _rounds_where(
            lambda each: hand_of(each.player) >= Hand.FLUSH, so_many("big hand")
        ),
        "straights": _rounds_where(
            lambda each: hand_of(each.player) is Hand.STRAIGHT, so_many("straight")
        ),
        "spoilt": _rounds_where(
            lambda each: _won(each) and hand_of(each.computer) <= Hand.PAIR, "{} spoilt".format
        ),
        "close-wins": _rounds_where(
            lambda each: _won(each) and hand_of(each.player) is hand_of(each.computer),
            so_many("close win"),
        ),
        "counted-wins": _rounds_where(
            lambda each: _won(each) and len(each.discards) == each.number, so_many("win")
        ),
        "kinds": Measure(
            lambda attempt: len({hand_of(each.player) for each in filter(_won, _rounds(attempt))}),
            so_many("kind"),
        ),
        "stairs": Measure(_stairs, so_many("step")),
        "run": Measure(
            lambda attempt: longest_run(list(map(_won, _rounds(attempt)))), "{} in a row".format
        ),
    },
    _peeks,
)
