"""The rules of Poker Mania, which hand each move to the feature whose phase it is.

The view is in state.py, and each file in features/ has its own moves and events. Every feature
tells of money with `money.Moved` and of a new phase with `step.Entered`.
"""

from collections.abc import Iterator

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand
from cabinet.cartridges.poker_mania.rules import (
    accumulator,
    chase_the_ace,
    find_the_ace,
    higher_lower,
    ladder,
    nudges,
    offer,
    poker,
    pontoon,
    repeat,
    skill_cash,
)
from cabinet.cartridges.poker_mania.rules.money import Reason, pounds
from cabinet.cartridges.poker_mania.rules.opening import opening_state
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Phase, State, View
from cabinet.cartridges.poker_mania.rules.step import Step
from cabinet.cartridges.poker_mania.rules.tuning import Tuning
from cabinet.core.rules import Events, Options, Outcome, Rules, Seat
from cabinet.core.wording import counted

MOVES = {
    Phase.STAKE: poker.STAKE_MOVES,
    Phase.DRAW: poker.DRAW_MOVES,
    Phase.LADDER: ladder.MOVES,
    Phase.NUDGES: nudges.MOVES,
    Phase.OFFER: offer.MOVES,
    Phase.HIGHER_LOWER: higher_lower.MOVES,
    Phase.FIND_THE_ACE: find_the_ace.MOVES,
    Phase.CHASE_THE_ACE: chase_the_ace.MOVES,
    Phase.SKILL_CASH: skill_cash.MOVES,
    Phase.ACCUMULATOR: accumulator.MOVES,
    Phase.REPEAT: repeat.MOVES,
    Phase.PONTOON: pontoon.MOVES,
}
_MOST_DIGITS = 9


class PokerMania(Rules[State, View]):
    def __init__(self, tuning: Tuning, revision: int = 1) -> None:
        self.tuning = tuning
        self.revision = revision

    def start(self, deal: int, options: Options) -> State:
        return opening_state(deal, options, self.tuning)

    def turn(self, state: State) -> Seat | None:
        return Seat.PLAYER if state.view.phase in MOVES else None

    def legal_moves(self, state: State) -> list[str]:
        forms = MOVES.get(state.view.phase, {})
        return [move for form in forms for move in _moves_of(form, state.view)]

    def spell(self, move: str) -> str:
        words = move.lower().split()
        return " ".join(words[:1] + sorted(words[1:]) if words[:1] == ["draw"] else words)

    def objection(self, state: State, move: str) -> str | None:
        view = state.view
        form, numbers = _read(move)
        if form in MOVES[view.phase]:
            return MOVES[view.phase][form].objection(view, *numbers)
        if view.phase is Phase.DRAW:
            return 'the move now is "draw" and the cards to exchange, from 1 to 5'
        forms = (form for form in MOVES[view.phase] if any(_moves_of(form, view)))
        return "the move now is " + " or ".join(f'"{form}"' for form in forms)

    def apply(self, state: State, move: str) -> tuple[State, Events]:
        form, numbers = _read(move)
        step = Step(state)
        MOVES[state.view.phase][form].make(step, *numbers)
        return step.state, tuple(step.events)

    def view(self, state: State, seat: Seat = Seat.PLAYER) -> View:
        return state.view

    def outcome(self, state: State) -> Outcome:
        view, tally = state.view, state.tally
        beaten = view.phase is Phase.BEATEN
        income = zip(Reason, tally.income, strict=True)
        takings = zip(SUB_GAMES, tally.sub_games, strict=True)
        return Outcome(
            score=view.purse.bank,
            headline=_headline(view),
            facts={
                "phase": view.phase.value,
                "cards": [str(card) for card in _players_cards(view)],
                "cash": view.purse.cash,
                "bank": view.purse.bank,
                "cashpot": view.purse.cashpot,
                "meter": view.purse.meter,
                "stake": view.stake,
                "beaten": beaten,
                "reached_pontoon": view.reached_pontoon,
                "poker_hands": tally.poker_hands,
                "pontoon_rounds": view.rounds,
                "income": {reason.value: pence for reason, pence in income if pence},
                "sub_games": {game.value: took._asdict() for game, took in takings if took.plays},
            },
            hands={hand: tally.hands[hand] for hand in Hand if tally.hands[hand]},
            unranked="" if beaten else "only beaten games are ranked",
        )


def _moves_of(form: str, view: View) -> Iterator[str]:
    """The legal moves of one form."""
    move = MOVES[view.phase][form]
    for numbers in move.numbers(view):
        if not move.objection(view, *numbers):
            yield form.replace("N", "{}").format(*numbers)


def _read(move: str) -> tuple[str, list[int]]:
    """A move's form and its numbers.

    >>> _read("nudge 2 up")
    ('nudge N up', [2])
    """
    form, numbers = [], []
    for word in move.split():
        if word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS:
            form.append("N")
            numbers.append(int(word))
        else:
            form.append(word.lower())
    return " ".join(form), numbers


def _players_cards(view: View) -> Cards:
    if isinstance(view.feature, pontoon.Pontoon | higher_lower.HigherLower):
        return view.feature.cards
    if isinstance(view.showdown, pontoon.Showdown) and view.phase is Phase.BEATEN:
        return view.showdown.player
    return view.cards


def _headline(view: View) -> str:
    if view.phase is Phase.BEATEN:
        return f"Beaten, with {pounds(view.purse.bank)} banked"
    if view.phase is Phase.BROKE:
        return f"Broke after {counted(view.hands, 'hand')}"
    return f"{pounds(view.purse.bank)} in the bank"
