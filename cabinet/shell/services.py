"""What every part of the shell shares: the player's data, the controls and time to think."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from cabinet.core.cartridge import Cartridge
from cabinet.core.record import fresh_deal
from cabinet.core.settings import LOUDEST, SPEEDS, Preferences, Settings
from cabinet.core.thought import Thought
from cabinet.hardware import display, palette, resources, sound, window
from cabinet.hardware.controls import Controls
from cabinet.shell.feature import Feature
from cabinet.shell.pacing import Pacing
from cabinet.store.collections import ANONYMOUS
from cabinet.store.players import Player
from cabinet.store.result import Result
from cabinet.store.saves import Save
from cabinet.store.standing import Standing, guest
from cabinet.store.storage import Storage
from cabinet.store.store import Store
from cabinet.ui import motion, paint_cache
from cabinet.ui.menu import Item

if TYPE_CHECKING:
    from cabinet.shell.page import Page
    from cabinet.shell.play.mode import Mode

T = TypeVar("T")
P = ParamSpec("P")

_RATED_AHEAD = 10


class Navigator:
    """The stack of pages. The menu lies at the bottom, and the front page is last."""

    def __init__(self) -> None:
        self.pages: list[Page] = []
        # The pages as they stood at the start of this tick, for which a change waits.
        self.shown: list[Page] = []
        self.wants_quit = False

    @property
    def turning(self) -> bool:
        return self.pages != self.shown

    def open(self, page: "Page") -> None:
        self.pages.append(page)

    def close(self, page: "Page") -> None:
        """Close a page and any above it."""
        if page in self.pages:
            del self.pages[self.pages.index(page) :]

    def back_to(self, page: "Page") -> None:
        if page in self.pages:
            del self.pages[self.pages.index(page) + 1 :]

    def to_menu(self) -> None:
        del self.pages[1:]

    def quit(self) -> None:
        self.wants_quit = True


class Services:
    def __init__(
        self, storage: Storage, clock: Callable[[], float], for_now: Mapping[str, Any]
    ) -> None:
        self.clock = clock
        self.pacing = Pacing(clock)
        self.think = self.pacing.think
        self.fresh_deal: Callable[[], int] = fresh_deal
        store = self.store = Store(storage)
        self.files, self.players = store.files, store.players
        self.results, self.saves = store.results, store.saves
        self.controls = Controls()
        self._for_now = for_now
        self.preferences = Preferences(store.settings.open(for_now))
        self.preferences.listeners += [self.apply, store.settings.save]
        self.navigator = Navigator()
        self.features: Sequence[Feature] = ()
        self.last_played: str | None = None
        # Whether the cabinet is open to the public: visitors play, and the owner's choices and
        # files are out of their reach.
        self.locked = False
        # Work for spare moments, by a name that keeps it from being listed twice.
        self.chores: dict[str, Thought[Any]] = {"tidy": storage.tidy()}

    @property
    def player(self) -> str:
        """The id of whoever is playing. Before their first game it owns nothing."""
        if self.locked:
            return min(self.players.visitors(), default=guest(0))
        return self.players.main_id(self.preferences.now.player or ANONYMOUS)

    @property
    def player_name(self) -> str:
        return "" if self.locked else self.players.name_of(self.player)

    @property
    def today(self) -> date:
        return date.fromisoformat(self.store.now()[:10])

    def refresh(self) -> None:
        """Take in the players that another window has added or renamed."""
        self.players.refresh()
        if not self.preferences.now.player and (stored := self.store.settings.load().player):
            self.preferences.change(player=stored)

    def lasting_player(self) -> str:
        """`player`, who is given an id and a file now if they have none."""
        self.refresh()
        players = self.players
        if self.locked:
            return self.player if players.visitors() else players.add(visitor=True)
        if not self.preferences.now.player:
            self.preferences.change(
                player=ANONYMOUS if ANONYMOUS in players.everyone() else players.add()
            )
        if self.player not in players.everyone():
            players.put(self.player, Player())
        return self.player

    def own_results(self, game: str) -> Thought[list[Result]]:
        return self.store.own_results(game, self.player)

    def waiting(self, game: str) -> Thought[list[Save]]:
        return self.saves.waiting(game, self.player)

    def items(self, of: Callable[[Feature], Sequence[Item]]) -> list[Item]:
        """What all the features put in one menu."""
        return [item for feature in self.features for item in of(feature)]

    def opener(
        self, page: Callable[Concatenate["Services", P], "Page"], *more: P.args, **named: P.kwargs
    ) -> Callable[[], None]:
        """For a menu's item: the page is made only when that is chosen."""
        return lambda: self.navigator.open(page(self, *more, **named))

    def mode_of(self, cartridge: Cartridge, standing: Standing) -> "Mode":
        modes = (mode(self, cartridge, standing) for each in self.features for mode in each.modes)
        return next(mode for mode in modes if mode.fits)

    def show_title(self) -> None:
        for page in filter(None, (feature.title_page() for feature in self.features)):
            self.navigator.open(page)

    def unless_locked(self, *offers: T) -> tuple[T, ...]:
        """For what visitors may not do: change, delete, or reach the machine's files."""
        return () if self.locked else offers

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
        self.files.notices.append(notice)

    def reset_controls(self) -> None:
        self.preferences.change(keys={}, buttons={})
        self.tell("Keys and pad buttons are back to their defaults.")

    def reload_settings(self) -> None:
        self.preferences.change(**self.store.settings.open(self._for_now)._asdict())

    def export(self, thing: str, file_name: str, data: bytes) -> None:
        try:
            place = self.files.storage.export(file_name, data)
        except OSError as error:
            self.tell(f"The {thing} could not be written: {error.strerror or error}.")
        else:
            self.tell(
                f"The {thing} is in {place}"
                if not window.IN_BROWSER
                else _download_words(file_name)
            )

    def pick_file(self) -> None:
        if not window.pick_file():
            self.tell("The browser opens a file only for a click, a tap or a key.")

    def read_ahead(self, cartridge: Cartridge) -> None:
        """Read a game's results, and fill in any recent rating that was cut short."""

        def reading() -> Thought[None]:
            for result in (yield from self.own_results(cartridge.game))[-_RATED_AHEAD:]:
                if not (result.standing.challenge or result.file in self.chores):
                    yield from self.results.rating(cartridge, result)

        self.chores.setdefault(cartridge.game, reading())

    def do_chores(self) -> None:
        """A little of the latest."""
        name = next(reversed(self.chores))
        if next(self.think(self.chores[name]), "done"):
            del self.chores[name]


def _download_words(file_name: str) -> str:
    """A page is never told whether a download worked."""
    if window.keeping().drops_downloads:
        return (
            "This app's browser may not save files. Open the page in Safari or Chrome to be sure."
        )
    return f"The browser was asked to save {file_name}. Look for it in your downloads."
