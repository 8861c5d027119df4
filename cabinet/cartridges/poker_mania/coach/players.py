"""The simulated players of `cabinet simulate`, by which the game is balanced.

All but the reckless stake a tenth of their money. All play every sub game, with the timing that
skill.py describes. At Pontoon they take the coach's advice, which the novice now and then
forgets.
"""

from cabinet.cards.card import Cards
from cabinet.cards.hands import making
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.advice import ManiaCoach, stake_move, steady_stake
from cabinet.cartridges.poker_mania.coach.holds import draw_move
from cabinet.cartridges.poker_mania.coach.nudges import SETTLE, plan, routes_to_hands
from cabinet.cartridges.poker_mania.coach.skill import NOVICE, REGULAR
from cabinet.cartridges.poker_mania.coach.tutor import tutor_of
from cabinet.cartridges.poker_mania.coach.worth import feature_worth
from cabinet.cartridges.poker_mania.rules import Phase, Verb, View, play_move
from cabinet.cartridges.poker_mania.rules.nudges import Nudges
from cabinet.cartridges.poker_mania.rules.offer import Offer
from cabinet.cartridges.poker_mania.rules.pontoon import Pontoon
from cabinet.cartridges.poker_mania.rules.pontoon_hands import holding_of
from cabinet.cartridges.poker_mania.rules.timing import light_of
from cabinet.core.thought import Thought

# How many nudges ahead each can see.
_NOVICE_SIGHT, _REGULAR_SIGHT = 2, 3
# How often the novice makes a careless move, and takes a gamble whatever its odds.
_CARELESS, _RASH = 0.15, 0.5
_DECLINING = {Phase.LADDER: Verb.COLLECT, Phase.ACCUMULATOR: Verb.COLLECT}


def novice(view: View, luck: Luck) -> Thought[str]:
    """Loose choices: holds only what is made, and gambles on a whim."""
    match view.feature:
        case Nudges(left=left) if left:
            return (yield from _nudge(view.cards, min(left, _NOVICE_SIGHT)))
        case Offer(games=games):
            return play_move(luck.pick(games))
        case Pontoon(cards=cards) as hand:
            if not luck.chance(_CARELESS):
                return (yield from ManiaCoach().choose(view, luck))
            if hand.staking:
                return Verb.STAKE.move(min(hand.limit, view.purse.cash))
            low = holding_of(cards).total < view.tuning.least_stick
            return (Verb.TWIST if low else Verb.STICK).move()
    if view.phase is Phase.STAKE:
        return stake_move(view, steady_stake(view))
    if view.phase is Phase.DRAW:
        kept = making(view.cards) or tuple(sorted(view.cards)[-2:])
        if luck.chance(_CARELESS):
            kept += (luck.pick(view.cards),)
        return draw_move(view.cards, kept)
    if view.phase is Phase.HIGHER_LOWER and luck.chance(_CARELESS):
        return luck.pick((Verb.HIGHER, Verb.LOWER)).move()
    if view.phase in (*_DECLINING, Phase.REPEAT) and not light_of(view):
        rash = view.phase is Phase.REPEAT or luck.chance(_RASH)
        return (Verb.START if rash else _DECLINING[view.phase]).move()
    return tutor_of(view.phase).play(view, NOVICE, luck)


def regular(view: View, luck: Luck) -> Thought[str]:
    """Sound choices, by rules of thumb. Given a pick, it favours each sub game by its worth."""
    match view.feature:
        case Nudges(left=left) if left:
            return (yield from _nudge(view.cards, min(left, _REGULAR_SIGHT)))
        case Offer(games=games):
            worths = (yield from feature_worth(view.tuning, view.stake)).sub_games
            favourite = max(games, key=lambda game: luck.fraction() ** (1 / worths[game]))
            return play_move(favourite)
    if view.phase in (Phase.STAKE, Phase.PONTOON):
        return (yield from ManiaCoach().choose(view, luck))
    if view.phase is Phase.DRAW:
        return draw_move(view.cards, _sound_hold(view.cards))
    return tutor_of(view.phase).play(view, REGULAR, luck)


def reckless(view: View, luck: Luck) -> Thought[str]:
    """The regular, always at the highest stake."""
    if view.phase is Phase.STAKE:
        return stake_move(view, min(view.tuning.stakes[-1], view.purse.funds))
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


def _nudge(cards: Cards, sight: int) -> Thought[str]:
    routes = yield from routes_to_hands(cards, sight)
    return (*plan(routes[max(routes)]), SETTLE)[0]
