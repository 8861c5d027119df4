"""The manifest and the icons, by which a browser installs the page."""

import json

from cabinet.cli.web_pictures import SIGNATURE, icon
from cabinet.hardware.colours import BLACK, SHARED_RGB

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
