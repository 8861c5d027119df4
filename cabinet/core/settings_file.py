"""Keeps the settings in settings.json."""

from collections.abc import Mapping
from typing import Any

from cabinet.core.names import tidy_name
from cabinet.core.settings import LOUDEST, SPEEDS, Settings
from cabinet.core.vault import FORMAT, Vault, as_line, versioned_object_in

FILE = "settings.json"
_ALLOWED = {
    "music_volume": range(LOUDEST + 1),
    "effects_volume": range(LOUDEST + 1),
    "animation_speed": SPEEDS,
}
_ENTRY_TYPES = {
    "keys": str,
    "buttons": str,
    "switches": bool,
    "taught": bool,
    "last_options": dict,
    "last_daily": str,
}


class SettingsFile:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._saved = Settings()

    def open(self, for_now: Mapping[str, Any]) -> Settings:
        """The stored settings, overlaid with some that are not kept unless they change again."""
        self._saved = self._load()._replace(**for_now)
        return self._saved

    def save(self, settings: Settings) -> None:
        """Write what has changed here, and keep what another cabinet has changed meanwhile."""
        fields = self._load()._asdict()
        for name, new in settings._asdict().items():
            if new == getattr(self._saved, name):
                continue
            # Emptying a mapping resets it; otherwise its entries are settings of their own.
            fields[name] = {**fields[name], **new} if name in _ENTRY_TYPES and new else new
        if self._vault.store(FILE, _written(fields)):
            self._saved = settings

    def _load(self) -> Settings:
        fields = self._vault.load(FILE, versioned_object_in) or {}
        given = {name: fields[name] for name in Settings._fields if name in fields}
        sound = {name: value for name, value in given.items() if _is_sound(name, value)}
        if sound != given:
            self._vault.set_aside(FILE, whole_part=_written(sound))
        settings = Settings(**sound)
        return settings._replace(name=tidy_name(settings.name))


def _written(fields: dict[str, Any]) -> bytes:
    return as_line({"format": FORMAT, **fields})


def _is_sound(name: str, value: Any) -> bool:
    if type(value) is not type(Settings._field_defaults[name]):
        return False
    if name in _ENTRY_TYPES:
        return all(type(entry) is _ENTRY_TYPES[name] for entry in value.values())
    return name not in _ALLOWED or value in _ALLOWED[name]
