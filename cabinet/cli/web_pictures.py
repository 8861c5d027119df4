"""Sprites as PNG pictures for the page, with no imaging library."""

import struct
import zlib
from base64 import b64encode

from cabinet.hardware import resources
from cabinet.hardware.colours import CLEAR, COUNT, GOLD, SHARED_RGB

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED, _UNFILTERED = 8, 3, b"\0"
# The lights do not cycle in a still picture, so all of them are gold.
_RGB = SHARED_RGB + (SHARED_RGB[GOLD],) * (COUNT - len(SHARED_RGB))


def data_address(sprite: str, scale: int = 1) -> str:
    return f"data:image/png;base64,{b64encode(_png(sprite, scale)).decode()}"


def _png(sprite: str, scale: int) -> bytes:
    image, left, top, width, height = resources.sprite(sprite)
    width, height = width * scale, height * scale
    rows = (
        _UNFILTERED + bytes(image.pget(left + x // scale, top + y // scale) for x in range(width))
        for y in range(height)
    )
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", width, height, _BITS, _INDEXED),
        b"PLTE" + b"".join(rgb.to_bytes(3) for rgb in _RGB),
        b"tRNS" + b"\xff" * CLEAR + b"\0",
        b"IDAT" + zlib.compress(b"".join(rows), 9),
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
