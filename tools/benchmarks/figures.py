"""What the benchmarks share: named parts, and figures printed beside their targets."""

import argparse
from collections.abc import Callable, Iterable, Mapping
from compileall import compile_dir
from typing import NamedTuple

import cabinet


class Figure(NamedTuple):
    name: str
    value: str
    target: str = ""
    met: bool = True


def at_most(name: str, ratio: float, limit: float) -> Figure:
    return Figure(name, f"{ratio:.2f}", f"{limit} or less", ratio <= limit)


def at_least(name: str, share: float, limit: float) -> Figure:
    return Figure(name, f"{share:.1%}", f"{limit:.0%} or more", share >= limit)


def report(about: str | None, parts: Mapping[str, Callable[[], Iterable[Figure]]]) -> int:
    """Run the parts named on the command line, or all. The exit status is 1 for a missed target."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    chosen = parser.parse_args().parts or parts
    for part in chosen:
        if part not in parts:
            parser.error(f"there is no part {part!r}: the parts are {', '.join(parts)}")
    # An installed copy has its bytecode ready; a new checkout would time the compiler too.
    compile_dir(cabinet.__path__[0], quiet=1)
    print(f"{'':44}{'Measured':>14}   Target")
    all_met = True
    for part in chosen:
        for name, value, target, met in parts[part]():
            line = f"{name:44}{value:>14}   {target}{'' if met else '   MISSED'}"
            print(line.rstrip(), flush=True)
            all_met &= met
    return not all_met
