"""CPoker's card room and its opponents."""

from typing import get_args

from cabinet.cartridges.cpoker.coach.opponents import Mood
from tools.art import Sprites
from tools.art.card_room import classic, furnishings, rookie, shark


def sprites() -> Sprites:
    sitters = {"rookie": rookie.portrait, "classic": classic.portrait, "shark": shark.portrait}
    portraits = {
        f"{name}.{mood}": portrait(mood)
        for name, portrait in sitters.items()
        for mood in get_args(Mood)
    }
    return {f"cpoker.{name}": art for name, art in (portraits | furnishings.pieces()).items()}
