"""Hard hands: each round is shuffled until the player's five cards pose a question.

The rule of thumb, "keep what matches, or else your highest card", answers about half of them
wrongly. Stored games replay through this, so a change to it is a new revision of the rules.
"""

from cabinet.cards.card import ACE, KING, QUEEN, SHORT_PACK, Cards
from cabinet.cards.hands import Hand, hand_of, making
from cabinet.cards.luck import Luck, shuffle


def _run_of_four(hand: Cards, span: int) -> bool:
    """Whether four different ranks lie within so many in a row."""
    ranks = sorted({card.rank for card in hand})
    return any(high - low < span for low, high in zip(ranks, ranks[3:], strict=False))


def _pair_rank(hand: Cards) -> int:
    return making(hand)[0].rank if hand_of(hand) is Hand.PAIR else 0


def _open_straight_draw(hand: Cards) -> bool:
    return not hand_of(hand) and _run_of_four(hand, 4)


def _gapped_straight_draw(hand: Cards) -> bool:
    return not hand_of(hand) and _run_of_four(hand, 5) and not _run_of_four(hand, 4)


def _two_high_cards(hand: Cards) -> bool:
    return not hand_of(hand) and sum(card.rank >= QUEEN for card in hand) > 1


def _low_pair_and_a_high_card(hand: Cards) -> bool:
    return _pair_rank(hand) in (7, 8) and max(hand).rank >= KING


def _pair_and_an_ace(hand: Cards) -> bool:
    return 8 < _pair_rank(hand) < ACE == max(hand).rank


def _pair_or_a_straight_draw(hand: Cards) -> bool:
    return hand_of(hand) is Hand.PAIR and _run_of_four(hand, 4)


def _flush_draw(hand: Cards) -> bool:
    suits = [card.suit for card in hand]
    return hand_of(hand) <= Hand.PAIR and max(map(suits.count, suits)) == 4


# A match has each of these once, in an order of its own.
_QUESTIONS = (
    *[_open_straight_draw, _two_high_cards, _low_pair_and_a_high_card] * 2,
    *[_gapped_straight_draw, _pair_and_an_ace, _pair_or_a_straight_draw, _flush_draw],
)
HARD_ROUNDS = len(_QUESTIONS)


def hard_pack(deal: int, number: int, players_cards: slice) -> Cards:
    poses_it = Luck(deal, "questions").shuffled(_QUESTIONS)[number - 1]
    luck = Luck(deal, "hard cards", number)
    while True:
        pack = shuffle(SHORT_PACK, luck)
        if poses_it(pack[players_cards]):
            return pack
