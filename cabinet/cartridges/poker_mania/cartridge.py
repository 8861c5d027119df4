"""Poker Mania, as the cabinet knows it."""

from cabinet.cartridges.poker_mania.coach import ManiaCoach
from cabinet.cartridges.poker_mania.money import pounds
from cabinet.cartridges.poker_mania.rules import PokerMania
from cabinet.cartridges.poker_mania.tuning import TUNING
from cabinet.core.cartridge import Cartridge

CARTRIDGE = Cartridge(
    game="poker-mania",
    title="Poker Mania",
    credit="Andy Green, Amiga, 1995",
    blurb="Video poker built like a fruit machine. Turn £1 into £100, then do it again at Pontoon.",
    lesson=("Set a stake, deal, hold the cards you want and draw the rest.",),
    package=__package__,
    revisions=(PokerMania(TUNING),),
    coach=ManiaCoach(),
    score_words=pounds,
    label="cartridge.poker-mania",
    jingle="jingle.poker-mania",
)
