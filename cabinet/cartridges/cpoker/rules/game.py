"""The rules of CPoker. The only move is `discard 7h 8c`: the player's, then the computer's.

The option "stack" is in serving order. The deal is one card each in turn, so in round 1 the
player has the odd cards of the first ten. In the draw the seat served first gets all of its cards,
and then the other.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cabinet.cards.card import SHORT_PACK, BadCard, Card, Cards, parse, spell
from cabinet.cards.hands import hand_of
from cabinet.cards.luck import Luck, shuffle
from cabinet.cartridges.cpoker.rules import showdown
from cabinet.cartridges.cpoker.rules.hard_hands import HARD_ROUNDS, hard_pack
from cabinet.core.manual import table_text
from cabinet.core.options import BadOption, allow_only, one_of, stack, whole_number, yes_or_no
from cabinet.core.rules import WITH_A_FRIEND, Events, Options, Outcome, Rules, Seat

HAND_SIZE = 5
ROUNDS = range(1, 100)
RANKED_ROUNDS = 20
OPPONENTS = ("rookie", "classic", "shark")
USUAL_OPPONENT = "classic"
# In place of an opponent: a person sits in the computer's seat.
FRIEND = "friend"
SEATS = (Seat.PLAYER, Seat.COMPUTER)


class Round(NamedTuple):
    """A round that has been played out. It is also the event of the computer's move."""

    number: int
    discards: Cards
    # The two final hands. A new card lies in the place of the one that it replaced.
    player: Cards
    computer: Cards
    drawn: Cards
    # The places that the computer threw from: its discards are never seen.
    thrown: tuple[int, ...]
    winner: Seat | None

    @property
    def best(self) -> Cards:
        return self.computer if self.winner is Seat.COMPUTER else self.player

    @property
    def dealt(self) -> Cards:
        """The player's five cards before the draw."""
        return (*(card for card in self.player if card not in self.drawn), *self.discards)


class Discarded(NamedTuple):
    """The player's move."""

    cards: Cards


class Tally(NamedTuple):
    wins: int
    losses: int
    ties: int

    @classmethod
    def of(cls, played: Iterable[Round]) -> "Tally":
        winners = [each.winner for each in played]
        return cls(winners.count(Seat.PLAYER), winners.count(Seat.COMPUTER), winners.count(None))

    def for_seat(self, seat: Seat) -> "Tally":
        return self if seat is Seat.PLAYER else Tally(self.losses, self.wins, self.ties)

    @property
    def score(self) -> int:
        return self.wins - self.losses

    @property
    def headline(self) -> str:
        if not self.score:
            return f"Drawn at {self.wins} each"
        return f"{'Won' if self.score > 0 else 'Lost'} {self.wins} to {self.losses}"


class State(NamedTuple):
    deal: int
    rounds: int
    opponent: str
    played: tuple[Round, ...]
    # This round's pack, from the top. It is empty when the match is over.
    pack: Cards
    # The player's discards, once they are fixed.
    discards: Cards | None = None
    hard: bool = False

    @property
    def number(self) -> int:
        return len(self.played) + 1

    def hand(self, seat: Seat) -> Cards:
        return self.pack[_dealt_to(seat, self.number)]


class View(NamedTuple):
    """The computer's view has its hand and nothing else. A friend also sees the past rounds."""

    hand: Cards
    discards: Cards | None = None
    played: tuple[Round, ...] = ()
    rounds: int = 0
    opponent: str = ""
    seat: Seat = Seat.PLAYER
    hard: bool = False


def serving_order(number: int) -> tuple[Seat, Seat]:
    return (Seat.PLAYER, Seat.COMPUTER) if number % 2 else (Seat.COMPUTER, Seat.PLAYER)


def _dealt_to(seat: Seat, number: int) -> slice:
    return slice(serving_order(number).index(seat), 2 * HAND_SIZE, 2)


def other_than(seat: Seat) -> Seat:
    return Seat.COMPUTER if seat is Seat.PLAYER else Seat.PLAYER


def rounds_in(options: Options) -> int:
    rounds: int = options.get("rounds", HARD_ROUNDS if options.get("hard") else RANKED_ROUNDS)
    return rounds


def unranked(rounds: int) -> str:
    return "" if rounds == RANKED_ROUNDS else f"not a {RANKED_ROUNDS}-round match"


def discard_move(cards: Iterable[Card]) -> str:
    return f"discard {spell(sorted(cards))}".rstrip()


def discards_of(move: str) -> Cards:
    """Raises `BadCard`."""
    return parse(move.removeprefix("discard"), SHORT_PACK)


def every_discard(hand: Cards) -> list[Cards]:
    """All 32. Bit n of a discard's place in the list says whether it throws card n."""
    discards: list[Cards] = [()]
    for card in hand:
        discards += [(*others, card) for others in discards]
    return discards


