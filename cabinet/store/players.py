"""The people who share a cabinet. A player is a lasting id, and a name is only its label."""

import os
import time
from typing import NamedTuple

from cabinet.core.wording import LONGEST_NAME, folded, tidy_name
from cabinet.store import upgrade
from cabinet.store.collections import PLAYERS, Collection
from cabinet.store.fields import FORMAT, as_line, plain, read, versioned
from cabinet.store.files import Files


class Player(NamedTuple):
    name: str = ""
    # When that name was given, in nanoseconds since 1970. The latest name stands.
    named: int = 0
    # Other ids that turned out to be the same person. What they own is never rewritten.
    same_as: frozenset[str] = frozenset()
    # A kiosk's visitor, who is never listed.
    visitor: bool = False

    def merged(self, other: "Player") -> "Player":
        latest = max(self, other, key=lambda each: (each.named, each.name, each.visitor))
        return latest._replace(same_as=self.same_as | other.same_as)


class Players:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._stored: dict[str, Player] = {}
        # Those who have no file yet, and are known from their names on format 1 files.
        self._met: dict[str, Player] = {}
        self._ids: dict[str, frozenset[str]] = {}
        # Goes up whenever a name or a union changes.
        self.version = 0
        self.refresh()

    def refresh(self) -> None:
        """Take in what another window has changed."""
        loaded = {PLAYERS.parts(file)[1]: self._load(file) for file in self._files.names(PLAYERS)}
        stored = {key: each for key, each in loaded.items() if each is not None}
        if stored != self._stored:
            self._stored, self._ids, self.version = stored, {}, self.version + 1
            for key, each in stored.items():
                group = frozenset().union(*map(self.ids, (key, *each.same_as)))
                self._ids |= dict.fromkeys(group, group)

    def everyone(self) -> dict[str, Player]:
        """By every id, even where two are one person."""
        return self._met | self._stored

    def ids(self, player: str) -> frozenset[str]:
        return self._ids.get(player) or frozenset([player])

    def main_id(self, player: str) -> str:
        return min(self._ids[player]) if player in self._ids else player

    def name_of(self, player: str) -> str:
        latest = 0, ""
        for each in self.ids(player):
            if found := self._stored.get(each) or self._met.get(each):
                latest = max(latest, (found.named, found.name))
        return latest[1]

    def listed(self) -> list[str]:
        """Each person once, in the order of their names."""
        people = {self.main_id(key) for key, each in self.everyone().items() if not each.visitor}
        return sorted(people, key=lambda each: (folded(self.name_of(each)), each))

    def visitors(self) -> list[str]:
        return [key for key, each in self.everyone().items() if each.visitor]

    def called(self, name: str) -> list[str]:
        """Those whose name is this one, but for case and accents."""
        return [each for each in self.listed() if folded(self.name_of(each)) == folded(name)]

    def files_of(self, player: str, collection: Collection, game: str = "") -> list[str]:
        ids = self.ids(player)
        return [
            file for file in self._files.names(collection, game) if collection.owner(file) in ids
        ]

    def add(self, name: str = "", visitor: bool = False) -> str:
        player = os.urandom(4).hex()
        self.put(player, Player(name, time.time_ns() if name else 0, visitor=visitor))
        return player

    def rename(self, player: str, name: str, same_as: str | None = None) -> None:
        """One write, even when it makes two players one."""
        self.refresh()
        ids = self.ids(player) | self.ids(same_as or player)
        # Later than any earlier name, even if the clock that gave that one was fast.
        latest = max((self._stored[each].named for each in ids & self._stored.keys()), default=0)
        self.put(player, Player(name, max(time.time_ns(), latest + 1), ids - {player}))

    def meet(self, name: str) -> str:
        player = upgrade.id_of(name)
        if player not in self._met or name < self._met[player].name:
            self._met[player] = Player(name, visitor=name == upgrade.KIOSK_VISITOR)
            self.version += 1
        return player

    def keep(self, player: str) -> None:
        """Call it before writing a format 1 file anew, which drops the name from that file."""
        if player in self._met and not self._files.has(_file(player)):
            self.put(player, self._met[player])

    def put(self, player: str, new: Player) -> bool:
        """Merge this into the player's file. Says whether that is saved."""
        old = self._load(_file(player))
        merged = new if old is None else new.merged(old)
        fields = {"format": FORMAT, "name": merged.name, **plain(merged)}
        saved = merged == old or self._files.store(_file(player), as_line(fields))
        self.refresh()
        return saved

    def remove(self, player: str) -> None:
        for each in self.ids(player):
            self._met.pop(each, None)
            self._files.remove(_file(each))
        self.refresh()

    def _load(self, file: str) -> Player | None:
        return self._files.load(file, _read_player)


def _file(player: str) -> str:
    return PLAYERS.file("player", player)


def _read_player(data: bytes) -> Player:
    fields = versioned(data)
    player = read(Player, upgrade.player(fields) if fields["format"] == 1 else fields)
    return player._replace(name=tidy_name(player.name)[:LONGEST_NAME])
