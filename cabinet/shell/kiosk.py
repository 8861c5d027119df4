"""A cabinet in a hall, which looks after itself for weeks."""

from cabinet.core.thought import Thought
from cabinet.hardware import window
from cabinet.shell.attract.attract import Attract
from cabinet.shell.services import VISITOR, Services

NO_INITIALS = "---"
CHORD_SECONDS = 3
# With nobody at the controls, the attract mode comes back; later, the visitor is forgotten.
IDLE_SECONDS, GONE_SECONDS = 2 * 60, 7 * 60
# Pyxel's frame clock is single precision: it jitters within a day, and slows after 75 hours.
# A restart would lose whatever can't be saved just now, so then it is put off.
RESTART_SECONDS, LAST_RESTART_SECONDS = 12 * 3600, 60 * 3600
# What a visitor can change without the options. It goes back to the owner's choice.
_VISITORS_CHOICES = ("tutor", "switches", "card_back", "cloth", "tune")


class Kiosk:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._started = self._last_used = self._chord_began = services.clock()
        self._owners = services.preferences.now
        self._visited = True
        self._lock(True)
        # A game saved before there were players would be offered to every visitor.
        owner = self._owners.name
        services.chores["claim"] = services.players.claiming_saves(owner, owner)

    def update(self, used: bool) -> None:
        services, now = self._services, self._services.clock()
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

    def _lock(self, locked: bool) -> None:
        services = self._services
        if locked and not services.locked:
            self._owners = services.preferences.now
        services.locked = locked
        services.apply(services.preferences.now)
        services.navigator.pages[0].enter()

    def _rest(self, now: float) -> None:
        services, navigator = self._services, self._services.navigator
        if not services.locked:
            self._lock(True)
        if not (len(navigator.pages) == 2 and isinstance(navigator.pages[1], Attract)):
            navigator.to_menu()
            navigator.open(Attract(services))
        elif now - self._last_used < GONE_SECONDS or services.chores:
            return
        elif self._visited:
            self._visited = False
            services.chores[VISITOR] = self._forgetting()
        elif now - self._started >= (
            LAST_RESTART_SECONDS if services.vault.unsaved else RESTART_SECONDS
        ):
            self._started = now
            window.restart()

    def _forgetting(self) -> Thought[None]:
        """Scores that have a place stay. All else is cleared, so the next visitor is new."""
        services = self._services
        yield from services.players.forgetting(VISITOR, NO_INITIALS)
        services.initialled.clear()
        owners = self._owners
        services.preferences.change(
            taught={},
            last_options={},
            **{name: getattr(owners, name) for name in _VISITORS_CHOICES},
        )
