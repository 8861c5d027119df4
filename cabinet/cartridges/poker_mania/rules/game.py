"""The rules of Poker Mania, which hand each move to the feature whose phase it is.

The view is in state.py, and each feature's file has its own moves and events. Every feature
tells of money with `money.Moved` and of a new phase with `step.Entered`.
"""

from collections.abc import Iterator

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand
from cabinet.cartridges.poker_mania.rules import ladder, nudges, offer, poker, pontoon, repeat
from cabinet.cartridges.poker_mania.rules.higher_lower import HigherLower
from cabinet.cartridges.poker_mania.rules.money import COIN, money_words, pounds
from cabinet.cartridges.poker_mania.rules.moves import Verb, read_move
from cabinet.cartridges.poker_mania.rules.opening import opening_state
from cabinet.cartridges.poker_mania.rules.pontoon_hands import PontoonRank
from cabinet.cartridges.poker_mania.rules.state import CAUSES, SUB_GAMES, Phase, State, View
from cabinet.cartridges.poker_mania.rules.step import Step
from cabinet.cartridges.poker_mania.rules.tuning import Tuning
from cabinet.core.manual import table_text
from cabinet.core.rules import Events, Options, Outcome, Rules, Seat
from cabinet.core.wording import counted, listed

MOVES = {
    Phase.STAKE: poker.STAKE_MOVES,
    Phase.DRAW: poker.DRAW_MOVES,
    Phase.LADDER: ladder.MOVES,
    Phase.NUDGES: nudges.MOVES,
    Phase.OFFER: offer.MOVES,
    **{game: offer.moves_of(game) for game in SUB_GAMES},
    Phase.REPEAT: repeat.MOVES,
    Phase.PONTOON: pontoon.MOVES,
}
# The names of the score tables besides the original's, which is "".
SPRINT, FEWEST_HANDS = "sprint", "fewest-hands"


class PokerMania(Rules[State, View]):
    def __init__(self, tuning: Tuning, revision: int | None = None) -> None:
        self.revision = revision or tuning.revision
        self.tuning = tuning._replace(revision=self.revision)

    def start(self, deal: int, options: Options) -> State:
        return opening_state(deal, options, self.tuning)

    def turn(self, state: State) -> Seat | None:
        return Seat.PLAYER if state.view.phase in MOVES else None

    def legal_moves(self, state: State) -> list[str]:
        verbs = MOVES.get(state.view.phase, {})
        return [move for verb in verbs for move in _moves_of(verb, state.view)]

    def figures(self) -> dict[str, str]:
        return figures_of(self.tuning)

    def spell(self, move: str) -> str:
        words = move.lower().split()
        return " ".join(words[:1] + sorted(words[1:]) if words[:1] == [Verb.DRAW] else words)

    def objection(self, state: State, move: str) -> str | None:
        view = state.view
        verb, numbers = read_move(move)
        if verb and verb in MOVES[view.phase]:
            return MOVES[view.phase][verb].objection(view, *numbers)
        if view.phase is Phase.DRAW:
            return 'the move now is "draw" and the cards to exchange, from 1 to 5'
        verbs = (verb for verb in MOVES[view.phase] if any(_moves_of(verb, view)))
        forms = self.legal_moves(state) if view.phase is Phase.OFFER else verbs
        return "the move now is " + " or ".join(f'"{form}"' for form in forms)

    def apply(self, state: State, move: str) -> tuple[State, Events]:
        verb, numbers = read_move(move)
        assert verb
        step = Step(state)
        MOVES[state.view.phase][verb].make(step, *numbers)
        return step.state, tuple(step.events)

    def view(self, state: State, seat: Seat = Seat.PLAYER) -> View:
        return state.view

    def outcome(self, state: State) -> Outcome:
        view, totals = state.view, state.totals
        beaten = view.phase is Phase.BEATEN
        income = zip(CAUSES, totals.income, strict=True)
        takings = zip(SUB_GAMES, totals.sub_games, strict=True)
        return Outcome(
            score=view.score,
            headline=_headline(view),
            facts={
                "phase": view.phase.value,
                "cards": [str(card) for card in _players_cards(view)],
                "cash": view.purse.cash,
                "bank": view.purse.bank,
                "cashpot": view.purse.cashpot,
                "meter": view.purse.meter,
                "stake": view.stake,
                "beaten": beaten,
                "reached_pontoon": view.reached_pontoon,
                "poker_hands": totals.poker_hands,
                "hands": view.hands,
                "pontoon_rounds": view.rounds,
                "pontoon_visits": totals.pontoon_visits,
                "bonuses": totals.bonuses,
                "sprint": view.sprint,
                "income": {offer.title_of(cause): pence for cause, pence in income if pence},
                "sub_games": {game.value: took._asdict() for game, took in takings if took.plays},
            },
            hands={hand: totals.hands[hand] for hand in Hand if totals.hands[hand]},
            table=SPRINT if view.sprint else "",
            unranked=_unranked(view),
            measures={FEWEST_HANDS: view.hands} if beaten and view.tuning.ranks_hands else {},
        )


