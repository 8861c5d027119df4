"""Soak the cabinet in random input. It fails on a fault, or if some page was never reached."""

import argparse
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from math import ceil
from pkgutil import walk_packages

from cabinet import features, shell
from cabinet.shell.page import Page
from tools.soak.visits import Soak


def kinds_of_page(kind: type = Page) -> Iterator[type]:
    """Every class of page that has no subclass of its own."""
    subclasses: list[type] = kind.__subclasses__()
    for subclass in subclasses:
        yield from kinds_of_page(subclass) if subclass.__subclasses__() else (subclass,)


def soaked(seed: int, frames: int) -> Counter[tuple[str, bool]]:
    soak = Soak(seed)
    try:
        soak.run(frames)
    except Exception as fault:
        fault.add_note(f"To see it again: --seed {seed} --frames {soak.frames.total() + 1}")
        raise
    return soak.frames


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("--frames", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="processes, each with the next seed")
    arguments = parser.parse_args()
    for package in (shell, features):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    seeds = range(arguments.seed, arguments.seed + arguments.jobs)
    share = partial(soaked, frames=ceil(arguments.frames / arguments.jobs))
    with ProcessPoolExecutor(arguments.jobs) as pool:
        frames = sum(pool.map(share, seeds), Counter[tuple[str, bool]]())
    kinds = sorted({kind.__name__ for kind in kinds_of_page()} | {key[0] for key in frames})
    print(f"{'':20}{'Wide':>10}{'Upright':>10}")
    for name in kinds:
        print(f"{name:20}{frames[name, False]:>10,}{frames[name, True]:>10,}")
    print(f"{frames.total():,} frames, with no fault")
    reached = {name for name in kinds if frames[name, False] and frames[name, True]}
    if missed := [name for name in kinds if name not in reached]:
        raise SystemExit(f"Not reached in both layouts: {', '.join(missed)}")


if __name__ == "__main__":
    main()
