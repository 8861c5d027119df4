"""What every part of the shell shares: the player's data, the controls and time to think."""

import gc
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from cabinet.cartridges import GAMES
from cabinet.core.deal_marks import DealMarks
from cabinet.core.deals import fresh_deal
from cabinet.core.duel import Duel
from cabinet.core.owners import owned_by
from cabinet.core.players import Players
from cabinet.core.results import Result, Results
from cabinet.core.saves import Saves
from cabinet.core.settings import LOUDEST, SPEEDS, Preferences, Settings
from cabinet.core.settings_file import SettingsFile
from cabinet.core.storage import Storage
from cabinet.core.thought import Thought
from cabinet.core.vault import Vault, as_line
from cabinet.hardware import display, palette, resources, sound, window
from cabinet.hardware.controls import Controls
from cabinet.shell.navigator import Navigator
from cabinet.shell.pacing import Pacing
from cabinet.ui import motion, paint_cache

T = TypeVar("T")

# Whoever is at a kiosk plays under this name.
VISITOR = "Kiosk visitor"


class Services:
    def __init__(
        self, storage: Storage, clock: Callable[[], float], for_now: Mapping[str, Any]
    ) -> None:
        self.clock = clock
        self.pacing = Pacing(clock)
        self.think = self.pacing.think
        self.fresh_deal: Callable[[], int] = fresh_deal
        self.vault = Vault(storage)
        # Results last, and going over thousands of them for garbage would cost a whole frame.
        self.results = Results(self.vault, on_growth=gc.freeze)
        self.saves = Saves(self.vault, self.results)
        self.controls = Controls()
        self.players = Players(self.saves, GAMES)
        settings_file = self._settings_file = SettingsFile(self.vault)
        self._for_now = for_now
        self.preferences = Preferences(settings_file.open(for_now))
        self.preferences.listeners += [self.apply, settings_file.save]
        self.saves.player = lambda: self.player
        self.navigator = Navigator()
        self.last_played: str | None = None
        # What each stored try at a challenge has been judged to earn.
        self.stars_by_file: dict[str, int] = {}
        # In a kiosk: whether the owner's choices are out of reach, and the files of the results
        # that the visitor has put initials to.
        self.locked = False
        self.initialled: set[str] = set()
        # Work for spare moments, by a name that keeps it from being listed twice.
        self.chores: dict[str, Thought[Any]] = {"tidy": storage.tidy()}

    @property
    def player(self) -> str:
        return VISITOR if self.locked else self.preferences.now.name

    def own_results(self, game: str) -> Thought[list[Result]]:
        """The player's, oldest first."""
        results = yield from self.results.reading(game)
        if self.locked:
            return [
                each for each in results if each.name == VISITOR or each.file in self.initialled
            ]
        return owned_by(self.player, results)

    def unless_locked(self, *offers: T) -> tuple[T, ...]:
        """For what a kiosk's visitors may not do: change, delete, or reach the machine's files."""
        return () if self.locked else offers

    def marks(self, game: str, deal: int) -> DealMarks:
        return DealMarks(self.vault, game, deal, self.player)

    def apply(self, settings: Settings) -> None:
        loudness = 1 / LOUDEST if settings.sound else 0
        sound.set_volumes(settings.music_volume * loudness, settings.effects_volume * loudness)
        motion.set_comfort(SPEEDS[settings.animation_speed], settings.reduced_flashing)
        palette.set_comfort(settings.four_colour_deck, settings.reduced_flashing)
        resources.restyle("title", settings.tune)
        if resources.restyle("back", settings.card_back):
            paint_cache.clear()
        display.set_look(
            settings.full_screen or self.locked, settings.whole_multiples, settings.crt
        )
        self.controls.remap(settings.keys, settings.buttons)

    def tell(self, notice: str) -> None:
        self.vault.notices.append(notice)

    def reset_controls(self) -> None:
        self.preferences.change(keys={}, buttons={})
        self.tell("Keys and pad buttons are back to their defaults.")

    def reload_settings(self) -> None:
        self.preferences.change(**self._settings_file.open(self._for_now)._asdict())

    def export_game(self, duel: Duel, result: Result) -> None:
        fields = duel.fields(date=result.date, score=result.score)
        self.export("record", duel.record.file_name, as_line(fields))

    def export(self, thing: str, file_name: str, data: bytes) -> None:
        if self.locked:
            self.tell("A kiosk writes no files for its visitors.")
            return
        try:
            place = self.vault.storage.export(file_name, data)
        except OSError as error:
            self.tell(f"The {thing} could not be written: {error.strerror or error}.")
        else:
            self.tell(f"The {thing} is in {place}")

    def pick_file(self) -> None:
        if not window.pick_file():
            self.tell("The browser opens a file only for a click, a tap or a key.")

    def read_ahead(self, game: str) -> None:
        self.chores.setdefault(game, self.results.reading(game))

    def do_chores(self) -> None:
        """A little of the latest."""
        name = next(reversed(self.chores))
        if next(self.think(self.chores[name]), "done"):
            del self.chores[name]
