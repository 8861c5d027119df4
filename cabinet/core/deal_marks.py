"""What a player has done with a deal, in any window and any copy of its game.

Each mark is an empty file, so two cabinets never write over each other's.
"""

from cabinet.core.owners import tag_of
from cabinet.core.standing import Help
from cabinet.core.vault import Vault

# Its first try has begun.
TRIED = "tried"
# Its cards have been seen outside that try.
SEEN = "seen"


class DealMarks:
    def __init__(self, vault: Vault, game: str, deal: int, player: str) -> None:
        self._vault = vault
        self._stem, self._tag = f"deals/{game}.{deal}", tag_of(player)

    def add(self, mark: str) -> None:
        if not self.has(mark):
            self._vault.jot(self._file(mark), b"")

    def has(self, mark: str) -> bool:
        return self._vault.size(self._file(mark)) is not None

    @property
    def helps(self) -> frozenset[Help]:
        return frozenset(each for each in Help if self.has(each.value))

    def _file(self, mark: str) -> str:
        return f"{self._stem}.{mark.replace(' ', '-')}{self._tag}"
