"""The rules of Five Squared. The moves are `place B2` and `flip C3`."""

from collections import Counter
from typing import NamedTuple

from cabinet.cards.card import FULL_PACK, Card, Cards
from cabinet.cards.grid import (
    CELL_NAMES,
    CELLS,
    DIAGONAL,
    FLIPS,
    POINTS,
    Grid,
    flips_earned,
    free_cells,
    line_hands,
    score,
    with_card,
)
from cabinet.cards.luck import Luck, shuffle
from cabinet.core.manual import table_text
from cabinet.core.options import allow_only, stack, whole_number
from cabinet.core.rules import (
    SEATS,
    WITH_A_FRIEND,
    Event,
    Events,
    Options,
    Outcome,
    Rules,
    Seat,
)

PLAYERS = range(1, len(SEATS) + 1)


class State(NamedTuple):
    """The first player's game, which holds those of any others."""

    grid: Grid
    # The cards under the diagonal, in its order, whether or not they have been turned.
    under: Cards
    to_place: Cards
    flips: int
    others: tuple["State", ...] = ()

    @property
    def face_down(self) -> tuple[int, ...]:
        return tuple(cell for cell in DIAGONAL if self.grid[cell] is None)

    @property
    def everyone(self) -> tuple["State", ...]:
        return (self, *self.others)

    @property
    def mover(self) -> int:
        """The place of whoever owes a flip, or else is next to have the card."""
        if not self.others:
            return 0
        everyone = self.everyone
        left = max(len(each.to_place) for each in everyone)
        first = len(CELLS) - len(DIAGONAL) - left
        order = [(first + step) % len(everyone) for step in range(len(everyone))]
        return max(order, key=lambda place: (everyone[place].flips, len(everyone[place].to_place)))


class View(NamedTuple):
    grid: Grid
    face_down: tuple[int, ...]
    # The card to place, which is not shown while flips are owed.
    card: Card | None
    # How many are still to be placed, with that one.
    cards_left: int
    flips: int
    # Where several play: whose grid this is, and the others in the order of their seats.
    seat: Seat = Seat.PLAYER
    others: tuple["View", ...] = ()

    def from_seat(self, seat: Seat) -> "View":
        """Everyone sees the same cards."""
        views = {each.seat: each for each in (self._replace(others=()), *self.others)}
        own = views.pop(seat)
        return own._replace(others=tuple(views[each] for each in SEATS if each in views))

    @property
    def elsewhere(self) -> Cards:
        """The hidden cards that have been turned on other grids, and so can't come to this one."""
        return tuple(card for each in self.others for cell in DIAGONAL if (card := each.grid[cell]))

    @property
    def free(self) -> tuple[int, ...]:
        return free_cells(self.grid, self.face_down)

    @property
    def unseen(self) -> Cards:
        seen = {*self.grid, self.card, *self.elsewhere}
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


def _has_a_move(own: State) -> bool:
    return bool(own.to_place or own.flips)


class FiveSquared(Rules[State, View]):
    def start(self, deal: int, options: Options) -> State:
        allow_only(options, "stack", "players")
        players = whole_number(options, "players", 1, PLAYERS)
        pack = shuffle(FULL_PACK, Luck(deal, "cards"), stack(options, FULL_PACK))
        cells, hidden = len(CELLS), len(DIAGONAL)
        first = State((None,) * cells, pack[:hidden], pack[hidden:cells], flips=0)
        tops = range(cells, cells + (players - 1) * hidden, hidden)
        return first._replace(
            others=tuple(first._replace(under=pack[top : top + hidden]) for top in tops)
        )

    def people(self, state: State) -> tuple[Seat, ...]:
        return SEATS[: len(state.everyone)]

    def turn(self, state: State) -> Seat | None:
        place = state.mover
        return SEATS[place] if _has_a_move(state.everyone[place]) else None

    def legal_moves(self, state: State) -> list[str]:
        verb = "flip" if state.everyone[state.mover].flips else "place"
        moves = (f"{verb} {name}" for name in CELL_NAMES)
        return [move for move in moves if not self.refusal(state, move)]

    def spell(self, move: str) -> str:
        verb, space, cell = super().spell(move).partition(" ")
        return verb + space + cell.upper()

    def objection(self, state: State, move: str) -> str | None:
        verb, _, name = move.partition(" ")
        if verb not in ("place", "flip") or name not in CELLS:
            return 'a move is "place" or "flip" and a cell from A1 to E5'
        state = state.everyone[state.mover]
        face_down = CELLS[name] in state.face_down
        if verb == "flip" and not state.flips:
            return "you have no flip to use"
        if verb == "flip":
            return None if face_down else f"there is no face-down card on {name}"
        if state.flips:
            return "a flip must be taken first"
        return f"{name} is taken" if face_down or state.grid[CELLS[name]] else None

    def apply(self, state: State, move: str) -> tuple[State, Events]:
        everyone, place = list(state.everyone), state.mover
        everyone[place], events = self._on_one_grid(everyone[place], move)
        return everyone[0]._replace(others=tuple(everyone[1:])), events

    def _on_one_grid(self, state: State, move: str) -> tuple[State, Events]:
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
        if not _has_a_move(state):
            for cell in state.face_down:
                card = state.under[DIAGONAL.index(cell)]
                state = state._replace(grid=with_card(state.grid, cell, card))
                events.append(Uncovered(cell, card))
        return state, tuple(events)

    def view(self, state: State, seat: Seat = Seat.PLAYER) -> View:
        """Only whoever is to place it has the card."""
        mover, views = state.mover, []
        for place, own in enumerate(state.everyone):
            card = own.to_place[0] if place == mover and own.to_place and not own.flips else None
            left = len(own.to_place)
            views.append(View(own.grid, own.face_down, card, left, own.flips, SEATS[place]))
        if not state.others:
            return views[0]
        return views[0]._replace(others=tuple(views[1:])).from_seat(seat)

    def outcome(self, state: State) -> Outcome:
        return self.outcome_for(state, Seat.PLAYER)

    def outcome_for(self, state: State, seat: Seat) -> Outcome:
        everyone = state.everyone
        hands = line_hands(everyone[seat.place].grid)
        best, scores = max(hands), [score(each.grid) for each in everyone]
        return Outcome(
            score=scores[seat.place],
            headline=f"Best line: {best.words}" if best else "No line scored",
            facts={"flips": everyone[state.mover].flips}
            | ({"scores": scores} if state.others else {}),
            hands=Counter(hands),
            unranked=WITH_A_FRIEND if state.others else "",
        )

    def figures(self) -> dict[str, str]:
        points = [(hand.words.capitalize(), worth) for hand, worth in POINTS.items() if worth]
        flips = [(count, earned) for count, earned in FLIPS.items() if earned]
        return {
            "points": table_text([("Hand", "Points"), *points]),
            "flips": table_text([("Cards of that rank in the line", "Flips earned"), *flips]),
        }
