"""Hands that make any move through the real screen, with one device alone."""

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Phase
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button
from cabinet.core.game import Game
from cabinet.core.thought import conclude
from cabinet.hardware.actions import SLOTS, Action
from cabinet.hardware.controls import Device
from cabinet.ui.presses import DOUBLE_PRESS_FRAMES

GAME = CARTRIDGE.game
# Each move that is one press: its action, and its button on the machine.
_PRESSES = {
    "free": (Action.NEXT, Button.START),
    "settle": (Action.NEXT, Button.START),
    "twist": (Action.NEXT, Button.START),
    "collect": (Action.EXTRA, Button.COLLECT),
    "stick": (Action.EXTRA, Button.COLLECT),
    "pass": (Action.CANCEL, Button.CANCEL),
    "higher": (Action.UP, Button.UP),
    "lower": (Action.DOWN, Button.DOWN),
}


def expert_game(deal, options, until=lambda game: game.over):
    game, luck = Game(CARTRIDGE, deal, options), Luck("expert", deal)
    while not until(game):
        game.play(conclude(CARTRIDGE.coach.choose(game.view(), luck)))
    return game


class Hands:
    def __init__(self, rig, device=Device.KEYBOARD):
        self.rig, self.device = rig, device

    def press(self, action, button):
        if self.device is Device.POINTER:
            self.rig.click(*button.box.centre)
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
        if self.device is Device.KEYBOARD:
            uses = self.rig.screen.question.uses
            for slot, hold in zip(SLOTS, HOLDS, strict=True):
                if hold in uses and uses[hold].move.endswith(f" {pence}"):
                    self.rig.press(slot)
        while (stake := self.rig.screen.shown.stake) != pence:
            self.press(*_PRESSES["higher" if pence > stake else "lower"])

    def wait_for(self, frame):
        self.rig.until(lambda: self.rig.screen.mode.now == int(frame))

    def make(self, move):
        rig = self.rig
        rig.until(lambda: not rig.screen.script.busy)
        if not rig.screen.mode.clock:
            rig.frames(DOUBLE_PRESS_FRAMES, draw=False)
        if rig.screen.ceremony:
            rig.frames(40)
            self.press(Action.NEXT, Button.START)
        made, on_ladder = len(rig.game.moves), rig.table.view.phase is Phase.LADDER
        match move.split():
            case ["stake", pence]:
                self.dial(int(pence))
                self.press(Action.NEXT, Button.START)
            case ["buy", pence]:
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
            case ["play", game] if len(rig.table.view.feature.games) > 1:
                self.hold(list(SUB_GAMES).index(Phase(game)))
            case ["start"] | ["play", _]:
                self.press(Action.NEXT, Button.GAMBLE if on_ladder else Button.START)
            case ["stop", frame]:
                self.wait_for(frame)
                self.press(Action.NEXT, Button.GAMBLE if on_ladder else Button.STOP)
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
        assert rig.game.moves[made:] == [move]
