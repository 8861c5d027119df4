"""A finished game, and its file. See docs/files.md."""

import zlib
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from cabinet.cards.hands import Hand
from cabinet.core.names import tidy_name
from cabinet.core.record import Record, record_from
from cabinet.core.rules import ALL_SEATS, Options, Seat
from cabinet.core.standing import Standing
from cabinet.core.vault import FORMAT, Damaged, as_line, field, versioned_object_in

_HANDS = {hand.words: hand for hand in Hand}
_MOVES_BEGIN, _FILE_ENDS = b', "moves": [', b"]}}\n"


class Rating(NamedTuple):
    """What is kept of a review. It can always be worked out again from the moves."""

    # The `Coach.version` that made it.
    coach: int
    # None if there was nothing to decide.
    rating: float | None
    # How many of the real mistakes showed each habit, and where the dearest were made.
    habits: Mapping[str, int]
    mistakes: tuple[int, ...]
    # `Review.trail`, for a short game.
    trail: str = ""


class Result(NamedTuple):
    file: str
    deal: int
    name: str
    # Local time, as in 2027-01-31T20:15:00.
    finished: str
    standing: Standing
    score: int
    headline: str
    hands: Mapping[Hand, int]
    table: str
    unranked: str
    # The revision of the rules that it was played under.
    rules: int = 1
    options: Options = MappingProxyType({})
    # Empty in the oldest files.
    started: str = ""
    measures: Mapping[str, int] = {}
    rating: Rating | None = None
    # The `seal_of` its record, once its moves are known to give its score.
    seal: int | None = None
    # Where several people played, each has a result.
    seat: Seat = Seat.PLAYER

    @property
    def date(self) -> str:
        return self.finished[:10]

    @property
    def shown_name(self) -> str:
        return self.name or "Anonymous"

    @property
    def reasons(self) -> list[str]:
        """What keeps it off the top twenty."""
        return list(dict.fromkeys(filter(None, [*self.standing.reasons, self.unranked])))


def seal_of(result: Result, record: Record) -> int:
    return zlib.crc32(f"{result.score} {dict(result.measures)} {record.text()}".encode())


def written(result: Result, record: Record) -> bytes:
    extras = {
        "started": result.started,
        "measures": dict(result.measures),
        "review": result.rating and result.rating._asdict(),
        "seal": result.seal,
        "seat": result.seat.place,
    }
    return as_line(
        {
            "format": FORMAT,
            "name": result.name,
            "finished": result.finished,
            **result.standing.fields(),
            "score": result.score,
            "headline": result.headline,
            "hands": {hand.words: count for hand, count in result.hands.items()},
            "table": result.table,
            "unranked": result.unranked,
            **{key: value for key, value in extras.items() if value},
            "record": record.fields(),
        }
    )


def read_heading(file: str, data: bytes) -> Result:
    """The moves come last and are most of a long game's file, so a list does without them."""
    before, moves_begin, _ = data.partition(_MOVES_BEGIN)
    if moves_begin and data.endswith(_FILE_ENDS) and b'"deal": ' in before:
        data = before + moves_begin + _FILE_ENDS
    return read_result(file, data)[0]


def read_result(file: str, data: bytes) -> tuple[Result, Record]:
    fields = {"started": "", "measures": {}, "seal": 0, "seat": 0} | versioned_object_in(data)
    record = record_from(fields.get("record"))
    hands = _counts(fields, "hands")
    finished, started = field(fields, "finished", str), field(fields, "started", str)
    if not (hands.keys() <= _HANDS.keys() and (finished + started).isprintable()):
        raise Damaged
    if (place := field(fields, "seat", int)) not in range(len(ALL_SEATS)):
        raise Damaged
    result = Result(
        file=file,
        deal=record.deal,
        name=tidy_name(field(fields, "name", str)),
        finished=finished,
        standing=Standing.read(fields),
        score=field(fields, "score", int),
        headline=field(fields, "headline", str),
        hands={_HANDS[words]: count for words, count in hands.items()},
        table=field(fields, "table", str),
        unranked=field(fields, "unranked", str),
        rules=record.rules,
        options=record.options,
        started=started,
        measures=_counts(fields, "measures"),
        rating=_rating(fields),
        seal=field(fields, "seal", int) or None,
        seat=ALL_SEATS[place],
    )
    return result, record


def _counts(fields: dict[str, Any], name: str) -> dict[str, int]:
    counts = field(fields, name, dict)
    if not set(map(type, counts.values())) <= {int}:
        raise Damaged
    return counts


def _rating(fields: dict[str, Any]) -> Rating | None:
    """A damaged one is left to be worked out again."""
    try:
        review = field(fields, "review", dict)
        rating = None if review.get("rating") is None else field(review, "rating", float)
        mistakes = tuple(at for at in field(review, "mistakes", list) if type(at) is int)
        trail = "".join(filter("012".__contains__, str(review.get("trail"))))
        return Rating(
            field(review, "coach", int), rating, _counts(review, "habits"), mistakes, trail
        )
    except Damaged:
        return None
