"""The simulated players besides the coach. On a grid they slip as they do in Five Squared."""

from cabinet.cards.luck import Luck
from cabinet.cartridges.after_hours.coach.placing import weighing
from cabinet.cartridges.after_hours.coach.shopping import planning, purchases, rearranging
from cabinet.cartridges.after_hours.rules import shop
from cabinet.cartridges.after_hours.rules.state import Phase, View
from cabinet.core.coach import Player
from cabinet.core.game import SLIP_RATES, SLIPS_AMONG
from cabinet.core.thought import Thought

# How often the novice buys on a whim, and puts the chip on any line.
_WHIMS = 0.08


def _loose_shopping(view: View, luck: Luck) -> Thought[str]:
    """One of the two best offers, or a whim. It moves its chips only to suit a house rule."""
    whims = [move for move in shop.candidates(view) if move.startswith("buy")]
    whims = [move for move in whims if not shop.objection(view, move)]
    if whims and luck.chance(_WHIMS):
        return luck.pick(whims)
    ideas = yield from purchases(view)
    if ideas:
        return luck.pick(ideas[:2]).move
    idea = (yield from rearranging(view)) if view.rule.host else None
    return idea.move if idea else "play"


def _sound_shopping(view: View, luck: Luck) -> Thought[str]:
    """The best offers, on the right lines. Only the last shop is searched as the coach would."""
    if view.number >= len(view.terms.targets):
        return (yield from _expert_shopping(view, luck))
    ideas = yield from purchases(view)
    idea = ideas[0] if ideas else (yield from rearranging(view))
    return idea.move if idea else "play"


def _expert_shopping(view: View, luck: Luck) -> Thought[str]:
    return (yield from planning(view)).move


def _player(shopping: Player[View], slips: float = 0, sees_chips: bool = True) -> Player[View]:
    def play(view: View, luck: Luck) -> Thought[str]:
        if view.phase is Phase.WON:
            return "leave"
        if view.phase is Phase.SHOP:
            return (yield from shopping(view, luck))
        seen = view if sees_chips else view._replace(racks=((),) * len(view.racks))
        moves = yield from weighing(seen)
        return luck.pick(moves[: SLIPS_AMONG if luck.chance(slips) else 1]).move

    return play


PLAYERS = {
    "novice": _player(_loose_shopping, SLIP_RATES["novice"]),
    "regular": _player(_sound_shopping, SLIP_RATES["regular"]),
    "blind": _player(_expert_shopping, sees_chips=False),
}
