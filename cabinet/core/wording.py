"""Numbers and lists in words, and players' names in any script."""

from collections.abc import Sequence
from unicodedata import category, normalize

LONGEST_NAME = 24
# Controls, halves of surrogate pairs, line breaks, and the marks that reverse a line of text.
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_MARKS = {*range(0x202A, 0x202F), *range(0x2066, 0x206A)}
_ACCENTS = dict.fromkeys(range(0x300, 0x370), "") | dict(zip(map(ord, "ıøłđ"), "iold", strict=True))


def counted(number: int, thing: str) -> str:
    """
    >>> counted(1, "nudge"), counted(1200, "poker hand"), counted(2, "flush")
    ('1 nudge', '1,200 poker hands', '2 flushes')
    """
    ending = "es" if thing.endswith("sh") else "s"
    return f"{number:,} {thing}{ending * (number != 1)}"


def listed(things: Sequence[str], joint: str) -> str:
    """
    >>> listed(["twist"], "or"), listed(["stick", "twist", "buy"], "or")
    ('twist', 'stick, twist or buy')
    """
    return f" {joint} ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


def clock_words(seconds: int) -> str:
    """
    >>> clock_words(252), clock_words(3725)
    ('4:12', '1:02:05')
    """
    hours, rest = divmod(seconds, 3600)
    minutes, seconds = divmod(rest, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def printable(text: str) -> str:
    """Text without whatever would garble a terminal."""
    text = normalize("NFC", text)
    if text.isprintable():
        return text
    return "".join(
        letter
        for letter in text
        if category(letter) not in _UNSAFE_CATEGORIES and ord(letter) not in _DIRECTION_MARKS
    )


def seat_name(name: str, place: int) -> str:
    """
    >>> seat_name("Zoë", 0), seat_name("", 1)
    ('Zoë', 'Player 2')
    """
    return name or f"Player {place + 1}"


def folded(name: str) -> str:
    """Names that differ only by case or accents fold alike.

    >>> folded("ZOË"), folded("IŞIK") == folded("ışık"), folded("İpek")
    ('zoe', True, 'ipek')
    """
    return normalize("NFKD", name.casefold()).translate(_ACCENTS)


def tidy_name(name: str) -> str:
    r"""
    >>> tidy_name("  Zoë \t O'Neil\x1b")
    "Zoë O'Neil"
    """
    return printable(" ".join(name.split()))
