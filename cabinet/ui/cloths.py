"""The table colours that can be unlocked, each as the RGB of its shadow and of its cloth."""

from cabinet.core.settings import Preferences
from cabinet.hardware import palette
from cabinet.hardware.colours import GREEN, LAMPS

CLOTHS = {
    "claret": (0x400C18, 0x701C30),
    "midnight": (0x0C1840, 0x1C3070),
    "plum": (0x2C1448, 0x50287C),
    "charcoal": (0x1C2024, 0x384048),
    "olive": (0x283010, 0x485420),
    "cocoa": (0x301C10, 0x58341C),
}


def clothed(own_rgb: tuple[int, ...], preferences: Preferences) -> tuple[int, ...]:
    """A scene's own colours, of which the first two are its table's, with the player's cloth."""
    return (*CLOTHS.get(preferences.now.cloth, own_rgb[:2]), *own_rgb[2:])


def light_on_cloth(preferences: Preferences) -> int:
    """The colour for lamplight on the table, which is lit for this frame if need be."""
    if preferences.now.cloth not in CLOTHS:
        return GREEN
    palette.light(LAMPS[0], palette.mix(CLOTHS[preferences.now.cloth][1], 0xFFFFFF, 0.14))
    return LAMPS[0]
