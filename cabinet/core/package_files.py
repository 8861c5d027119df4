"""Where a cartridge's own files are."""

from importlib import import_module
from pathlib import Path


def package_file(package: str, *parts: str) -> Path:
    return Path(import_module(package).__path__[0], *parts)


def asset_file(package: str, name: str) -> Path:
    return package_file(package, "assets", name)
