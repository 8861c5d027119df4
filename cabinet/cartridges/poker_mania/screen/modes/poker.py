"""Draw poker: the stake prompt, the deal, the holds and the draw."""

from functools import partial

from cabinet.cards.hands import Hand, hand_of, making
from cabinet.cartridges.poker_mania.rules import Move, Verb, View, money_words
from cabinet.cartridges.poker_mania.rules.poker import Dealt, Drew
from cabinet.cartridges.poker_mania.screen.layout import CARD_TOP, GLASS, PLACES, column
from cabinet.cartridges.poker_mania.screen.modes.mode import PhaseMode, dial
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow
from cabinet.cartridges.poker_mania.screen.parts.odds import paint_chances
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.cartridges.poker_mania.screen.shown import Shown, held_by
from cabinet.core.driver import Memo
from cabinet.core.rules import Event
from cabinet.core.wording import counted
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import SILVER, WHITE
from cabinet.ui.cards import CARD_HEIGHT
from cabinet.ui.motion import Animation, wait
from cabinet.ui.paint_cache import SCENERY
from cabinet.ui.status import Prompt, Status


def _tips(view: View) -> tuple[str, ...]:
    paying = "Two pair or better pays into the bank."
    if not view.features:
        return (paying,)
    return (
        paying,
        "Any pair enters the gamble ladder.",
        "Each win offers a sub game.",
        f"A {view.tuning.meter_hand.words} or better wins the Cashpot.",
        "A losing hand may be given nudges.",
        f"A {view.tuning.jackpot_hand.words} wins the Jackpot.",
        "Higher stakes make sub games harder.",
    )


def _staked(shown: Shown) -> str:
    made_up = shown.receipt.made_up
    from_bank = f", {money_words(made_up)} of it from the bank" if made_up else ""
    return f"{money_words(shown.stake)} staked{from_bank}"


class PokerMode(PhaseMode[None]):
    def set_up(self) -> None:
        self._tips = _tips(self.table.view)

    def draw_glass(self) -> None:
        self.draw_odds(Glow.FLASHING)

    def draw(self, frame: int) -> None:
        self.draw_glass()
        self.shown.draw_cards()
        for place in self.shown.held:
            glass.tag(column(place), CARD_TOP + 60, "HELD", WHITE)


class StakeMode(PokerMode):
    def catch_up(self, view: View) -> None:
        stake = view.kept.free_hand or min(view.chosen_stake, view.purse.funds)
        if stake != self.shown.stake:
            # The lit line would no longer be what the hand paid.
            self.shown.light(None)
        self.shown.set_stake(stake)

    def restore(self, memo: Memo) -> None:
        self.restore_sum(memo, Verb.STAKE)

    def animate(self, event: Event) -> Animation:
        if isinstance(event, Dealt):
            shown = self.shown
            shown.open_hand(event)
            shown.say("Free hand!" if event.free else _staked(shown))
            yield from shown.exchange(PLACES, event.cards, gap=2)

    def question(self) -> Question:
        view, stake = self.table.view, self.shown.stake
        headline, deal = self.shown.news or "Set your stake, then deal", Prompt(Action.NEXT, "Deal")
        if view.kept.free_hand:
            message = f"This hand is free, and pays as if you had staked {money_words(stake)}."
            free = Use(Verb.FREE.move(), words="FREE")
            return Question(headline, Status(message, (deal,)), {Button.START: free})
        more = self._tips[view.hands % len(self._tips)]
        if stake > view.purse.cash:
            more = f"The bank will make up {money_words(stake - view.purse.cash)}."
        message = f"Set your stake and deal, for {money_words(stake)}. {more}"
        return Question(
            headline,
            Status(message, (Prompt(Action.DOWN, "Less"), Prompt(Action.UP, "More"), deal)),
            {Button.START: Use(Verb.STAKE.move(stake), words="DEAL")}
            | dial(self.shown, Verb.STAKE),
        )

    def rehearse(self, move: Move) -> Animation:
        yield from wait(10)
        if move.verb is Verb.STAKE:
            yield from self.shown.dial_up(*move.numbers)


