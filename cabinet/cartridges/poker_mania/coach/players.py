"""The simulated players of `cabinet simulate`, by which the game is balanced.

All but the reckless stake a tenth of their money. All play every sub game, with the timing that
skill.py describes. At Pontoon each has habits of its own: only the expert has the coach's advice.
"""

from cabinet.cards.card import Cards
from cabinet.cards.hands import making
from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.coach.advice import stake_move, steady_stake
from cabinet.cartridges.poker_mania.coach.feature_coach import coach_of, feature_worth
from cabinet.cartridges.poker_mania.coach.holds import draw_move
from cabinet.cartridges.poker_mania.coach.nudges import SETTLE, plan, routes_to_hands
from cabinet.cartridges.poker_mania.coach.skill import NOVICE, REGULAR
from cabinet.cartridges.poker_mania.rules import Phase, Verb, View, play_move
from cabinet.cartridges.poker_mania.rules.accumulator import Accumulator
from cabinet.cartridges.poker_mania.rules.ladder import Ladder
from cabinet.cartridges.poker_mania.rules.nudges import Nudges
from cabinet.cartridges.poker_mania.rules.offer import GameOffer
from cabinet.cartridges.poker_mania.rules.pontoon import Pontoon, affordable
from cabinet.cartridges.poker_mania.rules.pontoon_hands import Count, holding_of, pips
from cabinet.cartridges.poker_mania.rules.repeat import Repeat
from cabinet.core.thought import Thought

# How many nudges ahead each can see.
_NOVICE_SIGHT, _REGULAR_SIGHT = 2, 3
# How often the novice makes a careless move, and takes a gamble whatever its odds.
_CARELESS, _RASH = 0.15, 0.5
# How often the novice buys a card at Pontoon, in place of twisting.
_WHIM = 0.25
# By the cards held, the most that they may count, with aces low, for the regular to buy.
_TRICK_TOTALS = {2: 4, 3: 10, 4: 15}
# With an ace counting 11 no card can bust, so the regular wants more to stick on.
_SOFT_STICK = 19


def novice(view: View, luck: Luck) -> Thought[str]:
    """Loose choices: holds only what is made, and gambles on a whim."""
    match view.feature:
        case Nudges(left=left) if left:
            return (yield from _nudge(view.cards, min(left, _NOVICE_SIGHT)))
        case GameOffer(games=games):
            return play_move(luck.pick(games))
        case Ladder(light=None) | Accumulator(light=None, under_way=True):
            return (Verb.START if luck.chance(_RASH) else Verb.COLLECT).move()
        case Accumulator(light=None) | Repeat(light=None):
            return Verb.START.move()
        case Pontoon() as hand:
            return _loose_pontoon(view, hand, luck)
    if view.phase is Phase.STAKE:
        return stake_move(view, steady_stake(view))
    if view.phase is Phase.DRAW:
        kept = making(view.cards) or tuple(sorted(view.cards)[-2:])
        if luck.chance(_CARELESS):
            kept += (luck.pick(view.cards),)
        return draw_move(view.cards, kept)
    if view.phase is Phase.HIGHER_LOWER and luck.chance(_CARELESS):
        return luck.pick((Verb.HIGHER, Verb.LOWER)).move()
    return coach_of(view.phase).play(view, NOVICE, luck)


def regular(view: View, luck: Luck) -> Thought[str]:
    """Sound choices, by rules of thumb. Given a pick, it favours each sub game by its worth."""
    match view.feature:
        case Nudges(left=left) if left:
            return (yield from _nudge(view.cards, min(left, _REGULAR_SIGHT)))
        case GameOffer(games=games):
            worths = (yield from feature_worth(view.tuning, view.stake)).sub_games
            favourite = max(games, key=lambda game: luck.fraction() ** (1 / worths[game]))
            return play_move(favourite)
        case Pontoon() as hand:
            return _sound_pontoon(view, hand)
    if view.phase is Phase.STAKE:
        return stake_move(view, steady_stake(view))
    if view.phase is Phase.DRAW:
        return draw_move(view.cards, _sound_hold(view.cards))
    return coach_of(view.phase).play(view, REGULAR, luck)


def thumb(view: View, luck: Luck) -> Thought[str]:
    """The regular, with only what anyone finds in an evening.

    It holds what is made, else four of a suit, else its highest card, and sees two nudges ahead.
    """
    if isinstance(view.feature, Nudges) and view.feature.left:
        return (yield from _nudge(view.cards, min(view.feature.left, _NOVICE_SIGHT)))
    if view.phase is Phase.DRAW:
        hand = view.cards
        return draw_move(hand, making(hand) or _four_of_a_suit(hand) or (max(hand),))
    return (yield from regular(view, luck))


def reckless(view: View, luck: Luck) -> Thought[str]:
    """The regular, always at the highest stake."""
    if view.phase is Phase.STAKE:
        return stake_move(view, min(view.tuning.stakes[-1], view.purse.funds))
    return (yield from regular(view, luck))


def _loose_pontoon(view: View, hand: Pontoon, luck: Luck) -> str:
    """The most on an ace or a ten, as the original's manual suggests, and then twists to 16."""
    sums = affordable(view)
    if hand.staking:
        return Verb.STAKE.move(sums[-1] if pips(hand.cards[0]) in (1, 10) else sums[0])
    if holding_of(hand.cards).total >= view.tuning.least_stick:
        return Verb.STICK.move()
    return Verb.BUY.move(luck.pick(sums)) if sums and luck.chance(_WHIM) else Verb.TWIST.move()


def _sound_pontoon(view: View, hand: Pontoon) -> str:
    """The most on an ace, and the largest buy where a five card trick looks likely."""
    sums, count = affordable(view), Count.of(hand.cards)
    if hand.staking:
        return Verb.STAKE.move(sums[-1] if count.has_ace else sums[0])
    if count.low_total <= _TRICK_TOTALS[count.cards]:
        return Verb.BUY.move(sums[-1]) if sums else Verb.TWIST.move()
    soft = count.holding.total > count.low_total
    enough = _SOFT_STICK if soft else view.tuning.least_stick
    return (Verb.STICK if count.holding.total >= enough else Verb.TWIST).move()


def _sound_hold(hand: Cards) -> Cards:
    """What is made, else four to a flush, else four in a row, else the highest card."""
    order = tuple(sorted(hand))
    runs = (four for four in (order[1:], order[:4]) if four[-1].rank - four[0].rank == 3)
    return making(hand) or _four_of_a_suit(hand) or next(runs, order[-1:])


def _four_of_a_suit(hand: Cards) -> Cards:
    suits = [card.suit for card in hand]
    return tuple(card for card in hand if suits.count(card.suit) == 4)


def _nudge(cards: Cards, sight: int) -> Thought[str]:
    routes = yield from routes_to_hands(cards, sight)
    return (*plan(routes[max(routes)]), SETTLE)[0]
