"""What the player has chosen in the options, and what the cabinet remembers for them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cabinet.core.rules import Options

LOUDEST = 10
# How many times as fast as normal; nought is instant.
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": 0.0}


class Settings(NamedTuple):
    # The id of whoever played last, once someone has.
    player: str = ""
    # The sound switch, which leaves the two volumes as they are.
    sound: bool = True
    music_volume: int = 7
    effects_volume: int = 10
    animation_speed: str = "normal"
    relaxed_timing: bool = False
    reduced_flashing: bool = False
    four_colour_deck: bool = False
    crt: bool = False
    full_screen: bool = False
    # Remapped actions: the name of a key or of a pad button, by the action's name.
    keys: Mapping[str, str] = {}
    buttons: Mapping[str, str] = {}
    # The cartridges' own switches, by `Switch.name`.
    switches: Mapping[str, bool] = {}
    # By game: whether its lesson has been shown, the options last chosen on its welcome screen,
    # and the date of the last daily deal tried.
    taught: Mapping[str, bool] = {}
    last_options: Mapping[str, Options] = {}
    last_daily: Mapping[str, str] = {}
    # Whether the coach warns of costly moves. The name is stored, so it stays.
    tutor: bool = False
    # The web page's address, which makes a duel's code a link on the desktop.
    site: str = ""
    # What is in use from the shelf, by `Reward.name`.
    card_back: str = ""
    cloth: str = ""
    tune: str = ""
    whole_multiples: bool = False
    # How many results there were at the last warning that the browser may delete them.
    warned_at: int = 0


class Preferences:
    """The settings in force, and who must hear when they change."""

    def __init__(self, now: Settings | None = None) -> None:
        self.now = now or Settings()
        self.listeners: list[Callable[[Settings], None]] = []

    def change(self, **values: Any) -> None:
        self.now = self.now._replace(**values)
        for listener in self.listeners:
            listener(self.now)

    def note(self, mapping: str, key: str, value: Any) -> None:
        """Change one entry of a setting that is a mapping."""
        self.change(**{mapping: {**getattr(self.now, mapping), key: value}})

    def switch(self, name: str, usual: bool = False) -> bool:
        return self.now.switches.get(name, usual)

    def toggle(self, name: str, usual: bool = False) -> None:
        self.note("switches", name, not self.switch(name, usual))