class CPoker(Rules[State, View]):
    def start(self, deal: int, options: Options) -> State:
        allow_only(options, "rounds", "opponent", "hard", "stack")
        hard = yes_or_no(options, "hard", False)
        rounds = whole_number(options, "rounds", rounds_in(options), ROUNDS)
        opponent = one_of(options, "opponent", USUAL_OPPONENT, (*OPPONENTS, FRIEND))
        on_top = stack(options, SHORT_PACK)
        if hard and (rounds != HARD_ROUNDS or opponent == FRIEND or on_top):
            raise BadOption(
                f"hard hands are {HARD_ROUNDS} rounds against the computer, with no stack"
            )
        return State(deal, rounds, opponent, (), _pack(deal, 1, hard, on_top), hard=hard)

    def people(self, state: State) -> tuple[Seat, ...]:
        return SEATS if state.opponent == FRIEND else SEATS[:1]

    def turn(self, state: State) -> Seat | None:
        if not state.pack:
            return None
        return Seat.PLAYER if state.discards is None else Seat.COMPUTER

    def legal_moves(self, state: State) -> list[str]:
        seat = self.turn(state)
        return list(map(discard_move, every_discard(state.hand(seat)))) if seat else []

    def spell(self, move: str) -> str:
        move = super().spell(move)
        try:
            return discard_move(discards_of(move)) if move.startswith("discard ") else move
        except BadCard:
            return move

    def objection(self, state: State, move: str) -> str | None:
        if move.partition(" ")[0] != "discard":
            return 'a move is "discard" and then the cards to throw, if any'
        try:
            discards = discards_of(move)
        except BadCard as error:
            return str(error)
        seat = self.turn(state) or Seat.PLAYER
        hand = state.hand(seat)
        stray = next((card for card in discards if card not in hand), None)
        whose = FRIEND if seat is Seat.COMPUTER and state.opponent == FRIEND else seat.value
        return f"{stray} is not in the {whose}'s hand" if stray else None

    def apply(self, state: State, move: str) -> tuple[State, Events]:
        cards = discards_of(move)
        if state.discards is None:
            return state._replace(discards=cards), (Discarded(cards),)
        result = _played_out(state, {Seat.PLAYER: state.discards, Seat.COMPUTER: cards})
        more = state.number < state.rounds
        pack = _pack(state.deal, state.number + 1, state.hard) if more else ()
        return state._replace(played=(*state.played, result), pack=pack, discards=None), (result,)

    def view(self, state: State, seat: Seat = Seat.PLAYER) -> View:
        if seat not in self.people(state):
            return View(state.hand(seat) if seat in SEATS else ())
        discards = state.discards if seat is Seat.PLAYER else None
        return View(
            state.hand(seat), discards, state.played, state.rounds, state.opponent, seat, state.hard
        )

    def outcome(self, state: State) -> Outcome:
        return self.outcome_for(state, Seat.PLAYER)

    def outcome_for(self, state: State, seat: Seat) -> Outcome:
        tally = Tally.of(state.played).for_seat(seat)
        hands = (each.player if seat is Seat.PLAYER else each.computer for each in state.played)
        so_far = f"{tally.wins} to {tally.losses} so far"
        return Outcome(
            score=tally.score,
            headline=so_far if state.pack else tally.headline,
            facts=tally._asdict(),
            hands=Counter(map(hand_of, hands)),
            table=state.opponent,
            unranked=WITH_A_FRIEND if state.opponent == FRIEND else unranked(state.rounds),
        )

    def figures(self) -> dict[str, str]:
        hands = (
            (hand.words.capitalize(), ranking.original_name, ranking.decided_by)
            for hand, ranking in showdown.RANKINGS.items()
        )
        return {
            "hands": table_text([("Hand", "The original's name", "If both hold it"), *hands]),
            "pack": str(len(SHORT_PACK)),
            "hard_rounds": str(HARD_ROUNDS),
            "most_rounds": str(ROUNDS[-1]),
            "ranked_rounds": str(RANKED_ROUNDS),
        }


def _pack(deal: int, number: int, hard: bool, on_top: Cards = ()) -> Cards:
    if hard:
        return hard_pack(deal, number, _dealt_to(Seat.PLAYER, number))
    return shuffle(SHORT_PACK, Luck(deal, "cards", number), on_top)


def _played_out(state: State, discards: dict[Seat, Cards]) -> Round:
    stock = iter(state.pack[2 * HAND_SIZE :])
    hands = {
        seat: tuple(next(stock) if card in discards[seat] else card for card in state.hand(seat))
        for seat in serving_order(state.number)
    }
    player, computer = hands[Seat.PLAYER], hands[Seat.COMPUTER]
    dealt = state.pack[: 2 * HAND_SIZE]
    return Round(
        number=state.number,
        discards=discards[Seat.PLAYER],
        player=player,
        computer=computer,
        drawn=tuple(card for card in player if card not in dealt),
        thrown=tuple(place for place, card in enumerate(computer) if card not in dealt),
        winner=(None, Seat.PLAYER, Seat.COMPUTER)[showdown.winner(player, computer)],
    )
