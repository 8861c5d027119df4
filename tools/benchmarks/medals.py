"""Who wins which medal: python -m tools.benchmarks.medals [PART ...]

Every player here is simulated, and plays the daily games of 300 days. The exit status is 1 if a
target is missed.
"""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from statistics import fmean, quantiles

from cabinet.cartridges import load
from cabinet.core.cartridge import Cartridge
from cabinet.core.coach import Medal
from cabinet.core.game import Game, play_out
from cabinet.core.record import daily_deal
from cabinet.core.review import Review, grade_of
from cabinet.core.thought import conclude
from tools.benchmarks.figures import Figure, report

DAYS = [date(2027, 1, 1) + timedelta(days=day) for day in range(300)]
# By player, the least and the greatest share of days with gold, and then with any medal.
TARGETS = {
    "novice": ((0, 0.15), (0.4, 0.6)),
    "thumb": ((0.05, 0.15), (0.8, 1)),
    "expert": ((0.95, 1), (0.95, 1)),
}


def dailies(cartridge: Cartridge, player: str) -> Iterator[Review]:
    for day in DAYS:
        game = Game(cartridge, daily_deal(cartridge.game, day.isoformat()), cartridge.daily)
        review = Review(conclude(play_out(game, player)))
        conclude(review.think())
        yield review


def share(title: str, figure: float, least: float, most: float) -> Figure:
    return Figure(title, f"{figure:.1%}", f"{least:.0%} to {most:.0%}", least <= figure <= most)


def medals(game: str) -> Iterator[Figure]:
    cartridge = load(game)
    coach = cartridge.coach
    yield Figure(f"{cartridge.title}: the marks", ", ".join(map(str, coach.medal_marks())))
    for player, (gold, some) in TARGETS.items():
        played = [
            (each.rating or 0, each.game.outcome().score, each.well_chosen / each.decisions)
            for each in dailies(cartridge, player)
        ]
        ratings, scores, good = zip(*played, strict=True)
        won = [coach.medal(rating) for rating in ratings]
        deciles = quantiles(ratings, n=10)
        spread = f"{deciles[4]:.0f} ({deciles[0]:.0f} to {deciles[-1]:.0f})"
        yield Figure(f"{player}: median rating, and the middle 80%", spread)
        yield Figure("  mean score; good moves", f"{fmean(scores):.1f}; {fmean(good):.0%}")
        yield share("  gold", won.count(Medal.GOLD) / len(won), *gold)
        yield share("  some medal", fmean(map(bool, won)), *some)
        if player == "thumb":
            top = fmean(grade_of(coach, rating) == coach.grades[0].name for rating in ratings)
            yield share("  the top grade", top, 0, gold[1])


PARTS = {game: partial(medals, game) for game in ("five-squared", "cpoker", "poker-mania")}

if __name__ == "__main__":
    raise SystemExit(report(__doc__, PARTS))
