"""A player's stars. They are worked out from the stored tries, and kept nowhere."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cabinet.core.challenges import MOST_STARS, Challenge
from cabinet.core.thought import Thought
from cabinet.store.result import Result
from cabinet.store.results import Results

# How many of a game's challenges without a star are open.
OPEN_AT_ONCE = 3
FAILURES_FOR_A_HINT = 3
# By a try's file and seal, since judging one means replaying it.
_stars: dict[tuple[str, int | None], int] = {}


class Judged(NamedTuple):
    result: Result
    stars: int


class Progress(NamedTuple):
    # By challenge, oldest first.
    tries: Mapping[str, Sequence[Judged]]

    def stars(self, challenge: Challenge) -> int:
        return max((each.stars for each in self.tries.get(challenge.id, ())), default=0)

    def total(self, challenges: Iterable[Challenge]) -> int:
        return sum(map(self.stars, challenges))

    def has_hint(self, challenge: Challenge) -> bool:
        """Any try short of three stars counts as a failure."""
        failures = sum(each.stars < MOST_STARS for each in self.tries.get(challenge.id, ()))
        return failures >= FAILURES_FOR_A_HINT

    def waiting(self, trail: Sequence[Challenge]) -> list[Challenge]:
        """Those of one game that are open, and have no star yet."""
        return [each for each in trail if not self.stars(each)][:OPEN_AT_ONCE]

    def open_ids(self, trail: Sequence[Challenge]) -> set[str]:
        return {each.id for each in (*self.waiting(trail), *filter(self.stars, trail))}

    def spare(self, challenge: Challenge) -> list[Result]:
        """Tries that can go with no star or hint lost: all but the best and the last few."""
        tries = self.tries.get(challenge.id, ())
        best = max(tries, key=lambda each: each.stars, default=None)
        return [each.result for each in tries[:-FAILURES_FOR_A_HINT] if each is not best]


def judging(
    challenges: Iterable[Challenge], played: Iterable[Result], results: Results
) -> Thought[Progress]:
    by_id = {each.id: each for each in challenges}
    tries: dict[str, list[Judged]] = {}
    for result in played:
        if challenge := by_id.get(result.standing.challenge):
            if (key := (result.file, result.seal)) not in _stars:
                loaded = results.load(result.file)
                _stars[key] = (yield from challenge.judge(loaded[1])) if loaded else 0
            tries.setdefault(challenge.id, []).append(Judged(result, _stars[key]))
            yield
    return Progress(tries)
