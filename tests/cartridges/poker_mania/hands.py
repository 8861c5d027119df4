"""Hands that make any move through the real screen, with one device alone."""

from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.rules.state import Phase
from cabinet.cartridges.poker_mania.screen.layout import case
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.ui import paint_cache
from tools.rig import Rig

GAME = CARTRIDGE.game
# Each move that is one press: its action, and its button on the machine.
_PRESSES = {
    "free": (Action.NEXT, Button.START),
    "twist": (Action.NEXT, Button.START),
    "collect": (Action.EXTRA, Button.COLLECT),
    "stick": (Action.EXTRA, Button.COLLECT),
    "pass": (Action.CANCEL, Button.CANCEL),
    "higher": (Action.UP, Button.UP),
    "lower": (Action.DOWN, Button.DOWN),
}


def read(rig, written):
    """All the words on the screen just now."""
    paint_cache.clear()
    written.clear()
    rig.cabinet.draw()
    return set(written)


def reloaded(rig):
    """Another cabinet, opened on the same storage and continued, with no goodbye from the first."""
    later = Rig(rig.storage)
    later.come_back(GAME)
    return later


class Hands:
    def __init__(self, rig, device=Device.KEYBOARD):
        self.rig, self.device = rig, device
        # Whether the last press, on Play, also started the sub game's clock.
        self.started = False

    def press(self, action, button):
        if self.device is Device.POINTER:
            self.rig.click(*button.box.moved(*case().shift).centre)
        else:
            self.rig.press(action, self.device)

    def reach(self, place):
        while self.device is not Device.POINTER and self.rig.screen.mode.cursor != place:
            way = Action.RIGHT if place > self.rig.screen.mode.cursor else Action.LEFT
            self.rig.press(way, self.device)

    def hold(self, place):
        self.reach(place)
        self.press(Action.CONFIRM, HOLDS[place])

    def dial(self, pence):
        while (stake := self.rig.screen.shown.stake) != pence:
            self.press(*_PRESSES["higher" if pence > stake else "lower"])

    def wait_for(self, frame):
        self.rig.until(lambda: self.rig.screen.mode.now == int(frame))

    def make(self, move):
        rig = self.rig
        if self.started:
            assert move == "start"
            self.started = False
            return
        rig.until(lambda: not rig.screen.script.busy)
        if rig.screen.ceremony:
            rig.frames(40)
            self.press(Action.NEXT, Button.START)
        made, on_ladder = len(rig.game.moves), rig.table.view.phase is Phase.LADDER
        match move.split():
            case ["stake", pence]:
                self.dial(int(pence))
                self.press(Action.NEXT, Button.START)
            case ["buy", pence]:
                self.press(*_PRESSES["higher"])
                self.dial(int(pence))
                self.press(Action.CONFIRM, Button.GAMBLE)
            case ["draw", *thrown]:
                for place in range(5):
                    if str(place + 1) not in thrown:
                        self.hold(place)
                self.press(Action.NEXT, Button.START)
            case ["nudge", position, way]:
                self.hold(int(position) - 1)
                self.press(*_PRESSES["higher" if way == "up" else "lower"])
            case ["play", game]:
                for _ in range(rig.table.view.feature.games.index(Phase(game))):
                    self.press(*_PRESSES["lower"])
                self.press(Action.NEXT, Button.START)
                self.started = rig.game.moves[made:] == [move, "start"]
            case ["start"] if on_ladder:
                self.press(Action.UP, Button.GAMBLE)
            case ["start"]:
                self.press(Action.NEXT, Button.START)
            case ["settle"]:
                self.press(Action.NEXT, Button.START)
                if len(rig.game.moves) == made:
                    self.press(Action.EXTRA, Button.COLLECT)
            case ["stop", frame]:
                self.wait_for(frame)
                self.press(
                    *((Action.UP, Button.GAMBLE) if on_ladder else (Action.NEXT, Button.STOP))
                )
            case ["pick", position, frame]:
                self.reach(int(position) - 1)
                self.wait_for(frame)
                self.hold(int(position) - 1)
            case ["timeout"]:
                rig.until(lambda: rig.game.moves[-1] == move)
            case ["leave"]:
                self.press(Action.CANCEL, Button.CANCEL)
                self.press(Action.EXTRA, Button.COLLECT)
            case _:
                self.press(*_PRESSES[move])
        assert rig.game.moves[made:] == [move] + ["start"] * self.started
