"""A game as it is sent to a friend: its record, who played it, and how."""

from typing import Any, NamedTuple

from cabinet.core.game import Game
from cabinet.core.names import LONGEST_NAME, tidy_name
from cabinet.core.record import BadRecord, Record, record_in
from cabinet.core.results import REPEAT, Result
from cabinet.core.rules import Seat
from cabinet.core.standing import Help
from cabinet.core.thought import Thought


class Duel(NamedTuple):
    record: Record
    name: str = ""
    helps: frozenset[Help] = frozenset()
    first_try: bool = False
    # Whether it answers a duel that its receiver sent.
    answer: bool = False

    @classmethod
    def of(cls, record: Record, result: Result) -> "Duel":
        return cls(record, result.name, result.standing.helps, is_first_try(result))

    @classmethod
    def read(cls, fields: Any) -> "Duel":
        """From an exported record or a result. Anything odd about its player is let go."""
        record = record_in(fields)
        name, helps = fields.get("name"), fields.get("helps")
        first = fields.get("kind") in ("fresh", "daily") and fields.get("unranked") != REPEAT
        return cls(
            record,
            tidy_name(name[:200])[:LONGEST_NAME] if isinstance(name, str) else "",
            frozenset(each for each in Help if isinstance(helps, list) and each.value in helps),
            first or fields.get("first_try") is True,
            fields.get("answer") is True,
        )

    def fields(self, **about: object) -> dict[str, Any]:
        """A record's own keys, and more that a reader of records passes over."""
        helps = sorted(each.value for each in self.helps)
        sender = {"name": self.name, "helps": helps, "first_try": self.first_try}
        return {**about, **sender, "answer": self.answer, **self.record.fields()}

    @property
    def shown_name(self) -> str:
        return self.name or "A friend"


def is_first_try(result: Result) -> bool:
    return not result.standing.is_rehearsal and result.unranked != REPEAT


def check_is_for_one(game: Game) -> None:
    if game.is_shared:
        raise BadRecord("a game for several people can't be a duel")


def checking_opponent(game: Game) -> Thought[None]:
    """A record could be edited to make the computer play badly. Raises `BadRecord`."""
    check_is_for_one(game)
    again = game.after(0)
    for move in game.moves if game.cartridge.opponent else ():
        if again.turn is not Seat.PLAYER and (yield from again.next_move()) != move:
            raise BadRecord(f"move {len(again.moves) + 1} is not the one that the computer makes")
        again.play(move)
        yield
