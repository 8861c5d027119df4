"""The figures that manual.txt quotes, from the tables that the rules use."""

from cabinet.cartridges.poker_mania.rules.money import COIN, money_words
from cabinet.cartridges.poker_mania.rules.pontoon_hands import PontoonRank
from cabinet.cartridges.poker_mania.rules.tuning import Tuning
from cabinet.core.manual import table_text


def _listed(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers[:-1])) + f" and {numbers[-1]}"


def figures_of(tuning: Tuning) -> dict[str, str]:
    odds = (
        (hand.words.capitalize(), f"{times} × the stake") for hand, times in tuning.odds.items()
    )
    sums = {
        "opening_cash": tuning.opening_cash,
        "goal": tuning.goal,
        "coin": COIN,
        "top_stake": tuning.stakes[-1],
        "picking_bank": tuning.picking_bank,
        "meter_every": tuning.meter_every,
        "sprint_cash": tuning.sprint_cash,
    }
    return {
        **{name: str(value) for name, value in tuning._asdict().items()},
        **{name: f"{value:.0%}" for name, value in tuning._asdict().items() if "chance" in name},
        **{name: money_words(pence) for name, pence in sums.items()},
        "odds": table_text([("Hand", "Pays"), *odds]),
        "rungs": _listed(tuning.rungs),
        "accumulator_wins": _listed(tuning.accumulator_pots[1:]),
        "fewest_fined_calls": str(tuning.higher_lower_fined_calls.lowest),
        "most_fined_calls": str(tuning.higher_lower_fined_calls.highest),
        "skill_fine": str(-min(map(min, tuning.skill_rows))),
        "most_nudges": str(max(tuning.nudge_counts)),
        "skill_prize": str(max(map(max, tuning.skill_rows))),
        "buy_limits": ", then ".join(money_words(tuning.buy_limit(buys)) for buys in range(3)),
        "pontoon_pays": str(tuning.pontoon_pays[PontoonRank.PONTOON]),
        "trick_pays": str(tuning.pontoon_pays[PontoonRank.FIVE_CARD_TRICK]),
        "normal_pays": str(tuning.pontoon_pays[PontoonRank.NORMAL]),
    }
