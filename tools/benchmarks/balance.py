"""Poker Mania's balance, measured with its simulated players against each target."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from statistics import fmean, median, quantiles

from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.coach.summary import takings_in
from cabinet.cartridges.poker_mania.rules import SUB_GAMES, Phase, View, pounds, title_of
from cabinet.core.game import MOST_MOVES, Game
from cabinet.core.review import Review
from cabinet.core.rules import Options, Outcome
from cabinet.core.thought import conclude
from tools.benchmarks.figures import Figure, report

DEALS = range(1, 1001)
TRIALS = range(1, 4001)
ANY = float("inf")
# By player, the least and the most of each.
REACHING = {"novice": (75, 95), "regular": (93, ANY), "expert": (98, ANY), "reckless": (-ANY, ANY)}
HANDS = {"novice": (250, 450), "regular": (120, 220), "expert": (70, 140), "reckless": (-ANY, ANY)}
STAKES_A_PLAY = {"novice": (0, ANY), "regular": (0.5, 3), "expert": (-ANY, 5)}


def within(
    name: str, value: float, least: float = -ANY, most: float = ANY, unit: str = ""
) -> Figure:
    target = {
        (True, True): f"{least:g} to {most:g}{unit}",
        (True, False): f"{least:g}{unit} or more",
        (False, True): f"{most:g}{unit} or less",
    }.get((least > -ANY, most < ANY), "")
    return Figure(name, f"{round(value, 1 if unit else 2):g}{unit}", target, least <= value <= most)


def percent(name: str, trials: Sequence[bool], least: float = -ANY, most: float = ANY) -> Figure:
    return within(name, 100 * fmean(trials), least, most, "%")


def played(player: str, deal: int, options: Options, stop: Callable[[View], bool]) -> Game:
    game = Game(CARTRIDGE, deal, options)
    while not (game.over or stop(game.view()) or len(game.moves) >= MOST_MOVES):
        game.play(conclude(game.ask(CARTRIDGE.players[player])))
    return game


def back_from_pontoon(view: View) -> bool:
    return view.reached_pontoon and view.phase is Phase.STAKE


def full_games(player: str) -> Iterator[Figure]:
    # The novice hardly ever wins at Pontoon, and would go round until the cut-off.
    stop = back_from_pontoon if player == "novice" else lambda view: False
    outcomes = [played(player, deal, {}, stop).outcome() for deal in DEALS]
    games = [outcome.facts for outcome in outcomes]
    through = [game for game in games if game["reached_pontoon"]]
    reached = [game["reached_pontoon"] for game in games]
    yield percent(f"{player} reaches Pontoon", reached, *REACHING[player])
    yield within("  poker hands, median", median(g["poker_hands"] for g in through), *HANDS[player])
    broke = [game["phase"] == Phase.BROKE.value for game in games]
    yield percent("  goes broke", broke, *((30, 70) if player == "reckless" else ()))
    yield percent(
        "  wins its first visit", [g["beaten"] and g["pontoon_visits"] == 1 for g in through]
    )
    if player != "novice":
        yield within("  hands to beat it, median", median(g["hands"] for g in games if g["beaten"]))
    if player in STAKES_A_PLAY:
        yield from sub_games(player, outcomes)


def sub_games(player: str, outcomes: Sequence[Outcome]) -> Iterator[Figure]:
    takings = takings_in(outcomes)
    income = sum(took.pence for took in takings.values())
    for game, took in takings.items():
        yield within(
            f"  {title_of(game)}, stakes a play", took.stakes / took.plays, *STAKES_A_PLAY[player]
        )
        most = ANY if player == "novice" else 35
        yield within("    share of their income", 100 * took.pence / income, most=most, unit="%")


def taken_at_a_pound(player: str, phase: Phase) -> float:
    """The mean of a feature played alone, in stakes."""
    options = {"start": phase.value, "stake": 100, "cash": 1000}
    games = (played(player, deal, options, lambda view: view.phase is not phase) for deal in TRIALS)
    return fmean(game.view().purse.funds - 1000 for game in games) / 100


def top_stake() -> Iterator[Figure]:
    for phase in (*SUB_GAMES, Phase.LADDER):
        title = title_of(phase) if phase in SUB_GAMES else "Gamble ladder"
        novice, expert = (taken_at_a_pound(player, phase) for player in ("novice", "expert"))
        yield within(f"{title} at £1, novice", novice, 0)
        timed = phase is not Phase.HIGHER_LOWER
        yield within("  expert", expert, round(1.5 * novice, 2) if timed else -ANY, 5)


def sprints() -> Iterator[Figure]:
    scores = {}
    for player in ("novice", "regular", "expert"):
        ends = [played(player, deal, {"sprint": True}, lambda view: False) for deal in DEALS]
        scores[player] = [game.outcome().score for game in ends]
        yield Figure(f"{player}'s Sprint, median", pounds(round(median(scores[player]))))
        yield percent("  shows a bonus", [game.report()["bonuses"] > 0 for game in ends], 50)
    for player, least in (("novice", 85), ("regular", -ANY)):
        pairs = zip(scores["expert"], scores[player], strict=True)
        yield percent(f"expert outscores {player}", [one > other for one, other in pairs], least)


def rating_of(player: str, deal: int, sprint: bool) -> float:
    """A full game is rated as far as the end of its first visit to Pontoon."""
    review = Review(played(player, deal, {"sprint": sprint}, back_from_pontoon))
    conclude(review.think())
    assert review.rating is not None
    return review.rating


def ratings() -> Iterator[Figure]:
    for title, sprint, deals in (("Sprint", True, DEALS[:200]), ("Full game", False, DEALS[:40])):
        rated = {name: [rating_of(name, deal, sprint) for deal in deals] for name in STAKES_A_PLAY}
        for player, each in rated.items():
            low, middle, high = quantiles(each, n=10)[::4]
            yield Figure(
                f"{title} rating, {player}: 10%, 50%, 90%", f"{low:.0f} {middle:.0f} {high:.0f}"
            )
        for worse, better, least in (("novice", "expert", 95), ("novice", "regular", -ANY)):
            told = [one < other for one, other in product(rated[worse], rated[better])]
            yield percent(f"  tells {worse} from {better}", told, least)


PARTS: dict[str, Callable[[], Iterator[Figure]]] = {
    "top-stake": top_stake,
    **{player: partial(full_games, player) for player in REACHING},
    "sprint": sprints,
    "rating": ratings,
}

if __name__ == "__main__":
    raise SystemExit(report(__doc__, PARTS))
