"""The tests come in two tiers. The quick one touches every feature, with small samples.

`tools/run.py test --all` sets CABINET_TESTS=all, which adds the slow tests and the full samples.
"""

import os

import pytest

ALL = os.environ.get("CABINET_TESTS") == "all"
slow = pytest.mark.slow


def size(quick, full):
    return full if ALL else quick
