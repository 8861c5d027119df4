"""The bitmap fonts."""


def font_files() -> dict[str, str]:
    """The text of each font's BDF file, by the font's name."""
    return {}
