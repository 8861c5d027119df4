"""Counts a puzzle's solutions by trying cards in cells. It shares no code with the game."""

from collections import Counter

RUNS = [set("A23456789TJQKA"[low : low + 5]) for low in range(10)]
SHAPES = {
    "pair": [2, 1, 1, 1],
    "two pair": [2, 2, 1],
    "three of a kind": [3, 1, 1],
    "full house": [3, 2],
    "four of a kind": [4, 1],
}
LINES = [range(5 * n, 5 * n + 5) for n in range(5)] + [range(n, 25, 5) for n in range(5)]


def name_of(cards):
    ranks, suited = {card[0] for card in cards}, len({card[1] for card in cards}) == 1
    if ranks in RUNS and suited:
        return "royal flush" if ranks == RUNS[-1] else "straight flush"
    if ranks in RUNS or suited:
        return "flush" if suited else "straight"
    return next((name for name, shape in SHAPES.items() if shape == shape_of(cards)), "high card")


def shape_of(cards):
    return sorted(Counter(card[0] for card in cards).values(), reverse=True)


def could_be(cards, clue):
    if len(cards) == 5:
        return name_of(cards) == clue
    shape = shape_of(cards)
    if clue in SHAPES:
        wanted = SHAPES[clue]
        return len(shape) <= len(wanted) and all(map(int.__le__, shape, wanted))
    if clue != "straight" and len({card[1] for card in cards}) > 1:
        return False
    return clue == "flush" or (shape[0] == 1 and any({c[0] for c in cards} <= run for run in RUNS))


def solutions(grid, tray, clues):
    def choices(cell):
        return [
            card
            for card in tray
            if all(
                could_be(
                    [card, *(grid[other] for other in LINES[line] if grid[other])], clues[line]
                )
                for line in (cell // 5, 5 + cell % 5)
            )
        ]

    if not tray:
        return [grid]
    options = {cell: choices(cell) for cell in range(25) if not grid[cell]}
    cell = min(options, key=lambda each: len(options[each]))
    return [
        found
        for card in options[cell]
        for found in solutions([*grid[:cell], card, *grid[cell + 1 :]], tray - {card}, clues)
    ]
