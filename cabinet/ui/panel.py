"""What a scene says and offers to a screen reader."""

from collections.abc import Callable
from typing import NamedTuple

from cabinet.hardware.actions import Action
from cabinet.ui.box import Box


class Offer(NamedTuple):
    """A button. It does nothing that the keys or the pointer could not."""

    words: str
    # The action that it asks for, or the part of the stage that it taps.
    press: Action | Box
    # Puts the cursor where the press is meant.
    aim: Callable[[], object] | None = None
    value: str = ""
    # Whether the cursor is on it, or it is switched on.
    picked: bool = False
    # Whether Left and Right step its value.
    steps: bool = False
    # What a screen reader says, if not the words and the value.
    spoken: str = ""
    # What it does, which a screen reader says after a pause.
    about: str = ""


class Group(NamedTuple):
    title: str
    offers: tuple[Offer, ...]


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
    lines: tuple[str, ...] = ()
    # These come after the lines. A screen reader says each of either again when it changes.
    spoken: tuple[str, ...] = ()
    field: Field | None = None
    # Whether a button acts as it goes down, since the moment counts, and not as it comes up.
    timed: bool = False


ARROWS = Group(
    "Cursor",
    (
        Offer("◀", Action.LEFT, spoken="Left"),
        Offer("▲", Action.UP, spoken="Up"),
        Offer("▼", Action.DOWN, spoken="Down"),
        Offer("▶", Action.RIGHT, spoken="Right"),
    ),
)
