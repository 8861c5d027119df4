"""What every part of the shell shares: the player's data, the controls and the stack of pages."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from cabinet.core.deals import fresh_deal
from cabinet.core.record import Record
from cabinet.core.results import Results
from cabinet.core.saves import Saves
from cabinet.core.settings import LOUDEST, SPEEDS, Preferences, Settings
from cabinet.core.settings_file import SettingsFile
from cabinet.core.storage import Storage
from cabinet.core.thought import Thought
from cabinet.core.vault import Vault
from cabinet.hardware import palette, sound, window
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Controls
from cabinet.ui import motion
from cabinet.ui.scene import Scene

T = TypeVar("T")

# Seconds of a frame that thinking may take. While a player waits for it, that doubles three times
# a second, up to a limit.
_LEAST_THINKING, _MOST_THINKING, _IMPATIENCE = 0.0002, 0.003, 2 ** (1 / 20)

BACK_ACTIONS = (Action.CANCEL, Action.PAUSE)


class Page(Scene):
    """A scene of the shell's."""

    # An overlay is a window over a dimmed picture of the page beneath.
    overlay = False
    takes_text = False

    def __init__(self, machine: "Machine") -> None:
        self.machine = machine

    def on_touch(self) -> bool:
        """Any key, button or click has gone down. Return True to take the whole frame's input."""
        return False

    def on_text(self, typed: str) -> None:
        pass

    def interrupt(self) -> None:
        """Frames were lost."""

    def cover(self) -> None:
        """Another page is about to take this one's place at the front."""
        self.interrupt()

    def on_lost_pad(self) -> None:
        pass

    def record(self) -> Record | None:
        """The game on show, for a crash report."""
        return None

    def back(self) -> None:
        sound.play("back")
        self.machine.close(self)


class Machine:
    def __init__(
        self, storage: Storage, clock: Callable[[], float], for_now: Mapping[str, Any]
    ) -> None:
        self.clock = clock
        self.fresh_deal: Callable[[], int] = fresh_deal
        self.vault = Vault(storage)
        self.results = Results(self.vault)
        self.saves = Saves(self.vault, self.results)
        self.controls = Controls()
        settings_file = SettingsFile(self.vault)
        self.preferences = Preferences(settings_file.open(for_now))
        self.preferences.listeners += [self.apply, settings_file.save]
        # The front page is last. The cabinet takes up a change at the start of its next tick.
        self.pages: list[Page] = []
        self.last_played: str | None = None
        self.wants_quit = False

    def apply(self, settings: Settings) -> None:
        loudness = 1 / LOUDEST if settings.sound else 0
        sound.set_volumes(settings.music_volume * loudness, settings.effects_volume * loudness)
        motion.set_comfort(SPEEDS[settings.animation_speed], settings.reduced_flashing)
        palette.set_comfort(settings.four_colour_deck, settings.reduced_flashing)
        window.set_look(settings.full_screen, settings.crt)
        self.controls.remap(settings.keys, settings.buttons)

    def open(self, page: Page) -> None:
        self.pages.append(page)

    def close(self, page: Page) -> None:
        """Close a page and any above it."""
        if page in self.pages:
            del self.pages[self.pages.index(page) :]

    def to_menu(self) -> None:
        del self.pages[1:]

    def quit(self) -> None:
        self.wants_quit = True

    def tell(self, notice: str) -> None:
        self.vault.notices.append(notice)

    def reset_controls(self) -> None:
        self.preferences.change(keys={}, buttons={})
        self.tell("Keys and pad buttons are back to their defaults.")

    def export(self, record: Record) -> None:
        try:
            place = self.vault.storage.export(record.file_name, record.text().encode())
        except OSError as error:
            self.tell(f"The record could not be written: {error.strerror or error}.")
        else:
            self.tell(f"The record is in {place}")

    def think(self, thought: Thought[T], awaited: bool = False) -> Thought[T]:
        """The same thought, pausing only when it has used its share of a frame."""
        share = _LEAST_THINKING
        deadline = self.clock() + share
        while True:
            try:
                next(thought)
            except StopIteration as finished:
                answer: T = finished.value
                return answer
            if self.clock() >= deadline:
                yield
                if awaited:
                    share = min(share * _IMPATIENCE, _MOST_THINKING)
                deadline = self.clock() + share
