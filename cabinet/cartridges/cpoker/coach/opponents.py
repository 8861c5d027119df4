"""The three opponents, and a rule of thumb. Each decides from its own five cards alone."""

from typing import Literal, NamedTuple

from cabinet.cards.card import JACK, TEN, Cards
from cabinet.cards.hands import Hand, hand_of, making
from cabinet.cards.luck import Luck
from cabinet.cartridges.cpoker.coach.chances import win_chances
from cabinet.cartridges.cpoker.rules.game import View, discard_move, every_discard
from cabinet.core.coach import Player
from cabinet.core.thought import Thought, at_once

Mood = Literal["idle", "blinking", "thinking", "pleased", "dismayed"]


def classic_discards(hand: Cards) -> list[Cards]:
    """What the original's opponent may throw from a hand. Each entry is as likely as another."""
    return [thrown for _, thrown in classic_reasons(hand)]


def classic_reasons(hand: Cards) -> list[tuple[int, Cards]]:
    """The same, each with the line of its author's rules that gives it, counted from zero."""
    made, cards = hand_of(hand), tuple(sorted(hand))
    matched = making(cards)
    odd = tuple(card for card in cards if card not in matched)
    if not odd:
        return [(0, ())]
    if made is Hand.FOUR_OF_A_KIND:
        return [(1, odd if odd[0].rank <= TEN else ())]
    if made is Hand.TWO_PAIR:
        return [(2, odd)]
    if matched:
        return [(3, odd[:-1] if odd[-1].rank >= JACK else odd)]
    if stray := _outside_run(cards, 8) or _outside_run(cards, 9):
        return [(4, stray)]
    suits = [card.suit for card in cards]
    off_suit = tuple(card for card in cards if suits.count(card.suit) != 4)
    otherwise: list[tuple[int, Cards]] = (
        [(6, off_suit)] if len(off_suit) == 1 else [(7, cards[: 5 - kept]) for kept in range(3)]
    )
    if stray := _outside_run(cards, TEN) or _outside_run(cards, JACK):
        return [(5, stray)] * len(otherwise) + otherwise
    return otherwise


def _outside_run(cards: Cards, lowest: int) -> Cards:
    """The fifth of five ranks, if the other four run up from `lowest`."""
    outside = tuple(card for card in cards if not lowest <= card.rank < lowest + 4)
    return outside if len(outside) == 1 else ()


def classic(view: View, luck: Luck) -> Thought[str]:
    return at_once(discard_move(luck.pick(classic_discards(view.hand))))


def rookie(view: View, luck: Luck) -> Thought[str]:
    if luck.chance(0.5):
        return classic(view, luck)
    return at_once(discard_move(luck.pick(every_discard(view.hand))))


def shark(view: View, luck: Luck) -> Thought[str]:
    chances = yield from win_chances(view.hand)
    return discard_move(next(iter(chances)))


def thumb(view: View, luck: Luck) -> Thought[str]:
    """No opponent, but a simulated player: it keeps what is made, or else its highest card."""
    kept = making(view.hand) or (max(view.hand),)
    return at_once(discard_move(card for card in view.hand if card not in kept))


class Opponent(NamedTuple):
    title: str
    about: str
    play: Player[View]


CAST = {
    "rookie": Opponent(
        "Rookie", "Learnt the game last week. Plays half his hands well, and guesses.", rookie
    ),
    "classic": Opponent(
        "Classic", "The original's own opponent. Plays by a short list of old habits.", classic
    ),
    "shark": Opponent(
        "Shark", "Has counted every draw, and makes the best reply to Classic.", shark
    ),
}
