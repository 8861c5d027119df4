"""What a scene says and offers beside its picture, for a phone's buttons and a screen reader."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from cabinet.hardware.actions import Action
from cabinet.ui.box import Box


class Look(Enum):
    KEY = "key"
    # A key that would do nothing just now.
    UNLIT = "unlit"
    CARD = "card"
    FACE_DOWN = "face-down"
    # A place with no card in it.
    SPACE = "space"


class Offer(NamedTuple):
    """A button. It does nothing that the keys or the pointer could not."""

    words: str
    # The action that it asks for, or the part of the stage that it taps.
    press: Action | Box
    # Puts the cursor where the press is meant.
    aim: Callable[[], object] | None = None
    value: str = ""
    look: Look = Look.KEY
    # Whether the cursor is on it, or it is switched on.
    picked: bool = False
    # Whether Left and Right step its value.
    steps: bool = False
    # What a screen reader says, if not the words and the value.
    spoken: str = ""
    # What it does, which a screen reader says after a pause.
    about: str = ""
    # The colour of a key that is a lamp. Its words are black.
    rgb: int | None = None


class Group(NamedTuple):
    title: str
    offers: tuple[Offer, ...]
    # With none, it is a list.
    columns: int = 0


class Field(NamedTuple):
    """Text to be typed on the device's own keyboard. Enter there asks for `Action.NEXT`."""

    title: str
    text: str
    longest: int
    write: Callable[[str], None]
    digits: bool = False


class Panel(NamedTuple):
    """It tells only what the picture shows. The status line's words and buttons are added to it."""

    groups: tuple[Group, ...] = ()
    # With None, these are the words that are written on the picture. Reading those takes a whole
    # drawing, so a scene that is always changing should give its own.
    lines: tuple[str, ...] | None = None
    # For a screen reader alone, which says each line again when it changes.
    spoken: tuple[str, ...] = ()
    field: Field | None = None
    # Whether a button acts as it goes down, since the moment counts, and not as it comes up.
    timed: bool = False
    # Whether what is written on the picture is added to lines that are given.
    and_written: bool = False


ARROWS = Group(
    "Cursor",
    (
        Offer("◀", Action.LEFT, spoken="Left"),
        Offer("▲", Action.UP, spoken="Up"),
        Offer("▼", Action.DOWN, spoken="Down"),
        Offer("▶", Action.RIGHT, spoken="Right"),
    ),
    columns=4,
)
