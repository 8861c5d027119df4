"""Draw poker: the stake prompt, the deal, the holds and the draw."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cabinet.cards.card import Card
from cabinet.cards.hands import Hand, hand_of, making
from cabinet.cartridges.poker_mania.rules.bonuses import JACKPOT_HAND, METER_HAND, Bonus
from cabinet.cartridges.poker_mania.rules.money import Reason, money_words
from cabinet.cartridges.poker_mania.rules.payout import ODDS
from cabinet.cartridges.poker_mania.rules.poker import Dealt, Drew
from cabinet.cartridges.poker_mania.rules.state import View
from cabinet.cartridges.poker_mania.screen.layout import CARD_TOP, ICE, PLACES, column
from cabinet.cartridges.poker_mania.screen.modes.mode import Mode
from cabinet.cartridges.poker_mania.screen.parts import board, glass
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use, Uses
from cabinet.cartridges.poker_mania.screen.parts.dial import dial, dial_up
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow
from cabinet.cartridges.poker_mania.screen.parts.odds import Chart, poker_chart, with_chances
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.core.rules import Event
from cabinet.core.wording import counted
from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import SILVER, WHITE
from cabinet.hardware.text import TEXT
from cabinet.ui.cards import CardSprite
from cabinet.ui.motion import Animation, together, wait
from cabinet.ui.status import Prompt, Status

_HELD_LIFT = 7
_LEDGER_WITH_TIP = 2
_FREE_NEWS = "Free hand!"


def _replace(sprite: CardSprite, card: Card) -> Animation:
    sprite.halo, sprite.dull = None, False
    if sprite.face is not None:
        yield from sprite.turn(None, 6)
    yield from sprite.turn(card, 8)


def _held_by(move: str) -> frozenset[int]:
    return frozenset(PLACES) - {int(position) - 1 for position in move.split()[1:]}


def _tips(view: View) -> Sequence[str]:
    paying = "Two pair or better pays into the bank."
    if not view.features:
        return (paying,)
    return (
        paying,
        "Any pair enters the gamble ladder.",
        "Each win offers a sub game.",
        f"A {METER_HAND.words} or better wins the Cashpot.",
        "A losing hand may be given nudges.",
        f"A {JACKPOT_HAND.words} wins the Jackpot.",
        "Higher stakes make sub games harder.",
    )


class Poker(Mode):
    def __init__(self, console: Console, feature: Any) -> None:
        super().__init__(console, feature)
        self._display = video.Backdrop(self._paint_display, board.DISPLAY)

    def draw(self, frame: int) -> None:
        self.console.album.draw(self.area, board.paint_board)
        self._display.draw(tuple(self.console.ledger))
        self.console.draw_cards()

    def _paint_display(self) -> None:
        """The payments of this hand, and a word about the machine where there is room."""
        ledger, view = self.console.ledger, self.table.view
        tips = _tips(view)
        board.paint_ledger(ledger)
        if not ledger:
            lines = tips[:3]
            board.paint_lines(lines, board.DISPLAY.centre[1] - TEXT.height * len(lines) // 2)
        elif len(ledger) <= _LEDGER_WITH_TIP:
            board.paint_lines([tips[view.hands % len(tips)]], board.DISPLAY.bottom - 22, ICE)


class Staking(Poker):
    def catch_up(self, view: View) -> None:
        self.console.stake = view.kept.free_hand or min(view.chosen_stake, view.purse.funds)

    def animate(self, event: Event) -> Animation:
        if isinstance(event, Dealt):
            console = self.console
            console.hand, console.stake = None, event.stake
            console.bonuses -= {Bonus.GIFT, Bonus.FREE_HAND} if event.free else {Bonus.GIFT}
            console.news = _FREE_NEWS if event.free else f"{money_words(event.stake)} staked"
            if console.ledger and console.ledger[0].reason is Reason.MAKE_UP:
                console.news += f", {money_words(console.ledger[0].amount)} of it from the bank"
            yield from together(map(_replace, console.cards, event.cards), gap=2)

    def headline(self) -> str:
        return self.console.news or "Set your stake, then deal"

    def uses(self) -> Uses:
        if self.table.view.kept.free_hand:
            return {Button.START: Use("free", words="FREE", wary=True)}
        deal = Use(f"stake {self.console.stake}", words="DEAL", wary=True)
        return {Button.START: deal, **dial(self.console, "stake")}

    def status(self) -> Status:
        view, stake = self.table.view, self.console.stake
        deal = Prompt(Action.NEXT, "Deal")
        if view.kept.free_hand:
            return Status(
                f"This hand is free, and pays as if you had staked {money_words(stake)}.", (deal,)
            )
        message = f"Set your stake and deal, for {money_words(stake)}."
        if stake > view.purse.cash:
            message += f" The bank will make up {money_words(stake - view.purse.cash)}."
        return Status(message, (Prompt(Action.DOWN, "Less"), Prompt(Action.UP, "More"), deal))

    def button_for(self, move: str) -> Button | None:
        return Button.START

    def lead_up_to(self, move: str) -> Animation:
        yield from wait(10)
        if move != "free":
            yield from dial_up(self.console, int(move.split()[1]))


class Holding(Poker):
    def __init__(self, console: Console, feature: Any) -> None:
        super().__init__(console, feature)
        self.cursor = 0
        self._held: frozenset[int] = frozenset()
        # The places of the cards that already make something worth having.
        self._winners: frozenset[int] = frozenset()

    def _hold(self, places: frozenset[int]) -> None:
        self._held = places
        for place, sprite in enumerate(self.console.cards):
            sprite.lift = _HELD_LIFT if place in places else 0

    def _toggle(self, place: int) -> None:
        self._hold(self._held ^ {place})

    def catch_up(self, view: View) -> None:
        super().catch_up(view)
        hand = self.console.hand = hand_of(view.cards)
        if hand in ODDS or view.features:
            self._winners = frozenset(map(view.cards.index, making(view.cards)))

    def animate(self, event: Event) -> Animation:
        if isinstance(event, Drew):
            cards = self.console.cards
            self.console.hand, self.console.news = None, "Good luck!"
            yield from together((_replace(cards[at], event.cards[at]) for at in event.slots), gap=3)
            self._hold(frozenset())

    def update(self) -> None:
        if self.table.mistake:
            self._hold(_held_by(self.table.mistake))

    def draw(self, frame: int) -> None:
        super().draw(frame)
        for place in self._held:
            glass.tag(column(place), CARD_TOP + 64, "HELD", WHITE)

    def chart(self) -> Chart:
        console, view, advice = self.console, self.table.view, self.table.advice
        chart = poker_chart(console.stake, view.features, console.hand, Glow.ON)
        if not (advice and advice.detail):
            return chart
        held = {view.cards[place] for place in self._held}
        yours = next(hold for hold in advice.detail if held == set(hold.cards))
        return with_chances(
            chart, *(tuple(hold.counts.items()) for hold in (advice.detail[0], yours))
        )

    def headline(self) -> str:
        console = self.console
        if self.table.mistake:
            return "What you held, and what the coach would"
        if console.hand and console.hand > Hand.PAIR:
            return f"{console.hand.words.capitalize()}: hold it to win"
        if console.ledger and console.ledger[0].reason is Reason.MAKE_UP:
            return console.news
        if console.news == _FREE_NEWS:
            return f"{_FREE_NEWS} Hold, then draw"
        return "Hold the cards you want, then draw"

    def uses(self) -> Uses:
        thrown = (str(place + 1) for place in PLACES if place not in self._held)
        uses = {Button.START: Use(" ".join(("draw", *thrown)), words="DRAW", wary=True)}
        for place, hold in enumerate(HOLDS):
            held = place in self._held
            uses[hold] = Use(
                None, partial(self._toggle, place), "HELD" if held else "", chosen=held
            )
        if self._held:
            uses[Button.CANCEL] = Use(None, partial(self._hold, frozenset()))
        if self._winners:
            keep = partial(self._hold, self._held | self._winners)
            uses[Button.COLLECT] = Use(None, keep, "KEEP", chosen=self._winners <= self._held)
        return uses

    def status(self) -> Status:
        count = len(PLACES) - len(self._held)
        message = f"Hold the cards you want. Draw exchanges {counted(count, 'card')}."
        hold = "Release" if self.cursor in self._held else "Hold"
        prompts = [Prompt(Action.CONFIRM, hold), Prompt(Action.NEXT, "Draw")]
        if self._winners:
            keep = "Keep pair" if self.console.hand is Hand.PAIR else "Keep win"
            prompts.insert(0, Prompt(Action.EXTRA, keep))
        return Status(message if count else "All five are held.", tuple(prompts))

    def button_for(self, move: str) -> Button | None:
        return Button.START

    def lead_up_to(self, move: str) -> Animation:
        yield from wait(10)
        for place in sorted(_held_by(move) ^ self._held):
            yield from self.walk_to(place)
            self.console.press(HOLDS[place])
            yield from wait(8)
        yield from wait(12)

    def draw_advice(self, best: str | None, mistake: str | None) -> None:
        if best is None:
            return
        for place in PLACES:
            if place in _held_by(best):
                glass.coach_tag(column(place), CARD_TOP - 12, "HOLD")
            else:
                glass.tag(column(place), CARD_TOP - 12, "throw", SILVER)
