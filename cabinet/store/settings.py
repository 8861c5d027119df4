"""Keeps the settings in settings.json."""

from collections.abc import Mapping
from typing import Any

from cabinet.core.settings import LOUDEST, SPEEDS, Settings
from cabinet.store import upgrade
from cabinet.store.collections import SETTINGS
from cabinet.store.fields import FORMAT, Damaged, Fields, as_line, is_id, read, versioned
from cabinet.store.files import Files
from cabinet.store.players import Players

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
