"""Keeps one game, move by move, and counts it when it ends."""

import os
import time
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from cabinet.core.deal_marks import SEEN, DealMarks
from cabinet.core.game import Game
from cabinet.core.memos import Bookmark, keep_bookmark, memo_file, read_bookmark
from cabinet.core.results import REPEAT, Result
from cabinet.core.rules import Seat
from cabinet.core.save_file import Save, save_file, written
from cabinet.core.sofa import SOFA, Party
from cabinet.core.standing import Help, Kind, Standing
from cabinet.core.vault import as_line

if TYPE_CHECKING:
    from cabinet.core.saves import Saves


class Journal:
    """Its file appears with `write`, or with the first thing that happens."""

    def __init__(self, saves: "Saves", game: Game, standing: Standing, save: Save | None = None):
        self._saves = saves
        self._vault = saves.vault
        self.game = game
        self.standing = standing
        self.result: Result | None = None
        self.game_id = save.game_id if save else _new_id()
        self.started = save.started if save else saves.now()
        # The length of the file as this cabinet left it; None when it must be written afresh.
        self._size = save.size if save else None
        self._noted: object = None
        self._closed = False
        # Who plays, unless it is whoever has the cabinet.
        self.party: Party | None = None
        if game.is_shared or SOFA in standing.occasion:
            self.party = Party.at(game, standing, saves.player())
        self._share_helps()

    @property
    def marks(self) -> DealMarks:
        """Those of the person to move."""
        return self._marks_of(self._mover)

    def _marks_of(self, seat: Seat) -> DealMarks:
        game = self.game
        player = self.party.seated(game)[seat] if self.party else self._saves.player()
        return DealMarks(self._vault, game.cartridge.game, game.deal, player)

    @property
    def reasons(self) -> list[str]:
        """What is already known to keep the game off the top twenty."""
        if self.standing.is_rehearsal or self.standing.kind is Kind.FRIENDLY:
            return self.standing.reasons
        others = (self.game.cartridge.unrankable(self.game.options), REPEAT * self.marks.has(SEEN))
        return [*self.standing.reasons, *filter(None, others)]

    def moved(self, player_name: str) -> Result | None:
        """Keep the move just made. If it ended the game, count the game and return its result."""
        if self.game.over:
            self.finish(player_name)
        elif self.result is None:
            self._add(_move_line(self.game.moves[-1]))
        return self.result

    def undone(self) -> None:
        self.standing = self.standing.helped(Help.UNDO)
        self._add(as_line({"back_to": len(self.game.moves)}))

    def helped(self, by: Help) -> None:
        is_new = by not in self.standing.helps
        if (is_new or self.game.is_shared) and not (self.game.over or self.standing.is_rehearsal):
            self.marks.add(by.value)
        if is_new and not self.game.over:
            self.standing = self.standing.helped(by)
            self._add(as_line({"help": by.value}))

    def write(self) -> None:
        data = self._written()
        self._vault.store(self._file, data)
        self._size = len(data)

    def note(self, memo: dict[str, Any]) -> bool:
        """Keep what is on show if it has changed, and say whether it had."""
        game = self.game
        noted = self.game_id, len(game.moves), memo
        if noted == self._noted or self._closed:
            return False
        self._noted = noted
        moment = "" if game.over else game.cartridge.coach.moment(game.view(self._mover)) or ""
        bookmark = Bookmark(len(game.moves), moment, memo, player=self._saves.player())
        keep_bookmark(self._vault, self._memo_file, bookmark)
        return True

    def memo(self) -> dict[str, Any] | None:
        """What was on show after these very moves, if that is known."""
        bookmark = read_bookmark(self._vault, self._memo_file)
        return bookmark.memo if bookmark and bookmark.at == len(self.game.moves) else None

    def discard(self) -> None:
        """Give the game up or, once its result has been seen, stop offering it."""
        self._closed = True
        if self.result is None or self._saves.results.is_saved(self.result):
            self._vault.remove(self._file)
        self._vault.remove(self._memo_file)

    def finish(self, name: str) -> Result:
        """Count the game as it stands, in place of writing its last move.

        The result comes first and has the journal's id, so a crash before the journal is removed
        cannot count the game twice. Those of any other people come before it.
        """
        self._part_if_shared()
        self._share_helps()
        names = self.party.seated(self.game) if self.party else {Seat.PLAYER: name}
        for seat in reversed(names):
            result = self.result = self._count(seat, names[seat])
        if self._saves.results.is_saved(result):
            self._vault.remove(self._file)
        return result

    def _count(self, seat: Seat, name: str) -> Result:
        marks, standing, saves = self._marks_of(seat), self.standing, self._saves
        if self.game.is_shared and not standing.is_rehearsal:
            standing = standing._replace(helps=marks.helps)
        game_id = self.game_id + f"-{seat.place}" * bool(seat.place)
        return saves.results.add(
            game_id, self.game, standing, name, saves.now(), self.started, marks.has(SEEN), seat
        )

    @property
    def _mover(self) -> Seat:
        turn = self.game.turn
        return turn if turn and self.game.is_shared else Seat.PLAYER

    @property
    def _file(self) -> str:
        return save_file(self.game.cartridge.game, self.game_id)

    @property
    def _memo_file(self) -> str:
        return memo_file(self.game.cartridge.game, self.game_id)

    def _written(self) -> bytes:
        return written(self.game.record(), self.standing, self.started)

    def _add(self, line: bytes) -> None:
        self._part_if_shared()
        if self._size is not None and self._vault.append(self._file, line):
            self._size += len(line)
        else:
            self.write()

    def _part_if_shared(self) -> None:
        """If another cabinet has played on in this file, leave it to that one and start a copy."""
        if self._size is not None and self._vault.size(self._file, self._size) != self._size:
            self.game_id, self._size = _new_id(), None
            self._share_helps()

    def _share_helps(self) -> None:
        if not self.standing.is_rehearsal:
            self.standing = self.standing._replace(helps=self.standing.helps | self.marks.helps)


@lru_cache(maxsize=256)
def _move_line(move: str) -> bytes:
    return as_line({"move": move})


def _new_id() -> str:
    return f"{time.time_ns():016x}{os.urandom(3).hex()}"
