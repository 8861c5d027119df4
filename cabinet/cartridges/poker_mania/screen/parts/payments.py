"""Wins, bonuses and every movement of money, shown with the reason for it."""

from cabinet.cards.card import rank_name
from cabinet.cards.hands import Hand, making
from cabinet.cartridges.poker_mania.rules import View
from cabinet.cartridges.poker_mania.rules.bonuses import Bonus, BonusWon
from cabinet.cartridges.poker_mania.rules.money import (
    COIN,
    POUND,
    Moved,
    Place,
    Reason,
    money_words,
)
from cabinet.cartridges.poker_mania.rules.offer import Settled
from cabinet.cartridges.poker_mania.rules.repeat import Passed
from cabinet.cartridges.poker_mania.screen.layout import BARS, PLACES, case, column
from cabinet.cartridges.poker_mania.screen.parts.meters import box_of
from cabinet.cartridges.poker_mania.screen.parts.progress import BONUSES, MILESTONES, stage_of
from cabinet.cartridges.poker_mania.screen.shown import Shown
from cabinet.core.rules import Event
from cabinet.hardware import sound
from cabinet.ui.motion import Animation, together, wait

_MOST_COINS = 24
# A sub game that pays this many stakes gets a banner.
_BANNER_STAKES = 4
_STAKING = (Reason.STAKE, Reason.PONTOON_STAKE, Reason.BUY, Reason.METER_GROWS)
# These come so often that the game does not wait for their coins to land.
_BRISK = (
    Reason.MAKE_UP,
    Reason.LADDER,
    Reason.PONTOON_WIN,
    Reason.PONTOON_LOSS,
    Reason.PONTOON_PENALTY,
)
_BONUS_NEWS = {
    Bonus.FREE_HAND: "Bonus: your next hand is free",
    Bonus.GIFT: "Bonus: a gift of cash",
    Bonus.NUDGES: "Bonus: nudges for your next losing hand",
    Bonus.SHIELD: "Bonus: a shield against one Bank Zapper",
}


def announce(shown: Shown, event: Event, view: View) -> Animation:
    """Show an event that may come in any mode."""
    match event:
        case Moved():
            yield from _show_payment(shown, event)
            yield from _mark_milestone(shown, event.purse.bank, view)
        case Settled():
            yield from _show_hand(shown, event, view.features)
        case BonusWon(bonus):
            name, _, sign, _ = BONUSES[bonus]
            shown.say(_BONUS_NEWS[bonus])
            shown.win(bonus)
            sound.play("bonus")
            yield from shown.effects.announce("bonus", name, 80, sign)
        case Passed():
            shown.say("You pass")


def _show_payment(shown: Shown, moved: Moved) -> Animation:
    effects, amount = shown.effects, money_words(moved.amount)
    match moved.reason:
        case Reason.METER_WON:
            shown.say(f"You win the Cashpot: {amount}")
            sound.play("cashpot")
            yield from effects.announce("cashpot", amount, 80, "cherries")
        case Reason.JACKPOT:
            shown.say(f"You win the Jackpot: {amount}")
            sound.play("jackpot")
            effects.rain_coins(90, 190)
            yield from effects.announce("jackpot", amount, 170, "seven")
        case Reason.INTO_PONTOON:
            shown.say(f"{amount} banked: on to Pontoon!")
            sound.play("cashpot")
            yield from effects.announce("banked", amount, 100, "bell")
        case Reason.GIFT:
            shown.say(f"Bonus: a gift of {amount} in cash")
    shown.pay(moved)
    if moved.reason is Reason.METER_GROWS:
        return
    house = case().stakes if moved.reason is Reason.STAKE else BARS
    start, end = ((box_of(place) or house).centre for place in (moved.source, moved.destination))
    coins = min(_MOST_COINS, 1 + int((moved.amount / COIN - 1) ** 0.6))
    effects.send_coins(start, end, coins)
    if moved.destination is not Place.HOUSE or moved.reason is Reason.STAKE:
        sound.play("coins" if coins > 4 and moved.reason not in _STAKING else "coin")
    if moved.reason not in (*_STAKING, *_BRISK):
        yield from wait(10 + coins)


def _mark_milestone(shown: Shown, bank: int, view: View) -> Animation:
    stage, to_go = stage_of(bank), view.tuning.goal - bank
    if stage <= shown.stage:
        return
    shown.reach(stage)
    # The goal has a greater moment of its own.
    if to_go > 0 or view.sprint:
        milestone, news = MILESTONES[stage - 1], shown.news
        words = "Keep going!" if view.sprint else f"{money_words(to_go)} to go"
        shown.say(f"{money_words(milestone)} in the bank!")
        sound.play("milestone", 2 * stage - 2)
        shown.effects.rain_coins(12 * stage, 90)
        yield from shown.effects.announce(f"{milestone // POUND}-banked", words, 75, "bell")
        shown.say(news)


def _hand_news(settled: Settled) -> str:
    if settled.prize:
        return f"{settled.hand.words.capitalize()} pays {money_words(settled.prize)}"
    if settled.hand is Hand.PAIR:
        return f"Pair of {rank_name(making(settled.cards)[0].rank, plural=True)}"
    return "No win"


def _show_hand(shown: Shown, settled: Settled, features: bool) -> Animation:
    """The better the hand, the longer and louder its welcome."""
    hand, effects = settled.hand, shown.effects
    shown.pick_out(settled.cards)
    shown.say(_hand_news(settled))
    if hand is Hand.HIGH_CARD or (hand is Hand.PAIR and not features):
        sound.play("lose")
        return
    sound.play(f"win.{hand}")
    if hand is Hand.PAIR:
        yield from wait(8)
        return
    for place in PLACES:
        if shown.cards[place].halo is not None:
            effects.firework(column(place), shown.cards[place].y + 20, 2 * hand)
    amount = money_words(settled.prize)
    if hand is Hand.ROYAL_FLUSH:
        effects.rain_coins(160, 300)
        yield from together((shown.wave(7), effects.announce("royal-flush", amount, 280, "seven")))
    elif hand >= Hand.FULL_HOUSE:
        frames = 30 * (hand - Hand.STRAIGHT)
        effects.rain_coins(frames // 3, frames + 50)
        yield from together(
            (shown.wave(frames // 40), effects.announce("big-win", amount, frames, "bell"))
        )
    else:
        yield from shown.wave(1 + (hand >= Hand.STRAIGHT))


def show_finish(shown: Shown, news: str, stakes: int, effect: str = "") -> Animation:
    """The end of a sub game, for a prize, nothing or a fine."""
    shown.say(news)
    if stakes <= 0:
        sound.play(effect or ("fine" if stakes else "lose"))
        yield from wait(55)
        return
    sound.play(effect or f"win.{min(8, stakes + 1)}")
    shown.effects.firework(*BARS.centre, count=min(60, 12 + 4 * stakes))
    yield from wait(35)
    if stakes >= _BANNER_STAKES:
        shown.effects.rain_coins(min(90, 6 * stakes), 100)
        yield from shown.effects.announce("winner", money_words(stakes * shown.stake), 60)
