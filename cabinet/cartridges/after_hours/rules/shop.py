"""The shop's moves: `buy 2 B`, `buy nudge`, `move B 1 4`, `sell B 1`, `reroll` and `play`.

An offer and a chip's place on its line count from 1. A line is a row's letter or a column's number.
"""

from collections.abc import Iterator

from cabinet.cards.grid import LINE_LABELS, LINE_NAMES
from cabinet.cards.luck import Luck
from cabinet.cartridges.after_hours.rules.house_rules import (
    HOSTS,
    NO_HOUSE_RULE,
    HouseRule,
)
from cabinet.cartridges.after_hours.rules.line import Chip, Held
from cabinet.cartridges.after_hours.rules.state import (
    EMPTY_GRID,
    Deed,
    Phase,
    Racked,
    View,
    with_chip,
    without_chip,
)
from cabinet.cartridges.after_hours.rules.terms import (
    CHIPS_A_LINE,
    MOST_TOKENS,
    TOKEN_PRICES,
    Token,
    resale,
)
from cabinet.core.rules import Event
from cabinet.core.wording import counted

_LINES = {label: line for line, label in enumerate(LINE_LABELS)}
_PLACES = {str(place + 1): place for place in range(9)}
_TOKENS = {token.value: token for token in Token}


def buy(offer: int, line: int) -> str:
    return f"buy {offer + 1} {LINE_LABELS[line]}"


def buy_token(token: Token) -> str:
    return f"buy {token.value}"


def shift(line: int, slot: int, to: int) -> str:
    return f"move {LINE_LABELS[line]} {slot + 1} {LINE_LABELS[to]}"


def sell(line: int, slot: int) -> str:
    return f"sell {LINE_LABELS[line]} {slot + 1}"


def opened(view: View, deal: int) -> View:
    """The shop before the next grid."""
    return view._replace(
        phase=Phase.SHOP,
        rule=_house_rule(view, deal, view.number),
        next_rule=_house_rule(view, deal, view.number + 1),
        offers=_offers(view, deal, rerolls=0),
        rerolls=0,
        grid=EMPTY_GRID,
    )


def _house_rule(view: View, deal: int, grid: int) -> HouseRule:
    if grid % 2:
        return NO_HOUSE_RULE
    host = HOSTS[(grid // 2 - 1) % len(HOSTS)]
    rules = [rule for rule in view.terms.house_rules if rule.host == host]
    return Luck(deal, "host", grid).pick(rules)


def _offers(view: View, deal: int, rerolls: int) -> tuple[Chip, ...]:
    luck = Luck(deal, "shop", view.number, rerolls)
    offers: dict[Chip, None] = {}
    while len(offers) < view.terms.offers:
        offers[luck.pick(view.terms.stock)] = None
    return tuple(offers)


def candidates(view: View) -> Iterator[str]:
    """Every legal move is among these."""
    for offer in range(len(view.offers)):
        yield from (buy(offer, line) for line in _LINES.values())
    yield from map(buy_token, Token)
    for line, rack in enumerate(view.racks):
        for slot in range(len(rack)):
            yield from (shift(line, slot, to) for to in _LINES.values())
            yield sell(line, slot)
    yield from ("reroll", "play")


def objection(view: View, move: str) -> str | None:
    match move.split():
        case ["play"]:
            return None
        case ["reroll"]:
            return _too_dear(view, "a reroll", view.reroll_price)
        case ["buy", name] if name in _TOKENS:
            if len(view.tokens) == MOST_TOKENS:
                return f"you can keep only {MOST_TOKENS} tokens"
            return _too_dear(view, f"a {name.title()}", TOKEN_PRICES[_TOKENS[name]])
        case ["buy", offer, line] if offer in _PLACES and line in _LINES:
            chip = dict(enumerate(view.offers)).get(_PLACES[offer])
            if chip is None:
                return f"there is no offer {offer}"
            return why_not_buy(view, chip) or _full(view, _LINES[line])
        case ["sell", line, slot] if line in _LINES and slot in _PLACES:
            return _missing(view, _LINES[line], _PLACES[slot])
        case ["move", line, slot, to] if {line, to} <= _LINES.keys() and slot in _PLACES:
            if missing := _missing(view, _LINES[line], _PLACES[slot]):
                return missing
            if line != to:
                return _full(view, _LINES[to])
            is_last = _PLACES[slot] == len(view.racks[_LINES[line]]) - 1
            return "the chip is there already" if is_last else None
    return (
        'a move in the shop is "buy 2 B", "buy nudge", "move B 1 4", "sell B 1", "reroll" or "play"'
    )


def why_not_buy(view: View, chip: Chip) -> str | None:
    if len(view.chips) >= view.terms.most_chips:
        return f"you can hold only {view.terms.most_chips} chips: sell one first"
    return _too_dear(view, chip.name, view.terms.price(chip))


def _too_dear(view: View, thing: str, price: int) -> str | None:
    if price <= view.coins:
        return None
    return f"{thing} costs {counted(price, 'coin')}, and you have {view.coins}"


def _full(view: View, line: int) -> str | None:
    is_full = len(view.racks[line]) == CHIPS_A_LINE
    return f"{LINE_NAMES[line]} has {CHIPS_A_LINE} chips already" if is_full else None


def _missing(view: View, line: int, slot: int) -> str | None:
    return f"{LINE_NAMES[line]} has no chip {slot + 1}" if slot >= len(view.racks[line]) else None


def apply(view: View, deal: int, move: str) -> tuple[View, Event]:
    """Any legal move but `play`."""
    racks, coins = view.racks, view.coins
    match move.split():
        case ["buy", name]:
            token = _TOKENS[name]
            tokens = (*view.tokens, token)
            return view._replace(
                tokens=tokens, coins=coins - TOKEN_PRICES[token]
            ), Deed.BOUGHT_TOKEN
        case ["buy", offer, line]:
            chip = view.offers[_PLACES[offer]]
            assert chip
            return view._replace(
                racks=with_chip(racks, _LINES[line], Held.new(chip)),
                coins=coins - view.terms.price(chip),
                offers=tuple(None if each is chip else each for each in view.offers),
            ), Racked(_LINES[line], bought=True)
        case [verb, line, slot, *to]:
            held = racks[_LINES[line]][_PLACES[slot]]
            racks = without_chip(racks, _LINES[line], _PLACES[slot])
            if verb == "sell":
                return view._replace(racks=racks, coins=coins + resale(held.chip)), Deed.SOLD
            racks = with_chip(racks, _LINES[to[0]], held)
            return view._replace(racks=racks), Racked(_LINES[to[0]], bought=False)
    rerolls = view.rerolls + 1
    offers = _offers(view, deal, rerolls)
    return view._replace(
        offers=offers, rerolls=rerolls, coins=coins - view.reroll_price
    ), Deed.REROLLED


def move_words(view: View, move: str) -> str:
    match move.split():
        case ["buy", name]:
            return f"buy a {name.title()}"
        case ["buy", offer, line] if chip := view.offers[_PLACES[offer]]:
            return f"buy {chip.name} for {LINE_NAMES[_LINES[line]]}"
        case [verb, line, slot, *to]:
            name = view.racks[_LINES[line]][_PLACES[slot]].chip.name
            return f"move {name} to {LINE_NAMES[_LINES[to[0]]]}" if to else f"{verb} {name}"
    return "reroll the offers" if move == "reroll" else f"play grid {view.number}"
