"""What a player's past nights have opened, and what each chip has done for them."""

from collections.abc import Sequence
from typing import NamedTuple

from cabinet.cartridges.after_hours.rules.game import LEVELS, WON
from cabinet.cartridges.after_hours.rules.terms import KITS
from cabinet.core.cartridge import PastGame


class ChipRecord(NamedTuple):
    nights: int
    wins: int
    # The points that it has added in all, and in its best night.
    points: int
    best: int


class Career(NamedTuple):
    nights: Sequence[PastGame]

    def at_level(self, level: int) -> list[PastGame]:
        return [night for night in self.nights if night.options.get("level", 1) == level]

    def has_won(self, level: int) -> bool:
        return any(night.notes.get(WON) for night in self.at_level(level))

    @property
    def top_level(self) -> int:
        """The highest that is open."""
        return min(LEVELS[-1], 1 + max(filter(self.has_won, LEVELS), default=0))

    def nights_short_of(self, kit: str) -> int:
        return max(0, KITS[kit].nights - len(self.nights))

    def record_of(self, chip: str) -> ChipRecord:
        nights = [night for night in self.nights if chip in night.notes]
        points = [night.notes[chip] for night in nights]
        wins = sum(night.notes.get(WON, 0) for night in nights)
        return ChipRecord(len(nights), wins, sum(points), max(points, default=0))
