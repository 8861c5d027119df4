"""Why one move on a grid is better than another, read from the two moves' outlooks.

A reason gives chances and never points: other lines gain as these lose, so a line's own points
would not agree with what the move costs.
"""

from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from cabinet.cards.card import Card, rank_name
from cabinet.cards.grid import CELL_NAMES, LINE_NAMES, LINES, cards_in, flips_earned, lines_through
from cabinet.cards.hands import Hand, hand_of
from cabinet.cards.odds import percentages
from cabinet.cards.outlook.forecast import Chances, Outlook, Position, line_value

LONGEST_REASON = 110
# One line is the whole reason if the next comes to less than this share of the loss.
_TELLING_SHARE = 0.3


class Change(NamedTuple):
    """How one line fares after the better of two moves."""

    line: int
    gain: float
    # The hand that accounts for most of the gain, and its chance after each move.
    hand: Hand
    worse: float
    better: float


class Comparison(NamedTuple):
    words: str
    # The lines that it names, the greatest gain first.
    changes: tuple[Change, ...]


def why_worse(
    position: Position, card: Card | None, outlooks: Mapping[int, Outlook], best: int, made: int
) -> Comparison:
    """`best` and `made` are cells of `after_each_move`, and the first has the higher value."""
    better, worse = outlooks[best], outlooks[made]
    twins = _twins(position, best, made) if card else set()
    changes = [
        _change(position, line, better.chances[line], worse.chances[line])
        for line in range(len(LINES))
        if line not in twins
    ]
    first, second = sorted(changes, key=lambda change: -change.gain)[:2]
    loss = better.value - worse.value
    wanted = [(first, second)] * (second.gain >= _TELLING_SHARE * loss or first.gain < 0.6 * loss)
    reasons = [
        Comparison(_sentences(position, card, named, best, made, in_full), named)
        for named in (*wanted, (first,))
        for in_full in (True, False)
    ]
    return next((each for each in reasons if len(each.words) <= LONGEST_REASON), reasons[-1])


