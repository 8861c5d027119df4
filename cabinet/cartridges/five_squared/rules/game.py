"""The rules of Five Squared. The moves are `place B2` and `flip C3`."""

from collections import Counter
from typing import NamedTuple

from cabinet.cards.card import FULL_PACK, Card, Cards
from cabinet.cards.luck import Luck, shuffle
from cabinet.cartridges.five_squared.rules.grid import (
    CELL_NAMES,
    CELLS,
    DIAGONAL,
    FLIPS,
    POINTS,
    Grid,
    flips_earned,
    line_hands,
    score,
    with_card,
)
from cabinet.core.manual import table_text
from cabinet.core.options import allow_only, stack
from cabinet.core.rules import Event, Events, Options, Outcome, Rules, Seat


class State(NamedTuple):
    grid: Grid
    # The cards under the diagonal, in its order, whether or not they have been turned.
    under: Cards
    to_place: Cards
    flips: int

    @property
    def face_down(self) -> tuple[int, ...]:
        return tuple(cell for cell in DIAGONAL if self.grid[cell] is None)


class View(NamedTuple):
    grid: Grid
    face_down: tuple[int, ...]
    # The card to place, which is not shown while flips are owed.
    card: Card | None
    # How many are still to be placed, with that one.
    cards_left: int
    flips: int

    @property
    def free(self) -> tuple[int, ...]:
        empty = (cell for cell, card in enumerate(self.grid) if card is None)
        return tuple(cell for cell in empty if cell not in self.face_down)

    @property
    def unseen(self) -> Cards:
        seen = {*self.grid, self.card}
        return tuple(card for card in FULL_PACK if card not in seen)


class Placed(NamedTuple):
    cell: int
    card: Card
    flips_earned: int


class Flipped(NamedTuple):
    cell: int
    card: Card
    flips_earned: int


class Uncovered(NamedTuple):
    """A card that was still face down at the end."""

    cell: int
    card: Card


def cell_of(move: str) -> int:
    return CELLS[move.split()[1]]


class FiveSquared(Rules[State, View]):
    def start(self, deal: int, options: Options) -> State:
        allow_only(options, "stack")
        pack = shuffle(FULL_PACK, Luck(deal, "cards"), stack(options, FULL_PACK))
        cells, hidden = len(CELLS), len(DIAGONAL)
        return State((None,) * cells, pack[:hidden], pack[hidden:cells], flips=0)

    def turn(self, state: State) -> Seat | None:
        return Seat.PLAYER if state.to_place or state.flips else None

    def legal_moves(self, state: State) -> list[str]:
        verb = "flip" if state.flips else "place"
        moves = (f"{verb} {name}" for name in CELL_NAMES)
        return [move for move in moves if not self.refusal(state, move)]

    def spell(self, move: str) -> str:
        verb, space, cell = super().spell(move).partition(" ")
        return verb + space + cell.upper()

    def objection(self, state: State, move: str) -> str | None:
        verb, _, name = move.partition(" ")
        if verb not in ("place", "flip") or name not in CELLS:
            return 'a move is "place" or "flip" and a cell from A1 to E5'
        face_down = CELLS[name] in state.face_down
        if verb == "flip" and not state.flips:
            return "no flip is owed"
        if verb == "flip":
            return None if face_down else f"there is no face-down card on {name}"
        if state.flips:
            return "a flip must be taken first"
        return f"{name} is taken" if face_down or state.grid[CELLS[name]] else None

    def apply(self, state: State, move: str) -> tuple[State, Events]:
        cell, placing = cell_of(move), move.startswith("place")
        card = state.to_place[0] if placing else state.under[DIAGONAL.index(cell)]
        still_owed = 0 if placing else state.flips - 1
        earned = flips_earned(state.grid, cell, card)
        state = state._replace(
            grid=with_card(state.grid, cell, card),
            to_place=state.to_place[1:] if placing else state.to_place,
        )
        state = state._replace(flips=min(still_owed + earned, len(state.face_down)))
        events: list[Event] = [
            (Placed if placing else Flipped)(cell, card, state.flips - still_owed)
        ]
        if self.turn(state) is None:
            for cell in state.face_down:
                card = state.under[DIAGONAL.index(cell)]
                state = state._replace(grid=with_card(state.grid, cell, card))
                events.append(Uncovered(cell, card))
        return state, tuple(events)

    def view(self, state: State, seat: Seat = Seat.PLAYER) -> View:
        card = state.to_place[0] if state.to_place and not state.flips else None
        return View(state.grid, state.face_down, card, len(state.to_place), state.flips)

    def outcome(self, state: State) -> Outcome:
        hands = line_hands(state.grid)
        best = max(hands)
        return Outcome(
            score=score(state.grid),
            headline=f"Best line: {best.words}" if best else "No line scored",
            facts={"flips": state.flips},
            hands=Counter(hands),
        )

    def figures(self) -> dict[str, str]:
        points = [(hand.words.capitalize(), worth) for hand, worth in POINTS.items() if worth]
        flips = [(count, earned) for count, earned in FLIPS.items() if earned]
        return {
            "points": table_text([("Hand", "Points"), *points]),
            "flips": table_text([("Cards of that rank in the line", "Flips earned"), *flips]),
        }
