"""The six colours that After Hours adds to the shared ten."""

from cabinet.cartridges.after_hours.rules.line import Family
from cabinet.hardware.colours import GOLD, OWN, SILVER, SKIN

NIGHT, PLUM, VIOLET, PINK, CYAN, LIME = OWN
OWN_RGB = (0x140A30, 0x2C1858, 0x8058E8, 0xFF50B4, 0x40E8F4, 0x98F058)
FAMILY_COLOURS = {
    Family.ADD: CYAN,
    Family.MULTIPLY: PINK,
    Family.BEND: VIOLET,
    Family.CROSS: SKIN,
    Family.GROW: LIME,
    Family.SECRET: SILVER,
    Family.EARN: GOLD,
}
