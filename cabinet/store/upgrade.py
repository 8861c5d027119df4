"""Format 1, which knew a player by name and stored sentences, as format 2.

A file is converted each time that it is read, and is written as format 2 only when it next
changes. So there is no long migration for a crash to cut short.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from cabinet.core.record import day_of_deal, record_from
from cabinet.core.rules import SEATS
from cabinet.core.wording import tidy_name
from cabinet.store.collections import ANONYMOUS
from cabinet.store.fields import Fields, read

# Is told each name that owns something, and gives its id.
Meet = Callable[[str], str]

KIOSK_VISITOR = "Kiosk visitor"
NO_INITIALS = "---"
_REPEAT = "not the first try at this deal"


def id_of(name: str) -> str:
    """The same on every device, and the one that format 1 put in the names of files.

    >>> id_of("Zoë"), id_of("ZOË"), id_of("")
    ('c79eed14', 'c79eed14', 'anonymous')
    """
    return f"{zlib.crc32(name.casefold().encode()):08x}" if name else ANONYMOUS


def settings(fields: Fields, meet: Meet) -> Fields:
    name = fields.get("name")
    return fields | {"player": meet(tidy_name(name) if isinstance(name, str) else "")}


def player(fields: Fields) -> Fields:
    name = read(str, fields.get("name"))
    return {"name": name, "visitor": name == KIOSK_VISITOR}


def save(heading: Fields, bookmark: Fields, meet: Meet) -> Fields:
    """Its owner was in its bookmark. A game of the first release is anyone's."""
    name = bookmark.get("player")
    owner = meet(tidy_name(name)) if isinstance(name, str) else ""
    upgraded = heading | _standing(heading) | {"player": owner}
    is_plain_deal = "stack" not in record_from(heading.get("record")).options
    if heading.get("kind") == "practice" and is_plain_deal and not heading.get("occasion"):
        upgraded["from_move"] = 0
    return upgraded


def result(file: str, fields: Fields, meet: Meet) -> Fields:
    name, unranked = tidy_name(read(str, fields.get("name"))), read(str, fields.get("unranked"))
    upgraded = fields | _standing(fields)
    upgraded["repeat"], upgraded["ranked"] = unranked == _REPEAT, unranked in ("", _REPEAT)
    if "daily" in upgraded and not fields.get("started"):
        upgraded["started"] = upgraded["daily"]["day"] + str(fields.get("finished"))[10:]
    if name == NO_INITIALS:
        # Each was a different visitor to a kiosk.
        return upgraded | {"player": id_of(file), "initials": name}
    upgraded["player"] = meet(name)
    return upgraded


def _standing(fields: Fields) -> Fields:
    occasion, upgraded = read(dict, fields.get("occasion", {})), Fields()
    if fields.get("kind") == "daily":
        with suppress(ValueError, OverflowError):
            upgraded["daily"] = _daily(fields, occasion)
    if "challenge" in occasion:
        upgraded["challenge"] = str(occasion["challenge"])
    if "duel" in occasion:
        upgraded["duel"] = id_of(tidy_name(str(occasion["duel"]))) if occasion["duel"] else ""
    if isinstance(names := occasion.get("sofa"), list) and names:
        players = [id_of(tidy_name(str(each))) for each in names[: len(SEATS)]]
        turn = occasion.get("turn")
        upgraded["party"] = {
            "players": players,
            "pads": occasion.get("pads") is True,
            "turn": turn if type(turn) is int and turn in range(len(players)) else 0,
        }
    return upgraded


def _daily(fields: Fields, occasion: Fields) -> Fields:
    if "day" in occasion:
        day, zone = date.fromisoformat(str(occasion["day"])), occasion.get("zone")
        known = type(zone) is int and abs(zone) < 24 * 60
        return {"day": day.isoformat(), "zone": zone if known else None}
    # The first release did not store the day.
    record = record_from(fields.get("record"))
    near = date.fromisoformat(str(fields.get("started") or fields.get("finished"))[:10])
    if (found := day_of_deal(record.game, record.deal, near)) is None:
        raise ValueError(record.deal)
    return {"day": found.isoformat()}
