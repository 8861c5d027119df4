"""Pontoon: the stake, Stick, Twist and Buy, the dealer's play, and the way back to poker."""

from functools import partial

from cabinet.cards.card import Card, Cards
from cabinet.cartridges.poker_mania.rules import Move, Verb, View
from cabinet.cartridges.poker_mania.rules.money import COIN, money_words
from cabinet.cartridges.poker_mania.rules.pontoon import Left, Pontoon, Received, Showdown
from cabinet.cartridges.poker_mania.rules.pontoon_hands import PontoonRank, Result, holding_of
from cabinet.cartridges.poker_mania.screen.layout import BARS, CARD_TOP, WINDOW, card_left, column
from cabinet.cartridges.poker_mania.screen.modes.mode import Mode, dial, sum_words
from cabinet.cartridges.poker_mania.screen.parts import glass, pontoon_table
from cabinet.cartridges.poker_mania.screen.parts.artwork import PICTURES
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow
from cabinet.cartridges.poker_mania.screen.parts.odds import Chart
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD
from cabinet.ui.cards import CardSprite
from cabinet.ui.motion import Animation, together, wait
from cabinet.ui.paint_cache import SCENERY
from cabinet.ui.status import Prompt, Status

# The sums on the Hold buttons, by the limit.
_QUICK_SUMS = {
    100: (10, 30, 50, 80, 100),
    200: (10, 50, 100, 150, 200),
    300: (10, 50, 100, 200, 300),
    400: (10, 100, 200, 300, 400),
}
_BANNERS = {PontoonRank.PONTOON: "twenty-one", PontoonRank.FIVE_CARD_TRICK: "trick"}


def _faces(sprites: list[CardSprite]) -> Cards:
    return tuple(sprite.face for sprite in sprites if sprite.face is not None)


