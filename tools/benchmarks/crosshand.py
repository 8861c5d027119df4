"""How long Crosshand's puzzles take to make, and the deductions that each level needs."""

import argparse
from collections import Counter
from statistics import median
from time import process_time

from cabinet.cartridges.crosshand.rules.deductions import Deduction, solving
from cabinet.cartridges.crosshand.rules.game import LEVELS, Crosshand
from cabinet.core.thought import conclude


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=100, help="for each level")
    count = parser.parse_args().puzzles
    names = [each.name.capitalize().replace("_", " ") for each in Deduction]
    print("Seconds of processor time, and the mean number of steps of each kind in a puzzle.\n")
    print("| Level | Median | Slowest |", " | ".join(names), "|")
    print("|---" * (3 + len(names)) + "|")
    for level in LEVELS:
        seconds, steps = [], Counter[Deduction]()
        for deal in range(1, count + 1):
            began = process_time()
            made = conclude(Crosshand().preparing(deal, {"level": level}))
            seconds.append(process_time() - began)
            steps.update(step.deduction for step in solving(made.puzzle))
        means = " | ".join(f"{steps[each] / count:.1f}" for each in Deduction)
        print(f"| {level} | {median(seconds):.2f} | {max(seconds):.2f} | {means} |", flush=True)


if __name__ == "__main__":
    main()
