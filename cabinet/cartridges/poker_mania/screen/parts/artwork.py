"""The cartridge's sprites, and the patterns that are painted behind them."""

from functools import cache

from cabinet.cartridges.poker_mania.screen.layout import GLOSS, STEEL
from cabinet.hardware import video
from cabinet.hardware.colours import (
    BLACK,
    BLUE,
    BROWN,
    DUSK,
    GOLD,
    GREEN,
    RAINBOW,
    RED,
    SILVER,
    SKIN,
    SLATE,
    WHITE,
)
from cabinet.ui.box import Box

_UNLIT = {
    WHITE: STEEL,
    SILVER: SLATE,
    SKIN: SLATE,
    GOLD: STEEL,
    RED: SLATE,
    BLUE: GLOSS,
    BROWN: GLOSS,
    GREEN: SLATE,
}

_COIN_TURNS = ("coin.0", "coin.1", "coin.2", "coin.1")


def symbol(name: str, x: float, y: float, mirrored: bool = False, unlit: bool = False) -> None:
    """One of Poker Mania's own sprites, placed by its middle."""
    if unlit:
        with video.recoloured(_UNLIT):
            symbol(name, x, y, mirrored)
        return
    name, left, up = _placing(name)
    video.sprite(name, x - left, y - up, mirrored)


@cache
def _placing(name: str) -> tuple[str, int, int]:
    name = f"poker-mania.{name}"
    width, height = video.sprite_size(name)
    return name, width // 2, height // 2


def spinning_coin(x: float, y: float, turn: float) -> None:
    symbol(_COIN_TURNS[int(turn) % len(_COIN_TURNS)], x, y)


def rainbow_bars(box: Box, bar: int = 10) -> None:
    """Rounded bars of light, whose colours roll downwards."""
    box.fill(BLACK)
    for number, top in enumerate(range(box.y, box.bottom - bar + 1, bar)):
        hue = number * 2 % len(RAINBOW)
        video.rect(box.x, top + 1, box.width, bar - 1, DUSK[hue])
        with video.dithered(0.5):
            video.rect(box.x, top + 3, box.width, bar - 5, RAINBOW[hue])
        video.rect(box.x, top + 4, box.width, bar - 7, RAINBOW[hue])