def _moves_of(verb: Verb, view: View) -> Iterator[str]:
    """The legal moves with one verb."""
    handler = MOVES[view.phase][verb]
    return (
        verb.move(*each) for each in handler.numbers(view) if not handler.objection(view, *each)
    )


def _players_cards(view: View) -> Cards:
    if isinstance(view.feature, pontoon.Pontoon | HigherLower):
        return view.feature.cards
    if view.showdown and view.phase is Phase.BEATEN:
        return view.showdown.player
    return view.cards


def _unranked(view: View) -> str:
    spare = view.tuning.spare_deals
    if spare is not None and view.fresh_deals > spare:
        return f"the ace games were dealt afresh {counted(view.fresh_deals, 'time')}"
    return "" if view.sprint or view.phase is Phase.BEATEN else "only beaten games are ranked"


def _headline(view: View) -> str:
    if view.phase is Phase.BEATEN:
        return f"Beaten, with {pounds(view.purse.bank)} banked"
    if view.phase is Phase.BROKE:
        return f"Broke after {counted(view.hands, 'hand')}"
    if view.sprint:
        return f"{pounds(view.score)} after {counted(view.hands, 'hand')}"
    return f"{pounds(view.purse.bank)} in the bank"


def figures_of(tuning: Tuning) -> dict[str, str]:
    """The figures that manual.txt quotes, from the tables that the rules use."""
    odds = (
        (hand.words.capitalize(), f"{times} × the stake") for hand, times in tuning.odds.items()
    )
    sums = {
        "opening_cash": tuning.opening_cash,
        "goal": tuning.goal,
        "coin": COIN,
        "top_stake": tuning.stakes[-1],
        "picking_bank": tuning.picking_bank,
        "meter_every": tuning.meter_every,
        "sprint_cash": tuning.sprint_cash,
    }
    return {
        **{name: str(value) for name, value in tuning._asdict().items()},
        **{name: f"{value:.0%}" for name, value in tuning._asdict().items() if "chance" in name},
        **{name: money_words(pence) for name, pence in sums.items()},
        "odds": table_text([("Hand", "Pays"), *odds]),
        "rungs": listed(list(map(str, tuning.rungs)), "and"),
        "accumulator_wins": listed(list(map(str, tuning.accumulator_pots[1:])), "and"),
        "fewest_fined_calls": str(tuning.higher_lower_fined_calls.lowest),
        "most_fined_calls": str(tuning.higher_lower_fined_calls.highest),
        "skill_fine": str(-min(map(min, tuning.skill_rows))),
        "most_nudges": str(max(tuning.nudge_counts)),
        "skill_prize": str(max(map(max, tuning.skill_rows))),
        "buy_limits": ", then ".join(money_words(tuning.buy_limit(buys)) for buys in range(3)),
        "pontoon_pays": str(tuning.pontoon_pays[PontoonRank.PONTOON]),
        "trick_pays": str(tuning.pontoon_pays[PontoonRank.FIVE_CARD_TRICK]),
        "normal_pays": str(tuning.pontoon_pays[PontoonRank.NORMAL]),
    }
