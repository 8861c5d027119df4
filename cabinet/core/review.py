"""The coach's look back over a game, which tells skill from luck."""

from collections import Counter
from enum import StrEnum
from heapq import nlargest
from itertools import groupby
from statistics import fmean
from typing import Any, NamedTuple

from cabinet.core.coach import Advice, Choice, Coach, Explanation
from cabinet.core.game import Game
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought

WORST = 3
# Choices that differ by rounding alone are equally good.
_ROUNDING = 1e-6
# A mistake loses at least this many times the coach's margin.
_MISTAKE_MARGINS = 4
# Fewer decisions than this are no feat to get right.
_FLAWLESS_FROM = 10


class Mark(StrEnum):
    """How good a move was. Every screen and command that judges a move goes by this."""

    BEST = "best"
    # It loses less than `Coach.margin`.
    FINE = "fine"
    SLIP = "slip"
    MISTAKE = "mistake"


_TRAIL = {Mark.BEST: "0", Mark.FINE: "0", Mark.SLIP: "1", Mark.MISTAKE: "2"}


class Decision(NamedTuple):
    """A move as the coach judged it."""

    # How many moves had been made before it.
    position: int
    moment: str
    made: Choice
    advice: Advice
    price: str
    weight: float = 1.0
    explanation: Explanation = Explanation("")
    # What choosing at random loses there, on average.
    random_loss: float = 0.0
    margin: float = 0.0

    @property
    def better(self) -> Choice:
        return self.advice.choices[0]

    @property
    def loss(self) -> float:
        loss = self.better.value - self.made.value
        return loss if loss > _ROUNDING else 0.0

    @property
    def weighted_loss(self) -> float:
        return self.weight * self.loss

    @property
    def mark(self) -> Mark:
        if self.is_good:
            return Mark.FINE if self.loss else Mark.BEST
        return Mark.SLIP if self.loss < _MISTAKE_MARGINS * self.margin else Mark.MISTAKE

    @property
    def is_good(self) -> bool:
        return not self.loss or self.loss < self.margin


class Point(NamedTuple):
    """How a game stood before one of the player's moves, and what came of that move."""

    position: int
    # The expected final score, or else the score so far.
    height: float
    decision: Decision | None = None
    draw_luck: float | None = None
    timing: float | None = None
    # `Coach.part`, and then the score after the move.
    part: str = ""
    score: int = 0


class Part(NamedTuple):
    name: str
    rating: float | None
    luck: float


def judge(
    coach: Coach[Any], view: Any, advice: Advice, move: str, at: int
) -> Thought[Decision | None]:
    """None where there was no choice to think about."""
    advice = advice._replace(
        choices=tuple(choice for choice in advice.choices if coach.rates(view, choice.move))
    )
    made = next((choice for choice in advice.choices if choice.move == move), None)
    if made is None or len(advice.choices) < 2:
        return None
    best = advice.choices[0].value
    decision = Decision(
        position=at,
        moment=coach.moment(view) or f"Move {at + 1:,}",
        made=made,
        advice=advice,
        price=coach.price(view, best - made.value),
        weight=coach.weight(view, advice),
        random_loss=best - fmean(choice.value for choice in advice.choices),
        margin=coach.margin(view, advice),
    )
    if not decision.is_good:
        return decision._replace(explanation=(yield from coach.explain(view, advice, made)))
    return decision


