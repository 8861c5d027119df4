"""What a finished poker hand pays, and the offer of a sub game that follows a win.

The moves are `play higher-lower` and the like, and `pass`.
"""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.poker_mania.rules import ladder
from cabinet.cartridges.poker_mania.rules.bonuses import end_hand, pay_extras
from cabinet.cartridges.poker_mania.rules.money import Reason
from cabinet.cartridges.poker_mania.rules.moves import Verb
from cabinet.cartridges.poker_mania.rules.repeat import decline
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Phase, SubGamePlay, View
from cabinet.cartridges.poker_mania.rules.step import Handler, Moves, Step, replaced
from cabinet.cartridges.poker_mania.rules.sub_game import SubGame, Terms
from cabinet.cartridges.poker_mania.rules.tuning import Tuning


class Settled(NamedTuple):
    """The hand is final. Its prize, the Cashpot and the Jackpot follow as `Moved` events."""

    cards: Cards
    hand: Hand
    prize: int


def settle(step: Step, reason: Reason) -> None:
    view, made = step.view, step.state.totals.hands
    hand = hand_of(view.cards)
    step.count(hands=replaced(made, hand, made[hand] + 1))
    odds = step.tuning.pay_table[hand]
    step.tell(Settled(view.cards, hand, odds * view.stake))
    step.award(odds, reason)
    if not view.features or hand is Hand.HIGH_CARD:
        end_hand(step)
    elif hand is Hand.PAIR:
        ladder.begin(step)
    else:
        pay_extras(step, hand)
        begin(step)


class GameOffer(NamedTuple):
    # The machine's pick, or all of them when the player may choose.
    games: tuple[Phase, ...]
    # Those of each game.
    terms: tuple[Terms, ...] = ()


@cache
def sub_game(game: Phase) -> SubGame:
    found: SubGame = import_module(f".{game.name.lower()}", __package__).SUB_GAME
    return found


def title_of(cause: Reason | Phase) -> str:
    """A sub game, or another cause of money moving, in English."""
    return cause.value if isinstance(cause, Reason) else sub_game(cause).title


def terms_of(view: View) -> Terms:
    """Those of the sub game that is being played."""
    return sub_game(view.phase).terms(view)


def games_in(tuning: Tuning) -> tuple[Phase, ...]:
    return tuple(game for game in SUB_GAMES if sub_game(game).since <= tuning.revision)


def begin(step: Step) -> None:
    luck, tuning, games = step.luck("offer"), step.tuning, games_in(step.tuning)
    machines_pick = luck.pick(games)
    may_pick = step.view.purse.bank > tuning.picking_bank and luck.chance(tuning.pick_chance)
    games = games if may_pick else (machines_pick,)
    step.enter(Phase.OFFER, GameOffer(games, tuple(_terms_ahead(step, game) for game in games)))


def _terms_ahead(step: Step, game: Phase) -> Terms:
    trial = Step(step.state)
    sub_game(game).begin(trial)
    return terms_of(trial.view)


def _play(step: Step, place: int) -> None:
    sub_game(SUB_GAMES[place]).begin(step)


def _not_on_offer(view: View, place: int) -> str | None:
    games = view.showing(GameOffer).games
    return None if SUB_GAMES[place] in games else f"only {title_of(games[0])} is on offer"


def _too_late(view: View) -> str | None:
    assert isinstance(view.feature, SubGamePlay)
    return "it is too late to pass" if view.feature.under_way else None


def moves_of(game: Phase) -> Moves:
    return {**sub_game(game).moves, Verb.PASS: Handler(decline, _too_late)}


MOVES: Moves = {
    Verb.PLAY: Handler(_play, _not_on_offer, lambda view: zip(range(len(SUB_GAMES)))),
    Verb.PASS: Handler(decline),
}
