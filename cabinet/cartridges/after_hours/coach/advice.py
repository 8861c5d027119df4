"""The coach of After Hours. It rates the moves on a grid, and only estimates those in the shop."""

from statistics import fmean

from cabinet.cards.grid import CELL_NAMES, LINE_NAMES, POINTS, lines_through
from cabinet.cards.hands import Hand
from cabinet.cards.luck import Luck
from cabinet.cartridges.after_hours.coach.placing import WeighedMove, weighing
from cabinet.cartridges.after_hours.coach.prices import is_rough
from cabinet.cartridges.after_hours.coach.shopping import expecting, planning
from cabinet.cartridges.after_hours.rules.game import move_words
from cabinet.cartridges.after_hours.rules.placing import cell_of
from cabinet.cartridges.after_hours.rules.scoring import sources_of
from cabinet.cartridges.after_hours.rules.state import Phase, View
from cabinet.core.coach import Advice, Choice, Coach, Explanation, Grade
from cabinet.core.thought import Thought, at_once
from cabinet.core.wording import counted

# A loss below this share of the grid's expected score is too small to be sure of.
_MARGIN = 0.006
_CLEAR_CHANCE = 0.04
_ROUNDING = 1e-6
# On an empty grid, a line with chips goes on to score this much more than its prices say, since
# the player steers cards to it. The gap closes fast as cards show. Both are fitted to play.
_STEERING, _STEERING_FADES = 0.38, 5


class AfterHoursCoach(Coach[View]):
    grades = (
        Grade(96, "Master"),
        Grade(90, "Expert"),
        Grade(75, "Good"),
        Grade(45, "Casual"),
        Grade(0, "Beginner"),
    )

    def advise(self, view: View) -> Thought[Advice]:
        """Off the grid there are no choices to rate, and `Advice.detail` is the move."""
        if view.phase is Phase.WON:
            return Advice((), "Playing on can't lose the night. It only adds.", True, "leave")
        if view.phase is Phase.SHOP:
            return (yield from _shop_advice(view))
        moves = yield from weighing(view)
        scale = _points_per_worth(view, moves)
        choices = tuple(
            Choice(each.move, each.worth * scale, move_words(view, each.move)) for each in moves
        )
        expected = view.score + _likely_score(view, moves[0])
        return Advice(choices, _reason(view, moves), False, moves, expected)

    def choose(self, view: View, luck: Luck) -> Thought[str]:
        if view.phase is Phase.SHOP:
            return (yield from planning(view)).move
        if view.phase is Phase.WON:
            return "leave"
        return (yield from weighing(view))[0].move

    def explain(self, view: View, advice: Advice, made: Choice) -> Thought[Explanation]:
        best: WeighedMove = advice.detail[0]
        other = next(each for each in advice.detail if each.move == made.move)
        line, gain = _line_gaining_most(best, other)
        better, worse = best.chances[line], other.chances[line]
        hand = max(Hand, key=lambda each: (better[each] - worse[each]) * POINTS[each])
        start = f"If you {advice.choices[0].words}"
        if best.points <= other.points:
            why = f"{start}, you are safer, or better off in coins, tokens or growth."
        elif gain < (best.points - other.points) / 2:
            why = f"{start}, several lines do a little better."
        elif better[hand] - worse[hand] >= _CLEAR_CHANCE:
            chances = f"{better[hand]:.0%} of the time, and not {worse[hand]:.0%}"
            why = f"{start}, {LINE_NAMES[line]} ends as {hand.words} {chances}."
        else:
            why = f"{start}, {LINE_NAMES[line]} is likely to score more."
        return at_once(Explanation(why))

    def weight(self, view: View, advice: Advice) -> float:
        """Every grid counts alike. The coach can't use what a Look has shown, so it can't judge."""
        if view.ahead:
            return 0
        size = max(view.target, advice.detail[0].worth) * _points_per_worth(view, advice.detail)
        return view.terms.targets[0] / size

    def margin(self, view: View, advice: Advice) -> float:
        return _MARGIN * advice.choices[0].value

    def reviews(self, view: View) -> bool:
        return view.phase is Phase.GRID

    def part(self, view: View) -> str:
        return f"Grid {view.number}" if view.phase is Phase.GRID else ""

    def moment(self, view: View) -> str:
        if view.phase is not Phase.GRID:
            return f"Shop {view.number}"
        placed = len(view.grid) - len(view.rule.hidden) - len(view.free)
        card = placed + (not view.flips)
        return f"Grid {view.number}, {f'card {card}' if card else 'first flips'}"

    def price(self, view: View, loss: float) -> str:
        return "under 1 point" if 0 < loss < 0.5 else counted(round(loss), "point")