class DrawMode(PokerMode):
    cursor = 0
    _choosing = True
    # The places of the cards that already make something worth having.
    _winners: frozenset[int] = frozenset()

    def catch_up(self, view: View) -> None:
        super().catch_up(view)
        # The Original table does not point out what the dealt cards make.
        if self.table.original:
            return
        self.shown.light(hand := hand_of(view.cards))
        if hand in self.tuning.odds or view.features:
            self._winners = frozenset(map(view.cards.index, making(view.cards)))

    def animate(self, event: Event) -> Animation:
        if isinstance(event, Drew):
            self._choosing = False
            self.shown.say("Good luck!")
            yield from self.shown.exchange(event.slots, event.cards, gap=3)

    def draw_panel(self) -> None:
        if self.shown.advice:
            self.draw_short_odds(Glow.ON)
        else:
            super().draw_panel()

    def draw_glass(self) -> None:
        advice = self.shown.advice
        if not (advice and advice.detail):
            self.draw_odds(Glow.ON if self._choosing else Glow.FLASHING)
            return
        held = {self.table.view.cards[place] for place in self.shown.held}
        yours = next(hold for hold in advice.detail if held == set(hold.cards))
        best, own = (tuple(hold.counts.items()) for hold in (advice.detail[0], yours))
        SCENERY.draw(GLASS, paint_chances, best, own)

    def _headline(self) -> str:
        shown = self.shown
        if shown.mistake:
            return "Your hold, beside the coach's"
        if shown.hand and shown.hand > Hand.PAIR:
            return f"{shown.hand.words.capitalize()}: hold it to win"
        if shown.receipt.made_up:
            return _staked(shown)
        if self.table.view.last_hand:
            return "Last hand! Hold, then draw"
        return (
            "Free hand! Hold, then draw"
            if shown.free_hand
            else "Hold the cards you want, then draw"
        )

    def question(self) -> Question:
        shown, held = self.shown, self.shown.held
        thrown = [place + 1 for place in PLACES if place not in held]
        uses = {Button.START: Use(Verb.DRAW.move(*thrown), words="DRAW")}
        for place, hold in enumerate(HOLDS):
            words = "HELD" if place in held else ""
            uses[hold] = Use(None, partial(shown.hold, held ^ {place}), words, place in held)
        if held:
            uses[Button.CANCEL] = Use(None, partial(shown.hold, frozenset()))
        toggle = "Release" if self.cursor in held else "Hold"
        prompts = [Prompt(Action.CONFIRM, toggle), Prompt(Action.NEXT, "Draw")]
        if self._winners:
            keep = partial(shown.hold, held | self._winners)
            uses[Button.COLLECT] = Use(None, keep, "KEEP", chosen=self._winners <= held)
            words = "Keep pair" if shown.hand is Hand.PAIR else "Keep win"
            prompts.insert(0, Prompt(Action.EXTRA, words))
        message = f"Hold the cards you want. Draw exchanges {counted(len(thrown), 'card')}."
        status = Status(message if thrown else "All five are held.", tuple(prompts))
        return Question(self._headline(), status, uses)

    def rehearse(self, move: Move) -> Animation:
        yield from wait(10)
        for place in sorted(held_by(move) ^ self.shown.held):
            yield from self.walk_to(place)
            self.shown.buttons.push(HOLDS[place])
            self.shown.hold(self.shown.held ^ {place})
            yield from wait(8)
        yield from wait(12)

    def mark(self, move: Move, button: Button | None, best: bool) -> None:
        for place in PLACES if best else ():
            if place in held_by(move):
                glass.mark(column(place), CARD_TOP + CARD_HEIGHT - 1, best, "HOLD")
            else:
                glass.tag(column(place), CARD_TOP + CARD_HEIGHT - 1, "throw", SILVER)
