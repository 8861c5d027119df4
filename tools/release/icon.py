"""The cabinet's icon, as a picture."""

from pathlib import Path

from PIL import Image

from cabinet.hardware import resources
from cabinet.hardware.colours import CLEAR, SHARED_RGB
from tools.show_art import picture

_SIZE = 256


def write_icon(file: Path) -> Path:
    bank, left, top, width, height = resources.sprite("icon")
    pixels = bytes(bank.pget(left + x, top + y) for y in range(height) for x in range(width))
    icon = picture(pixels, width, [*SHARED_RGB, *[0] * (CLEAR + 1 - len(SHARED_RGB))])
    icon.info["transparency"] = CLEAR
    icon.convert("RGBA").resize((_SIZE, _SIZE), Image.Resampling.NEAREST).save(file)
    return file
