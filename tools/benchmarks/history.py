"""A long history beside none: python -m tools.benchmarks.history [PART ...]

It fills a data folder with 10,000 results and 200 saved games, and needs a display.
"""

import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from cabinet.cartridges import GAMES, load
from cabinet.core import result_file, save_file
from cabinet.core.game import Game
from cabinet.core.results import Results
from cabinet.core.simulate import play_out
from cabinet.core.standing import Kind, Standing
from cabinet.core.storage import MemoryStorage
from cabinet.core.thought import conclude
from cabinet.core.vault import Vault
from cabinet.hardware.storage import FolderStorage
from tools.benchmarks.figures import Figure, at_most, report
from tools.benchmarks.speed import readings
from tools.benchmarks.window import BARE

RESULTS, SAVES = 10_000, 200
# Of every seven games. Poker Mania's are long.
_SHARES = {"five-squared": 4, "cpoker": 2, "poker-mania": 1}
_REAL_GAMES = 24
_folder = TemporaryDirectory()


@cache
def full_home() -> str:
    """The latest games and the best are real. The rest are copies of them, with lower scores."""
    storage, standing = FolderStorage(Path(_folder.name)), Standing(Kind.FRESH)
    for game, share in _SHARES.items():
        deals, player = range(1, _REAL_GAMES + 1), "regular" if share == 1 else "random"
        games = [conclude(play_out(Game(load(game), deal, {}), player)) for deal in deals]
        made = Results(Vault(MemoryStorage()))
        real = [(made.add("", each, standing, "Ann", ""), each.record()) for each in games]
        count = round(RESULTS * share / sum(_SHARES.values()))
        for number in range(count):
            result, record = real[number % _REAL_GAMES]
            if number < count - _REAL_GAMES:
                result = result._replace(score=-99, measures={})
                record = record._replace(deal=number + 1000)
            finished = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(1_700_000_000 + number * 999))
            data = result_file.written(result._replace(finished=finished, unranked=""), record)
            storage.jot(f"results/{game}.{number:022x}.json", data)
        for number in range(round(SAVES * share / sum(_SHARES.values()))):
            record = real[number % _REAL_GAMES][1]
            data = save_file.written(record._replace(moves=record.moves[:-2]), standing, "2027")
            storage.jot(save_file.save_file(game, f"f{number:021x}"), data)
    return _folder.name


def launch() -> Iterator[Figure]:
    def seconds(home: str | None) -> float:
        started = time.time()
        return readings("launch", "attract", home)[0] - started

    home = full_home()
    empty, full = map(
        median, zip(*[(seconds(None), seconds(home)) for _ in range(15)], strict=True)
    )
    yield at_most("Launch, times an empty cabinet's", full / empty, 1.1)


def lists() -> Iterator[Figure]:
    home, bare = full_home(), median(readings("frames", BARE)[::2])
    for game in GAMES:
        for item in ("Top twenty", "Past games", "Statistics", "Saved games", "Continue", "finish"):
            wait, worst = readings("history", f"{game}/{item}", home)
            yield at_most(f"{game}, {item}: seconds to wait", wait, 1)
            yield at_most("  worst frame", worst / bare, 60)


if __name__ == "__main__":
    raise SystemExit(report(__doc__, {part.__name__: part for part in (launch, lists)}))
