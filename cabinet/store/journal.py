"""Keeps one game, move by move, and counts it when it ends."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cabinet.core.cartridge import Cartridge
from cabinet.core.driver import Help, Observer
from cabinet.core.game import Game
from cabinet.core.options import BadOption
from cabinet.core.record import BadRecord
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought
from cabinet.store.collections import RESULTS, SAVES, game_id
from cabinet.store.fields import as_line
from cabinet.store.first_try import SEEN, DealMarks, repeats
from cabinet.store.result import Result, seal_of
from cabinet.store.saves import Bookmark, Save, leads_to
from cabinet.store.standing import Kind, Standing
from cabinet.store.store import Store


class Journal(Observer):
    def __init__(self, store: Store, game: Game, save: Save) -> None:
        self._store, self._files = store, store.files
        self.game = game
        self.player, self.standing, self.started = save.player, save.standing, save.started
        self.stem, self.seconds = save.stem, float(save.bookmark.seconds)
        self.result: Result | None = None
        # The length of the file as this window left it; None when it must be written anew.
        self._size = save.size
        self._bookmark, self._closed = save.bookmark, False
        self._noted: object = None

    @classmethod
    def begin(cls, store: Store, game: Game, standing: Standing, player: str) -> "Journal":
        """It is saved before a card is shown, so that a bad opening can't be dealt again."""
        cartridge = game.cartridge
        if standing.kind is not Kind.FRESH and not cartridge.is_practice(game.options):
            mover = standing.seated(game, player)[Seat.PLAYER]
            marks = store.marks(cartridge.game, game.deal, mover)
            standing = marks.begin(standing, store.results.owned(cartridge.game, mover))
        stem = f"{time.time_ns():016x}{os.urandom(3).hex()}"
        journal = cls(store, game, Save(stem, player, game.record(), standing, store.now()))
        journal._write()
        return journal

    @classmethod
    def opening(cls, store: Store, cartridge: Cartridge, stem: str) -> Thought["Journal | None"]:
        """A game as it is stored now, with every move checked."""
        if (save := store.saves.find(cartridge.game, stem)) is None:
            return None
        record = save.record
        with suppress(BadOption):
            yield from cartridge.preparing(record.deal, record.options)
        file = RESULTS.file(record.game, stem) if save.finished else save.file
        if (game := store.files.load(file, lambda _: Game.opening(cartridge, record))) is None:
            return None
        try:
            yield from game.replaying(record.moves)
        except BadRecord:
            if save.finished:
                store.saves.remove(save)
                return None
            save = store.saves.repair(save._replace(record=game.record()))
        journal = cls(store, game, save)
        if save.finished and (loaded := store.results.load(file)):
            journal.result = store.results.named(loaded[0])
        return journal

    def take_up(self, player: str) -> None:
        """A player sits down at it. It becomes theirs if it was nobody's."""
        if self.result is None and (self._size is None or not self.player):
            self.player = self.player or player
            self._write()

    def restate(self, standing: Standing) -> None:
        if standing != self.standing and self.result is None:
            self.standing = standing
            self._write()

    @property
    def save(self) -> Save:
        record, ended = self.game.record(), self.result is not None
        return Save(self.stem, self.player, record, self.standing, self.started, finished=ended)

    @property
    def seated(self) -> dict[Seat, str]:
        return self.standing.seated(self.game, self.player)

    @property
    def standing_now(self) -> Standing:
        """That of the person to move, with what other windows have done with the deal."""
        return self._standing_of(self._mover)

    @property
    def is_overtaken(self) -> bool:
        """Whether another window has played on in this game, or has finished it."""
        if self.result or self._closed or self._is_as_left():
            return False
        stored = self._store.saves.find(self.game.cartridge.game, self.stem)
        return stored is not None and stored.record.moves != tuple(self.game.moves)

    def moved(self) -> None:
        """Keep the move just made. If it ended the game, count the game."""
        if self.result is None:
            self._add({"move": self.game.moves[-1]})
            if self.game.over:
                self.finish()

    def undone(self) -> None:
        self.standing = self.standing.helped(Help.UNDO)
        self._add({"back_to": len(self.game.moves)})

    def helped(self, by: Help) -> None:
        if self.game.over:
            return
        is_new = by not in self.standing.helps
        if (is_new or self.game.is_shared) and not self.standing.is_rehearsal:
            self._marks(self._mover).add(by.value)
        if is_new:
            self.standing = self.standing.helped(by)
            self._add({"help": by.value})

    def note(self, memo: Mapping[str, Any], caught_up: bool = True) -> None:
        """Keep what is on show, if it has changed. The table may lag behind the rules."""
        game = self.game
        seconds = int(self.seconds) if game.cartridge.timed else 0
        noted = self.stem, len(game.moves), memo, seconds, caught_up
        if noted != self._noted and not self._closed:
            self._noted = noted
            moment = self._bookmark.moment
            if (caught_up or not moment) and not game.over:
                moment = game.cartridge.coach.moment(game.view(self._mover)) or ""
            self._bookmark = Bookmark(len(game.moves), moment, memo, time.time_ns(), seconds)
            self._files.jot(self.save.bookmark_file, as_line(self._bookmark._asdict()))

    def memo(self) -> dict[str, Any] | None:
        """What was on show after these very moves, if that is known."""
        return dict(self._bookmark.memo) if self._bookmark.at == len(self.game.moves) else None

    def discard(self) -> None:
        """Give the game up or, once its result has been seen, stop offering it."""
        self._closed = True
        self._store.saves.discard(self.save)

    def finish(self) -> Result:
        """Count the game as it stands.

        The first seat's result is written last, and has the saved game's name. So after a crash
        the game is either counted, or is counted when it is continued, and never twice.
        """
        self._part_if_overtaken()
        for seat in reversed(self.game.people):
            result = self.result = self._count(seat)
        if self._store.results.is_saved(result):
            self._files.remove(self.save.file)
        return result

    def _count(self, seat: Seat) -> Result:
        results, game = self._store.results, self.game
        outcome, record = game.outcome(seat), game.record()
        first, tilde, way = self.stem.partition("~")
        file = RESULTS.file(record.game, first + f"-{seat.place}" * bool(seat.place) + tilde + way)
        if loaded := results.load(file):
            return results.named(loaded[0])
        result = Result(
            player=self.seated[seat],
            finished=self._store.now(),
            score=outcome.score,
            hands={hand.words: count for hand, count in outcome.hands.items()},
            table=outcome.table,
            ranked=not outcome.unranked,
            started=self.started,
            seconds=int(self.seconds) if game.cartridge.timed else 0,
            measures=dict(outcome.measures),
            notes=dict(outcome.notes),
            seat=seat.place,
            standing=self._standing_of(seat),
            file=file,
            deal=game.deal,
            rules=record.rules,
            options=record.options,
        )
        earlier = (each for each in results.so_far(record.game) if each.deal == game.deal)
        if any(repeats(results.named(result), each) for each in earlier):
            result = result._replace(standing=result.standing._replace(repeat=True))
        result = result._replace(seal=seal_of(result, record))
        results.put(result, record)
        return results.named(result)

    @property
    def _mover(self) -> Seat:
        turn = self.game.turn
        return turn if turn in self.game.people and turn else Seat.PLAYER

    def _marks(self, seat: Seat) -> DealMarks:
        return self._store.marks(self.game.cartridge.game, self.game.deal, self.seated[seat])

    def _standing_of(self, seat: Seat) -> Standing:
        """At one table, a help counts only against whoever asked for it."""
        is_shared = self.game.is_shared and not self.standing.is_rehearsal
        own = self.standing._replace(helps=frozenset()) if is_shared else self.standing
        return self._marks(seat).applied(own)

    def _write(self) -> None:
        save = self.save
        self._store.saves.put(save)
        self._size = len(save.written())

    def _add(self, entry: dict[str, Any]) -> None:
        line, file = as_line(entry), SAVES.file(self.game.cartridge.game, self.stem)
        if self._size is not None and self._is_as_left() and self._files.append(file, line):
            self._size += len(line)
        else:
            self._part_if_overtaken()
            self._write()

    def _is_as_left(self) -> bool:
        file = SAVES.file(self.game.cartridge.game, self.stem)
        return self._files.size(file, self._size) == self._size

    def _part_if_overtaken(self) -> None:
        """If another window took this game another way, leave it the file, and go on in a copy."""
        if self._is_as_left():
            return
        game, moves = self.game.cartridge.game, tuple(self.game.moves)
        ended = self._store.results.load(RESULTS.file(game, self.stem))
        stored = None if ended else self._store.saves.peek(game, self.stem)
        if (ended and ended[1].moves != moves) or (
            stored and not leads_to(stored.record.moves, moves)
        ):
            for seat in self.game.people:
                self._marks(seat).add(SEEN)
            self.stem = f"{game_id(self.stem)}~{os.urandom(4).hex()}"
            self.standing, self._size = self.standing._replace(repeat=True), None
        elif stored:
            self.standing = self.standing.helped(*stored.standing.helps)
