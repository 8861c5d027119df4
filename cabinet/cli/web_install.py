"""The manifest by which a browser installs the page, and sprites as PNG pictures for both."""

import json
import struct
import zlib
from base64 import b64encode

from cabinet.hardware import resources
from cabinet.hardware.colours import BLACK, CLEAR, COUNT, GOLD, SHARED_RGB

SIGNATURE = "cabinet web"
_MANIFEST = "poker-cabinet.webmanifest"
_NAME = "Poker Cabinet"
# Each one's size, purpose, and the share of it that the picture takes. A launcher may crop a
# maskable one to a circle.
_ICONS = {
    "poker-cabinet-192.png": (192, "any", 0.85),
    "poker-cabinet-512.png": (512, "any", 0.85),
    "poker-cabinet-maskable.png": (512, "maskable", 0.58),
}
# Words that are in each file, by its name.
SIGNATURES = {_MANIFEST: f'"name": "{_NAME}"', **dict.fromkeys(_ICONS, SIGNATURE)}
_PNG = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED, _UNFILTERED = 8, 3, b"\0"
# The lights do not cycle in a still picture, so all of them are gold.
_RGB = SHARED_RGB + (SHARED_RGB[GOLD],) * (COUNT - len(SHARED_RGB))


def files() -> dict[str, bytes]:
    black = f"#{SHARED_RGB[BLACK]:06x}"
    manifest = {
        "name": _NAME,
        "short_name": "Poker",
        "description": "Three lost poker games in one arcade cabinet.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": black,
        "theme_color": black,
        "categories": ["games"],
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, (size, purpose, _) in _ICONS.items()
        ],
    }
    icons = {name: icon(size, share) for name, (size, _, share) in _ICONS.items()}
    return {_MANIFEST: json.dumps(manifest, indent=2).encode(), **icons}


def data_address(sprite: str, scale: int = 1) -> str:
    return f"data:image/png;base64,{b64encode(_png(_rows(sprite, scale))).decode()}"


def icon(size: int, share: float) -> bytes:
    """On a black square, of whose width it takes no more than a share."""
    rows = _rows("icon", int(size * share / max(resources.sprite("icon")[3:])))
    black = bytes([BLACK])
    rows = [row.replace(bytes([CLEAR]), black).center(size, black) for row in rows]
    above = (size - len(rows)) // 2
    return _png([black * size] * above + rows + [black * size] * (size - above - len(rows)))


def _rows(sprite: str, scale: int) -> list[bytes]:
    image, left, top, width, height = resources.sprite(sprite)
    rows = (
        b"".join(bytes([image.pget(x, y)]) * scale for x in range(left, left + width))
        for y in range(top, top + height)
    )
    return [row for row in rows for _ in range(scale)]


def _png(rows: list[bytes]) -> bytes:
    """With no imaging library."""
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", len(rows[0]), len(rows), _BITS, _INDEXED),
        b"tEXtSoftware\0" + SIGNATURE.encode(),
        b"PLTE" + b"".join(rgb.to_bytes(3) for rgb in _RGB),
        b"tRNS" + b"\xff" * CLEAR + b"\0",
        b"IDAT" + zlib.compress(b"".join(_UNFILTERED + row for row in rows), 9),
        b"IEND",
    )
    return _PNG + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
