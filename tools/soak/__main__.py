"""Soak the cabinet in random input. It fails on a fault, or if some page was never reached."""

import argparse
from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages

from cabinet import shell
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
    for module in walk_packages(shell.__path__, f"{shell.__name__}."):
        if module.name != f"{shell.__name__}.web":
            import_module(module.name)
    soak = Soak(arguments.seed)
    soak.run(arguments.frames)
    kinds = {kind.__name__ for kind in kinds_of_page()}
    for name in sorted(kinds | soak.frames.keys()):
        print(f"{name:20}{soak.frames[name]:>10,}")
    print(f"{'All, with no fault':20}{soak.frames.total():>10,}")
    if missed := kinds - soak.frames.keys():
        raise SystemExit(f"Never reached: {', '.join(sorted(missed))}")


if __name__ == "__main__":
    main()
