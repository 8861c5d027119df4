"""How a game opens from its options, and the openings of the Practice menu and the demos."""

from collections.abc import Callable

from cabinet.cards.card import FULL_PACK
from cabinet.cartridges.poker_mania.rules import ladder, nudges, offer, poker, pontoon, repeat
from cabinet.cartridges.poker_mania.rules.money import COIN, POUND, Purse
from cabinet.cartridges.poker_mania.rules.offer import games_in, sub_game
from cabinet.cartridges.poker_mania.rules.state import Phase, State, View
from cabinet.cartridges.poker_mania.rules.step import Step
from cabinet.cartridges.poker_mania.rules.tuning import TUNING, Tuning
from cabinet.core.cartridge import Practice
from cabinet.core.options import BadOption, allow_only, one_of, stack, whole_number, yes_or_no
from cabinet.core.rules import Options

_SUMS = range(0, 10_000 * POUND + 1, COIN)


def _with_nudges(step: Step) -> None:
    poker.deal(step)
    nudges.begin(step, max(step.tuning.nudge_counts))


def _starts(tuning: Tuning) -> dict[str, Callable[[Step], None]]:
    return {
        "poker": Step.ask_for_stake,
        Phase.PONTOON.value: pontoon.begin,
        Phase.LADDER.value: ladder.begin,
        Phase.NUDGES.value: _with_nudges,
        **{game.value: offer.sub_game(game).begin for game in offer.games_in(tuning)},
        Phase.REPEAT.value: lambda step: repeat.begin(step, tuning.chase_prize),
    }


def opening_state(deal: int, options: Options, tuning: Tuning) -> State:
    """A feature that opens a game costs nothing, and plays at the option "stake".

    The stack tops the first pack to be shuffled: that of the nudges, Higher-Lower or Pontoon, and
    for any other start that of the poker hand that follows.
    """
    names = ("stack", "cash", "bank", "meter", "stake", "start", "features")
    allow_only(options, *names, *["sprint"] * bool(tuning.sprint_hands))
    sprint = yes_or_no(options, "sprint", False)
    start = one_of(options, "start", "poker", _starts(tuning))
    features = yes_or_no(options, "features", True)
    at_pontoon = start == Phase.PONTOON.value
    usual = tuning.sprint_cash if sprint else tuning.goal if at_pontoon else tuning.opening_cash
    cash = whole_number(options, "cash", usual, _SUMS)
    stake = whole_number(options, "stake", tuning.stakes[0], tuning.stakes)
    bank, meter = (whole_number(options, name, 0, _SUMS) for name in ("bank", "meter"))
    if sprint and (at_pontoon or not features):
        raise BadOption("a Sprint has every feature, and no Pontoon")
    if meter and not features:
        raise BadOption("there is no Cashpot meter when features is false")
    if not (features or at_pontoon or start == "poker"):
        raise BadOption(f"a game cannot start at {start} when features is false")
    if at_pontoon and not cash:
        raise BadOption("a game cannot start at pontoon with no cash to stake")
    purse = Purse(cash, bank, meter)
    view = View(Phase.STAKE, purse, (), stake, stake, features=features, tuning=tuning)
    step = Step(
        State(view._replace(sprint=sprint, peak=bank), deal, stack=stack(options, FULL_PACK))
    )
    _starts(tuning)[start](step)
    return step.state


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
