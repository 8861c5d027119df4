"""Poker Mania, as the cabinet knows it."""

from cabinet.cartridges.poker_mania.coach import ManiaCoach, opening_holds
from cabinet.cartridges.poker_mania.money import pounds
from cabinet.cartridges.poker_mania.players import novice, reckless, regular
from cabinet.cartridges.poker_mania.rules import PokerMania
from cabinet.cartridges.poker_mania.summary import summary
from cabinet.cartridges.poker_mania.tuning import TUNING
from cabinet.core.cartridge import Cartridge, Odds

_COACH = ManiaCoach()

CARTRIDGE = Cartridge(
    game="poker-mania",
    title="Poker Mania",
    credit="Andy Green, Amiga, 1995",
    blurb="Video poker built like a fruit machine. Turn £1 into £100, then do it again at Pontoon.",
    lesson=("Set a stake, deal, hold the cards you want and draw the rest.",),
    package=__package__,
    revisions=(PokerMania(TUNING),),
    coach=_COACH,
    players={"novice": novice, "regular": regular, "reckless": reckless, "expert": _COACH.choose},
    summary=summary,
    odds=Odds(
        opening_holds,
        "The counts are exact. The value is in stakes, and is an estimate: it adds what the ladder,"
        " nudges, a sub game and the Jackpot are worth at a 10p stake with fair timing.",
    ),
    score_words=pounds,
    label="cartridge.poker-mania",
    jingle="jingle.poker-mania",
)
