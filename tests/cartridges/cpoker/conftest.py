import pytest

from cabinet.cartridges.cpoker.cartridge import QUICK_TABLE


@pytest.fixture
def rig(rig):
    """Most of these tests go a step at a time."""
    rig.set(switches={QUICK_TABLE.name: False})
    return rig
