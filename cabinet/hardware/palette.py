"""The live palette: scene colours, cycling lights and fades, none of which needs a redraw."""

from colorsys import hsv_to_rgb

import pyxel

from cabinet.hardware import colours, resources
from cabinet.hardware.colours import BLACK, BLUE, CHASE, DUSK, GREEN, RAINBOW, RED, SHADES, SHIMMER

_CHASE_RGB = (0xFFF8D0, 0xF0B030, 0x885018, 0x583010)
_SHIMMER_RGB = (0xFFFCE0, 0xFFE880, 0xF4C030, 0xE8A820, 0xD89018, 0xE8A820, 0xF4C030, 0xFFE070)


def _wheel(saturation: float, brightness: float) -> tuple[int, ...]:
    hues = (hsv_to_rgb(step / len(RAINBOW), saturation, brightness) for step in range(len(RAINBOW)))
    return tuple(int(r * 255) << 16 | int(g * 255) << 8 | int(b * 255) for r, g, b in hues)


# Each cycle: where it lies, its colours, and the frames between steps.
_CYCLES = (
    (CHASE, _CHASE_RGB, 8),
    (SHIMMER, _SHIMMER_RGB, 5),
    (RAINBOW, _wheel(0.85, 1.0), 4),
    (DUSK, _wheel(0.9, 0.42), 4),
)
_TURNS = [
    (slice(place.start, place.stop), [rgb[turn:] + rgb[:turn] for turn in range(len(rgb))], frames)
    for place, rgb, frames in _CYCLES
]
_CALM_SLOWDOWN = 5
_OWN = colours.OWN.start

_wanted = [0] * colours.COUNT
_wanted[: len(colours.SHARED_RGB)] = colours.SHARED_RGB
_wanted[SHADES.start : SHADES.stop] = colours.SHADES_RGB
_shown: list[int] = []
_calm = False


def mix(start: int, end: int, share: float) -> int:
    """The RGB colour that lies `share` of the way from one to another.

    >>> hex(mix(0x000000, 0xFF8040, 0.5))
    '0x7f4020'
    """
    keep = 1 - share
    return (
        int((start >> 16) * keep + (end >> 16) * share) << 16
        | int((start >> 8 & 255) * keep + (end >> 8 & 255) * share) << 8
        | int((start & 255) * keep + (end & 255) * share)
    )


def light(first: int, *rgb: int) -> None:
    """Set a run of the lamps, or of the scene's own colours, for this frame."""
    _wanted[first : first + len(rgb)] = rgb


def use(own_rgb: tuple[int, ...]) -> None:
    """Give a scene its six own colours."""
    _wanted[_OWN : _OWN + len(own_rgb)] = own_rgb


def set_comfort(four_colour_deck: bool, calm: bool) -> None:
    global _calm
    _calm = calm
    _wanted[colours.CLUB_INK] = _wanted[GREEN if four_colour_deck else BLACK]
    _wanted[colours.DIAMOND_INK] = _wanted[BLUE if four_colour_deck else RED]


def show(frame: int, brightness: float = 1.0) -> None:
    """Turn the cycles to this frame and send the palette to the screen."""
    global _shown
    frame //= _CALM_SLOWDOWN if _calm else 1
    for place, turns, frames in _TURNS:
        _wanted[place] = turns[-(frame // frames) % len(turns)]
    rgb = _wanted if brightness >= 1 else _dimmed(int(brightness * 256))
    if rgb != _shown:
        _shown = rgb.copy()
        resources.assign(pyxel.colors, _shown)


def shown() -> list[int]:
    """The RGB value of each colour, as the player sees it now."""
    return _shown


def shading() -> bytes:
    """For each colour number, the one of the SHADES that stands for its brightness."""
    lights = (3 * (rgb >> 16) + 6 * (rgb >> 8 & 255) + (rgb & 255) for rgb in _wanted)
    return bytes(SHADES[light * len(SHADES) // 2560] for light in lights).ljust(256, b"\0")


def _dimmed(level: int) -> list[int]:
    # Red and blue are far enough apart to share one multiplication.
    return [
        (rgb & 0xFF00FF) * level >> 8 & 0xFF00FF | (rgb & 0xFF00) * level >> 8 & 0xFF00
        for rgb in _wanted
    ]


set_comfort(four_colour_deck=False, calm=False)