def why_best(
    position: Position, card: Card | None, outlooks: Mapping[int, Outlook], margin: float
) -> str:
    """What the best move does that the others do not. A loss under `margin` is as good as none."""
    best, *others = sorted(outlooks, key=lambda cell: -outlooks[cell].value)
    name, top = CELL_NAMES[best], outlooks[best]
    if not others:
        return f"{name} is the only {'free cell' if card else 'card still face down'}."
    worse = [cell for cell in others if top.value - outlooks[cell].value >= margin]
    if not worse:
        return f"{name} is as good as any: all the choices are about equal here."
    changes = []
    swapped = {line for cell in worse for line in _twins(position, best, cell)} if card else set()
    for line in sorted(set(lines_through(best)) - swapped):
        if elsewhere := [outlooks[cell].chances[line] for cell in worse if cell not in LINES[line]]:
            usual = list(map(fmean, zip(*elsewhere, strict=True)))
            changes.append(_change(position, line, top.chances[line], usual))
    change = max(changes, key=lambda change: change.gain, default=None)
    if change and change.gain >= margin:
        flips = _flips(position, card, best)
        return _gain(position, card, change, best, flips) + "."
    made = worse[len(worse) // 2]
    harm = why_worse(position, card, outlooks, best, made).changes[0]
    return f"{name} is safest. {_lead(card, made)}, {_falls(harm)}."


def _twins(position: Position, best: int, made: int) -> set[int]:
    """Two empty rows, or columns, only swap their fortunes, whichever of them takes the card."""
    pairs = zip(lines_through(best), lines_through(made), strict=True)
    return {
        line
        for pair in pairs
        if pair[0] != pair[1]
        and position.prices[pair[0]] == position.prices[pair[1]]
        and not any(cards_in(position.grid, LINES[line]) for line in pair)
        for line in pair
    }


def _change(position: Position, line: int, better: Chances, worse: Chances) -> Change:
    prices, held = position.prices[line], hand_of(cards_in(position.grid, LINES[line]))
    hand = max(Hand, key=lambda hand: (better[hand] - worse[hand]) * (prices[hand] - prices[held]))
    gain = line_value(better, prices) - line_value(worse, prices)
    return Change(line, gain, hand, worse[hand], better[hand])


def _sentences(
    position: Position,
    card: Card | None,
    named: tuple[Change, ...],
    best: int,
    made: int,
    in_full: bool,
) -> str:
    """What the move made harms, and then what the better one gains."""
    own = set(lines_through(best)) - set(lines_through(made))
    harms = [change for change in named if change.line not in own]
    gains = [change for change in named if change.line in own]
    flips = max(0, _flips(position, card, best) - _flips(position, card, made))
    sentences = []
    lines = sorted(set(lines_through(made)) - set(lines_through(best))) if in_full else ()
    # What drew the player to the cell.
    lure = next(
        (
            f"{CELL_NAMES[made]} {makes} in {LINE_NAMES[line]}"
            for line in lines
            if (makes := _makes(position, card, line))
        ),
        "",
    )
    if harms:
        lead = f"{lure}, but" if lure else f"{_lead(card, made)},"
        also = "".join(f", and {_falls(change, verb='')}" for change in harms[1:])
        sentences.append(f"{lead} {_falls(harms[0])}{also}")
    if gains:
        gains.sort(key=lambda change: not _makes(position, card, change.line))
        words = _gain(position, card, gains[0], best, flips * (in_full or len(gains) == 1))
        for change in gains[1:]:
            makes = _makes(position, card, change.line)
            also = f"It also {makes} in {LINE_NAMES[change.line]}" if makes else _rises(change)
            words += f". {also[0].upper()}{also[1:]}"
        if lure and not harms:
            sentences.append(f"{lure}, but there is better")
        sentences.append(words)
    elif flips and in_full:
        sentences.append(f"{CELL_NAMES[best]} earns {_flip_words(flips)}")
    else:
        sentences.append(f"{CELL_NAMES[best]} is better")
    return ". ".join(sentences) + "."


def _gain(position: Position, card: Card | None, change: Change, cell: int, flips: int) -> str:
    if makes := _makes(position, card, change.line):
        words = f"{CELL_NAMES[cell]} {makes} in {LINE_NAMES[change.line]}"
        return f"{words} and earns {_flip_words(flips)}" if flips else words
    if flips:
        return f"{CELL_NAMES[cell]} earns {_flip_words(flips)}, and {_rises(change)}"
    return f"{_lead(card, cell)}, {_rises(change)}"


def _lead(card: Card | None, cell: int) -> str:
    return f"On {CELL_NAMES[cell]}" if card else f"If you turn {CELL_NAMES[cell]}"


def _makes(position: Position, card: Card | None, line: int) -> str:
    """What the card would make in a line at once, if anything."""
    cards = cards_in(position.grid, LINES[line])
    if not card or (hand := hand_of((*cards, card))) == hand_of(cards):
        return ""
    ranks = rank_name(card.rank, plural=True)
    return {
        Hand.PAIR: f"pairs the {ranks}",
        Hand.TWO_PAIR: "makes two pair",
        Hand.THREE_OF_A_KIND: f"makes three {ranks}",
        Hand.FOUR_OF_A_KIND: f"makes four {ranks}",
    }.get(hand, f"makes a {hand.words}")


def _flips(position: Position, card: Card | None, cell: int) -> int:
    """Once the last card is placed, a flip is worth nothing."""
    if not card or not position.peeking or len(position.free) <= 2:
        return 0
    return min(flips_earned(position.grid, cell, card), len(position.face_down))


def _flip_words(flips: int) -> str:
    return "a flip" if flips == 1 else f"{flips} flips"


def _falls(change: Change, verb: str = " falls") -> str:
    high, low = percentages(change.better, change.worse)
    return f"{LINE_NAMES[change.line]}'s {change.hand.words}{verb} from {high} to {low}"


def _rises(change: Change) -> str:
    high, low = percentages(change.better, change.worse)
    return f"{LINE_NAMES[change.line]}'s {change.hand.words} rises from {low} to {high}"
