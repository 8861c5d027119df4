"""A game written down: a deal number and a list of moves."""

import json
from datetime import date, timedelta
from random import SystemRandom
from typing import Any, NamedTuple

from cabinet.cards.luck import Luck
from cabinet.core.rules import Options

DEALS = range(1, 1_000_000_000)
# Two places on Earth can be two dates apart.
_DAYS_AHEAD, _DAYS_BACK = 2, 366
FORMAT = 1
MOST_BYTES = 32 * 1024 * 1024
TOO_MANY_MOVES = 1_000_000
# A record has two objects and one list. Far more is refused before it is parsed.
_MOST_BRACKETS = 1000
_LONGEST_MOVE, _LONGEST_VALUE = 200, 2000


class BadDeal(ValueError):
    pass


def fresh_deal() -> int:
    return SystemRandom().choice(DEALS)


def daily_deal(game: str, day: str) -> int:
    """The same for everyone on a date, which is written as 2027-01-31."""
    return Luck("daily", game, day).pick(DEALS)


def day_of_deal(game: str, deal: int, near: date) -> date | None:
    """The day whose daily deal this is, if that is in the last year or about to come."""
    days = (near - timedelta(back) for back in range(-_DAYS_AHEAD, _DAYS_BACK))
    return next((day for day in days if daily_deal(game, day.isoformat()) == deal), None)


def read_deal(typed: object) -> int:
    """A deal number as a record holds it, or as a person copies it from the screen.

    >>> read_deal(" 12,345,678 ")
    12345678
    """
    if type(typed) is int and typed in DEALS:
        return typed
    digits = str(typed)[:40].strip()
    for separator in ", _":
        first, *groups = digits.split(separator)
        if all(len(group) == 3 for group in groups):
            digits = first + "".join(groups)
    if not (digits.isascii() and digits.isdigit() and int(digits) in DEALS):
        raise BadDeal(f"a deal is a whole number from 1 to {DEALS[-1]:,}, not {typed!r:.40}")
    return int(digits)


class BadRecord(ValueError):
    """A record that cannot be played. The message names the cause."""


class TooNew(BadRecord):
    """Something written by a later version of the cabinet."""


class Record(NamedTuple):
    game: str
    rules: int
    deal: int
    options: Options
    moves: tuple[str, ...] = ()

    def fields(self) -> dict[str, Any]:
        return {"format": FORMAT, **self._asdict(), "options": dict(self.options)}

    def text(self) -> str:
        return json.dumps(self.fields()) + "\n"

    @property
    def file_name(self) -> str:
        return f"{self.game}-{self.deal}.json"


def record_in(fields: Any) -> Record:
    """A record, or the one that a result holds."""
    is_result = isinstance(fields, dict) and "record" in fields and "finished" in fields
    return record_from(fields["record"] if is_result else fields)


def read_fields(data: bytes) -> Any:
    if len(data) > MOST_BYTES:
        raise BadRecord("the file is over 32 MB, which is too large for a record")
    if not data.strip():
        raise BadRecord("the file is empty")
    if data.count(b"[") + data.count(b"{") > _MOST_BRACKETS:
        raise BadRecord("the file has far more nesting than a record")
    try:
        return json.loads(data, strict=False, object_pairs_hook=_tidy_keys)
    except UnicodeError:
        raise BadRecord("the file is not UTF-8 text: save it again as UTF-8") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        if not (found := error.doc[error.pos : error.pos + 1]).isascii():
            raise BadRecord(
                f"{found!r} at {place} is not JSON: an editor may have put it there"
            ) from None
        if error.doc.lstrip().startswith("{") and data.count(b"{") > data.count(b"}"):
            raise BadRecord(f"the record is cut off: it stops short at {place}") from None
        raise BadRecord(f"the file is not a JSON record: it makes no sense from {place}") from None
    except BadRecord:
        raise
    except (RecursionError, ValueError):
        raise BadRecord("the file has more nesting or longer numbers than a record") from None


def record_from(fields: Any) -> Record:
    if not isinstance(fields, dict):
        raise BadRecord("a record is a JSON object, with a game, a deal and moves")
    check_format(fields, FORMAT)
    for name in ("game", "deal", "moves"):
        if name not in fields:
            raise BadRecord(f'the record has no "{name}"')
    game, moves, options = fields["game"], fields["moves"], fields.get("options", {})
    if not isinstance(game, str):
        raise BadRecord(f'"game" must be a name, not {game!r:.40}')
    if not isinstance(options, dict):
        raise BadRecord(f'"options" must be an object, not {options!r:.40}')
    try:
        deal = read_deal(fields["deal"])
    except BadDeal as error:
        raise BadRecord(str(error)) from None
    return Record(
        _tidy(game), _revision(fields, "rules"), deal, tidy_options(options), _moves(moves)
    )


def tidy_options(options: Options) -> Options:
    """As they are after being stored and read again."""
    return {name: _tidy(value) for name, value in options.items()}


def check_format(fields: dict[str, Any], newest: int) -> None:
    """Every file that the cabinet keeps says which format it has."""
    if (found := _revision(fields, "format")) > newest:
        raise TooNew(f"it has format {found}, from a newer version of the cabinet")


def _revision(fields: dict[str, Any], name: str) -> int:
    if name not in fields:
        raise BadRecord(f'it has no "{name}" number')
    value = fields[name]
    if type(value) is not int or value < 1:
        raise BadRecord(f'"{name}" must be a whole number from 1 up, not {value!r:.40}')
    return value


def _moves(moves: Any) -> tuple[str, ...]:
    if not isinstance(moves, list):
        raise BadRecord(f'"moves" must be a list, not {moves!r:.40}')
    if len(moves) >= TOO_MANY_MOVES:
        raise BadRecord(f"the record has {len(moves):,} moves: a million or more is too many")
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str) or len(move) > _LONGEST_MOVE:
            raise BadRecord(f"move {number} must be a few words of text, not {move!r:.40}")
    return tuple(moves)


def _tidy(value: Any) -> Any:
    if isinstance(value, str) and len(value) > _LONGEST_VALUE:
        raise BadRecord(f"{value[:20]!r}… is over {_LONGEST_VALUE:,} characters, which is too long")
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def _tidy_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if fields.setdefault(_tidy(key), value) is not value:
            raise BadRecord(f"the record gives {key!r:.40} twice")
    return fields
