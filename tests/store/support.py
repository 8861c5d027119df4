import errno

from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.core.thought import conclude
from cabinet.store.journal import Journal
from cabinet.store.ranking import checked_top
from cabinet.store.standing import Kind, Standing
from cabinet.store.storage import MemoryStorage

GAME = "five-squared"


def player_called(store, name):
    return next(iter(store.players.called(name)), None) or store.players.add(name)


def begin(store, deal=1, kind=Kind.FRESH, name="Zoë"):
    store.results.of(GAME)
    return Journal.begin(
        store, Game(load(GAME), deal, {}), Standing(kind), player_called(store, name)
    )


def saves_in(store, game=GAME):
    return conclude(store.saves.waiting(game))


def open_save(store, save):
    return conclude(Journal.opening(store, load(save.record.game), save.stem))


def resume(store):
    [save] = saves_in(store)
    return open_save(store, save)


def top(store, game=GAME, table=""):
    return conclude(checked_top(store, load(game), table, load(game).rules.revision))


def move(journal, count=1, pick=0):
    for _ in range(count):
        journal.game.play(journal.game.rules.legal_moves(journal.game.state)[pick])
        journal.moved()
    return journal.result


def finish(journal, pick=0):
    while not (result := move(journal, pick=pick)):
        pass
    return result


class FailingStorage(MemoryStorage):
    """While `fault` is set, nothing can be changed, though half of an appended line gets in."""

    fault = None

    def _check(self):
        if self.fault:
            reasons = {
                errno.ENOSPC: "No space left on device",
                errno.EROFS: "Read-only file system",
            }
            raise OSError(self.fault, reasons[self.fault])

    def write(self, name, data):
        self._check()
        super().write(name, data)

    def append(self, name, data):
        if self.fault == errno.ENOSPC:
            super().append(name, data[: len(data) // 2])
        self._check()
        super().append(name, data)

    def remove(self, name):
        self._check()
        super().remove(name)
