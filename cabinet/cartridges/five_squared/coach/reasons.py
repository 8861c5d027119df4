"""Why a move is good, in plain words."""

from collections.abc import Collection, Iterator

from cabinet.cards.card import SUIT_NAMES, Card, Cards, rank_name
from cabinet.cards.grid import LINES, SIDE, cards_in, lines_through
from cabinet.cards.hands import Hand, hand_of, runs_through
from cabinet.cartridges.five_squared.rules import View

_LINE_WORDS = ("row", "column")


def why_place(view: View, cell: int, card: Card, leaving_out: Collection[int] = ()) -> str:
    """What the card does for its row and its column, the greater good first."""
    if len(view.free) == 1:
        return "it is the only free cell"
    both = zip(lines_through(cell), _LINE_WORDS, lines_at(view, cell), strict=True)
    lines = {name: cards for line, name, cards in both if line not in leaving_out}
    goods = [next(_goods(cards, card, view.unseen), None) for cards in lines.values()]
    found = sorted(filter(None, goods), reverse=True)
    if found:
        return "it " + _joined(*(words for _, words in found))
    fresh = [name for name, cards in lines.items() if not cards]
    return f"it starts a new {' and '.join(fresh)}" if fresh else "it does the least harm"


def why_flip(view: View, cell: int) -> str:
    if len(view.face_down) == 1:
        return "it is the last card face down"
    if view.flips == len(view.face_down) or view.cards_left <= 1:
        return "any will do, as the choice cannot change the score"
    lines = lines_at(view, cell)
    for name, cards in sorted(zip(_LINE_WORDS, lines, strict=True), key=lambda n: -len(n[1])):
        if 1 < len(cards) < SIDE - 1 and could_flush(cards, view.unseen):
            return f"it shows whether the {SUIT_NAMES[cards[0].suit]} in its {name} can be a flush"
    matches = _matches_at(view, cell)
    if all(matches > _matches_at(view, other) for other in view.face_down if other != cell):
        return f"it has the best chance of another flip, {matches} in {len(view.unseen)}"
    return "it shows what to collect in its row and column"


def lines_at(view: View, cell: int) -> list[Cards]:
    return [cards_in(view.grid, LINES[line]) for line in lines_through(cell)]


def _matches_at(view: View, cell: int) -> int:
    ranks = {card.rank for cards in lines_at(view, cell) for card in cards}
    return sum(card.rank in ranks for card in view.unseen)


def _joined(first: str, second: str = "") -> str:
    """
    >>> _joined("makes a flush", "makes two pair")
    'makes a flush and two pair'
    """
    if first == second:
        return f"{first} in both its row and its column"
    verb = first.split()[0] + " "
    return f"{first} and {second.removeprefix(verb)}" if second else first


def _goods(cards: Cards, card: Card, unseen: Cards) -> Iterator[tuple[float, str]]:
    """What a card does for a line, best first, each with its place among the hands."""
    line = (*cards, card)
    hand, ranks = hand_of(line), rank_name(card.rank, plural=True)
    if hand > hand_of(cards):
        words = {
            Hand.PAIR: f"pairs the {ranks}",
            Hand.TWO_PAIR: "makes two pair",
            Hand.THREE_OF_A_KIND: f"makes three {ranks}",
            Hand.FOUR_OF_A_KIND: f"makes four {ranks}",
        }
        yield hand, words.get(hand, f"makes a {hand.words}")
    if not cards or len(line) == SIDE:
        return
    if could_flush(line, unseen):
        suit = SUIT_NAMES[card.suit]
        if len(line) > 2 and could_run_in_suit(line, unseen):
            yield 0.9, f"builds a straight flush in {suit}"
        yield 0.8, f"keeps the {suit} together"
    if len(line) > 2 and could_run(line, unseen):
        yield 0.5, "keeps a straight open"


def could_flush(cards: Cards, unseen: Cards) -> bool:
    suit = cards[0].suit
    return all(card.suit == suit for card in cards) and (
        len(cards) + sum(card.suit == suit for card in unseen) >= SIDE
    )


def could_run(cards: Cards, unseen: Cards) -> bool:
    ranks = {card.rank for card in cards}
    live = ranks | {card.rank for card in unseen}
    return len(ranks) == len(cards) and any(run <= live for run in runs_through(ranks))


def could_run_in_suit(cards: Cards, unseen: Cards) -> bool:
    suited = tuple(card for card in unseen if card.suit == cards[0].suit)
    return could_flush(cards, unseen) and could_run(cards, suited)
