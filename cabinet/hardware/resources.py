"""Reads pictures and sounds from resources.pyxres, each when it is first needed.

Pyxel keeps them there as five megabytes of TOML, with no names, and `pyxel.load` takes longer to
parse that than the window takes to open. So the builder adds each to the archive ready for use.
"""

import json
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import pyxel

FILE_NAME = "resources.pyxres"
INDEX_MEMBER, IMAGE_MEMBER, TRACK_MEMBER = "index.json", "images/{}", "tracks/{}.json"


def path() -> Path:
    """An installed copy has the file in the package; a checkout has it at the top."""
    package = Path(__file__).resolve().parent.parent
    installed = package / FILE_NAME
    return installed if installed.exists() else package.parent / FILE_NAME


@cache
def _archive() -> ZipFile:
    return ZipFile(BytesIO(path().read_bytes()))


@cache
def index() -> dict[str, Any]:
    """The size of each image bank, the place of each sprite, and the sounds of each track."""
    return dict(json.loads(_archive().read(INDEX_MEMBER)))


@cache
def image_bank(number: int) -> pyxel.Image:
    image = pyxel.Image(*index()["images"][number])
    memoryview(image.data_ptr()).cast("B")[:] = _archive().read(IMAGE_MEMBER.format(number))
    return image


_styles: dict[str, str] = {}


def restyle(name: str, style: str) -> bool:
    """Have NAME.STYLE, if there is one, stand in for a sprite or tune. Say if that is a change."""
    changed, _styles[name] = _styles.get(name, "") != style, style
    if changed:
        sprite.cache_clear()
    return changed


def styled(name: str, section: str) -> str:
    variant = f"{name}.{_styles.get(name)}"
    return variant if variant in index()[section] else name


@cache
def sprite(name: str) -> tuple[pyxel.Image, int, int, int, int]:
    """A sprite's image bank, and its left, top, width and height there."""
    bank, left, top, width, height = index()["sprites"][styled(name, "sprites")]
    return image_bank(bank), left, top, width, height


@cache
def voices(name: str) -> list[tuple[str, str, str, str, int]]:
    """A tune or effect: for each of its channels, the arguments of Pyxel's `Sound.set`."""
    return list(json.loads(_archive().read(TRACK_MEMBER.format(name))))


def assign(pyxel_list: Any, values: Sequence[object]) -> None:
    """Replace all that one of Pyxel's own lists holds."""
    try:
        pyxel_list[:] = values
    except TypeError:  # Pyxel 2.6.2 has no slices, and 2.9.9 warns of from_list.
        pyxel_list.from_list(values)
