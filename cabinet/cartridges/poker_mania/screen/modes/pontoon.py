"""Pontoon: the stake, Stick, Twist and Buy, the dealer's play, and the way back to poker."""

from functools import partial
from typing import Any

from cabinet.cards.card import Card, Cards
from cabinet.cartridges.poker_mania.rules.money import COIN, money_words
from cabinet.cartridges.poker_mania.rules.pontoon import Left, Received, Showdown
from cabinet.cartridges.poker_mania.rules.pontoon_hands import (
    LEAST_STICK,
    PAYS,
    Kind,
    Result,
    holding_of,
)
from cabinet.cartridges.poker_mania.rules.state import View
from cabinet.cartridges.poker_mania.screen.layout import (
    BARS,
    CARD_TOP,
    WINDOW,
    card_left,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import Mode
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts import pontoon_table as baize
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use, Uses
from cabinet.cartridges.poker_mania.screen.parts.dial import dial, dial_up, turn_to
from cabinet.cartridges.poker_mania.screen.parts.odds import Chart
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD
from cabinet.hardware.controls import Pointer
from cabinet.ui.cards import CardSprite
from cabinet.ui.motion import Animation, together, wait
from cabinet.ui.status import Prompt, Status

# The sums on the Hold buttons, by the limit.
_QUICK_SUMS = {
    100: (10, 30, 50, 80, 100),
    200: (10, 50, 100, 150, 200),
    300: (10, 50, 100, 200, 300),
    400: (10, 100, 200, 300, 400),
}
_BANNERS = {Kind.PONTOON: "twenty-one", Kind.FIVE_CARD_TRICK: "trick"}
_BUTTONS = {
    "stake": Button.START,
    "twist": Button.START,
    "buy": Button.GAMBLE,
    "stick": Button.COLLECT,
    "leave": Button.CANCEL,
}


def _faces(sprites: list[CardSprite]) -> Cards:
    return tuple(sprite.face for sprite in sprites if sprite.face is not None)


class Pontooning(Mode):
    area = WINDOW
    at_pontoon = True

    def __init__(self, console: Console, feature: Any) -> None:
        super().__init__(console, feature)
        self._player = [
            CardSprite(card_left(at), CARD_TOP, card) for at, card in enumerate(feature.cards)
        ]
        self._dealer: list[CardSprite] = []
        # The round that has just been decided, until the next stake.
        self.last: Showdown | None = None
        self._asking = False
        self._panel = video.Backdrop(self._paint_panel, baize.PANEL)
        for sprite in console.cards:
            sprite.face, sprite.halo, sprite.dull = None, None, False
        console.hand = None

    def catch_up(self, view: View) -> None:
        self.feature = view.feature
        self.last = view.showdown if isinstance(view.showdown, Showdown) else None
        wanted = view.chosen_stake if self.feature.staking else self.feature.limit
        self.console.stake = max(COIN, min(wanted, view.purse.cash))
        self.stake_title = "STAKES" if self.feature.staking else "BUY FOR"

    def animate(self, event: Event) -> Animation:
        match event:
            case Received(card, paid, cards):
                if len(cards) == 1:
                    yield from self._gather()
                else:
                    self.last = None
                    self.console.news = f"{money_words(paid)} into the cashpot" if paid else "Twist"
                yield from self._serve(self._player, card, CARD_TOP, "deal" if paid else "twist")
            case Showdown():
                yield from self._play_dealer(event)
            case Left(by_choice):
                self._asking = False
                self.console.news = "Back to poker" if by_choice else "No cash left: back to poker"
                sound.play("back")
                yield from wait(10 if by_choice else 80)

    def _serve(self, hand: list[CardSprite], card: Card, top: int, effect: str) -> Animation:
        sprite = CardSprite(WINDOW.right, top - 20)
        hand.append(sprite)
        yield from sprite.slide(card_left(len(hand) - 1), top, 8, effect)
        yield from sprite.turn(card, 7)

    def _gather(self) -> Animation:
        sound.play("gather")
        cards = self._player + self._dealer
        yield from together(card.slide(card.x - WINDOW.width, card.y, 10) for card in cards)
        self._player, self._dealer = [], []

    def _play_dealer(self, round_: Showdown) -> Animation:
        console, kind = self.console, holding_of(round_.player).kind
        console.news = {
            Kind.BUST: "Bust! But the dealer may bust too",
            Kind.NORMAL: f"You stick on {baize.total_words(round_.player)}",
        }.get(kind, f"{kind.words.capitalize()}!")
        if kind is not Kind.NORMAL:
            sound.play("bust" if kind is Kind.BUST else "bonus")
            yield from wait(18)
        for card in round_.dealer:
            yield from self._serve(self._dealer, card, baize.DEALER_TOP, "deal")
            yield from wait(5)
        self.last, console.news = round_, baize.verdict(round_)
        winners = {Result.WIN: self._player, Result.LOSS: self._dealer}.get(round_.result, [])
        for sprite in self._player + self._dealer:
            sprite.halo, sprite.dull = (GOLD, False) if sprite in winners else (None, True)
        if round_.result is Result.WIN:
            sound.play(f"win.{2 * PAYS[kind] - 2}")
            console.effects.firework(*BARS.centre, count=12 * PAYS[kind])
        else:
            sound.play("lose" if round_.result is Result.LOSS else "tie")
        yield from wait(30)
        if round_.result is Result.WIN and kind in _BANNERS:
            console.effects.rain_coins(40, 100)
            yield from console.effects.announce(_BANNERS[kind], money_words(round_.banked), 60)

    def _paint_panel(self) -> None:
        if self._asking:
            purse = self.table.view.purse
            baize.paint_question(purse.cash + purse.cashpot, purse.bank)
        elif self.last:
            baize.paint_last_round(self.last)

    def draw(self, frame: int) -> None:
        album = self.console.album
        with_panel = self._asking or (self.last and not self._dealer)
        album.draw(WINDOW, baize.paint_cloth, not (with_panel or self._dealer))
        baize.draw_totals(album, _faces(self._dealer), _faces(self._player))
        if with_panel:
            self._panel.draw((self.last, self._asking))
        with video.clipped(*WINDOW):
            for sprite in self._player + self._dealer:
                sprite.draw()

    def chart(self) -> Chart:
        if self.last:
            return baize.pontoon_chart(self.last.cashpot, self.last)
        cashpot = self.console.meters.purse.cashpot
        return baize.pontoon_chart(cashpot or self.console.stake, None)

    def headline(self) -> str:
        if self._asking:
            return "Leave Pontoon?"
        if self.feature.staking:
            return baize.verdict(self.last) if self.last else "Stake on your first card"
        total = holding_of(self.feature.cards).total
        return f"{total}: {'stick, twist' if total >= LEAST_STICK else 'twist'} or buy?"

    def _ask(self, asking: bool) -> None:
        self._asking = asking

    def escape_cancels(self) -> bool:
        return self.feature.staking and not self._asking

    def _quick_sums(self) -> tuple[int, ...]:
        return _QUICK_SUMS[self.feature.limit]

    @property
    def _verb(self) -> str:
        return "stake" if self.feature.staking else "buy"

    def move_sideways(self, step: int) -> None:
        sums = [pence for pence in self._quick_sums() if (pence - self.console.stake) * step > 0]
        if sums and not self._asking:
            turn_to(self.console, max(COIN, min(sums[::step][0], self.table.view.purse.cash)))

    def uses(self) -> Uses:
        if self._asking:
            stay = Use(None, partial(self._ask, False), "STAY")
            return {
                Button.COLLECT: Use("leave", words="LEAVE"),
                Button.START: stay,
                Button.CANCEL: stay._replace(words=""),
            }
        console, verb = self.console, self._verb
        uses = dial(console, verb)
        for hold, pence in zip(HOLDS, self._quick_sums(), strict=True):
            act, chosen = partial(turn_to, console, pence), pence == console.stake
            uses[hold] = Use(f"{verb} {pence}", act, money_words(pence), chosen)
        paying = Use(f"{verb} {console.stake}", wary=True)
        if self.feature.staking:
            leave = Use("leave", partial(self._ask, True), "LEAVE", wary=True)
            return {**uses, Button.START: paying._replace(words="STAKE"), Button.CANCEL: leave}
        uses[Button.GAMBLE] = paying._replace(words="BUY")
        uses[Button.START] = Use("twist", words="TWIST", wary=True)
        uses[Button.COLLECT] = Use("stick", words="STICK", wary=True)
        return uses

    def next_button(self) -> Button | None:
        return Button.START

    def confirm_button(self) -> Button | None:
        return Button.START if self.feature.staking else Button.GAMBLE

    def button_under(self, pointer: Pointer) -> Button | None:
        return None

    def status(self) -> Status:
        amount = money_words(self.console.stake)
        if self._asking:
            # Stay takes the place of the Leave that asked, so a double click cannot leave.
            prompts = (Prompt(Action.CANCEL, "Stay"), Prompt(Action.EXTRA, "Leave"))
            return Status("Go back to poker with your winnings, or stay at Pontoon?", prompts)
        if self.feature.staking:
            prompts = (Prompt(Action.CANCEL, "Leave"), Prompt(Action.NEXT, "Stake"))
            return Status(f"Stake {amount} for your second card.", prompts)
        offers = (
            ("stick", Prompt(Action.EXTRA, "Stick")),
            (f"buy {COIN}", Prompt(Action.CONFIRM, "Buy")),
            ("twist", Prompt(Action.NEXT, "Twist")),
        )
        message = "Twist for a free card."
        if self.table.view.purse.cash:
            message = f"Twist for a free card, or buy one for {amount}, which adds to the cashpot."
        return Status(message, tuple(prompt for move, prompt in offers if self.table.can(move)))

    def button_for(self, move: str) -> Button | None:
        return _BUTTONS[move.split()[0]]

    def lead_up_to(self, move: str) -> Animation:
        yield from wait(10)
        if " " in move:
            yield from dial_up(self.console, int(move.split()[1]))
            yield from wait(8)

    def draw_advice(self, best: str | None, mistake: str | None) -> None:
        super().draw_advice(best, mistake)
        x = column(len(self._player))
        for move, mark, y in ((best, glass.coach_tag, 12), (mistake, glass.mistake_tag, 72)):
            if move:
                mark(x, CARD_TOP + y, glass.move_words(move))
