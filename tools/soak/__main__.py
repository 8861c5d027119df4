"""Soak the cabinet in random input. It fails on a fault, or if some page was never reached."""

import argparse
from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages

from cabinet import features, shell
from cabinet.shell.page import Page
from tools.soak.visits import Soak


def kinds_of_page(kind: type = Page) -> Iterator[type]:
    """Every class of page that has no subclass of its own."""
    subclasses: list[type] = kind.__subclasses__()
    for subclass in subclasses:
        yield from kinds_of_page(subclass) if subclass.__subclasses__() else (subclass,)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("--frames", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for package in (shell, features):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    soak = Soak(arguments.seed)
    soak.run(arguments.frames)
    kinds = sorted({kind.__name__ for kind in kinds_of_page()} | {key[0] for key in soak.frames})
    print(f"{'':20}{'Wide':>10}{'Upright':>10}")
    for name in kinds:
        print(f"{name:20}{soak.frames[name, False]:>10,}{soak.frames[name, True]:>10,}")
    print(f"{soak.frames.total():,} frames, with no fault")
    reached = {name for name in kinds if soak.frames[name, False] and soak.frames[name, True]}
    if missed := [name for name in kinds if name not in reached]:
        raise SystemExit(f"Not reached in both layouts: {', '.join(missed)}")


if __name__ == "__main__":
    main()
