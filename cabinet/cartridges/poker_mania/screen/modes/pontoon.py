"""Pontoon: the stake, Stick, Twist and Buy, the dealer's play, and the way back to poker."""

from functools import partial

from cabinet.cards.card import Card, Cards
from cabinet.cartridges.poker_mania.rules import Move, Verb, View
from cabinet.cartridges.poker_mania.rules.money import COIN, money_words
from cabinet.cartridges.poker_mania.rules.pontoon import GotCard, Left, Pontoon, Showdown
from cabinet.cartridges.poker_mania.rules.pontoon_hands import PontoonRank, Verdict, holding_of
from cabinet.cartridges.poker_mania.screen.layout import (
    BARS,
    CARD_TOP,
    LEFT_PANEL,
    WINDOW,
    card_left,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import PhaseMode, dial, sum_words
from cabinet.cartridges.poker_mania.screen.parts import glass, pontoon_table
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use
from cabinet.cartridges.poker_mania.screen.question import Question, are_you_sure
from cabinet.core.driver import Memo
from cabinet.core.rules import Event
from cabinet.core.wording import listed
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD
from cabinet.ui.cards import CardSprite
from cabinet.ui.motion import Animation, together, wait
from cabinet.ui.paint_cache import PICTURES, SCENERY
from cabinet.ui.status import Prompt, Status

# The sums on the Hold buttons, by the limit.
_QUICK_SUMS = {
    100: (10, 30, 50, 80, 100),
    200: (10, 30, 50, 100, 200),
    300: (10, 50, 100, 200, 300),
    400: (10, 100, 200, 300, 400),
}
_BANNERS = {PontoonRank.PONTOON: "twenty-one", PontoonRank.FIVE_CARD_TRICK: "trick"}


def _faces(sprites: list[CardSprite]) -> Cards:
    return tuple(sprite.face for sprite in sprites if sprite.face is not None)


class PontoonMode(PhaseMode[Pontoon]):
    area = WINDOW
    # The round that has just been decided, until the next stake.
    last: Showdown | None = None
    # Whether the player is being asked about leaving, and whether they have reached for a buy.
    _asking = _buying = False
    # Whether the dialled sum has yet to go into the cashpot.
    _unstaked = False

    def set_up(self) -> None:
        cards = enumerate(self.feature.cards)
        self._player = [CardSprite(card_left(at), CARD_TOP, card) for at, card in cards]
        self._dealer: list[CardSprite] = []
        self.shown.enter_pontoon()

    def catch_up(self, view: View) -> None:
        super().catch_up(view)
        self.last, staking = view.showdown, self.feature.staking
        self._unstaked, self._buying = staking, False
        wanted = view.chosen_stake if staking else self.feature.limit
        self.shown.set_stake(
            max(COIN, min(wanted, view.purse.cash)), "STAKES" if staking else "BUY FOR"
        )

    def end(self) -> Animation:
        self.shown.leave_pontoon()
        yield from ()

    def animate(self, event: Event) -> Animation:
        if self._unstaked:
            self._unstaked, self.last = False, None
        match event:
            case GotCard(card, paid, cards):
                if len(cards) == 1:
                    yield from self._gather()
                else:
                    self.shown.say(f"{money_words(paid)} into the cashpot" if paid else "Twist")
                yield from self._serve(self._player, card, CARD_TOP, "deal" if paid else "twist")
            case Showdown():
                yield from self._play_dealer(event)
            case Left(by_choice):
                self._asking = False
                self.shown.say(self._farewell(by_choice))
                sound.play("back")
                yield from wait(10 if by_choice else 80)

    def _farewell(self, by_choice: bool) -> str:
        if carried := self.shown.meters.purse.cashpot:
            return f"Back to poker, with the {money_words(carried)} cashpot as cash"
        return "Back to poker" if by_choice else "Your stake money ran out: back to poker"

    def lines(self) -> tuple[str, ...]:
        hands = ("Your", _faces(self._player)), ("The dealer's", _faces(self._dealer))
        return tuple(
            f"{whose} cards: {' '.join(card.label for card in cards)}."
            for whose, cards in hands
            if cards
        )

    def memo(self) -> Memo:
        return {**super().memo(), "buying": self._buying}

    def restore(self, memo: Memo) -> None:
        self.restore_sum(memo, Verb.STAKE if self.feature.staking else Verb.BUY)
        self._buying = bool(memo.get("buying"))

    def _serve(self, hand: list[CardSprite], card: Card, top: int, effect: str) -> Animation:
        sprite = CardSprite(WINDOW.right, top - 20)
        hand.append(sprite)
        yield from sprite.slide(card_left(len(hand) - 1), top, 5, effect)
        yield from sprite.turn(card, 6)

    def _gather(self) -> Animation:
        sound.play("gather")
        cards = self._player + self._dealer
        yield from together(card.slide(card.x - WINDOW.width, card.y, 8) for card in cards)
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
            yield from wait(10)
        for card in round_.dealer:
            yield from self._serve(self._dealer, card, pontoon_table.DEALER_TOP, "deal")
        self.last = round_
        shown.end_round(round_)
        shown.say(pontoon_table.verdict(round_))
        winners = {Verdict.WIN: self._player, Verdict.LOSS: self._dealer}.get(round_.result, [])
        for sprite in self._player + self._dealer:
            sprite.halo, sprite.dull = (GOLD, False) if sprite in winners else (None, True)
        if round_.result is Verdict.WIN:
            sound.play(f"win.{2 * pays - 2}")
            shown.effects.firework(*BARS.centre, count=12 * pays)
        else:
            sound.play("lose" if round_.result is Verdict.LOSS else "tie")
        yield from wait(28)
        if round_.result is Verdict.WIN and kind in _BANNERS:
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

    def draw_panel(self) -> None:
        purse, last = self.shown.meters.purse, None if self._unstaked else self.last
        cashpot = last.cashpot if last else purse.cashpot + self.shown.stake * self._unstaked
        loss = -last.banked if last and last.result is Verdict.LOSS else min(cashpot, purse.bank)
        SCENERY.draw(
            LEFT_PANEL, pontoon_table.paint_chart, self.tuning.pontoon_pays, cashpot, loss, last
        )

    def _ask(self, asking: bool) -> None:
        self._asking = asking

    def _choose_buy(self, pence: int) -> None:
        self._buying = True
        self.shown.dial(pence)

    def question(self) -> Question:
        if self._asking:
            message = "Go back to poker with your winnings, or stay at Pontoon?"
            leave, stay = (
                Use(Verb.LEAVE.move(), words="LEAVE"),
                Use(None, partial(self._ask, False), "STAY"),
            )
            return are_you_sure("Leave Pontoon?", message, leave, stay)
        return self._ask_for_stake() if self.feature.staking else self._ask_for_play()

    def _sums(self) -> dict[Button, int]:
        """Those on the Hold buttons. The last is the most that the player can pay."""
        *smaller, most = _QUICK_SUMS[self.feature.limit]
        most = max(COIN, min(most, self.table.view.purse.cash))
        if self.table.original:
            return {}
        sums = {hold: pence for hold, pence in zip(HOLDS, smaller, strict=False) if pence < most}
        return {HOLDS[0]: COIN, **sums, HOLDS[-1]: most}

    def _ask_for_stake(self) -> Question:
        stake, sums = self.shown.stake, self._sums()
        uses = {
            Button.START: Use(Verb.STAKE.move(stake), words="STAKE"),
            Button.CANCEL: Use(Verb.LEAVE.move(), partial(self._ask, True), "LEAVE"),
            **dial(self.shown, Verb.STAKE),
            **{
                hold: Use(Verb.STAKE.move(pence), words=money_words(pence))
                for hold, pence in sums.items()
            },
        }
        ends = {Action.LEFT: HOLDS[0], Action.RIGHT: HOLDS[-1]} if sums else {}
        prompts = (
            Prompt(Action.CANCEL, "Leave"),
            *(Prompt(action, money_words(sums[hold])) for action, hold in ends.items()),
            Prompt(Action.NEXT, "Stake"),
        )
        return Question(
            pontoon_table.verdict(self.last) if self.last else "Stake on your first card",
            Status(f"Stake {money_words(stake)}, or another sum, for your second card.", prompts),
            uses,
            keys=ends,
            spots={},
            escape_cancels=True,
        )

    def _buys(self) -> dict[Button, Use]:
        """Only the Buy button buys. The others choose a sum for it."""
        price = self.shown.stake
        uses = {Button.GAMBLE: Use(Verb.BUY.move(price), words="BUY")}
        for hold, pence in self._sums().items():
            act = partial(self._choose_buy, pence)
            uses[hold] = Use(Verb.BUY.move(pence), act, money_words(pence), pence == price)
        if self._buying:
            return uses | dial(self.shown, Verb.BUY)
        reach = Use(Verb.BUY.move(price), partial(self._choose_buy, price), stepping=True)
        return uses | dict.fromkeys((Button.UP, Button.DOWN), reach)

    def _ask_for_play(self) -> Question:
        price, total = money_words(self.shown.stake), holding_of(self.feature.cards).total
        uses = {
            Button.START: Use(Verb.TWIST.move(), words="TWIST"),
            Button.COLLECT: Use(Verb.STICK.move(), words="STICK"),
        }
        ways, prompts, keys = {"twist": "twist for a free card"}, [Prompt(Action.NEXT, "Twist")], {}
        if self.table.view.purse.cash:
            uses |= self._buys()
            ways["buy"] = f"buy one for {price}, which adds to the cashpot"
            prompts.insert(
                0, Prompt(Action.CONFIRM, "Buy") if self._buying else Prompt(Action.UP, "Buy…")
            )
        if total >= self.tuning.least_stick:
            ways = {"stick": f"stick on {total}", **ways}
            prompts.insert(0, Prompt(Action.EXTRA, "Stick"))
        if self._buying:
            keys[Action.CONFIRM] = Button.GAMBLE
        elif self.shown.best == Verb.STICK.move():
            keys[Action.CONFIRM] = Button.COLLECT
        headline = f"{total}: {listed(list(ways), 'or')}?"
        if self._buying:
            headline = f"{total}: buy a card for {price}?"
        message = listed(list(ways.values()), "or").capitalize()
        return Question(headline, Status(f"{message}.", tuple(prompts)), uses, keys, spots={})

    def rehearse(self, move: Move) -> Animation:
        yield from wait(10)
        if move.numbers and not (self.feature.staking and move.numbers[0] in self._sums().values()):
            yield from self.shown.dial_up(*move.numbers)
            yield from wait(8)

    def mark(self, move: Move, button: Button | None, best: bool) -> None:
        super().mark(move, button, best)
        assert move.verb
        words = f"{move.verb.name} {sum_words(move)}".strip()
        glass.mark(column(len(self._player)) + 10, CARD_TOP + (12 if best else 72), best, words)
