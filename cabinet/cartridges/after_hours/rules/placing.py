"""A grid's moves: `place B2`, `flip C3`, `pocket`, `nudge up`, `nudge down`, `hold` and `look`."""

from collections.abc import Iterator

from cabinet.cards.card import ACE, Card, Cards
from cabinet.cards.grid import CELL_NAMES, CELLS, flips_earned, with_card
from cabinet.cards.luck import Luck, shuffle
from cabinet.cartridges.after_hours.rules.state import (
    EMPTY_GRID,
    CardShown,
    Deed,
    Phase,
    Pocketed,
    State,
    TokenUsed,
    View,
)
from cabinet.cartridges.after_hours.rules.terms import LOOK_AHEAD, Token
from cabinet.core.rules import Events

NUDGES = {"nudge up": 1, "nudge down": -1}
TOKEN_MOVES = {**dict.fromkeys(NUDGES, Token.NUDGE), "hold": Token.HOLD, "look": Token.LOOK}


def place(cell: int) -> str:
    return f"place {CELL_NAMES[cell]}"


def flip(cell: int) -> str:
    return f"flip {CELL_NAMES[cell]}"


def cell_of(move: str) -> int | None:
    return CELLS.get(move.rpartition(" ")[2])


def nudged(card: Card, step: int, pack: Cards) -> Card:
    """The next card along the ring: ace to king in spades, clubs, diamonds and hearts.

    >>> from cabinet.cards.card import FULL_PACK, parse
    >>> [nudged(card, -1, FULL_PACK) for card in parse("7c Ac As")]
    [6c, Ks, Kh]
    """
    ring = sorted(pack, key=lambda each: (each.suit, each.rank % ACE))
    return ring[(ring.index(card) + step) % len(ring)]


def dealt(state: State) -> tuple[State, Events]:
    view = state.view
    pack = shuffle(view.rule.pack, Luck(state.deal, "cards", view.number))
    view = view._replace(
        phase=Phase.GRID, offers=(), grid=EMPTY_GRID, face_down=view.rule.hidden, held_back=()
    )
    view, events = _settled(view._replace(flips=view.terms.opening_flips))
    return _with_next_card(State(view, state.deal, pack)), (Deed.DEALT, *events)


def candidates(view: View) -> Iterator[str]:
    """Every legal move is among these."""
    yield from map(flip, view.face_down) if view.flips else map(place, view.free)
    yield from ("pocket", *TOKEN_MOVES)


def objection(view: View, move: str) -> str | None:
    verb, cell = move.partition(" ")[0], CELLS.get(move.partition(" ")[2])
    if move == "pocket" or (verb == "flip" and cell is not None):
        if not view.flips:
            return "you have no flip to use"
        if cell is None:
            return None if view.rule.pocketing else "flips can't be taken as coins on this grid"
        return None if cell in view.face_down else f"{CELL_NAMES[cell]} has no face-down card"
    if move not in TOKEN_MOVES and (verb != "place" or cell is None):
        return (
            'a move on a grid is "place B2", "flip C3", "pocket", "nudge up", "nudge down",'
            ' "hold" or "look"'
        )
    if view.card is None:
        return "peek at a card or take a coin first"
    if cell is not None:
        return None if cell in view.free else f"{CELL_NAMES[cell]} is taken"
    return _token_objection(view, view.card, move)


def _token_objection(view: View, card: Card, move: str) -> str | None:
    token = TOKEN_MOVES[move]
    if token not in view.tokens:
        return f"you have no {token.value.title()}"
    if not view.rule.tokens:
        return "tokens can't be used on this grid"
    if token is Token.NUDGE:
        other = nudged(card, NUDGES[move], view.rule.pack)
        if other in view.held_back:
            return f"the {other.label} has been held back"
        return f"the {other.label} is on the grid already" if other in view.grid else None
    if token is Token.LOOK and len(view.ahead) >= min(LOOK_AHEAD, len(view.free) - 1):
        return "a Look would show nothing new"
    return None


def apply(state: State, move: str) -> tuple[State, Events]:
    view, top = state.view, len(state.view.rule.hidden)
    if move in TOKEN_MOVES:
        return _with_next_card(_token_used(state, move)), (TokenUsed(TOKEN_MOVES[move]),)
    cell = cell_of(move)
    events: Events = ()
    if cell is None:
        view, events = view._replace(flips=view.flips - 1, coins=view.coins + 1), (Pocketed(1),)
    else:
        if view.flips:
            card = state.pack[view.rule.hidden.index(cell)]
            face_down = tuple(each for each in view.face_down if each != cell)
            view = view._replace(flips=view.flips - 1, face_down=face_down)
        else:
            card, state = state.pack[top], _without_top_card(state)
        earned = flips_earned(view.grid, cell, card)
        view = view._replace(grid=with_card(view.grid, cell, card), flips=view.flips + earned)
        events = (CardShown(cell, card, earned),)
    view, coins = _settled(view)
    return _with_next_card(state._replace(view=view)), events + coins


def _settled(view: View) -> tuple[View, Events]:
    """With nothing to peek at, or no card left to place, flips are coins at once."""
    if view.face_down and view.rule.peeking and view.free:
        return view, ()
    coins = view.flips * view.rule.pocketing
    return view._replace(flips=0, coins=view.coins + coins), (Pocketed(coins),) * bool(coins)


def _token_used(state: State, move: str) -> State:
    view, token = state.view, TOKEN_MOVES[move]
    card, spent = view.card, view.tokens.index(token)
    assert card
    view = view._replace(tokens=view.tokens[:spent] + view.tokens[spent + 1 :])
    if token is Token.HOLD:
        return _without_top_card(state)._replace(
            view=view._replace(held_back=(*view.held_back, card))
        )
    if token is Token.LOOK:
        return state._replace(view=view, looked=1 + LOOK_AHEAD)
    other = nudged(card, NUDGES[move], view.rule.pack)
    swap = {card: other, other: card}
    return state._replace(view=view, pack=tuple(swap.get(each, each) for each in state.pack))


def _without_top_card(state: State) -> State:
    top = len(state.view.rule.hidden)
    pack = state.pack[:top] + state.pack[top + 1 :]
    return state._replace(pack=pack, looked=max(0, state.looked - 1))


def _with_next_card(state: State) -> State:
    view = state.view
    coming = state.pack[len(view.rule.hidden) :][: len(view.free)]
    card = coming[0] if coming and not view.flips else None
    ahead = coming[bool(card) : state.looked]
    return state._replace(view=view._replace(card=card, ahead=ahead))


def move_words(view: View, move: str) -> str:
    cell = cell_of(move)
    if cell is None and view.card and move in NUDGES:
        return f"nudge to {nudged(view.card, NUDGES[move], view.rule.pack).label}"
    if cell is None:
        return "take a coin" if move == "pocket" else f"use a {move.title()}"
    if view.card:
        return f"place {view.card.label} on {CELL_NAMES[cell]}"
    return f"peek at {CELL_NAMES[cell]}"
