"""The balance figures that `cabinet simulate` prints."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from cabinet.cartridges.poker_mania.rules import title_of
from cabinet.cartridges.poker_mania.rules.money import signed
from cabinet.cartridges.poker_mania.rules.state import CAUSES, SUB_GAMES, Phase, Takings
from cabinet.core.rules import Outcome


def summary(outcomes: Sequence[Outcome]) -> list[str]:
    games = [outcome.facts for outcome in outcomes]
    if not games:
        return []
    hands = [game["poker_hands"] for game in games if game["reached_pontoon"]]
    broke = [game for game in games if game["phase"] == Phase.BROKE.value]
    early = sum(not game["reached_pontoon"] for game in broke)
    income: Counter[str] = Counter()
    for game in games:
        income.update(game["income"])
    return [
        f"Reached Pontoon: {len(hands) / len(games):.1%}",
        *([f"Poker hands to get there, median: {median(hands):g}"] if hands else []),
        f"Went broke: {len(broke) / len(games):.1%} ({early / len(games):.1%} before Pontoon)",
        f"Beaten: {sum(game['beaten'] for game in games) / len(games):.1%}",
        "Income by feature, a game:",
        *(
            f"  {title:<26}{signed(round(income[title] / len(games))):>12}"
            for title in map(title_of, CAUSES)
            if income[title]
        ),
        *_sub_game_lines(outcomes),
    ]


def _sub_game_lines(outcomes: Sequence[Outcome]) -> list[str]:
    totals = {}
    for game in SUB_GAMES:
        each = [outcome.facts["sub_games"].get(game.value, {}) for outcome in outcomes]
        total = Takings(*(sum(took.get(field, 0) for took in each) for field in Takings._fields))
        if total.plays:
            totals[title_of(game)] = total
    pence = sum(total.pence for total in totals.values())
    lines = [
        f"  {title:<18}{total.plays:>9,} played{total.stakes / total.plays:>7.2f} stakes a play"
        + (f"{total.pence / pence:>8.1%} of their income" if pence > 0 else "")
        for title, total in totals.items()
    ]
    return ["Sub games, with fines and Jackpots:", *lines] if lines else []
