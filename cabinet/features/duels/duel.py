"""A game as it is sent to a friend: its record, who played it, and how."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from cabinet.core.driver import Help
from cabinet.core.game import Game
from cabinet.core.record import BadRecord, Record, record_in
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought
from cabinet.core.wording import LONGEST_NAME, tidy_name
from cabinet.store import upgrade
from cabinet.store.fields import Damaged
from cabinet.store.result import Result
from cabinet.store.standing import Standing


class Duel(NamedTuple):
    record: Record
    name: str = ""
    helps: frozenset[Help] = frozenset()
    first_try: bool = False
    # Whether it answers a duel that its receiver sent.
    answer: bool = False
    # Its player's id, where that is known.
    sender: str = ""

    @classmethod
    def of(cls, record: Record, result: Result) -> "Duel":
        standing = result.standing
        return cls(
            record,
            result.name,
            standing.helps,
            standing.is_first_try,
            sender=_sender(result.player),
        )

    @classmethod
    def read(cls, fields: Any) -> "Duel":
        """From an exported record or a result. Anything odd about its player is let go."""
        record, first = record_in(fields), fields.get("first_try") is True
        if "finished" in fields:
            with suppress(Damaged):
                own = (
                    fields
                    if fields.get("format") != 1
                    else upgrade.result("", fields, upgrade.id_of)
                )
                first = Standing.read(own).is_first_try
        name, helps = fields.get("name"), fields.get("helps")
        return cls(
            record,
            tidy_name(name[:200])[:LONGEST_NAME] if isinstance(name, str) else "",
            frozenset(each for each in Help if isinstance(helps, list) and each.value in helps),
            first,
            fields.get("answer") is True,
            _sender(fields.get("player")),
        )

    def fields(self, **about: object) -> dict[str, Any]:
        """A record's own keys, and more that a reader of records passes over."""
        helps = sorted(each.value for each in self.helps)
        sender = {"name": self.name, "helps": helps, "first_try": self.first_try}
        sender |= {"player": self.sender} if self.sender else {}
        return {**about, **sender, "answer": self.answer, **self.record.fields()}

    @property
    def friend(self) -> str:
        """Who sent it: by id, or else by name. With neither, each game is a stranger's."""
        return self.sender or upgrade.id_of(self.name or self.record.text())

    @property
    def shown_name(self) -> str:
        return self.name or "A friend"


def _sender(player: object) -> str:
    """Guests, and format 1's player with no name, have ids that every cabinet shares."""
    return player if isinstance(player, str) and re.fullmatch("[0-9a-f]{8}", player) else ""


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
