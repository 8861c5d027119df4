"""What the screen says: sums, previews, the first night's tips, and the hosts' remarks."""

from typing import NamedTuple

from cabinet.cards.grid import (
    CELL_NAMES,
    LINE_NAMES,
    POINTS,
    flips_earned,
    lines_through,
    with_card,
)
from cabinet.cards.hands import Hand
from cabinet.cartridges.after_hours.rules.house_rules import CLASSIC, ROOKIE, SHARK, HouseRule
from cabinet.cartridges.after_hours.rules.line import NO_EFFECT, Held
from cabinet.cartridges.after_hours.rules.scoring import LineScore, ScorePart, line_scores, total_of
from cabinet.cartridges.after_hours.rules.state import Phase, ScoredGrid, View
from cabinet.core.wording import counted

# Each host's words on arriving, on being beaten, and on a miss.
_REMARKS = {
    ROOKIE: (
        "Is it my turn to make a rule?",
        "Wow! Can you teach me that?",
        "Oh no. Was it my rule?",
    ),
    CLASSIC: (
        "We play by the book here.",
        "Well played. Very well played.",
        "Not tonight, I fear.",
    ),
    SHARK: ("The lights go off at dawn.", "Nobody beats me. Nobody!", "I smelled that coming."),
}
HAND_NAMES = {
    Hand.PAIR: "Pair",
    Hand.TWO_PAIR: "Two pair",
    Hand.THREE_OF_A_KIND: "Three",
    Hand.STRAIGHT: "Straight",
    Hand.FLUSH: "Flush",
    Hand.FULL_HOUSE: "House",
    Hand.FOUR_OF_A_KIND: "Four",
    Hand.STRAIGHT_FLUSH: "Str. flush",
    Hand.ROYAL_FLUSH: "Royal",
}
_MOODS = ("idle", "dismayed", "pleased")


class Info(NamedTuple):
    heading: str
    lines: tuple[str, ...]
    # The id of a chip or token, for its picture.
    picture: str = ""


HAND_VALUES = Info(
    "What the hands score",
    (", ".join(f"{hand.words} {POINTS[hand]:,}" for hand in HAND_NAMES).capitalize() + ".",),
)


def short(number: int) -> str:
    """At most six characters.

    >>> short(99_999), short(123_456), short(45_678_000)
    ('99,999', '123k', '45M')
    """
    for size, letter in ((10**13, "T"), (10**10, "G"), (10**7, "M"), (10**5, "k")):
        if abs(number) >= size:
            return f"{number // 1000 ** ('kMGT'.index(letter) + 1)}{letter}"
    return f"{number:,}"


def remark(rule: HouseRule, done: ScoredGrid | None = None) -> tuple[str, str]:
    """The host's words, and the face that goes with them."""
    which = 0 if done is None else 1 if done.passed else 2
    mood = _MOODS[3 - which] if rule.host == ROOKIE and which else _MOODS[which]
    return _REMARKS[rule.host][which], mood


def hand_words(score: LineScore) -> str:
    return score.line.hand.words.capitalize() if score.line.hand else "No hand"


def part_words(part: ScorePart, score: LineScore) -> str:
    """What a chip does to a line as it stands. Nothing, if it does not act."""
    effect, chip = part.effect, part.source.held.chip
    said = [
        f"+{effect.add:,.0f}" * bool(effect.add),
        f"×{effect.times:,.0f}" * (effect.times != 1),
        f"+{counted(int(effect.coins), 'coin')}" * bool(effect.coins),
        "+ Nudge" * bool(effect.tokens),
    ]
    bends = chip.patterns or chip.promotes or chip.wild
    if effect == NO_EFFECT and bends and score.line.hand != score.plain_hand:
        return hand_words(score)
    return " ".join(filter(None, said))


def sum_words(score: LineScore) -> str:
    words = f"{score.points:,}"
    if score.added:
        words += f" + {score.added:,}"
    if score.added and (score.times != 1 or score.halves != 2):
        words = f"({words})"
    words += f" × {score.times:,}" * (score.times != 1) + (" × 0", " × ½", "")[score.halves]
    return f"{words} = {score.total:,}" if words != f"{score.total:,}" else words


def line_words(score: LineScore) -> str:
    parts = (f" {part.source.held.chip.name}: {part.source.held.words}" for part in score.parts)
    name = LINE_NAMES[score.line.place].title()
    return f"{name}: {hand_words(score).lower()}, {sum_words(score)}.{''.join(parts)}"


