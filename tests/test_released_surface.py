"""A program written against a release keeps working."""

import json
from pathlib import Path
from pkgutil import resolve_name

import pytest

from cabinet.core.rules import ALL_SEATS, Seat
from tests.released_surface import parameters

SAMPLES = sorted(Path(__file__).with_name("surfaces").glob("*.json"))


def still_takes(old, new):
    kept = all(now in (then, f"{then}=") for then, now in zip(old, new, strict=False))
    return kept and len(new) >= len(old) and all(each.endswith("=") for each in new[len(old) :])


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_released_name_is_there_and_takes_the_same_arguments(sample):
    faults = []
    for name, old in json.loads(sample.read_text("utf-8")).items():
        try:
            new = parameters(resolve_name(name))
        except (AttributeError, ImportError):
            faults.append(f"{name} is gone")
            continue
        if old is not None and not still_takes(old, new or []):
            faults.append(f"{name} took {old}, and takes {new}")
    assert faults == []


def test_going_through_the_seats_still_gives_the_two_sides():
    player, computer = Seat
    assert (player, computer, len(Seat)) == (Seat.PLAYER, Seat.COMPUTER, 2)
    assert [seat.place for seat in ALL_SEATS] == [0, 1, 2, 3]
