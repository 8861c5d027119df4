"""How a game came to be played and what help it had, which decide whether it is ranked."""

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import Any, NamedTuple

from cabinet.core.names import printable
from cabinet.core.rules import WITH_A_FRIEND
from cabinet.core.vault import Damaged, field


class Kind(Enum):
    FRESH = "fresh"
    DAILY = "daily"
    CHOSEN = "chosen"
    PRACTICE = "practice"
    # With or against a friend: no undo, and no place on the top twenty.
    FRIENDLY = "friendly"


_UNRANKED = {
    Kind.CHOSEN: "a chosen deal",
    Kind.PRACTICE: "practice",
    Kind.FRIENDLY: WITH_A_FRIEND,
}


class Help(Enum):
    HINTS = "hints"
    UNDO = "undo"
    RELAXED_TIMING = "relaxed timing"
    TUTOR = "the tutor"


class Standing(NamedTuple):
    kind: Kind
    helps: frozenset[Help] = frozenset()
    # What it is played for, if anything: {"challenge": "first-flush", "title": "First flush"}.
    # It must suit JSON. Lists of games show its title.
    occasion: Mapping[str, Any] = MappingProxyType({})

    @classmethod
    def read(cls, fields: dict[str, Any]) -> "Standing":
        try:
            helps = frozenset(map(Help, field(fields, "helps", list)))
            occasion = field(fields, "occasion", dict) if "occasion" in fields else {}
            return cls(Kind(fields.get("kind")), helps, occasion)
        except ValueError:
            raise Damaged from None

    def fields(self) -> dict[str, Any]:
        fields = {"kind": self.kind.value, "helps": sorted(each.value for each in self.helps)}
        return fields | ({"occasion": dict(self.occasion)} if self.occasion else {})

    def helped(self, by: Help) -> "Standing":
        return self._replace(helps=self.helps | {by})

    @property
    def is_rehearsal(self) -> bool:
        """Such a game allows undo and shows its deal number from the start."""
        return self.kind in (Kind.CHOSEN, Kind.PRACTICE)

    @property
    def may_rank(self) -> bool:
        return not (self.helps or self.kind in _UNRANKED)

    @property
    def title(self) -> str:
        return printable(str(self.occasion.get("title", ""))[:60])

    @property
    def reasons(self) -> list[str]:
        """What keeps the game off the top twenty."""
        kind = [_UNRANKED[self.kind]] if self.kind in _UNRANKED else []
        return kind + [each.value for each in Help if each in self.helps]
