"""Whose a thing is. A player is a name, whatever its letter case, and "" is whoever gave none."""

import zlib
from collections.abc import Iterable

from cabinet.core.result_file import Result


def is_same_player(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def tag_of(player: str) -> str:
    """What stands for a player in a file's name.

    >>> tag_of("Zoë") == tag_of("ZOË"), len(tag_of("../a")), tag_of("")
    (True, 9, '')
    """
    return f"@{zlib.crc32(player.casefold().encode()):08x}" if player else ""


def tag_in(file: str) -> str:
    return "".join(file.removesuffix(".json").partition("@")[1:])


def owned_by(player: str, results: Iterable[Result]) -> list[Result]:
    wanted = player.casefold()
    return [each for each in results if each.name.casefold() == wanted]
