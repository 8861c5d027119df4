"""Find the Ace: a test of reactions. The moves are `start`, then `pick CARD FRAME` or `timeout`."""

from typing import NamedTuple

from cabinet.cards.card import ACE, FULL_PACK, Card, Cards
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules.state import SLOTS, Phase, View
from cabinet.cartridges.poker_mania.rules.step import Step
from cabinet.cartridges.poker_mania.rules.sub_game import SubGame, Terms, finish
from cabinet.cartridges.poker_mania.rules.timing import pick_moves
from cabinet.cartridges.poker_mania.rules.tuning import Tuning


class Lineup(NamedTuple):
    """Five cards, one an ace, which lie face down until `reveal_frame`."""

    cards: Cards
    reveal_frame: int
    # The prize, in stakes, is `top` for `grace` frames. It then drops by one every `step` frames.
    top: int
    grace: int
    step: int
    fine: int

    @property
    def ace(self) -> int:
        return [card.rank for card in self.cards].index(ACE)

    @property
    def last_frame(self) -> int:
        """When the prize has run down to the fine."""
        return self.reveal_frame + self.grace + (self.top + self.fine - 1) * self.step

    def prize_at(self, frame: int) -> int:
        """What picking the ace pays on a frame, in stakes. Less than nought is a fine."""
        if frame < self.reveal_frame:
            return -self.fine
        drops = max(0, (frame - self.reveal_frame - self.grace) // self.step + 1)
        return max(self.top - drops, -self.fine)


class FindTheAce(NamedTuple):
    layout: Lineup | None = None

    @property
    def under_way(self) -> bool:
        return self.layout is not None


class Found(NamedTuple):
    """A pick, right or wrong. The slot is None if time ran out."""

    slot: int | None
    frame: int
    layout: Lineup


def begin(step: Step) -> None:
    step.enter(Phase.FIND_THE_ACE, FindTheAce())


def lineup_at(tuning: Tuning, stake: int, cards: Cards, reveal_frame: int) -> Lineup:
    grace, step = tuning.at(tuning.find_grace, stake), tuning.at(tuning.find_step, stake)
    return Lineup(cards, reveal_frame, tuning.find_prize, grace, step, tuning.find_fine)


def _lineup(view: View, luck: Luck) -> Lineup:
    others = luck.shuffled([card for card in FULL_PACK if card.rank != ACE])[: SLOTS - 1]
    cards = luck.shuffled((Card.of(ACE, luck.below(4)), *others))
    return lineup_at(view.tuning, view.stake, cards, luck.between(*view.tuning.find_wait))


def _pick(step: Step, slot: int | None, frame: int) -> None:
    layout = step.view.showing(FindTheAce).layout
    assert layout
    step.tell(Found(slot, frame, layout))
    finish(step, layout.prize_at(frame) if slot == layout.ace else -layout.fine)


def _terms(view: View) -> Terms:
    fines = {"A wrong, early or slow pick": view.tuning.find_fine}
    return Terms.of(view, range(view.tuning.find_prize + 1), fines)


SUB_GAME = SubGame(
    "Find the Ace",
    "Five cards turn up at once. Be quick.",
    begin,
    pick_moves(_lineup, _pick),
    _terms,
)
