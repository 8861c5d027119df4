"""Poker Mania, as the cabinet knows it."""

from cabinet.cartridges.poker_mania.coach.advice import ManiaCoach, move_words, opening_holds
from cabinet.cartridges.poker_mania.coach.players import novice, reckless, regular, thumb
from cabinet.cartridges.poker_mania.coach.skill import REGULAR
from cabinet.cartridges.poker_mania.coach.summary import summary
from cabinet.cartridges.poker_mania.rules import PokerMania, money_words, pounds
from cabinet.cartridges.poker_mania.rules.game import FEWEST_HANDS, SPRINT
from cabinet.cartridges.poker_mania.rules.goals import GOALS
from cabinet.cartridges.poker_mania.rules.opening import DEMOS, PRACTICE
from cabinet.cartridges.poker_mania.rules.tuning import FIRST_TUNING, TUNING
from cabinet.core.cartridge import Cartridge, Flag, Introduction, Odds, Sofa
from cabinet.core.wording import counted

_COACH = ManiaCoach()
_REVISIONS = (PokerMania(FIRST_TUNING), PokerMania(TUNING))
_FAIR_TIMING = {name: str(ms) for name, ms in REGULAR._asdict().items()}

_HOW_TO_PLAY = (
    "Set a stake and press Deal. Hold the cards you want, and Draw exchanges the rest. Two"
    " pair or better pays into the bank.",
    "A pair enters the gamble ladder, a win offers a sub game, and a losing hand may get"
    " nudges. Each explains itself, and the buttons that you can use are lit.",
)
_SPRINT_AIM = (
    f"In a Sprint you have {money_words(TUNING.sprint_cash)},"
    f" and {TUNING.sprint_hands} hands to make the most of it."
)
_SPRINT = Introduction(
    f"Video poker built like a fruit machine. {_SPRINT_AIM}",
    (
        _SPRINT_AIM,
        *_HOW_TO_PLAY,
        "Your score is the money that you end with. Good play wins more than it stakes, so stake"
        " all that you dare.",
    ),
)

CARTRIDGE = Cartridge(
    game="poker-mania",
    title="Poker Mania",
    credit="Andy Green, Amiga, 1995",
    blurb="Video poker built like a fruit machine. Turn £1 into £100, then do it again at Pontoon.",
    lesson=(
        "You have £1. Bank £100 at poker, then another £100 at Pontoon.",
        *_HOW_TO_PLAY,
        "Start small: about a tenth of your money rides out a bad run. Every move is saved, so you"
        " can leave and come back.",
    ),
    introduction=lambda options: _SPRINT if options.get("sprint") else None,
    package=__package__,
    revisions=_REVISIONS,
    coach=_COACH,
    manual_figures=lambda: _REVISIONS[-1].figures() | _FAIR_TIMING,
    players={
        "novice": novice,
        "thumb": thumb,
        "regular": regular,
        "reckless": reckless,
        "expert": _COACH.choose,
    },
    summary=summary,
    flags=(Flag("sprint", bool, "play a Sprint: 25 hands from £5, with no Pontoon"),),
    daily={"sprint": True},
    variant=lambda options: "Sprint" if options.get("sprint") else "Full game",
    tables={"": "Final bank", FEWEST_HANDS: "Fewest hands", SPRINT: "Sprint"},
    measure_words={FEWEST_HANDS: lambda hands: counted(hands, "hand")},
    sofa=Sofa(
        "Sprint in turns",
        "Each plays the same 25 hands, out of the others' sight.",
        4,
        lambda people: {"25 hands each": {"sprint": True}},
    ),
    practice=PRACTICE,
    demos=DEMOS,
    score_words=pounds,
    review_words=money_words,
    move_words=move_words,
    odds=Odds(
        opening_holds,
        "The chances are exact. The value, in stakes, is an estimate: to the pay table it adds\n"
        "what the ladder, nudges, a sub game and the Jackpot are worth at 10p with fair timing.",
    ),
    goals=GOALS,
    has_timing=True,
    label="cartridge.poker-mania",
    jingle="jingle.poker-mania",
)
