"""The Practice menu, and the games that the attract mode plays."""

from cabinet.cartridges.poker_mania.rules.money import COIN, POUND
from cabinet.cartridges.poker_mania.rules.offer import games_in, sub_game
from cabinet.cartridges.poker_mania.rules.state import Phase
from cabinet.cartridges.poker_mania.rules.tuning import TUNING
from cabinet.core.cartridge import Practice
from cabinet.core.rules import Options

_COMFORTABLE = {"cash": 10 * POUND, "bank": 10 * POUND, "stake": 50}
_NEARLY_THERE = {**_COMFORTABLE, "bank": TUNING.goal - COIN}


def _at(phase: Phase) -> Options:
    return {"start": phase.value, **_COMFORTABLE}


PRACTICE = (
    Practice("Gamble ladder", "Collect the prize, or jump for the next rung.", _at(Phase.LADDER)),
    Practice("Nudges", "Five nudges, to make what you can of a hand.", _at(Phase.NUDGES)),
    *(Practice(sub_game(game).title, sub_game(game).about, _at(game)) for game in games_in(TUNING)),
    Practice("Repeat", "Win the prize again, but mind the Bank Zapper.", _at(Phase.REPEAT)),
    Practice("Pontoon", "The second part: bank £100 from £100 of cash.", {"start": "pontoon"}),
    Practice("Plain poker", "Draw poker with no features.", {**_COMFORTABLE, "features": False}),
    Practice(
        "The Cashpot",
        "The meter is full. Hold the two pair and draw one.",
        {**_COMFORTABLE, "meter": 12 * POUND, "stack": "Kh 8s Kc 8d 3h Kd"},
    ),
    Practice(
        "The Jackpot",
        "Hold the four hearts and draw one.",
        {**_COMFORTABLE, "meter": 4 * POUND, "stack": "Th Jh Qh Kh 4c Ah"},
    ),
    Practice(
        "Into Pontoon",
        "The bank is 10p short. Hold the straight.",
        {**_NEARLY_THERE, "stack": "5c 6d 7s 8h 9c"},
    ),
    Practice(
        "The end picture",
        "One round of Pontoon from the end, with an ace to stake on.",
        {**_NEARLY_THERE, "start": "pontoon", "stack": "As Kd 9c 8h"},
    ),
)

DEMOS: tuple[Options, ...] = (
    _at(Phase.CHASE_THE_ACE),
    {"start": "pontoon", "bank": 40 * POUND},
    _at(Phase.LADDER),
    _at(Phase.HIGHER_LOWER),
    _at(Phase.ACCUMULATOR),
    _at(Phase.NUDGES),
    _at(Phase.SKILL_CASH),
    _at(Phase.FIND_THE_ACE),
)
