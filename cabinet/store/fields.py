"""The one typed reader: stored JSON becomes a NamedTuple, checked against its annotations."""

import json
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from cabinet.core.record import check_format

T = TypeVar("T")
Fields = dict[str, Any]

FORMAT = 2


class Damaged(ValueError):
    """A stored file that is cut off, empty or garbled."""


def as_line(fields: Fields) -> bytes:
    return json.dumps(fields).encode() + b"\n"


def object_in(data: bytes) -> Fields:
    try:
        return read(dict, json.loads(data))
    except (ValueError, RecursionError):
        raise Damaged from None


def versioned(data: bytes) -> Fields:
    """An object whose format is ours, or an earlier one."""
    fields = object_in(data)
    check_format(fields, FORMAT)
    return fields


def read(kind: type[T], value: object) -> T:
    """Raises `Damaged`. A missing key takes its default, and an unknown one is passed over.

    >>> read(tuple[int, ...], [1, 2])
    (1, 2)
    """
    made: T = _reader(kind)(value)  # type: ignore[arg-type]
    return made


def plain(value: Any) -> Any:
    """The way back to JSON. A field that has its default is left out."""
    if hasattr(value, "_fields"):
        usual = value._field_defaults
        given = value._asdict().items()
        return {key: plain(each) for key, each in given if key not in usual or each != usual[key]}
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, frozenset):
        return sorted(map(plain, value))
    if isinstance(value, tuple):
        return list(map(plain, value))
    return value.value if isinstance(value, Enum) else value


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda value: value
    if isinstance(kind, UnionType):
        [some] = (_reader(each) for each in parts if each is not NoneType)
        return lambda value: None if value is None else some(value)
    if origin in (tuple, frozenset):
        item, listed = _reader(parts[0]), _reader(list)
        return lambda value: origin(map(item, listed(value)))
    if origin is Mapping:
        item, keyed = _reader(parts[1]), _reader(dict)
        return lambda value: {key: item(each) for key, each in keyed(value).items()}
    if issubclass(kind, Enum):
        return _member_reader(kind)
    if hasattr(kind, "_fields"):
        return _tuple_reader(kind)
    return _finite if kind is float else _plain_reader(kind)


def _tuple_reader(kind: Any) -> Callable[[Any], Any]:
    readers = {key: _reader(each) for key, each in get_type_hints(kind).items()}
    needed = readers.keys() - kind._field_defaults.keys()

    def reader(value: Any) -> Any:
        if type(value) is not dict or not needed <= value.keys():
            raise Damaged
        return kind(**{key: readers[key](each) for key, each in value.items() if key in readers})

    return reader


def _member_reader(kind: type[Enum]) -> Callable[[Any], Enum]:
    def reader(value: Any) -> Enum:
        try:
            return kind(value)
        except ValueError:
            raise Damaged from None

    return reader


def _plain_reader(kind: Any) -> Callable[[Any], Any]:
    def reader(value: Any) -> Any:
        # A whole number past this is no score or time of ours, and would overflow a graph.
        if type(value) is not kind or (kind is int and value.bit_length() > 256):
            raise Damaged
        return value

    return reader


def _finite(value: Any) -> float:
    number = value if type(value) is float else float(read(int, value))
    if not isfinite(number):
        raise Damaged
    return number


def is_id(text: str) -> bool:
    """Ids go into the names of files."""
    return text.isascii() and text.isalnum() and len(text) <= 32
