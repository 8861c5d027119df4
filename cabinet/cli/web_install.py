"""The manifest and the icons, by which a browser installs the page."""

import json

from cabinet.cli.web_pictures import SIGNATURE, icon
from cabinet.hardware.colours import BLACK, SHARED_RGB

_MANIFEST = "poker-cabinet.webmanifest"
_NAME = "Poker Cabinet"
_ICONS = {size: f"poker-cabinet-{size}.png" for size in (192, 512)}
# Words that are in each file, by its name.
SIGNATURES = {_MANIFEST: f'"name": "{_NAME}"', **dict.fromkeys(_ICONS.values(), SIGNATURE)}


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
            for size, name in _ICONS.items()
            for purpose in ("any", "maskable")
        ],
    }
    icons = {name: icon(size) for size, name in _ICONS.items()}
    return {_MANIFEST: json.dumps(manifest, indent=2).encode(), **icons}
