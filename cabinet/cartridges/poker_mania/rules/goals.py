"""What Poker Mania's challenges count, and the cards that they lay open."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.poker_mania.rules import poker, pontoon
from cabinet.cartridges.poker_mania.rules.accumulator import Doubled
from cabinet.cartridges.poker_mania.rules.higher_lower import Called, HigherLower
from cabinet.cartridges.poker_mania.rules.ladder import Climbed, Ladder
from cabinet.cartridges.poker_mania.rules.money import Moved, Reason, money_words
from cabinet.cartridges.poker_mania.rules.moves import Verb, read_move
from cabinet.cartridges.poker_mania.rules.nudges import Nudges
from cabinet.cartridges.poker_mania.rules.offer import Settled
from cabinet.cartridges.poker_mania.rules.pontoon_hands import (
    MOST_CARDS,
    PontoonRank,
    Verdict,
    holding_of,
)
from cabinet.cartridges.poker_mania.rules.repeat import YES, Repeated
from cabinet.cartridges.poker_mania.rules.state import CAUSES, SLOTS, SUB_GAMES, Phase, State
from cabinet.cartridges.poker_mania.rules.step import Entered, Step
from cabinet.cartridges.poker_mania.rules.timing import light_of
from cabinet.core.challenges import Goals, Measure, Peek, Try, so_many
from cabinet.core.rules import Event

T = TypeVar("T")


def _made(attempt: Try[State], *verbs: Verb) -> int:
    return sum(read_move(move).verb in verbs for move in attempt.moves)


def _income(attempt: Try[State], cause: Reason | Phase) -> int:
    return attempt.state.totals.income[CAUSES.index(cause)]


def _hand(attempt: Try[State]) -> int:
    cards = attempt.state.view.cards
    return hand_of(cards) if cards else Hand.HIGH_CARD


def _back_at_the_stake(attempt: Try[State]) -> int:
    return bool(attempt.moves) and attempt.state.view.phase is Phase.STAKE


def _turns(attempt: Try[State]) -> int:
    """A turn is a hand, with whatever features it leads to."""
    return _made(attempt, Verb.STAKE) - (attempt.state.view.phase is not Phase.STAKE)


def _whole_hands(attempt: Try[State]) -> int:
    """Hands that are over with all their features, even those that took no stake."""
    view = attempt.state.view
    return view.hands - (view.phase is not Phase.STAKE)


def _worst_hand(attempt: Try[State]) -> int:
    return next((hand for hand in Hand if attempt.state.totals.hands[hand]), Hand.HIGH_CARD)


def _hand_words(hand: int) -> str:
    return Hand(hand).words if hand else "nothing"


def _rounds_done(attempt: Try[State]) -> int:
    view = attempt.state.view
    return view.rounds - (view.phase is Phase.PONTOON)


def _history(attempt: Try[State]) -> Iterator[tuple[Phase, Event]]:
    """Each event of the try, with the phase in which its move was made."""
    game = attempt.challenge.begin()
    for move in attempt.moves:
        phase = game.state.view.phase
        for event in game.play(move):
            yield phase, event


def _events(kind: type[T], counts: Callable[[T], bool], words: Callable[[int], str]) -> Measure:
    def count(attempt: Try[State]) -> int:
        return sum(isinstance(event, kind) and counts(event) for _, event in _history(attempt))

    return Measure(count, words)


def _won_by_a_trick(shown: pontoon.Showdown) -> bool:
    kind = holding_of(shown.player).kind
    return shown.result is Verdict.WIN and kind is PontoonRank.FIVE_CARD_TRICK


def _biggest_cashpot_won(attempt: Try[State]) -> int:
    rounds = (event for _, event in _history(attempt) if isinstance(event, pontoon.Showdown))
    return max((each.cashpot for each in rounds if each.result is Verdict.WIN), default=0)


def _nudged_wins(attempt: Try[State]) -> int:
    """In stakes, so that the stake makes no difference."""
    odds = attempt.state.view.tuning.pay_table
    nudging = (event for phase, event in _history(attempt) if phase is Phase.NUDGES)
    return sum(odds[event.hand] for event in nudging if isinstance(event, Settled))


def _rungs_collected(attempt: Try[State]) -> int:
    total = rung = 0
    for _, event in _history(attempt):
        if isinstance(event, Climbed):
            rung = event.rung
        elif isinstance(event, Entered):
            rung = 0
        elif isinstance(event, Moved) and event.reason is Reason.LADDER:
            total += rung
    return total


def _hands_from(least: Hand, thing: str) -> Measure:
    return Measure(lambda attempt: sum(attempt.state.totals.hands[least:]), so_many(thing))


def _pots(attempt: Try[State]) -> int:
    """In stakes, with any Jackpot and less any fines."""
    return max(0, attempt.state.totals.sub_games[SUB_GAMES.index(Phase.ACCUMULATOR)].stakes)


def _sub_games(attempt: Try[State]) -> int:
    return sum(_income(attempt, game) > 0 for game in SUB_GAMES)


def _moments(attempt: Try[State]) -> list[str]:
    """Such as "rung-1 2", "rung-1", "gamble 2" and "gamble", on the ladder of the second hand."""
    view = attempt.state.view
    names = [view.phase.value]
    if light_of(view):
        names.insert(0, f"{view.phase.value}-light")
    elif isinstance(view.feature, Ladder):
        names.insert(0, f"rung-{view.feature.rung}")
    elif isinstance(view.feature, Nudges):
        names.insert(0, f"nudges-{view.feature.left}")
    hand = view.hands + (view.phase is Phase.STAKE)
    return [each for name in names for each in (f"{name} {hand}", name)]


def _peeks(attempt: Try[State]) -> list[Peek]:
    state, view = attempt.state, attempt.state.view
    if view.phase is Phase.STAKE:
        step = Step(state)
        poker.deal(step)
        return [Peek("The next hand", step.view.cards), Peek("Then, to draw", step.take(SLOTS))]
    if view.phase is Phase.DRAW:
        return [Peek("Next, to draw", state.pack[:SLOTS])]
    if view.phase is Phase.HIGHER_LOWER:
        left = view.tuning.calls + 1 - len(view.showing(HigherLower).cards)
        return [Peek("To come, jumbled", tuple(sorted(state.pack[:left])))]
    return _pontoon_peeks(attempt) if view.phase is Phase.PONTOON else []


def _pontoon_peeks(attempt: Try[State]) -> list[Peek]:
    """As many cards as the player and the dealer could take, in each round that is left."""
    state, most = attempt.state, 2 * MOST_CARDS
    held = len(state.view.showing(pontoon.Pontoon).cards)
    peeks, step = [Peek("The next cards", state.pack[: most - held])], Step(state)
    while step.view.rounds < attempt.challenge.until["rounds"]:
        pontoon.begin(step)
        cards = step.view.showing(pontoon.Pontoon).cards + step.take(most - 1)
        peeks.append(Peek(f"Round {step.view.rounds}", cards))
    return peeks


GOALS = Goals(
    {
        "steps": Measure(lambda attempt: len(attempt.moves), so_many("move")),
        "done": Measure(_back_at_the_stake, so_many("feature")),
        "hands": Measure(lambda attempt: sum(attempt.state.totals.hands), so_many("hand")),
        "turns": Measure(_turns, so_many("turn")),
        "rounds": Measure(_rounds_done, so_many("round")),
        "hand": Measure(_hand, _hand_words),
        "worst-hand": Measure(_worst_hand, _hand_words),
        "whole-hands": Measure(_whole_hands, so_many("hand")),
        "rungs": Measure(_rungs_collected, so_many("rung")),
        "bank": Measure(lambda attempt: attempt.state.view.purse.bank, money_words),
        "money": Measure(lambda attempt: attempt.state.view.purse.funds, money_words),
        "ladder": Measure(lambda attempt: _income(attempt, Reason.LADDER), money_words),
        "nudges": Measure(
            lambda attempt: _made(attempt, Verb.NUDGE_UP, Verb.NUDGE_DOWN), so_many("nudge")
        ),
        "tricks": _events(pontoon.Showdown, _won_by_a_trick, so_many("trick")),
        "cashpot-won": Measure(_biggest_cashpot_won, money_words),
        "calls": _events(Called, lambda call: call.right, so_many("call")),
        "hits": _events(Doubled, bool, so_many("hit")),
        "repeats": _events(Repeated, lambda stop: stop.answer == YES, "{} YES".format),
        "wins": _hands_from(Hand.TWO_PAIR, "win"),
        "straight-flushes": _hands_from(Hand.STRAIGHT_FLUSH, "straight flush"),
        "nudged-wins": Measure(_nudged_wins, so_many("stake")),
        "pots": Measure(_pots, so_many("stake")),
        "aces": Measure(lambda attempt: max(0, _income(attempt, Phase.FIND_THE_ACE)), money_words),
        "sub-games": Measure(_sub_games, so_many("sub game")),
    },
    _peeks,
    moments=_moments,
)
