"""Finds what a call, such as drawing a screen, has changed."""

from collections import deque
from enum import Enum
from functools import partial
from random import Random
from types import GeneratorType, MethodType

from cabinet.core.cartridge import Cartridge
from cabinet.hardware.video import Miniature
from cabinet.store.files import Files
from cabinet.store.store import Store
from cabinet.ui.paint_cache import PaintCache

# Kept pictures, and what no screen can reach.
LEFT_OUT = (PaintCache, Miniature, Cartridge, Store, Files, type)
PLAIN = (int, float, str, bytes, Enum, range, type(None))
NUMBERS = {int, float}


def state_of(root, frozen):
    """Every value that can be reached from an object, by its path."""
    values, seen, waiting = {}, {}, [("", root)]
    while waiting:
        path, thing = waiting.pop()
        if is_frozen(thing, frozen):
            values[path] = thing
        elif id(thing) not in seen and not isinstance(thing, LEFT_OUT):
            seen[id(thing)] = thing
            values[path] = type(thing)
            if type(thing) is list and NUMBERS.issuperset(map(type, thing)):
                values[path] = tuple(thing)
            else:
                waiting += [(f"{path}.{name}", part) for name, part in parts_of(thing)]
    return values


def is_frozen(thing, frozen):
    """Whether nothing in it can change. `frozen` keeps the answer for each tuple, by its id."""
    if not isinstance(thing, tuple):
        return isinstance(thing, PLAIN)
    if id(thing) not in frozen:
        plain = NUMBERS.issuperset(map(type, thing))
        frozen[id(thing)] = thing, plain or all(is_frozen(each, frozen) for each in thing)
    return frozen[id(thing)][1]


def parts_of(thing):
    match thing:
        case dict():
            return thing.items()
        case list() | tuple() | deque():
            return enumerate(thing)
        case set() | frozenset():
            return [("members", repr(sorted(map(repr, thing))))]
        case Random():
            return [("state", hash(thing.getstate()))]
        case GeneratorType():
            return [("at", thing.gi_frame and thing.gi_frame.f_lasti)]
        case MethodType():
            return [("self", thing.__self__)]
        case partial():
            return [("call", thing.func), *enumerate(thing.args)]
    return getattr(thing, "__dict__", {}).items()


def changes(root, *calls):
    """What any of the calls, made in turn, has changed."""
    frozen, found = {}, []
    before = state_of(root, frozen)
    for call in calls:
        call()
        if (after := state_of(root, frozen)) != before:
            found += sorted(path for path in before | after if before.get(path) != after.get(path))
        before = after
    return found
