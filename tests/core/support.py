import errno

from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.core.results import Results
from cabinet.core.saves import Journal, Saves
from cabinet.core.standing import Kind, Standing
from cabinet.core.storage import MemoryStorage
from cabinet.core.vault import Vault

GAME = "five-squared"


def open_saves(storage):
    """What a cabinet has when it is switched on."""
    vault = Vault(storage)
    return Saves(vault, Results(vault))


def begin(saves, deal=1, kind=Kind.FRESH):
    return Journal(saves, Game(load(GAME), deal, {}), Standing(kind))


def resume(saves):
    [save] = saves.of(GAME)
    return saves.resume(load(GAME), save)


def move(journal, count=1, pick=0, name="Zoë"):
    result = None
    for _ in range(count):
        journal.game.play(journal.game.rules.legal_moves(journal.game.state)[pick])
        result = journal.moved(name)
    return result


def finish(journal, pick=0, name="Zoë"):
    while not (result := move(journal, pick=pick, name=name)):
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
