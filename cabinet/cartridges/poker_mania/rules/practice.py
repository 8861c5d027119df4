"""The Practice menu, and the games that the attract mode plays."""

from cabinet.cartridges.poker_mania.rules.money import COIN, GOAL, POUND
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Phase
from cabinet.core.cartridge import Practice
from cabinet.core.rules import Options

_COMFORTABLE = {"cash": 10 * POUND, "bank": 10 * POUND, "stake": 50}
_NEARLY_THERE = {**_COMFORTABLE, "bank": GOAL - COIN}
_SUB_GAMES = {
    Phase.HIGHER_LOWER: "Call five cards in a row, higher or lower.",
    Phase.FIND_THE_ACE: "Five cards turn up at once. Be quick.",
    Phase.CHASE_THE_ACE: "Follow the ace as it is swapped among the bombs.",
    Phase.SKILL_CASH: "Stop the running light on a prize.",
    Phase.ACCUMULATOR: "Five Stops, each quicker, each doubling the pot.",
}


def _at(phase: Phase) -> Options:
    return {"start": phase.value, **_COMFORTABLE}


PRACTICE = (
    Practice("Gamble ladder", "Collect the prize, or jump for the next rung.", _at(Phase.LADDER)),
    Practice("Nudges", "Five nudges, to make what you can of a hand.", _at(Phase.NUDGES)),
    *(Practice(SUB_GAMES[game].value, about, _at(game)) for game, about in _SUB_GAMES.items()),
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
