"""The tests come in two tiers. The quick one touches every feature, with small samples.

`tools/run.py test --all` sets CABINET_TESTS=all, which adds the slow tests and the full samples.
"""

import os
import zlib
from collections import defaultdict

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
    return set(items) - {
        each for each in done if not hasattr(getattr(each, "module", None), "size")
    }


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
