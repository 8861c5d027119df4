"""The kiosk: it locks the cabinet, asks for initials, and forgets each visitor."""

from cabinet.cartridges import GAMES, load
from cabinet.core.thought import Thought
from cabinet.hardware import window
from cabinet.shell.dialogs.entry import INITIAL_KEYS, Entry
from cabinet.shell.feature import Feature
from cabinet.shell.services import Services
from cabinet.store.ranking import placed_files
from cabinet.store.result import Result
from cabinet.store.upgrade import NO_INITIALS

CHORD_SECONDS = 3
# With nobody at the controls, the attract mode comes back; later, the visitor is forgotten.
IDLE_SECONDS, GONE_SECONDS = 2 * 60, 7 * 60
# What a visitor can change without the options. It goes back to the owner's choice.
_VISITORS_CHOICES = ("tutor", "switches", "card_back", "cloth", "tune")


class Kiosk(Feature):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._last_used = self._chord_began = services.clock()
        self._owners = services.preferences.now
        self._visited = True
        services.locked = True

    def each_frame(self, used: bool) -> None:
        services, now = self.services, self.services.clock()
        if services.locked:
            window.ignore_shortcuts()
        if not services.controls.holds_owners_chord():
            self._chord_began = now
        elif now - self._chord_began >= CHORD_SECONDS:
            self._chord_began = float("inf")
            self._lock(not services.locked)
            services.navigator.to_menu()
            unlocked = "Unlocked, until the same chord or two idle minutes."
            services.tell("Locked." if services.locked else unlocked)
        if used:
            self._last_used, self._visited = now, True
        elif now - self._last_used >= IDLE_SECONDS:
            self._rest(now)

    def sign(self, title: str, result: Result) -> bool:
        """A visitor signs each score by itself, and has no name."""

        def accept(initials: str) -> str | None:
            if not initials:
                return "Pick up to three letters first."
            self.services.results.sign(result, initials)
            return None

        if self.services.locked:
            entry = Entry(self.services, title, "Your three initials.", INITIAL_KEYS, 3, "", accept)
            entry.key = "A"
            self.services.navigator.open(entry)
        return self.services.locked

    def _lock(self, locked: bool) -> None:
        services = self.services
        if locked and not services.locked:
            self._owners = services.preferences.now
        services.locked = locked
        services.apply(services.preferences.now)
        services.navigator.pages[0].enter()

    def _rest(self, now: float) -> None:
        services, navigator = self.services, self.services.navigator
        if not services.locked:
            self._lock(True)
        if not (len(navigator.pages) == 2 and navigator.pages[1].is_title):
            navigator.to_menu()
            services.show_title()
        elif self._visited and now - self._last_used >= GONE_SECONDS and not services.chores:
            self._visited = False
            services.chores["forget"] = self._forgetting()

    def _forgetting(self) -> Thought[None]:
        """Scores that have a place stay. All else is cleared, so the next visitor is new."""
        services = self.services
        for visitor in services.players.visitors():
            placed = set()
            for cartridge in map(load, GAMES):
                results = yield from services.results.reading(cartridge.game)
                placed |= placed_files(cartridge, results)
                for each in results:
                    if each.player == visitor and each.file in placed and not each.initials:
                        services.results.sign(each, NO_INITIALS)
                together = [
                    each
                    for each in results
                    if each.standing.party and visitor in each.standing.party.players
                ]
                yield from services.results.removing(cartridge.game, together)
            yield from services.store.removing(visitor, sparing=placed)
        owners = self._owners
        services.preferences.change(
            taught={},
            last_options={},
            **{name: getattr(owners, name) for name in _VISITORS_CHOICES},
        )


FEATURE = Kiosk
