"""What Poker Mania's challenges count, and the cards that they lay open."""

from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.poker_mania.rules import poker, pontoon
from cabinet.cartridges.poker_mania.rules.higher_lower import HigherLower
from cabinet.cartridges.poker_mania.rules.money import Reason, money_words
from cabinet.cartridges.poker_mania.rules.moves import Verb, read_move
from cabinet.cartridges.poker_mania.rules.pontoon_hands import (
    MOST_CARDS,
    PontoonRank,
    Result,
    holding_of,
)
from cabinet.cartridges.poker_mania.rules.state import CAUSES, SLOTS, SUB_GAMES, Phase, State
from cabinet.cartridges.poker_mania.rules.step import Step
from cabinet.core.challenges import Goals, Measure, Peek, Try, so_many

_HAND_WORDS = {Hand.HIGH_CARD: "nothing"}


def _made(attempt: Try[State], *verbs: Verb) -> int:
    return sum(read_move(move).verb in verbs for move in attempt.moves)


def _income(attempt: Try[State], cause: Reason | Phase) -> int:
    return attempt.state.tally.income[CAUSES.index(cause)]


def _hand(attempt: Try[State]) -> int:
    cards = attempt.state.view.cards
    return hand_of(cards) if cards else Hand.HIGH_CARD


def _back_at_the_stake(attempt: Try[State]) -> int:
    return bool(attempt.moves) and attempt.state.view.phase is Phase.STAKE


def _turns(attempt: Try[State]) -> int:
    """A turn is a hand, with whatever features it leads to."""
    return _made(attempt, Verb.STAKE) - (attempt.state.view.phase is not Phase.STAKE)


def _rounds_done(attempt: Try[State]) -> int:
    view = attempt.state.view
    return view.rounds - (view.phase is Phase.PONTOON)


def _tricks(attempt: Try[State]) -> int:
    """Only the last round counts."""
    shown = attempt.state.view.showdown
    won = shown and shown.result is Result.WIN
    return bool(shown and won and holding_of(shown.player).kind is PontoonRank.FIVE_CARD_TRICK)


def _went_right(attempt: Try[State], game: Phase, last_prize: int, *verbs: Verb) -> int:
    """Every such move went right, but for one that ended the game short of its last prize."""
    view, made = attempt.state.view, _made(attempt, *verbs)
    collected = _made(attempt, Verb.COLLECT)
    whole = _income(attempt, game) == last_prize * view.stake
    return made if view.phase is game or collected or whole else max(0, made - 1)


def _calls(attempt: Try[State]) -> int:
    prize = attempt.state.view.tuning.higher_lower_prize
    return _went_right(attempt, Phase.HIGHER_LOWER, prize, Verb.HIGHER, Verb.LOWER)


def _hits(attempt: Try[State]) -> int:
    prize = attempt.state.view.tuning.accumulator_pots[-1]
    return _went_right(attempt, Phase.ACCUMULATOR, prize, Verb.STOP)


def _repeats(attempt: Try[State]) -> int:
    view = attempt.state.view
    return _income(attempt, Reason.REPEAT) // (view.tuning.chase_prize * view.stake)


def _sub_games(attempt: Try[State]) -> int:
    return sum(_income(attempt, game) > 0 for game in SUB_GAMES)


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
        "hands": Measure(lambda attempt: sum(attempt.state.tally.hands), so_many("hand")),
        "turns": Measure(_turns, so_many("turn")),
        "rounds": Measure(_rounds_done, so_many("round")),
        "hand": Measure(_hand, lambda hand: _HAND_WORDS.get(Hand(hand), Hand(hand).words)),
        "bank": Measure(lambda attempt: attempt.state.view.purse.bank, money_words),
        "money": Measure(lambda attempt: attempt.state.view.purse.funds, money_words),
        "ladder": Measure(lambda attempt: _income(attempt, Reason.LADDER), money_words),
        "nudges": Measure(
            lambda attempt: _made(attempt, Verb.NUDGE_UP, Verb.NUDGE_DOWN), so_many("nudge")
        ),
        "tricks": Measure(_tricks, so_many("trick")),
        "calls": Measure(_calls, so_many("call")),
        "hits": Measure(_hits, so_many("hit")),
        "repeats": Measure(_repeats, "{} YES".format),
        "aces": Measure(lambda attempt: max(0, _income(attempt, Phase.FIND_THE_ACE)), money_words),
        "sub-games": Measure(_sub_games, so_many("sub game")),
    },
    _peeks,
)