class Review:
    """It may be begun while the game is in play: each `think` catches up with it."""

    def __init__(self, game: Game, seat: Seat = Seat.PLAYER) -> None:
        self.game, self.seat = game, seat
        self.coach = game.cartridge.coach
        self._again = game.after(0)
        self.par = self.coach.par(self._again.view(seat))
        self.points: list[Point] = []
        # The decisions of a friend who plays against this seat, by position.
        self._gifts: dict[int, Decision] = {}
        # Where the game stands after the last move seen, on the same scale as the points.
        self.last_height = 0.0
        # Whether that scale is the expected final score, and not the score so far.
        self.expects = self.par is not None
        # The state that it has caught up with.
        self._reached: Any = None
        # The coach's word on the latest position, and the state that it is about.
        self._ahead: tuple[Any, Advice] | None = None

    @property
    def moves_seen(self) -> int:
        return len(self._again.moves)

    @property
    def done(self) -> bool:
        return self._reached is self.game.state

    @property
    def advice_now(self) -> Advice | None:
        """The coach's word on the decision that the game waits for, if it has got that far."""
        ahead = self._ahead
        return ahead[1] if self.done and ahead and ahead[0] is self._again.state else None

    def rewind(self) -> None:
        """Forget the moves that the game has taken back."""
        again, moves = self._again, self.game.moves
        if again.moves != moves[: self.moves_seen]:
            pairs = zip(again.moves, [*moves, None], strict=False)
            again.rewind(next(at for at, (seen, made) in enumerate(pairs) if seen != made))
            self.points = [point for point in self.points if point.position < self.moves_seen]
            self._gifts = {at: gift for at, gift in self._gifts.items() if at < self.moves_seen}

    def think(self) -> Thought[None]:
        """Start it afresh after a move has been taken back."""
        self.rewind()
        moves = self.game.moves
        while True:
            advice = yield from self._advise()
            self.last_height = self._height(advice)
            if self.moves_seen == len(moves):
                self._reached = self.game.state
                return
            yield from self._look_at(moves[self.moves_seen], advice)
            yield

    def _advise(self) -> Thought[Advice | None]:
        again = self._again
        if again.turn is not self.seat or not self.coach.reviews(again.view(self.seat)):
            return None
        if self._ahead is None or self._ahead[0] is not again.state:
            self._ahead = again.state, (yield from self.coach.advise(again.view(self.seat)))
        return self._ahead[1]

    def _height(self, advice: Advice | None) -> float:
        if advice and advice.expected is not None:
            self.expects = True
            return advice.expected
        if self.par is None or self._again.over:
            return self._again.outcome(self.seat).score
        # Another seat is to move, so nothing has come of the last decision yet.
        last = self.points[-1] if self.points else Point(0, self.par)
        return last.height - (last.decision.loss if last.decision else 0)

    def _look_at(self, move: str, advice: Advice | None) -> Thought[None]:
        again, coach, at = self._again, self.coach, self.moves_seen
        if advice is None:
            if coach.head_to_head and again.turn in again.people:
                view = again.view(again.turn)
                theirs = yield from judge(coach, view, (yield from coach.advise(view)), move, at)
                if theirs:
                    self._gifts[at] = theirs
            again.play(move)
            return
        view = again.view(self.seat)
        decision = yield from judge(coach, view, advice, move, at)
        yield
        again.play(move)
        luck = coach.luck(view, move, again.view(self.seat))
        point = Point(at, self.last_height, decision, luck, coach.timing(view, move))
        if part := coach.part(view):
            point = point._replace(part=part, score=again.outcome(self.seat).score)
        self.points.append(point)

    @property
    def judged(self) -> list[Decision]:
        return [point.decision for point in self.points if point.decision]

    @property
    def decisions(self) -> int:
        return len(self.judged)

    @property
    def well_chosen(self) -> int:
        return sum(each.is_good for each in self.judged)

    @property
    def worst(self) -> list[Decision]:
        faults = (each for each in self.judged if not each.is_good)
        return nlargest(WORST, faults, key=lambda each: each.weighted_loss)

    @property
    def loss(self) -> float:
        return sum(each.loss for each in self.judged)

    @property
    def friends_loss(self) -> float:
        """What the mistakes of a friend at the same table have given. It is no luck."""
        return sum(map(self._gift_at, self.points))

    def _gift_at(self, point: Point) -> float:
        moment = point.decision.moment if point.decision else None
        return sum(theirs.loss for theirs in self._gifts.values() if theirs.moment == moment)

    @property
    def rating(self) -> float | None:
        return _rating_of(self.judged)

    @property
    def parts(self) -> list[Part]:
        """Those that are over."""
        parts, again = [], self._again
        in_play = "" if again.over else self.coach.part(again.view(self.seat))
        for name, group in groupby(self.points, lambda point: point.part):
            if name and name != in_play:
                points = list(group)
                judged = [point.decision for point in points if point.decision]
                luck = points[-1].score - points[0].height + sum(each.loss for each in judged)
                parts.append(Part(name, _rating_of(judged), luck))
        return parts

    @property
    def flawless(self) -> bool:
        return self.decisions >= _FLAWLESS_FROM and self.well_chosen == self.decisions

    @property
    def luck(self) -> float | None:
        """With a par, score = par - loss + friend's loss + luck. Without, it is the draws' luck."""
        if self.par is not None:
            return self.last_height - self.par + self.loss - self.friends_loss
        draws = [point.draw_luck for point in self.points if point.draw_luck is not None]
        return sum(draws) if draws else None

    def luck_at(self, index: int) -> float:
        """What chance gave between one of the points and the next."""
        point = self.points[index]
        if self.par is None:
            return point.draw_luck or 0.0
        after = self.points[index + 1].height if index + 1 < len(self.points) else self.last_height
        loss = point.decision.loss if point.decision else 0
        return after - point.height + loss - self._gift_at(point)

    @property
    def timings(self) -> list[float]:
        return [point.timing for point in self.points if point.timing is not None]

    @property
    def costly(self) -> list[Decision]:
        """The mistakes, the worst first."""
        mistakes = (each for each in self.judged if each.mark is Mark.MISTAKE)
        return sorted(mistakes, key=lambda each: -each.weighted_loss)

    @property
    def trail(self) -> str:
        """For each decision: 0 for the best move or a fine one, 1 for a slip, 2 for a mistake."""
        return "".join(_TRAIL[each.mark] for each in self.judged)

    @property
    def habits(self) -> Counter[str]:
        """How many of the mistakes show each habit."""
        return Counter(filter(None, (each.explanation.habit for each in self.costly)))


def _rating_of(judged: list[Decision]) -> float | None:
    """100 for the best move every time, and 0 for no better than chance."""
    if not judged:
        return None
    at_random = sum(each.weight * each.random_loss for each in judged)
    lost = sum(each.weighted_loss for each in judged)
    return max(0.0, 100 * (1 - lost / at_random)) if lost else 100.0


def grade_of(coach: Coach[Any], rating: float) -> str:
    """It goes by the whole number that the player is shown."""
    return next(name for least, name in coach.grades if round(rating) >= least)
