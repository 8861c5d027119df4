"""What a long game costs to save and to resume: python -m tools.benchmarks.saving"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.core.results import Results
from cabinet.core.saves import Journal, Saves
from cabinet.core.standing import Kind, Standing
from cabinet.core.vault import Vault
from cabinet.hardware.storage import FolderStorage
from tools.benchmarks.figures import Figure, at_most, report

GAME = "poker-mania"
SHORT, MIDDLING, LONG = 300, 3_000, 30_000
_SAMPLES = 200


@cache
def _moves() -> list[str]:
    """Poker at the lowest stake, from a purse that can neither empty nor reach Pontoon."""
    game = _new_game()
    while len(game.moves) < LONG + _SAMPLES:
        legal = game.rules.legal_moves(game.state)
        game.play(next((move for move in ("stake 10", "draw") if move in legal), legal[0]))
    return game.moves


def _new_game() -> Game:
    return Game(load(GAME), 1, {"cash": 1_000_000, "features": False})


def _saves_in(folder: str) -> Saves:
    vault = Vault(FolderStorage(Path(folder)))
    return Saves(vault, Results(vault))


def _saved_game(folder: str, length: int) -> Journal:
    game = _new_game()
    for move in _moves()[:length]:
        game.play(move)
    journal = Journal(_saves_in(folder), game, Standing(Kind.PRACTICE))
    journal.write()
    return journal


def _save_a_move(journal: Journal) -> float:
    journal.game.play(_moves()[len(journal.game.moves)])
    started = perf_counter()
    journal.moved("")
    return perf_counter() - started


def _resume(folder: str, length: int) -> float:
    saves = _saves_in(folder)
    started = perf_counter()
    journal = saves.resume(load(GAME), saves.of(GAME)[0])
    seconds = perf_counter() - started
    assert journal and len(journal.game.moves) == length
    return seconds


def saving() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        journals = [_saved_game(folder, length) for length in (SHORT, LONG)]
        # Taking turns keeps a busy machine from favouring either.
        samples = [list(map(_save_a_move, journals)) for _ in range(_SAMPLES)]
    short, long = map(median, zip(*samples, strict=True))
    yield at_most(f"Saving move {LONG:,}, times move {SHORT}", long / short, 2)
    yield Figure("  microseconds a move", f"{long * 1e6:.0f}")


def resuming() -> Iterator[Figure]:
    seconds = {}
    for length in (SHORT, MIDDLING, LONG):
        with TemporaryDirectory() as folder:
            _saved_game(folder, length)
            seconds[length] = min(_resume(folder, length) for _ in range(5))
    for length in (SHORT, MIDDLING):
        name = f"Resuming {LONG:,} moves, times {length:,}"
        yield at_most(name, seconds[LONG] / seconds[length], LONG // length)
    yield Figure(f"  seconds for {LONG:,}", f"{seconds[LONG]:.2f}")


if __name__ == "__main__":
    raise SystemExit(report(__doc__, {"saving": saving, "resuming": resuming}))
