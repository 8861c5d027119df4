"""Importing `statistics` for this would cost the launch 3 ms, and the cabinet half a megabyte."""

from collections.abc import Iterable
from math import fsum


def mean(values: Iterable[float]) -> float:
    """
    >>> mean(iter([1, 2, 6]))
    3.0
    """
    listed = list(values)
    return fsum(listed) / len(listed)