def chip_info(held: Held, *more: str) -> Info:
    chip = held.chip
    return Info(f"{chip.name} ({chip.rarity.value})", (held.words, *more), chip.id)


def gain_at(view: View, cell: int, now: int) -> int:
    """What the card in hand would add to the grid's score."""
    assert view.card
    return (
        total_of(line_scores(view.board._replace(grid=with_card(view.grid, cell, view.card)))) - now
    )


def preview(view: View, cell: int) -> Info:
    assert view.card
    before = line_scores(view.board)
    after = line_scores(view.board._replace(grid=with_card(view.grid, cell, view.card)))
    own, gain = lines_through(cell), total_of(after) - total_of(before)
    lines = [
        f"{LINE_NAMES[line].title()}: {hand_words(after[line]).lower()}, {sum_words(after[line])}"
        for line in own
    ]
    notes = []
    if others := gain - sum(after[line].total - before[line].total for line in own):
        notes.append(f"Other lines: {others:+,}.")
    if flips := flips_earned(view.grid, cell, view.card):
        notes.append(f"Earns {counted(flips, 'flip')}.")
    heading = f"{view.card.label} on {CELL_NAMES[cell]}: {gain:+,}"
    return Info(heading, (*lines, " ".join(notes)))


def outlook(view: View) -> Info:
    """What is worth knowing when nothing is pointed at."""
    rule, coming = view.rule, view.next_rule
    stake = "You may miss one target." if view.may_miss else "A miss ends the night."
    if rule.host:
        return Info(f"{rule.host.title()}'s rule: {rule.name}", (rule.sentence, stake))
    ahead = f"Grid {view.number + 1}, {coming.host.title()}'s rule: {coming.sentence}"
    return Info(f"Target: {view.target:,}", (stake, ahead))


def tip(view: View) -> str:
    """The first night teaches itself, a sentence at a time."""
    if view.phase is Phase.SHOP:
        if view.number == 1 and all(view.offers):
            return "Chips make a line score more. Choose one, then a row or a column for it."
        if view.number == 1:
            return "A line takes three chips. Buy more if you can, and then play."
        if view.number == 2:
            return "Put a × chip on the same line as a + chip: it multiplies the whole sum."
        return "You can move or sell your chips in any shop." * (view.number == 3)
    if view.number > 1:
        first = view.number == 2 and len(view.free) > len(view.grid) - 7
        return "Tokens change the card in hand. Keep them for a big line." * first
    placed = len(view.grid) - len(view.rule.hidden) - len(view.free)
    if view.flips and not placed:
        return "Every line has a hidden card. Peek at those of your lines with chips, and plan."
    if view.flips:
        return "A match earns a flip. Peek at a hidden card, or take a coin for the shop."
    tips = (
        "Put the card on a free cell. Each row and column scores as a poker hand.",
        "A free cell shows what the card would add there now.",
        "Give the lines that have chips your best cards.",
        "Choose the end of a line to see its chips and its sum.",
        f"The ten lines must reach {view.target:,} together. Hidden cards count at the end.",
    )
    return dict(enumerate(tips)).get(placed, "")


def verdict(done: ScoredGrid, view: View) -> tuple[str, str]:
    """A headline for a finished grid, and what follows from it. `view` is the night after it."""
    pay = f"+{counted(done.pay, 'coin')}" + f", and {done.earned} from chips" * bool(done.earned)
    if view.phase is Phase.WON:
        return "You won the night!", f"Play on? The next target is {view.target:,}."
    if not done.passed:
        gap = f"{done.target - done.score:,} short."
        if view.phase is Phase.SHOP:
            return "Missed", f"{gap} This miss is forgiven. {pay}."
        return "Closing time", f"{gap} The night is over."
    times = done.score // done.target
    headline = "Passed" if times < 2 else "Doubled!" if times < 3 else f"{short(times)} times over!"
    return headline, f"{pay}." if view.phase is Phase.SHOP else "The night is over."


def tonight(view: View) -> Info:
    earlier = " · ".join(short(each.score) for each in view.finished[-len(view.terms.targets) :])
    return Info(
        f"Level {view.level}", (f"Grids so far: {earlier}" if earlier else "The first grid.",)
    )
