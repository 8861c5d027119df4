"""The games that wait for a player: unfinished ones, and those whose result is yet to be seen."""

from contextlib import suppress
from functools import partial

from cabinet.core.thought import Thought
from cabinet.store import upgrade
from cabinet.store.collections import BOOKMARKS, RESULTS, SAVES
from cabinet.store.fields import Damaged, Fields, object_in, read, versioned
from cabinet.store.files import Files
from cabinet.store.first_try import SEEN, DealMarks
from cabinet.store.players import Players
from cabinet.store.results import Results
from cabinet.store.save import Bookmark, Save, first_line, leads_to, read_save


class Saves:
    def __init__(self, files: Files, players: Players, results: Results) -> None:
        self._files, self._players, self._results = files, players, results

    def waiting(self, game: str, player: str | None = None) -> Thought[list[Save]]:
        """Those where a player has a seat, or else everyone's. The last played comes first."""
        self._players.refresh()
        stems = {
            each.parts(file)[1]
            for each in (SAVES, BOOKMARKS)
            for file in self._files.names(each, game)
        }
        found = []
        for stem in stems:
            yield
            save = self.find(game, stem)
            if save and (player is None or self._is_for(player, save)):
                found.append(save)
        return sorted(
            found, key=lambda each: (each.bookmark.played, each.started, each.stem), reverse=True
        )

    def find(self, game: str, stem: str) -> Save | None:
        """As it is stored now. What a crash left beside its result is cleared away."""
        save, ended = self.load(game, stem), self._results.load(RESULTS.file(game, stem))
        if ended and (save is None or leads_to(save.record.moves, ended[1].moves)):
            result, record = ended
            if save and self._results.is_saved(result):
                self._files.remove(save.file)
            if not self._files.has(BOOKMARKS.file(game, stem)):
                return None
            started = result.started or result.finished
            save = Save(stem, result.player, record, result.standing, started, finished=True)
        if save:
            return save._replace(bookmark=self.bookmark(game, stem))
        if not self._files.has(SAVES.file(game, stem)):
            self._files.remove(BOOKMARKS.file(game, stem))
        return None

    def load(self, game: str, stem: str) -> Save | None:
        """Its own file alone, which is mended if its end is torn."""
        loaded = self._files.load(SAVES.file(game, stem), partial(self._parse, game, stem))
        return loaded and (loaded[0] if loaded[1] else self.repair(loaded[0]))

    def peek(self, game: str, stem: str) -> Save | None:
        """The same with no mending, for a window whose own write may have torn it."""
        with suppress(OSError, ValueError):
            return self._parse(game, stem, self._files.read(SAVES.file(game, stem)))[0]
        return None

    def repair(self, save: Save) -> Save:
        self._players.keep(save.player)
        data = save.written()
        self._files.set_aside(save.file, whole_part=data)
        return save._replace(size=len(data))

    def put(self, save: Save) -> bool:
        """Says whether it is saved."""
        self._players.keep(save.player)
        return self._files.store(save.file, save.written())

    def discard(self, save: Save) -> None:
        """Give a game up, or stop offering its result. No other copy of it is then a first try."""
        if not (save.finished or save.standing.is_rehearsal):
            game, deal = save.record.game, save.record.deal
            for player in filter(None, save.players):
                DealMarks(self._files, self._players, game, deal, player).add(SEEN)
        self.remove(save)

    def remove(self, save: Save) -> None:
        # Until its result is on the disk, the saved game is all that there is.
        if not self._files.is_waiting(RESULTS.file(save.record.game, save.stem)):
            self._files.remove(save.file)
        self._files.remove(save.bookmark_file)

    def bookmark(self, game: str, stem: str) -> Bookmark:
        """A damaged one is not worth a notice, and is soon written over."""
        with suppress(Damaged):
            return read(Bookmark, self._bookmark_fields(game, stem))
        return Bookmark()

    def _bookmark_fields(self, game: str, stem: str) -> Fields:
        with suppress(OSError, Damaged):
            return object_in(self._files.read(BOOKMARKS.file(game, stem)))
        return {}

    def _parse(self, game: str, stem: str, data: bytes) -> tuple[Save, bool]:
        heading = versioned(first_line(data))
        if is_old := heading["format"] == 1:
            heading = upgrade.save(heading, self._bookmark_fields(game, stem), self._players.meet)
        save, whole = read_save(stem, heading, data)
        if save.record.game != game:
            raise Damaged
        return save._replace(size=None) if is_old else save, whole

    def _is_for(self, player: str, save: Save) -> bool:
        if not (save.player or save.standing.party):
            return player not in self._players.visitors()
        return not self._players.ids(player).isdisjoint((save.player, *save.players))
