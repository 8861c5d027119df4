"""All that surrounds the games. Each is a folder, with a FEATURE in its feature.py."""

# Menus list their items in this order, and the first mode that fits a game is used.
FEATURES = (
    "challenges",
    "duels",
    "sofa",
    "today",
    "learning",
    "history",
    "friends",
    "museum",
    "options",
    "attract",
)
