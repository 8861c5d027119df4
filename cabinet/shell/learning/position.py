"""A decision shown on its own table, with the move that was made and the better one."""

from collections.abc import Sequence
from typing import Any

from cabinet.core.game import Game
from cabinet.core.record import Record
from cabinet.core.review import Decision
from cabinet.core.verdict import cost_words
from cabinet.hardware import sound
from cabinet.hardware.colours import BLACK, GOLD, GREEN, RED, WHITE
from cabinet.hardware.text import BOLD, TEXT
from cabinet.shell.page import ScenePage
from cabinet.shell.play.playback import Playback
from cabinet.ui.box import Box
from cabinet.ui.screen import Screen
from cabinet.ui.status import STAGE, Prompt, Status


class PositionPage(ScenePage[Screen[Any]]):
    """A tag in the corner gives the verdict, and the status line says why."""

    decision: Decision | None

    def lay_table(self, game: Game, position: int, decision: Decision | None) -> None:
        self._game, self.decision = game.after(position), decision
        with sound.hushed():
            self.screen = Playback(self.services, self._game, None).screen
            if decision:
                self.screen.show_advice(
                    decision.advice, decision.made.move if decision.loss else None
                )
            self.screen.skip_animation()

    def record(self) -> Record:
        return self._game.record()

    def update(self) -> None:
        with sound.hushed():
            self.screen.update()

    def verdict(self, decision: Decision) -> tuple[str, bool]:
        """The words for the tag, and whether they are praise."""
        if not decision.loss:
            return "✓ The best move", True
        return f"✗ That costs {cost_words(decision)}", False

    def draw(self) -> None:
        super().draw()
        if self.decision is None:
            return
        heading, right = self.verdict(self.decision)
        width = BOLD.width(heading) + 24
        tab = Box(STAGE.right - width - 4, 3, width, TEXT.height + 6)
        tab.inset(-3).fill(BLACK, corner=4)
        tab.inset(-1).fill(WHITE, corner=3)
        tab.fill(GREEN if right else RED, corner=2)
        BOLD.draw(tab.centre[0], tab.y + 3, heading, WHITE, "centre", shadow=BLACK)

    def explained(self, prompts: Sequence[Prompt]) -> Status:
        decision = self.decision
        if decision is None:
            return Status("There was nothing to weigh up here.", tuple(prompts))
        why = decision.explanation.why if decision.loss else decision.advice.says
        return Status(why, tuple(prompts), GOLD)
