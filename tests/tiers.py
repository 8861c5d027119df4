"""The tests come in two tiers. The quick one touches every feature, with small samples.

`tools/run.py test --all` sets CABINET_TESTS=all, which adds the slow tests and the full samples.
"""

import ast
import inspect
import os
import zlib
from collections import defaultdict
from functools import cache

import pytest

ALL = os.environ.get("CABINET_TESTS") == "all"
# CI has just run the quick tier, and so leaves out the tests that are the same in both.
AFTER_QUICK = "CABINET_AFTER_QUICK" in os.environ
slow = pytest.mark.slow


def size(quick, full):
    return full if ALL else quick


def chosen(items):
    if not ALL:
        return _quick_ones(items)
    done = _quick_ones(items) if AFTER_QUICK else ()
    return set(items) - {each for each in done if not _grows(each)}


def _grows(item):
    """Whether a test is larger in the full tier."""
    module = getattr(item, "module", None)
    if not hasattr(module, "size"):
        return False
    return item.nodeid.split("::")[1].partition("[")[0] in sized_names(inspect.getsource(module))


@cache
def sized_names(source):
    """The tests, fixtures, helpers and constants of a module that lead to a use of `size`."""
    mentions = []
    for node in ast.parse(source).body:
        named = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
        fixtures = {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}
        assigned = {each.id for each in named if isinstance(each.ctx, ast.Store)}
        own = {node.name} if hasattr(node, "name") else assigned
        mentions.append((own, fixtures | {each.id for each in named}))
    sized = {"size"}
    for _ in mentions:
        sized = sized.union(*(own for own, names in mentions if names & sized))
    return sized


def _quick_ones(items):
    """No slow test, and only one case of each test that drives the cabinet."""
    cases = defaultdict(list)
    for item in items:
        if not item.get_closest_marker("slow"):
            is_heavy = "hardware" in getattr(item, "fixturenames", ())
            cases[item.nodeid.partition("[")[0] if is_heavy else item.nodeid].append(item)
    return {min(each, key=_lot) for each in cases.values()}


def _lot(item):
    """The same in every run, and different for each test."""
    return zlib.crc32(item.nodeid.encode())
