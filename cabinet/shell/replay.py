"""The replay viewer, with pause, step, back and speed."""

from pathlib import Path

from cabinet.cartridges import replay
from cabinet.core.game import Game
from cabinet.core.names import printable
from cabinet.core.record import BadRecord, Record
from cabinet.core.thought import Thought, at_once
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD, SLATE
from cabinet.hardware.storage import read_record_file
from cabinet.shell.machine import BACK_ACTIONS, Machine, Page
from cabinet.shell.performance import Performance
from cabinet.ui.status import STAGE, Prompt, Status

SPEEDS = (1, 2, 4, 8)


class ReplayViewer(Page):
    def __init__(self, machine: Machine, game: Game) -> None:
        super().__init__(machine)
        self._record = game.record()
        self._moves = self._record.moves
        self._ending = f"{game.outcome().headline}." if game.over else "The record stops here."
        self.game = Game.opening(game.cartridge, self._record)
        self._performance = Performance(machine, self.game)
        self.playing = True
        self.speed = 1

    @property
    def position(self) -> int:
        return len(self.game.moves)

    @property
    def _at_end(self) -> bool:
        return self.position == len(self._moves)

    def enter(self) -> None:
        sound.stop_tune()

    def own_colours(self) -> tuple[int, ...]:
        return self._performance.screen.own_colours()

    def record(self) -> Record:
        return self._record

    def on_action(self, action: Action) -> None:
        leap = max(5, len(self._moves) // 10)
        jumps = {Action.LEFT: -1, Action.RIGHT: 1, Action.PAGE_UP: -leap, Action.PAGE_DOWN: leap}
        faster = SPEEDS.index(self.speed) + (-1 if action is Action.DOWN else 1)
        if action in BACK_ACTIONS:
            sound.stop_tune()
            self.back()
        elif action in jumps:
            self.playing = False
            self.seek(self.position + jumps[action])
        elif action in (Action.UP, Action.DOWN):
            self.speed = SPEEDS[faster % len(SPEEDS)]
        elif action in (Action.CONFIRM, Action.NEXT):
            self.playing = self._at_end or not self.playing
            if self._at_end:
                self.seek(0)

    def seek(self, position: int) -> None:
        position = max(0, min(position, len(self._moves)))
        if position == self.position:
            return
        # A step forward is shown happening, from the table as it stood before it.
        stepping = position == self.position + 1
        lay_at = position - stepping
        self.game.rewind(min(lay_at, self.position))
        for move in self._moves[self.position : lay_at]:
            self.game.play(move)
        sound.stop_tune()
        self._performance = Performance(self.machine, self.game)
        if stepping:
            self._performance.table.play(self._moves[lay_at])

    def _next_move(self) -> Thought[str]:
        return at_once(self._moves[self.position])

    def update(self) -> None:
        if not self.playing:
            # A step's animation goes on, but a move that is being acted out waits.
            if not self._performance.acting:
                self._performance.update(None)
            return
        for _ in range(self.speed):
            self._performance.update(None if self._at_end else self._next_move)

    def draw(self) -> None:
        self._performance.screen.draw()
        done = STAGE.width * self.position // max(1, len(self._moves))
        video.rect(0, STAGE.bottom - 2, STAGE.width, 2, SLATE)
        video.rect(0, STAGE.bottom - 2, done, 2, GOLD)

    def status(self) -> Status:
        message = f"Deal {self.game.deal:,}, move {self.position:,} of {len(self._moves):,}"
        if self._at_end:
            message += f". {self._ending}"
        elif self.position:
            message += f": {self._moves[self.position - 1]}"
        play = "Again" if self._at_end else "Pause" if self.playing else "Play"
        prompts = (
            Prompt(Action.LEFT, "Rewind"),
            Prompt(Action.CONFIRM, play),
            Prompt(Action.RIGHT, "Step"),
            Prompt(Action.UP, f"Speed ×{self.speed}"),
            Prompt(Action.CANCEL, "Leave"),
        )
        return Status(message, prompts)


def open_record_file(machine: Machine, path: str) -> None:
    try:
        machine.open(ReplayViewer(machine, replay(read_record_file(Path(path)))))
    except BadRecord as error:
        machine.tell(printable(f"{Path(path).name} can't be shown: {error}."))
