"""Random input from every device, across every screen, looking for crashes and dead ends."""

import argparse
from collections import Counter
from collections.abc import Iterator

from cabinet.cards.luck import Luck
from cabinet.cartridges import GAMES, load
from cabinet.core.challenges import challenges_of
from cabinet.core.game import Game
from cabinet.core.rules import Options
from cabinet.core.saves import Saves
from cabinet.core.simulate import play_out
from cabinet.core.standing import Kind
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import RESET_KEY
from cabinet.shell.attract.attract import Attract
from cabinet.shell.challenges.starting import begin
from cabinet.shell.menus.game_menu import GameMenu
from cabinet.shell.menus.main_menu import MainMenu
from cabinet.shell.page import Page
from cabinet.shell.play.pause import PauseMenu
from cabinet.shell.play.play import Play
from cabinet.shell.settings.options import OptionsPage
from tools.rig import Rig

_VISIT_FRAMES = range(100, 900)
_PATIENCE_FRAMES = 3000


class Fault(Exception):
    pass


class Soak:
    """A run of visits. Each starts somewhere in the cabinet, and must end with a way out."""

    def __init__(self, seed: int) -> None:
        self._luck = Luck(seed, "soak")
        self.rig = Rig()
        # The frames of random input that each kind of page has had.
        self.frames: Counter[str] = Counter()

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
        self.frames[type(self.rig.page).__name__] += 1
        self.rig.fidget(self._luck, stay_in_game)
        if self._luck.chance(0.002):
            self.rig.stall()
        if not self.rig.status.message:
            raise Fault(f"the status line is empty on {self.rig.page}")

    def _arrive(self) -> None:
        rig, luck = self.rig, self._luck
        cartridge = load(luck.pick(GAMES))
        deal = luck.between(1, 999_999_999)
        match luck.below(9):
            case 0:
                rig.open(Attract(rig.services) if luck.chance(0.2) else OptionsPage(rig.services))
            case 1 | 2:
                rig.services.preferences.note("taught", cartridge.game, True)
                rig.choose(cartridge.game)
                assert isinstance(rig.page, GameMenu)
                rig.choose(luck.pick([item.words for item in rig.page.menu.items]))
            case 3:
                moves = conclude(play_out(Game(cartridge, deal, {}), "random")).moves
                del moves[-luck.between(1, 3) :]
                rig.start(cartridge.game, deal, {}, moves, Kind.FRESH).journal.write()
            case 4:
                rig.start(cartridge.game, deal, kind=Kind.FRESH)
            case 5 if luck.chance(0.3):
                rig.choose("Challenges")
            case 5:
                begin(rig.services, luck.pick(challenges_of(cartridge)))
                rig.frames()
            case _:
                choices: list[Options] = [each.options for each in cartridge.practice] or [{}]
                rig.start(cartridge.game, deal, luck.pick(choices), kind=Kind.PRACTICE)

    def _check_save(self) -> None:
        services = self.rig.services
        for play in services.navigator.pages:
            if isinstance(play, Play) and play.game.moves and not play.journal.result:
                saves = Saves(services.vault, services.results).of(play.game.cartridge.game)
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
                self.rig = Rig(rig.storage)
                self.rig.frames()
                return
            if isinstance(rig.page, PauseMenu):
                rig.choose("Save and leave")
            elif isinstance(rig.page, Play):
                rig.button(rig.services.controls.buttons[Action.PAUSE][0])
            else:
                rig.key("ESCAPE")
        raise Fault(f"there is no way out of {rig.page}")


def kinds_of_page(kind: type = Page) -> Iterator[type]:
    """Every class of page that has no subclass of its own."""
    subclasses: list[type] = kind.__subclasses__()
    for subclass in subclasses:
        yield from kinds_of_page(subclass) if subclass.__subclasses__() else (subclass,)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("--frames", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    soak = Soak(arguments.seed)
    soak.run(arguments.frames)
    for name in sorted({kind.__name__ for kind in kinds_of_page()} | soak.frames.keys()):
        print(f"{name:20}{soak.frames[name]:>10,}")
    print(f"{'All, with no fault':20}{soak.frames.total():>10,}")


if __name__ == "__main__":
    main()
