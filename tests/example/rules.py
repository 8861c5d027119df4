from typing import NamedTuple

from cabinet.cards.card import FULL_PACK, Card, Cards
from cabinet.cards.luck import Luck, shuffle
from cabinet.core.options import allow_only, stack
from cabinet.core.rules import Events, Options, Outcome, Rules, Seat

CALLS = 3
MOVES = ("higher", "lower")


class State(NamedTuple):
    cards: Cards
    calls: int = 0
    right: int = 0


class View(NamedTuple):
    card: Card
    right: int


class ThreeCalls(Rules[State, View]):
    def start(self, deal: int, options: Options) -> State:
        allow_only(options, "stack")
        return State(shuffle(FULL_PACK, Luck(deal, "cards"), stack(options, FULL_PACK)))

    def turn(self, state: State) -> Seat | None:
        return Seat.PLAYER if state.calls < CALLS else None

    def legal_moves(self, state: State) -> tuple[str, ...]:
        return MOVES if self.turn(state) else ()

    def objection(self, state: State, move: str) -> str | None:
        return None if move in MOVES else 'a move is "higher" or "lower"'

    def apply(self, state: State, move: str) -> tuple[State, Events]:
        shown, turned = state.cards[state.calls : state.calls + 2]
        right = turned.rank > shown.rank if move == "higher" else turned.rank < shown.rank
        return state._replace(calls=state.calls + 1, right=state.right + right), (turned,)

    def view(self, state: State, seat: Seat = Seat.PLAYER) -> View:
        return View(state.cards[state.calls], state.right)

    def outcome(self, state: State) -> Outcome:
        return Outcome(state.right, f"{state.right} right", facts={}, hands={})
