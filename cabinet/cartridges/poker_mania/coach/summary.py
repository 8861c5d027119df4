"""The balance figures that `cabinet simulate` prints."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from cabinet.cartridges.poker_mania.rules import title_of
from cabinet.cartridges.poker_mania.rules.money import signed
from cabinet.cartridges.poker_mania.rules.state import CAUSES, SUB_GAMES, Phase, Takings
from cabinet.core.rules import Outcome


def summary(outcomes: Sequence[Outcome]) -> list[str]:
    games = [outcome.facts for outcome in outcomes]
    if not games:
        return []
    income: Counter[str] = Counter()
    for game in games:
        income.update(game["income"])
    return [
        *(_sprint_lines(outcomes) if games[0]["sprint"] else _full_game_lines(games)),
        "Income by feature, a game:",
        *(
            f"  {title:<26}{signed(round(income[title] / len(games))):>12}"
            for title in map(title_of, CAUSES)
            if income[title]
        ),
        *_sub_game_lines(outcomes),
    ]


def _full_game_lines(games: Sequence[Mapping[str, Any]]) -> list[str]:
    from statistics import median  # Only the command line needs it.

    hands = [game["poker_hands"] for game in games if game["reached_pontoon"]]
    broke = [game for game in games if game["phase"] == Phase.BROKE.value]
    early = sum(not game["reached_pontoon"] for game in broke)
    beaten = [game for game in games if game["beaten"]]
    at_once = sum(game["pontoon_visits"] == 1 for game in beaten)
    lines = [
        f"Reached Pontoon: {len(hands) / len(games):.1%}",
        *([f"Poker hands to get there, median: {median(hands):g}"] if hands else []),
        f"Went broke: {len(broke) / len(games):.1%} ({early / len(games):.1%} before Pontoon)",
        f"Beaten: {len(beaten) / len(games):.1%}",
    ]
    if hands:
        lines.append(f"First visits to Pontoon that were won: {at_once / len(hands):.1%}")
    if beaten:
        lines.append(f"Poker hands to beat it, median: {median(g['hands'] for g in beaten):g}")
    return lines


def _sprint_lines(outcomes: Sequence[Outcome]) -> list[str]:
    games = [outcome.facts for outcome in outcomes]
    return [
        f"Ended with nothing: {fmean(not outcome.score for outcome in outcomes):.1%}",
        f"Showed a bonus: {fmean(game['bonuses'] > 0 for game in games):.1%}",
    ]


def takings_in(outcomes: Sequence[Outcome]) -> dict[Phase, Takings]:
    """The totals of each sub game that was played."""
    totals = {}
    for game in SUB_GAMES:
        each = [outcome.facts["sub_games"].get(game.value, {}) for outcome in outcomes]
        total = Takings(*(sum(took.get(field, 0) for took in each) for field in Takings._fields))
        if total.plays:
            totals[game] = total
    return totals


def _sub_game_lines(outcomes: Sequence[Outcome]) -> list[str]:
    totals = {title_of(game): total for game, total in takings_in(outcomes).items()}
    pence = sum(total.pence for total in totals.values())
    lines = [
        f"  {title:<18}{total.plays:>9,} played{total.stakes / total.plays:>7.2f} stakes a play"
        + (f"{total.pence / pence:>8.1%} of their income" if pence > 0 else "")
        for title, total in totals.items()
    ]
    return ["Sub games, with fines and Jackpots:", *lines] if lines else []
