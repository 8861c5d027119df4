"""Reads pictures and sounds from resources.pyxres, each when it is first needed.

`pyxel.load` would parse the whole file at once, which takes longer than opening the window and
briefly doubles the memory. Inside the archive every value is one line that is also JSON.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import pyxel

FILE_NAME = "resources.pyxres"
DATA_MEMBER = "pyxel_resource.toml"
# Pyxel's format has no names, so the builder adds them to the archive.
NAMES_MEMBER = "names.json"


def path() -> Path:
    """An installed copy has the file in the package; a checkout has it at the top."""
    package = Path(__file__).resolve().parent.parent
    installed = package / FILE_NAME
    return installed if installed.exists() else package.parent / FILE_NAME


@cache
def _archive() -> tuple[dict[str, Any], dict[str, list[dict[str, str]]]]:
    with ZipFile(path()) as archive:
        names = json.loads(archive.read(NAMES_MEMBER))
        text = archive.read(DATA_MEMBER).decode()
    tables: dict[str, list[dict[str, str]]] = {}
    for section in text.split("\n[[")[1:]:
        heading, *lines = section.strip().split("\n")
        fields = dict(line.split(" = ", 1) for line in lines)
        tables.setdefault(heading.rstrip("]"), []).append(fields)
    return names, tables


def _entry(kind: str, number: int) -> dict[str, Any]:
    return {key: json.loads(value) for key, value in _archive()[1][kind][number].items()}


@cache
def image_bank(number: int) -> pyxel.Image:
    entry = _entry("images", number)
    width, height = entry["width"], entry["height"]
    # Pyxel leaves off the repeats at the end of each row, and repeated last rows.
    rows = [bytes(row).ljust(width, bytes(row[-1:])) for row in entry["data"]]
    rows += rows[-1:] * (height - len(rows))
    image = pyxel.Image(width, height)
    memoryview(image.data_ptr()).cast("B")[:] = b"".join(rows)
    return image


@cache
def sprite(name: str) -> tuple[pyxel.Image, int, int, int, int]:
    """A sprite's image bank, and its left, top, width and height there."""
    bank, left, top, width, height = _archive()[0]["sprites"][name]
    return image_bank(bank), left, top, width, height


def voices(name: str) -> list[dict[str, Any]]:
    """A tune or effect: the notes, tones, volumes, effects and speed of each of its channels."""
    return [_entry("sounds", number) for number in _archive()[0]["tracks"][name]]