class PontoonMode(Mode[Pontoon]):
    area = WINDOW
    # The round that has just been decided, until the next stake.
    last: Showdown | None = None
    _asking = False

    def set_up(self) -> None:
        cards = enumerate(self.feature.cards)
        self._player = [CardSprite(card_left(at), CARD_TOP, card) for at, card in cards]
        self._dealer: list[CardSprite] = []
        self.shown.enter_pontoon()

    def catch_up(self, view: View) -> None:
        super().catch_up(view)
        self.last, staking = view.showdown, self.feature.staking
        wanted = view.chosen_stake if staking else self.feature.limit
        self.shown.set_stake(
            max(COIN, min(wanted, view.purse.cash)), "STAKES" if staking else "BUY FOR"
        )

    def end(self) -> Animation:
        self.shown.leave_pontoon()
        yield from ()

    def animate(self, event: Event) -> Animation:
        match event:
            case Received(card, paid, cards):
                if len(cards) == 1:
                    yield from self._gather()
                else:
                    self.last = None
                    self.shown.say(f"{money_words(paid)} into the cashpot" if paid else "Twist")
                yield from self._serve(self._player, card, CARD_TOP, "deal" if paid else "twist")
            case Showdown():
                yield from self._play_dealer(event)
            case Left(by_choice):
                self._asking = False
                self.shown.say("Back to poker" if by_choice else "No cash left: back to poker")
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
        shown, kind = self.shown, holding_of(round_.player).kind
        pays = self.tuning.pontoon_pays[kind]
        news = {
            PontoonRank.BUST: "Bust! But the dealer may bust too",
            PontoonRank.NORMAL: f"You stick on {pontoon_table.total_words(round_.player)}",
        }
        shown.say(news.get(kind, f"{kind.words.capitalize()}!"))
        if kind is not PontoonRank.NORMAL:
            sound.play("bust" if kind is PontoonRank.BUST else "bonus")
            yield from wait(18)
        for card in round_.dealer:
            yield from self._serve(self._dealer, card, pontoon_table.DEALER_TOP, "deal")
            yield from wait(5)
        self.last = round_
        shown.say(pontoon_table.verdict(round_))
        winners = {Result.WIN: self._player, Result.LOSS: self._dealer}.get(round_.result, [])
        for sprite in self._player + self._dealer:
            sprite.halo, sprite.dull = (GOLD, False) if sprite in winners else (None, True)
        if round_.result is Result.WIN:
            sound.play(f"win.{2 * pays - 2}")
            shown.effects.firework(*BARS.centre, count=12 * pays)
        else:
            sound.play("lose" if round_.result is Result.LOSS else "tie")
        yield from wait(30)
        if round_.result is Result.WIN and kind in _BANNERS:
            shown.effects.rain_coins(40, 100)
            yield from shown.effects.announce(_BANNERS[kind], money_words(round_.banked), 60)

    def draw(self, frame: int) -> None:
        last = None if self._dealer else self.last
        titled = not (self._asking or last or self._dealer)
        PICTURES.draw(WINDOW, pontoon_table.paint_cloth, titled, self.tuning.least_stick)
        pontoon_table.draw_totals(_faces(self._dealer), _faces(self._player))
        if self._asking:
            purse, goal = self.table.view.purse, self.tuning.goal
            SCENERY.draw(pontoon_table.PANEL, pontoon_table.paint_question, purse, goal)
        elif last:
            SCENERY.draw(pontoon_table.PANEL, pontoon_table.paint_last_round, last)
        with video.clipped(*WINDOW):
            for sprite in self._player + self._dealer:
                sprite.draw()

    def chart(self, glow: Glow = Glow.FLASHING) -> Chart:
        cashpot = self.last.cashpot if self.last else self.shown.meters.purse.cashpot
        pays = self.tuning.pontoon_pays
        return pontoon_table.pontoon_chart(pays, cashpot or self.shown.stake, self.last)

    def _ask(self, asking: bool) -> None:
        self._asking = asking

    def move_sideways(self, step: int) -> None:
        stake, cash = self.shown.stake, self.table.view.purse.cash
        sums = [pence for pence in _QUICK_SUMS[self.feature.limit] if (pence - stake) * step > 0]
        if sums and not self._asking:
            self.shown.dial(max(COIN, min(sums[::step][0], cash)))

    def _sums(self, verb: Verb) -> dict[Button, Use]:
        shown = self.shown
        return dial(shown, verb) | {
            hold: Use(
                verb.move(pence),
                partial(shown.dial, pence),
                money_words(pence),
                pence == shown.stake,
            )
            for hold, pence in zip(HOLDS, _QUICK_SUMS[self.feature.limit], strict=True)
        }

    def question(self) -> Question:
        if self._asking:
            return self._ask_to_leave()
        return self._ask_for_stake() if self.feature.staking else self._ask_for_play()

    def _ask_to_leave(self) -> Question:
        stay = Use(None, partial(self._ask, False))
        # Stay takes the place of the Leave that asked, so a double click cannot leave.
        prompts = (Prompt(Action.CANCEL, "Stay"), Prompt(Action.EXTRA, "Leave"))
        status = Status("Go back to poker with your winnings, or stay at Pontoon?", prompts)
        uses = {Button.START: stay._replace(words="STAY"), Button.CANCEL: stay}
        uses[Button.COLLECT] = Use(Verb.LEAVE.move(), words="LEAVE")
        return Question("Leave Pontoon?", status, uses)

    def _ask_for_stake(self) -> Question:
        stake = self.shown.stake
        uses = {
            Button.START: Use(Verb.STAKE.move(stake), words="STAKE", wary=True),
            Button.CANCEL: Use(Verb.LEAVE.move(), partial(self._ask, True), "LEAVE", wary=True),
        }
        prompts = (Prompt(Action.CANCEL, "Leave"), Prompt(Action.NEXT, "Stake"))
        return Question(
            pontoon_table.verdict(self.last) if self.last else "Stake on your first card",
            Status(f"Stake {money_words(stake)} for your second card.", prompts),
            uses | self._sums(Verb.STAKE),
            spots={},
            escape_cancels=True,
        )

    def _ask_for_play(self) -> Question:
        price, total = self.shown.stake, holding_of(self.feature.cards).total
        uses = {
            Button.GAMBLE: Use(Verb.BUY.move(price), words="BUY", wary=True),
            Button.START: Use(Verb.TWIST.move(), words="TWIST", wary=True),
            Button.COLLECT: Use(Verb.STICK.move(), words="STICK", wary=True),
        }
        message, prompts = "Twist for a free card.", [Prompt(Action.NEXT, "Twist")]
        if self.table.view.purse.cash:
            buying = f"buy one for {money_words(price)}, which adds to the cashpot"
            message = f"Twist for a free card, or {buying}."
            prompts.insert(0, Prompt(Action.CONFIRM, "Buy"))
        if may_stick := total >= self.tuning.least_stick:
            prompts.insert(0, Prompt(Action.EXTRA, "Stick"))
        return Question(
            f"{total}: {'stick, twist' if may_stick else 'twist'} or buy?",
            Status(message, tuple(prompts)),
            uses | self._sums(Verb.BUY),
            keys={Action.NEXT: Button.START},
            spots={},
        )

    def rehearse(self, move: Move) -> Animation:
        yield from wait(10)
        if move.numbers:
            yield from self.shown.dial_up(*move.numbers)
            yield from wait(8)

    def mark(self, move: Move, button: Button | None, best: bool) -> None:
        super().mark(move, button, best)
        assert move.verb
        words = f"{move.verb.name} {sum_words(move)}".strip()
        glass.mark(column(len(self._player)), CARD_TOP + (12 if best else 72), best, words)
