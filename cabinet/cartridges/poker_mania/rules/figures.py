"""The figures that manual.txt quotes, from the tables that the rules use."""

from cabinet.cartridges.poker_mania.coach.skill import REGULAR
from cabinet.cartridges.poker_mania.rules.money import COIN, GOAL, STAKES, money_words
from cabinet.cartridges.poker_mania.rules.offer import PICKING_BANK
from cabinet.cartridges.poker_mania.rules.opening import OPENING_CASH
from cabinet.cartridges.poker_mania.rules.payout import ODDS
from cabinet.cartridges.poker_mania.rules.pontoon import buy_limit
from cabinet.cartridges.poker_mania.rules.pontoon_hands import LEAST_STICK, PAYS, Kind
from cabinet.cartridges.poker_mania.rules.tuning import TUNING
from cabinet.core.manual import table_text


def manual_figures() -> dict[str, str]:
    odds = ((hand.words.capitalize(), f"{times} × the stake") for hand, times in ODDS.items())
    sums = {
        "opening_cash": OPENING_CASH,
        "goal": GOAL,
        "coin": COIN,
        "top_stake": STAKES[-1],
        "picking_bank": PICKING_BANK,
        "meter_every": TUNING.meter_every,
    }
    return {
        **{name: str(value) for name, value in TUNING._asdict().items()},
        **{name: f"{value:.0%}" for name, value in TUNING._asdict().items() if "chance" in name},
        **{name: money_words(pence) for name, pence in sums.items()},
        "odds": table_text([("Hand", "Pays"), *odds]),
        "rungs": ", ".join(map(str, TUNING.rungs[:-1])) + f" and {TUNING.rungs[-1]}",
        "most_nudges": str(max(TUNING.nudge_counts)),
        "skill_prize": str(max(map(max, TUNING.skill_rows))),
        "buy_limits": ", then ".join(money_words(buy_limit(buys)) for buys in range(3)),
        "reaction_ms": str(REGULAR.reaction_ms),
        "spread_ms": str(REGULAR.spread_ms),
        "least_stick": str(LEAST_STICK),
        "pontoon_pays": str(PAYS[Kind.PONTOON]),
        "trick_pays": str(PAYS[Kind.FIVE_CARD_TRICK]),
        "normal_pays": str(PAYS[Kind.NORMAL]),
    }
