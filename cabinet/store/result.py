"""A finished game, and its file."""

import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from cabinet.core.record import Record, record_from
from cabinet.core.rules import SEATS, Seat
from cabinet.core.wording import printable
from cabinet.store import upgrade
from cabinet.store.collections import RESULTS, game_id
from cabinet.store.fields import FORMAT, Damaged, as_line, is_id, plain, read, versioned
from cabinet.store.standing import Kind, Standing

_MOVES_BEGIN, _FILE_ENDS = b', "moves": [', b"]}}\n"
# These fields of a result are stored in another shape, or not at all.
_NOT_STORED = ("standing", "file", "name", "deal", "rules", "options")


class Rating(NamedTuple):
    """What is kept of a review. It is never replaced, so a new coach changes no medal."""

    # The `Coach.version` that made it.
    coach: int
    # None if there was nothing to decide.
    rating: float | None
    # How many of the real mistakes showed each habit, and where the costliest were made.
    habits: Mapping[str, int]
    mistakes: tuple[int, ...]
    # `Review.trail`, for a short game.
    trail: str = ""


class Result(NamedTuple):
    player: str
    # Local time, as in 2027-01-31T20:15:00.
    finished: str
    score: int
    # How many of each hand were made, by its name.
    hands: Mapping[str, int]
    table: str
    # False where the game's own rules keep it off its table.
    ranked: bool = True
    # Empty in the oldest files.
    started: str = ""
    seconds: int = 0
    measures: Mapping[str, int] = {}
    notes: Mapping[str, int] = {}
    review: Rating | None = None
    # The `seal_of` its record, once its moves are known to give its score.
    seal: int | None = None
    # Where several people played, each has a result. Counted from 0.
    seat: int = 0
    # A kiosk's visitor signs each score by itself.
    initials: str = ""
    # When it was given to its player, if it was, in nanoseconds since 1970.
    given: int = 0

    standing: Standing = Standing(Kind.FRESH)
    file: str = ""
    # The initials, or else the player's name when this was looked up.
    name: str = ""
    deal: int = 0
    rules: int = 1
    options: Mapping[str, Any] = {}

    @property
    def game(self) -> str:
        return RESULTS.parts(self.file)[0]

    @property
    def game_id(self) -> str:
        return game_id(RESULTS.parts(self.file)[1])

    @property
    def date(self) -> str:
        return self.finished[:10]

    @property
    def shown_name(self) -> str:
        return self.name or "Anonymous"

    @property
    def rating(self) -> float | None:
        return self.review.rating if self.review else None

    @property
    def at_seat(self) -> Seat:
        return SEATS[self.seat]

    @property
    def may_rank(self) -> bool:
        return self.ranked and self.standing.may_rank


def seal_of(result: Result, record: Record) -> int:
    return zlib.crc32(f"{result.score} {dict(result.measures)} {record.text()}".encode())


def written(result: Result, record: Record) -> bytes:
    own = {key: value for key, value in plain(result).items() if key not in _NOT_STORED}
    return as_line({"format": FORMAT, **result.standing.fields(), **own, "record": record.fields()})


def read_heading(file: str, meet: upgrade.Meet, data: bytes) -> Result:
    """The moves come last and are most of a long game's file, so a list does without them."""
    before, moves_begin, _ = data.partition(_MOVES_BEGIN)
    if moves_begin and data.endswith(_FILE_ENDS) and b'"deal": ' in before:
        data = before + moves_begin + _FILE_ENDS
    return read_result(file, meet, data)[0]


def read_result(file: str, meet: upgrade.Meet, data: bytes) -> tuple[Result, Record]:
    fields = versioned(data)
    if fields["format"] == 1:
        fields = upgrade.result(file, fields, meet)
    record, review = record_from(fields.get("record")), fields.pop("review", None)
    standing = Standing.read(fields)
    for key in _NOT_STORED:
        fields.pop(key, None)
    result = read(Result, fields)
    is_sound = is_id(result.player) and result.seat in range(len(SEATS))
    if not (is_sound and (result.finished + result.started).isprintable()):
        raise Damaged
    return result._replace(
        initials=result.initials and printable(result.initials[:3]),
        review=_rating(review),
        standing=standing,
        file=file,
        deal=record.deal,
        rules=record.rules,
        options=record.options,
    ), record


def _rating(fields: object) -> Rating | None:
    """A damaged one is left to be worked out again."""
    try:
        found = read(Rating, fields)
    except Damaged:
        return None
    return found if 0 <= (found.rating or 0) <= 100 and set(found.trail) <= set("0123") else None
