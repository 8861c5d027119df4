"""A game in progress, from its rules, a deal and the moves so far, and its simulated players."""

from collections.abc import Container, Iterable
from contextlib import suppress
from copy import copy
from functools import partial
from typing import Any

from cabinet.cards.luck import Luck
from cabinet.core.cartridge import Cartridge
from cabinet.core.coach import Coach, Player
from cabinet.core.options import BadOption
from cabinet.core.record import BadRecord, Record, TooNew
from cabinet.core.rules import Events, IllegalMove, Options, Outcome, Seat, ViewT
from cabinet.core.thought import Thought, at_once, conclude

# Going back replays from the last kept state, so it is quick however long the game is.
_KEEP_EVERY = 50
MOST_MOVES = 20_000
SLIPS_AMONG = 6
# How often each slips.
SLIP_RATES = {"novice": 0.6, "regular": 0.25}


class Game:
    def __init__(
        self, cartridge: Cartridge, deal: int, options: Options, revision: int | None = None
    ) -> None:
        self.cartridge = cartridge
        self.deal = deal
        self.options = options
        by_revision = {rules.revision: rules for rules in cartridge.revisions}
        self.rules = by_revision[revision or cartridge.rules.revision]
        self.state: Any = self.rules.start(deal, options)
        self.people = self.rules.people(self.state)
        self.moves: list[str] = []
        self._kept_states = [self.state]
        self._turn = self.state, self.rules.turn(self.state)

    @classmethod
    def opening(cls, cartridge: Cartridge, record: Record) -> "Game":
        """A record's game before its first move. Raises `BadRecord`."""
        if record.rules > cartridge.rules.revision:
            raise TooNew(f"it uses rules {record.rules}, from a newer version of the cabinet")
        try:
            return cls(cartridge, record.deal, record.options, record.rules)
        except BadOption as error:
            raise BadRecord(str(error)) from None

    @classmethod
    def replayed(cls, cartridge: Cartridge, record: Record) -> "Game":
        """A record's game after its last move, with every move checked. Raises `BadRecord`."""
        return conclude(cls.rebuilt(cartridge, record))

    @classmethod
    def rebuilt(cls, cartridge: Cartridge, record: Record) -> Thought["Game"]:
        """The same, a move at a time."""
        # The opening names what is wrong with a bad option.
        with suppress(BadOption):
            yield from cartridge.preparing(record.deal, record.options)
        game = cls.opening(cartridge, record)
        yield from game.replaying(record.moves)
        return game

    def after(self, count: int) -> "Game":
        """A copy of the game as it stood after `count` moves."""
        game = copy(self)
        game.moves, game._kept_states = self.moves.copy(), self._kept_states.copy()
        game.rewind(count)
        return game

    def replaying(self, moves: Iterable[str]) -> Thought[None]:
        for move in moves:
            try:
                self.play(move)
            except IllegalMove as reason:
                number = len(self.moves) + 1
                raise BadRecord(f"move {number}, {move!r:.40}, is illegal: {reason}") from None
            yield

    @property
    def turn(self) -> Seat | None:
        # It is asked for several times a frame.
        if self._turn[0] is not self.state:
            self._turn = self.state, self.rules.turn(self.state)
        return self._turn[1]

    @property
    def over(self) -> bool:
        return self.turn is None

    def view(self, seat: Seat = Seat.PLAYER) -> Any:
        return self.rules.view(self.state, seat)

    @property
    def is_shared(self) -> bool:
        """Whether several people play it."""
        return len(self.people) > 1

    def outcome(self, seat: Seat = Seat.PLAYER) -> Outcome:
        return self.rules.outcome_for(self.state, seat)

    def record(self) -> Record:
        game, revision = self.cartridge.game, self.rules.revision
        return Record(game, revision, self.deal, self.options, tuple(self.moves))

    def refusal(self, move: str) -> str | None:
        return self.rules.refusal(self.state, self.rules.spell(move))

    def play(self, move: str) -> Events:
        move = self.rules.spell(move)
        self.state, events = self.rules.step(self.state, move)
        self.moves.append(move)
        if len(self.moves) % _KEEP_EVERY == 0:
            self._kept_states.append(self.state)
        return events

    def rewind(self, count: int) -> None:
        """Go back to how things stood after `count` moves."""
        kept = count // _KEEP_EVERY
        again = self.moves[kept * _KEEP_EVERY : count]
        del self._kept_states[kept + 1 :], self.moves[kept * _KEEP_EVERY :]
        self.state = self._kept_states[kept]
        for move in again:
            self.play(move)

    def undo(self, seats: Container[Seat] = (Seat.PLAYER,)) -> None:
        """Take back the last move made from one of these seats, and the replies to it."""
        while self.moves:
            self.rewind(len(self.moves) - 1)
            if self.turn in seats:
                return

    def ask(self, player: Player[Any]) -> Thought[str]:
        """A computer player's move for the seat whose turn it is, from that seat's view alone."""
        seat = self.turn or Seat.PLAYER
        luck = Luck(self.deal, seat.value, len(self.moves))
        return player(self.view(seat), luck)

    def next_move(self, player: Player[Any] | None = None) -> Thought[str]:
        """The opponent's move on its turn; otherwise that of `player`, or of the expert."""
        cartridge = self.cartridge
        if self.turn and self.turn not in self.people and cartridge.opponent:
            return self.ask(cartridge.opponent(self.options))
        return self.ask(player or cartridge.players.get("expert", cartridge.coach.choose))

    def report(self) -> dict[str, Any]:
        """What `--json` prints."""
        outcome = self.outcome()
        return {
            "game": self.cartridge.game,
            "deal": self.deal,
            "moves": len(self.moves),
            "over": self.over,
            "score": outcome.score,
            **outcome.facts,
        }


def player_names(cartridge: Cartridge) -> list[str]:
    return list(dict.fromkeys(["random", *cartridge.players, "expert"]))


def play_out(game: Game, player_name: str = "expert") -> Thought[Game]:
    """Play a game to its end, or to the cut-off, with one of `player_names`."""

    players: dict[str, Player[Any]] = {"random": partial(any_move, game), **game.cartridge.players}
    while not game.over and len(game.moves) < MOST_MOVES:
        game.play((yield from game.next_move(players.get(player_name))))
        yield
    return game


def any_move(game: Game, view: object, luck: Luck) -> Thought[str]:
    return at_once(luck.pick(game.rules.legal_moves(game.state)))


def slipping(coach: Coach[ViewT], rate: float) -> Player[ViewT]:
    """On this share of moves, it picks at random among the six best."""

    def play(view: ViewT, luck: Luck) -> Thought[str]:
        choices = (yield from coach.advise(view)).choices
        return luck.pick(choices[: SLIPS_AMONG if luck.chance(rate) else 1]).move

    return play


def slipping_players(coach: Coach[ViewT]) -> dict[str, Player[ViewT]]:
    return {name: slipping(coach, rate) for name, rate in SLIP_RATES.items()}
