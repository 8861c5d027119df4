"""The palette's plan: which number stands for which colour.

A scene is drawn in sixteen colours: ten that the cards and the shell share, and six of its own.
The numbers above those are reserved for lights, which `palette` changes from frame to frame.
"""

BLACK, WHITE, RED, GOLD, BLUE, SKIN, SILVER, SLATE, GREEN, BROWN = range(10)
SHARED_RGB = (
    *(0x0C0A14, 0xFCF8EC, 0xD02030, 0xF4C030, 0x2848B0),
    *(0xF4C098, 0xB8BCC8, 0x585C70, 0x188844, 0x905020),
)

OWN = range(10, 16)
# A scene's first own colour is the one that cards cast on its table.
SHADOW = OWN[0]

# Clubs and diamonds have inks of their own, so the four-colour deck is a palette change.
CLUB_INK, DIAMOND_INK = 16, 17
# The see-through pixels of a sprite.
CLEAR = 18

# Marquee bulbs: paint them in turn with these, and the light runs along them.
CHASE = range(20, 24)
# Gold with a glint that travels from the first to the last.
SHIMMER = range(24, 32)
# A turning colour wheel, bright, and dark enough to write on.
RAINBOW = range(32, 64)
DUSK = range(64, 96)
# A scene sets these itself, with `palette.light`.
LAMPS = range(96, 160)
# Dim greys, for whatever lies behind a window.
SHADES = range(160, 166)
SHADES_RGB = (0x08060E, 0x100E1A, 0x191826, 0x232234, 0x2E2E44, 0x3A3C54)

COUNT = SHADES.stop
