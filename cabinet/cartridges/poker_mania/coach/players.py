"""The simulated players of `cabinet simulate`, by which the game is balanced.

All but the reckless stake a tenth of their money. All play every sub game, with the timing that
coaching/skill.py describes. At Pontoon they take the coach's advice, which the novice now and then
forgets.
"""

from cabinet.cards.card import Cards
from cabinet.cards.hands import making
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.advice import ManiaCoach, stake_move, steady_stake
from cabinet.cartridges.poker_mania.coach.holds import draw_move
from cabinet.cartridges.poker_mania.coach.nudging import SETTLE, plan, routes_to_hands
from cabinet.cartridges.poker_mania.coach.reflexes import DECLINING, reflex_move
from cabinet.cartridges.poker_mania.coach.skill import NOVICE, REGULAR
from cabinet.cartridges.poker_mania.coach.worth import feature_worth
from cabinet.cartridges.poker_mania.rules.higher_lower import (
    HIGHER,
    LOWER,
    MIDDLE_RANK,
    HigherLower,
)
from cabinet.cartridges.poker_mania.rules.money import STAKES
from cabinet.cartridges.poker_mania.rules.nudges import Nudges
from cabinet.cartridges.poker_mania.rules.offer import Offer
from cabinet.cartridges.poker_mania.rules.pontoon import Pontoon
from cabinet.cartridges.poker_mania.rules.pontoon_hands import LEAST_STICK, holding_of
from cabinet.cartridges.poker_mania.rules.state import Phase, View
from cabinet.cartridges.poker_mania.rules.timing import light_of
from cabinet.core.thought import Thought

# How many nudges ahead each can see.
_NOVICE_SIGHT, _REGULAR_SIGHT = 2, 3
# How often the novice makes a careless move, and takes a gamble whatever its odds.
_CARELESS, _RASH = 0.15, 0.5


def novice(view: View, luck: Luck) -> Thought[str]:
    """Loose choices: holds only what is made, and gambles on a whim."""
    match view.feature:
        case Nudges(left=left) if left:
            return (yield from _nudge(view.cards, min(left, _NOVICE_SIGHT)))
        case Offer(games=games):
            return f"play {luck.pick(games).value}"
        case HigherLower(cards=cards):
            return luck.pick((HIGHER, LOWER)) if luck.chance(_CARELESS) else _plain_call(cards)
        case Pontoon(cards=cards) as hand:
            if not luck.chance(_CARELESS):
                return (yield from ManiaCoach().choose(view, luck))
            if hand.staking:
                return f"stake {min(hand.limit, view.purse.cash)}"
            return "twist" if holding_of(cards).total < LEAST_STICK else "stick"
    if view.phase is Phase.STAKE:
        return stake_move(view, steady_stake(view))
    if view.phase is Phase.DRAW:
        kept = making(view.cards) or tuple(sorted(view.cards)[-2:])
        if luck.chance(_CARELESS):
            kept += (luck.pick(view.cards),)
        return draw_move(view.cards, kept)
    if view.phase in DECLINING and not light_of(view):
        rash = view.phase is Phase.REPEAT or luck.chance(_RASH)
        return "start" if rash else DECLINING[view.phase]
    return reflex_move(view, NOVICE, luck)


def regular(view: View, luck: Luck) -> Thought[str]:
    """Sound choices, by rules of thumb. Given a pick, it favours each sub game by its worth."""
    match view.feature:
        case Nudges(left=left) if left:
            return (yield from _nudge(view.cards, min(left, _REGULAR_SIGHT)))
        case Offer(games=games):
            worths = (yield from feature_worth(view.tuning, view.stake)).sub_games
            favourite = max(games, key=lambda game: luck.fraction() ** (1 / worths[game]))
            return f"play {favourite.value}"
        case HigherLower(cards=cards):
            return _plain_call(cards)
    if view.phase in (Phase.STAKE, Phase.PONTOON):
        return (yield from ManiaCoach().choose(view, luck))
    if view.phase is Phase.DRAW:
        return draw_move(view.cards, _sound_hold(view.cards))
    return reflex_move(view, REGULAR, luck)


def reckless(view: View, luck: Luck) -> Thought[str]:
    """The regular, always at the highest stake."""
    if view.phase is Phase.STAKE:
        return stake_move(view, min(STAKES[-1], view.purse.funds))
    return (yield from regular(view, luck))


def _sound_hold(hand: Cards) -> Cards:
    """What is made, else four to a flush, else four in a row, else the highest card."""
    if made := making(hand):
        return made
    order = tuple(sorted(hand))
    for suit in {card.suit for card in hand}:
        if len(suited := tuple(card for card in hand if card.suit == suit)) == 4:
            return suited
    runs = (four for four in (order[1:], order[:4]) if four[-1].rank - four[0].rank == 3)
    return next(runs, order[-1:])


def _plain_call(cards: Cards) -> str:
    return HIGHER if cards[-1].rank < MIDDLE_RANK else LOWER


def _nudge(cards: Cards, sight: int) -> Thought[str]:
    routes = yield from routes_to_hands(cards, sight)
    return (*plan(routes[max(routes)]), SETTLE)[0]
