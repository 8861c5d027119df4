"""How well one game's rating tells skill: python -m tools.benchmarks.rating [PART ...]

Every player here is simulated. The exit status is 1 if a target is missed.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from statistics import fmean, quantiles, stdev
from time import process_time
from typing import NamedTuple

from cabinet.cartridges import load
from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.review import Review, grade_of
from cabinet.core.rules import Options
from cabinet.core.simulate import play_out
from cabinet.core.slips import slipping
from cabinet.core.thought import conclude
from tools.benchmarks.figures import Figure, at_most, report

PAIRED_GAMES, MANIA_GAMES, LUCK_DEALS = 300, 40, range(1, 2001)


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


def telling(
    cartridge: Cartridge, better: str, worse: str, count: int, least: float
) -> Iterator[Figure]:
    """Each game of one player is paired with each of the other, and no deal is played twice."""
    good = rated(cartridge, better, range(1, count + 1), {})
    bad = rated(cartridge, worse, range(count + 1, 2 * count + 1), {})
    share = _share_higher([each.rating for each in good], [each.rating for each in bad])
    title = f"{cartridge.title}: the rating picks right"
    yield Figure(title, f"{share:.1%}", f"{least:.0%} or more", share >= least)
    share = _share_higher([each.score for each in good], [each.score for each in bad])
    yield Figure("  the score picks right", f"{share:.1%}")
    slowest = max(each.seconds for each in good + bad)
    if cartridge.coach.par(Game(cartridge, 1, {}).view()) is not None:
        yield at_most("  slowest review, seconds", slowest, 0.5)


def _share_higher(ones: Sequence[float], others: Sequence[float]) -> float:
    """A tie counts as half."""
    return fmean((one > other) + (one == other) / 2 for one in ones for other in others)


def slips(game: str) -> Iterator[Figure]:
    cartridge = load(game)
    players = {"seldom": slipping(cartridge.coach, 0.1), "often": slipping(cartridge.coach, 0.6)}
    return telling(cartridge._replace(players=players), "seldom", "often", PAIRED_GAMES, 0.93)


def luck(game: str, bound: float, options: Options) -> Iterator[Figure]:
    cartridge = load(game)
    for player in ("novice", "regular", "expert"):
        games = rated(cartridge, player, LUCK_DEALS, options)
        lucks, ratings = [each.luck for each in games], [each.rating for each in games]
        figure = f"{fmean(lucks):+.2f} ± {stdev(lucks) / len(lucks) ** 0.5:.2f}"
        title = " ".join([cartridge.title, *options.values()])
        met = abs(fmean(lucks)) <= bound
        yield Figure(f"{title}: {player}'s luck", figure, f"within {bound} of 0", met)
        yield Figure("  mean score", f"{fmean(each.score for each in games):.2f}")
        low, middle, high = quantiles(ratings)
        grade = grade_of(cartridge.coach, middle)
        yield Figure(f"  rating's quartiles ({grade})", f"{low:.0f} {middle:.0f} {high:.0f}")


def cpoker_luck() -> Iterator[Figure]:
    for opponent in load("cpoker").tables:
        yield from luck("cpoker", 0.4, {"opponent": opponent})


PARTS: dict[str, Callable[[], Iterable[Figure]]] = {
    "five-squared": partial(slips, "five-squared"),
    "cpoker": partial(slips, "cpoker"),
    "poker-mania": lambda: telling(load("poker-mania"), "expert", "novice", MANIA_GAMES, 0.95),
    "five-squared-luck": partial(luck, "five-squared", 25, {}),
    "cpoker-luck": cpoker_luck,
}

if __name__ == "__main__":
    raise SystemExit(report(__doc__, PARTS))
