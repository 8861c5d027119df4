from cabinet.core.rules import Events
from cabinet.core.table import Table
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GREEN
from cabinet.ui.cards import CardSprite
from cabinet.ui.screen import Screen
from cabinet.ui.status import STAGE, Prompt, Status

from .rules import View

MOVES = {Action.CONFIRM: "higher", Action.CANCEL: "lower"}


class ThreeCallsScreen(Screen[View]):
    def __init__(self, table: Table[View]) -> None:
        super().__init__(table)
        self.card = CardSprite(292, 180, table.view.card)

    def on_action(self, action: Action) -> None:
        if action in MOVES:
            self.attempt(MOVES[action])

    def show(self, events: Events) -> None:
        self.script.add(self.card.turn(self.table.view.card))

    def draw(self) -> None:
        STAGE.fill(GREEN)
        self.card.draw()

    def status(self) -> Status:
        prompts = tuple(Prompt(action, move.title()) for action, move in MOVES.items())
        return Status(f"{self.table.view.right} right. Call the next card.", prompts)


SCREEN = ThreeCallsScreen
