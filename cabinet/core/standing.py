"""How a game came to be played and what help it had, which decide whether it is ranked."""

from enum import Enum
from typing import Any, NamedTuple

from cabinet.core.vault import Damaged, field


class Kind(Enum):
    FRESH = "fresh"
    DAILY = "daily"
    CHOSEN = "chosen"
    PRACTICE = "practice"


class Help(Enum):
    HINTS = "hints"
    UNDO = "undo"
    RELAXED_TIMING = "relaxed timing"
    TUTOR = "the tutor"


class Standing(NamedTuple):
    kind: Kind
    helps: frozenset[Help] = frozenset()

    @classmethod
    def read(cls, fields: dict[str, Any]) -> "Standing":
        try:
            helps = frozenset(map(Help, field(fields, "helps", list)))
            return cls(Kind(fields.get("kind")), helps)
        except ValueError:
            raise Damaged from None

    def fields(self) -> dict[str, Any]:
        return {"kind": self.kind.value, "helps": sorted(each.value for each in self.helps)}

    def helped(self, by: Help) -> "Standing":
        return Standing(self.kind, self.helps | {by})

    @property
    def is_rehearsal(self) -> bool:
        """Such a game allows undo and shows its deal number from the start."""
        return self.kind in (Kind.CHOSEN, Kind.PRACTICE)

    @property
    def reasons(self) -> list[str]:
        """What keeps the game off the top twenty."""
        kind = {Kind.CHOSEN: ["a chosen deal"], Kind.PRACTICE: ["practice"]}.get(self.kind, [])
        return kind + [each.value for each in Help if each in self.helps]
