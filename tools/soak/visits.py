"""The soak's random input, and what must hold after each stretch of it."""

from collections import Counter

from cabinet.cards.luck import Luck
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import RESET_KEY
from cabinet.shell.menus.main_menu import MainMenu
from cabinet.shell.play.pause import PauseMenu
from cabinet.shell.play.play import Play
from cabinet.store.store import Store
from cabinet.ui.layout import SHORTEST, TALLEST, WIDE
from tools.rig import Rig
from tools.soak.arrivals import arrivals, arrive

_VISIT_FRAMES = range(100, 900)
_PATIENCE_FRAMES = 3000
# Until a page has had this many frames in both layouts, they take turns.
_FEWEST_FRAMES = 30
_SHAPES = (WIDE, WIDE, SHORTEST, TALLEST)


class Fault(Exception):
    pass


class Soak:
    """A run of visits. Each starts somewhere in the cabinet, and must end with a way out."""

    def __init__(self, seed: int) -> None:
        self._luck = Luck(seed, "soak")
        self._arrivals = arrivals(self._luck)
        self.rig = Rig()
        # The frames of random input, by the kind of page and whether it was upright.
        self.frames: Counter[tuple[str, bool]] = Counter()

    def run(self, frames: int) -> None:
        while self.frames.total() < frames:
            self._arrive()
            absorbed = isinstance(self.rig.page, Play) and self._luck.chance(0.6)
            for _ in range(self._luck.pick(_VISIT_FRAMES)):
                self._fidget(stay_in_game=absorbed)
            self.rig.let_go()
            self.rig.key(RESET_KEY)
            self._check_save()
            self._check_play_goes_on()
            self._leave()

    def _fidget(self, stay_in_game: bool) -> None:
        page, upright = type(self.rig.page).__name__, self.rig.shape.upright
        if self.frames[page, not upright] < min(self.frames[page, upright], _FEWEST_FRAMES):
            upright = not upright
            self.rig.shape = self._luck.pick((SHORTEST, TALLEST)) if upright else WIDE
        self.frames[page, upright] += 1
        self.rig.fidget(self._luck, stay_in_game)
        if self._luck.chance(0.002):
            self.rig.stall()
        if self._luck.chance(0.003):
            self.rig.shape = self._luck.pick(_SHAPES)
        if not self.rig.status.message:
            raise Fault(f"the status line is empty on {self.rig.page}")

    def _arrive(self) -> None:
        arrive(self.rig, self._luck, next(self._arrivals))

    def _check_save(self) -> None:
        services = self.rig.services
        for play in services.navigator.pages:
            if isinstance(play, Play) and play.game.moves and not play.journal.result:
                saves = conclude(Store(self.rig.storage).saves.waiting(play.game.cartridge.game))
                if tuple(play.game.moves) not in [save.record.moves for save in saves]:
                    raise Fault(f"this game is not saved: {play.game.record().text()}")
        if self.rig.storage.names("damaged"):
            raise Fault("the cabinet could not read a file of its own")

    def _check_play_goes_on(self) -> None:
        play = self.rig.page
        if not isinstance(play, Play):
            return
        made = len(play.game.moves)
        for _ in range(_PATIENCE_FRAMES):
            if self.rig.page is not play or len(play.game.moves) > made:
                return
            self._fidget(stay_in_game=True)
        raise Fault(f"no input moves this game on: {play.game.record().text()}")

    def _leave(self) -> None:
        """Back to the menu by Start and Esc alone, and then switch off and on again."""
        rig = self.rig
        rig.let_go()
        for _ in range(20):
            if isinstance(rig.page, MainMenu):
                self.rig = Rig(
                    rig.storage, kiosk=self._luck.chance(0.05), shape=self._luck.pick(_SHAPES)
                )
                self.rig.frames()
                return
            if isinstance(rig.page, PauseMenu):
                rig.choose("Save and leave")
            elif isinstance(rig.page, Play):
                rig.button(rig.services.controls.buttons[Action.PAUSE][0])
            else:
                rig.key("ESCAPE")
        raise Fault(f"there is no way out of {rig.page}")
