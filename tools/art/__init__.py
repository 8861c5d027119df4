"""The pictures. Each module here with a sprites() function becomes one image bank."""

from importlib import import_module
from pkgutil import iter_modules

from tools.art.canvas import Canvas

Sprites = dict[str, Canvas]
SHEET_WIDTH = 728


def sheet_names() -> list[str]:
    """The deck comes first, so that it is bank 0 in Pyxel's own tools."""
    names = [module.name for module in iter_modules(__path__)]
    sheets = [name for name in names if hasattr(import_module(f"{__name__}.{name}"), "sprites")]
    return sorted(sheets, key=lambda name: (name != "deck", name))


def sheet(
    name: str, width: int = SHEET_WIDTH
) -> tuple[Canvas, dict[str, tuple[int, int, int, int]]]:
    """One module's sprites laid out in rows, with the place and size of each."""
    sprites: Sprites = import_module(f"{__name__}.{name}").sprites()
    places = {}
    left = top = bottom = right = 0
    for sprite_name, sprite in sprites.items():
        if left + sprite.width > width:
            left, top = 0, bottom
        places[sprite_name] = (left, top, sprite.width, sprite.height)
        left += sprite.width
        right, bottom = max(right, left), max(bottom, top + sprite.height)
    canvas = Canvas(right, bottom)
    for sprite_name, sprite in sprites.items():
        canvas.paste(sprite, *places[sprite_name][:2])
    return canvas, places
