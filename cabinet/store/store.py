"""Everything that one cabinet keeps, over one storage, with its settings.json."""

import time
from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any

from cabinet.core.settings import LOUDEST, SPEEDS, Settings
from cabinet.core.thought import Thought
from cabinet.store import upgrade
from cabinet.store.collections import ANONYMOUS, COLLECTIONS, RESULTS, SAVES, SETTINGS
from cabinet.store.fields import FORMAT, Damaged, Fields, as_line, is_id, read, versioned
from cabinet.store.files import Files
from cabinet.store.first_try import DealMarks
from cabinet.store.players import Players
from cabinet.store.result import Result
from cabinet.store.results import Results
from cabinet.store.saves import Saves
from cabinet.store.storage import Storage

_ALLOWED = {
    "music_volume": range(LOUDEST + 1),
    "effects_volume": range(LOUDEST + 1),
    "animation_speed": SPEEDS,
}


class SettingsFile:
    def __init__(self, files: Files, players: Players) -> None:
        self._files, self._players = files, players
        self._saved = Settings()

    def open(self, for_now: Mapping[str, Any] = {}) -> Settings:
        """The stored settings, overlaid with some that are not kept unless they change again."""
        self._saved = self.load()._replace(**for_now)
        return self._saved

    def save(self, settings: Settings) -> None:
        """Write what has changed here, and keep what another cabinet has changed meanwhile."""
        fields = self.load()._asdict()
        for name, new in settings._asdict().items():
            if new == getattr(self._saved, name):
                continue
            # Emptying a mapping resets it; otherwise its entries are settings of their own.
            fields[name] = {**fields[name], **new} if isinstance(new, Mapping) and new else new
        if self.write(Settings(**fields)):
            self._saved = settings

    def write(self, settings: Settings) -> bool:
        self._players.keep(settings.player)
        return self._files.store(SETTINGS, _written(settings))

    def load(self) -> Settings:
        fields = self._files.load(SETTINGS, versioned) or {}
        if fields.get("format") == 1:
            fields = upgrade.settings(fields, self._players.meet)
        given = {name: fields[name] for name in Settings._fields if name in fields}
        sound = {name: value for name, value in given.items() if _is_sound(name, value)}
        settings = Settings(**sound)
        if sound != given:
            self._players.keep(settings.player)
            self._files.set_aside(SETTINGS, whole_part=_written(settings))
        return settings


def _written(settings: Settings) -> bytes:
    fields: Fields = {"format": FORMAT, **settings._asdict()}
    return as_line(fields)


def _is_sound(name: str, value: Any) -> bool:
    try:
        read(Settings, {name: value})
    except Damaged:
        return False
    if name == "player":
        return not value or is_id(value)
    return name not in _ALLOWED or value in _ALLOWED[name]


class Store:
    def __init__(self, storage: Storage) -> None:
        self.files = Files(storage)
        self.players = Players(self.files)
        self.settings = SettingsFile(self.files, self.players)
        self.results = Results(self.files, self.players)
        self.saves = Saves(self.files, self.players, self.results)
        self.now: Callable[[], str] = lambda: time.strftime("%Y-%m-%dT%H:%M:%S")
        # Minutes east of Greenwich.
        self.zone: Callable[[], int] = lambda: time.localtime().tm_gmtoff // 60

    def last_player(self) -> str:
        return self.players.main_id(self.settings.load().player or ANONYMOUS)

    def games(self) -> list[str]:
        """Every game that has anything stored, whether or not this cabinet has its cartridge."""
        return sorted(
            {each.parts(file)[0] for each in (RESULTS, SAVES) for file in self.files.names(each)}
        )

    def marks(self, game: str, deal: int, player: str) -> DealMarks:
        return DealMarks(self.files, self.players, game, deal, player)

    def has_met(self, game: str, deal: int, player: str) -> bool:
        return self.marks(game, deal, player).has_met(self.results.owned(game, player))

    def own_results(self, game: str, player: str) -> Thought[list[Result]]:
        """Oldest first."""
        yield from self.results.reading(game)
        return self.results.owned(game, player)

    def gathering(self) -> Thought[list[str]]:
        """Every player, with those whose names are only on format 1 files."""
        for game in self.games():
            yield from self.results.reading(game)
            yield from self.saves.waiting(game)
        return self.players.listed()

    def flush(self) -> None:
        """Save whatever is waiting, and force it to the disk."""
        self.files.catch_up()
        self.files.storage.flush()

    def removing(self, player: str, sparing: Container[str] = ()) -> Thought[None]:
        """Delete a player and all that is theirs alone, but for the results in these files."""
        ids = self.players.ids(player)
        for game in self.games():
            for save in (yield from self.saves.waiting(game, player)):
                if not self._has_others(save.players, ids) and (save.player or save.standing.party):
                    self.saves.remove(save)
                elif save.player in ids and not save.finished:
                    # In format 1 it would go on giving their name.
                    self.saves.put(save)
            own = yield from self.own_results(game, player)
            yield from self.results.removing(
                game, [each for each in own if each.file not in sparing]
            )
        for collection in (each for each in COLLECTIONS if each.tagged):
            for file in self.players.files_of(player, collection):
                self.files.remove(file)
                yield
        self.players.remove(player)

    def _has_others(self, seated: Iterable[str], ids: Container[str]) -> bool:
        return any(each not in ids and each in self.players.everyone() for each in seated)
