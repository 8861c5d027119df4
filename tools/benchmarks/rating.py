"""How well one game's rating tells skill: python -m tools.benchmarks.rating [PART ...]

Every player here is simulated. The exit status is 1 if a target is missed.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from statistics import fmean, quantiles, stdev
from time import process_time
from typing import Any, NamedTuple

from cabinet.cartridges import load
from cabinet.core.cartridge import Cartridge
from cabinet.core.coach import Advice, Coach
from cabinet.core.game import Game, play_out, slipping, slipping_players
from cabinet.core.review import Review, grade_of
from cabinet.core.rules import Options
from cabinet.core.thought import Thought, at_once, conclude
from tools.benchmarks.figures import Figure, at_most, report

PAIRED_GAMES, LEAST_SHARE = 300, 0.93
LUCK_DEALS = range(1, 2001)


class Rated(NamedTuple):
    score: int
    rating: float
    luck: float
    seconds: float


def rated(cartridge: Cartridge, player: str, deals: Iterable[int], options: Options) -> list[Rated]:
    games = []
    for deal in deals:
        game = conclude(play_out(Game(cartridge, deal, options), player))
        started, review = process_time(), Review(game)
        conclude(review.think())
        seconds = process_time() - started
        games.append(Rated(game.outcome().score, review.rating or 0, review.luck or 0, seconds))
    return games


def pairs(game: str) -> Iterator[Figure]:
    """Each game of one player is paired with each of the other, and no deal is played twice."""
    cartridge = load(game)
    players = {"seldom": slipping(cartridge.coach, 0.1), "often": slipping(cartridge.coach, 0.6)}
    cartridge, deals = cartridge._replace(players=players), range(1, 2 * PAIRED_GAMES + 1)
    good = rated(cartridge, "seldom", deals[:PAIRED_GAMES], {})
    bad = rated(cartridge, "often", deals[PAIRED_GAMES:], {})
    share = _share_higher([each.rating for each in good], [each.rating for each in bad])
    title = f"{cartridge.title}: the rating picks right"
    yield Figure(title, f"{share:.1%}", f"{LEAST_SHARE:.0%} or more", share >= LEAST_SHARE)
    share = _share_higher([each.score for each in good], [each.score for each in bad])
    yield Figure("  the score picks right", f"{share:.1%}")
    yield at_most("  slowest review, seconds", max(each.seconds for each in good + bad), 0.5)


def _share_higher(ones: Sequence[float], others: Sequence[float]) -> float:
    """A tie counts as half."""
    return fmean((one > other) + (one == other) / 2 for one in ones for other in others)


class Remembering(Coach[Any]):
    """A coach that weighs a position once, for the player and then for the review."""

    def __init__(self, coach: Coach[Any]) -> None:
        self._coach = coach
        self._advice = lru_cache(maxsize=64)(lambda view: conclude(coach.advise(view)))

    def advise(self, view: Any) -> Thought[Advice]:
        return at_once(self._advice(view))

    def price(self, view: Any, loss: float) -> str:
        return ""

    def par(self, opening: Any) -> float | None:
        return self._coach.par(opening)


def luck(game: str, bound: float, options: Options) -> Iterator[Figure]:
    coach = Remembering(load(game).coach)
    cartridge = load(game)._replace(coach=coach, players=slipping_players(coach))
    for player in ("novice", "regular", "expert"):
        games = rated(cartridge, player, LUCK_DEALS, options)
        lucks, ratings = [each.luck for each in games], [each.rating for each in games]
        figure = f"{fmean(lucks):+.2f} ± {stdev(lucks) / len(lucks) ** 0.5:.2f}"
        title = " ".join([cartridge.title, *options.values()])
        met = abs(fmean(lucks)) <= bound
        yield Figure(f"{title}: {player}'s luck", figure, f"within {bound} of 0", met)
        yield Figure("  mean score", f"{fmean(each.score for each in games):.2f}")
        low, middle, high = quantiles(ratings)
        grade = grade_of(load(game).coach, middle)
        yield Figure(f"  rating's quartiles ({grade})", f"{low:.0f} {middle:.0f} {high:.0f}")


def cpoker_luck() -> Iterator[Figure]:
    for opponent in load("cpoker").tables:
        yield from luck("cpoker", 0.4, {"opponent": opponent})


PARTS: dict[str, Callable[[], Iterable[Figure]]] = {
    "five-squared": partial(pairs, "five-squared"),
    "cpoker": partial(pairs, "cpoker"),
    "five-squared-luck": partial(luck, "five-squared", 25, {}),
    "cpoker-luck": cpoker_luck,
}

if __name__ == "__main__":
    raise SystemExit(report(__doc__, PARTS))