def _likely_score(view: View, move: WeighedMove) -> float:
    sources = sources_of(view.racks)
    with_chips = sum(points for points, acting in zip(move.lines, sources, strict=True) if acting)
    unknown = view.grid.count(None) / len(view.grid)
    return move.points + with_chips * _STEERING * unknown**_STEERING_FADES


def _points_per_worth(view: View, moves: list[WeighedMove]) -> float:
    """Worth discounts large scores. Losses must be in points, or some would pass for bad luck."""
    best = moves[0]
    worth = best.worth - fmean(each.worth for each in moves)
    points = _likely_score(view, best) - fmean(_likely_score(view, each) for each in moves)
    return max(1, points / worth) if worth > _ROUNDING else 1


def _shop_advice(view: View) -> Thought[Advice]:
    idea = yield from planning(view)
    words = move_words(view, idea.move)
    chips = (held.chip for rack in idea.racks for held in rack)
    rough = [chip.name for chip in chips if chip in view.offers and is_rough(chip)]
    if idea.move == "play":
        points = yield from expecting(view)
        says = f"An estimate: these chips score about {round(points, -1):,.0f}. Play."
    elif rough:
        says = f"An estimate: {words}. I know {rough[0]} only roughly."
    elif idea.move.startswith("sell"):
        says = f"An estimate: {words}, to make room for a better chip."
    elif idea.points >= 10:
        says = f"An estimate: {words}, for about +{round(idea.points, -1):,.0f} a grid."
    else:
        says = f"An estimate: {words}."
    return Advice((), says, False, idea.move)


def _reason(view: View, moves: list[WeighedMove]) -> str:
    best, cell = moves[0], cell_of(moves[0].move)
    words = move_words(view, best.move)
    if cell is None:
        return f"The best move is to {words}."
    sources = sources_of(view.racks)
    line = max(lines_through(cell), key=lambda line: best.lines[line])
    if rough := [each.held.chip for each in sources[line] if is_rough(each.held.chip)]:
        return f"{CELL_NAMES[cell]}, for {LINE_NAMES[line]}. I know {rough[0].name} only roughly."
    if view.card is None:
        return f"Peek at {CELL_NAMES[cell]}: it helps most to know {LINE_NAMES[line]}."
    if not moves[1:]:
        return f"{CELL_NAMES[cell]} is the last free cell."
    others = zip(*(each.lines for each in moves[1:]), strict=True)
    gains = [own - fmean(usual) for own, usual in zip(best.lines, others, strict=True)]
    line = max(lines_through(cell), key=gains.__getitem__)
    if gains[line] < max(gains) / 2:
        spared = LINE_NAMES[gains.index(max(gains))]
        return f"{CELL_NAMES[cell]}: this card would do harm in {spared}."
    chance, hand = max(
        ((best.chances[line][hand], hand) for hand in Hand if hand),
        key=lambda each: each[0] * each[1] ** 2,
    )
    return f"{CELL_NAMES[cell]}: {LINE_NAMES[line]} gains most, with {chance:.0%} for {hand.words}."


def _line_gaining_most(best: WeighedMove, other: WeighedMove) -> tuple[int, float]:
    gains = [one - two for one, two in zip(best.lines, other.lines, strict=True)]
    return gains.index(max(gains)), max(gains)
