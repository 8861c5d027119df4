"""The house's own scores, which stand on a top twenty until a player has one there."""

import json
from functools import cache
from pathlib import Path

from cabinet.core.cartridge import Cartridge
from cabinet.core.package_files import asset_file
from cabinet.core.result_file import Result
from cabinet.core.results import top_of
from cabinet.core.standing import Kind, Standing

HOUSE = "The house"


def house_file(package: str) -> Path:
    return asset_file(package, "house.json")


def house_top(cartridge: Cartridge, table: str) -> list[Result]:
    """They have no file. The expert plays any of them again, move for move."""
    return top_of(_house_games(cartridge.package), table, cartridge.rules.revision)


@cache
def _house_games(package: str) -> list[Result]:
    file = house_file(package)
    games = json.loads(file.read_text("utf-8")) if file.exists() else []
    unfiled = {"file": "", "name": HOUSE, "finished": "", "hands": {}, "unranked": ""}
    return [Result(**unfiled, standing=Standing(Kind.FRESH), **each) for each in games]  # type: ignore[arg-type]
