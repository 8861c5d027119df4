"""Drawing changes nothing."""

from collections import deque
from enum import Enum
from functools import partial
from random import Random
from types import GeneratorType, MethodType

import pytest

from cabinet.core.cartridge import Cartridge
from cabinet.core.vault import Vault
from cabinet.hardware.video import Miniature
from cabinet.ui.paint_cache import PaintCache
from tools.gallery import module_names, visit

# Kept pictures, and what no screen can reach.
LEFT_OUT = (PaintCache, Miniature, Cartridge, Vault)


def state_of(root):
    """Every value that can be reached from an object, by its path."""
    values, seen, waiting = {}, {}, [("", root)]
    while waiting:
        path, thing = waiting.pop()
        if isinstance(thing, int | float | str | bytes | Enum | range | None):
            values[path] = thing
        elif id(thing) not in seen and not isinstance(thing, (*LEFT_OUT, type)):
            seen[id(thing)] = thing
            values[path] = type(thing)
            waiting += [(f"{path}.{name}", part) for name, part in parts_of(thing)]
    return values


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


def changes(root, draw):
    before = state_of(root)
    draw()
    after = state_of(root)
    return sorted(path for path in before | after if before.get(path) != after.get(path))


@pytest.mark.parametrize("module", module_names())
def test_every_gallery_screen_is_drawn_twice_and_nothing_changes(hardware, module):
    faults = []
    for name, rig in visit(module):
        # A frame that has not been drawn yet, since a change might be made only the first time.
        rig.tick(draw=False)
        paint = partial(rig.cabinet.paint, rig.cabinet.front.status())
        faults += [f"{name}: {path}" for path in changes(rig.cabinet, paint)]
        first = rig.pixels()
        faults += [f"{name}, again: {path}" for path in changes(rig.cabinet, paint)]
        faults += [f"{name}: the pictures differ"] * (rig.pixels() != first)
        rig.cabinet.draw()
    assert faults == []


def test_a_change_deep_in_a_screen_is_found(rig):
    rig.start("five-squared")
    [path] = changes(rig.cabinet, lambda: setattr(rig.screen, "complaint", "No."))
    assert path.endswith(".complaint")
