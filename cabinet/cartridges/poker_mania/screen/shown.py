"""What the machine shows now, which during an animation is behind the rules."""

from collections.abc import Iterable

from cabinet.cards.card import Card, Cards
from cabinet.cards.hands import Hand, hand_of, making
from cabinet.cartridges.poker_mania.rules import Move, Verb, View, read_move
from cabinet.cartridges.poker_mania.rules.bonuses import Bonus, bonuses_in
from cabinet.cartridges.poker_mania.rules.money import COIN, Moved
from cabinet.cartridges.poker_mania.rules.poker import Dealt
from cabinet.cartridges.poker_mania.rules.pontoon import RECENT_ROUNDS, Showdown
from cabinet.cartridges.poker_mania.screen.layout import CARD_TOP, PLACES, card_left
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button, Buttons
from cabinet.cartridges.poker_mania.screen.parts.effects import Effects
from cabinet.cartridges.poker_mania.screen.parts.meters import Meters
from cabinet.cartridges.poker_mania.screen.parts.progress import stage_of
from cabinet.cartridges.poker_mania.screen.parts.receipt import Receipt
from cabinet.core.coach import Advice
from cabinet.core.driver import Memo
from cabinet.core.rules import Events
from cabinet.hardware import sound
from cabinet.hardware.colours import GOLD
from cabinet.ui.cards import CardSprite
from cabinet.ui.motion import Animation, Sparks, together, wait

_HELD_LIFT = 7


class Shown:
    """Anything may read its fields, and only its own methods change them."""

    def __init__(self, view: View, sparks: Sparks) -> None:
        self.buttons = Buttons()
        self.meters = Meters(view.purse)
        self.effects = Effects(sparks)
        self.stake, self.stake_title = view.stake, "STAKES"
        self.at_pontoon = self.free_hand = False
        self.bonuses = bonuses_in(view.kept)
        # For the information line: the last thing that happened.
        self.news = ""
        self.receipt = Receipt()
        # How many milestones the bank has reached, and how many poker hands have been dealt.
        self.stage, self.hands = stage_of(view.peak), view.hands
        self.recent = view.recent
        self.cards = [CardSprite(card_left(place), CARD_TOP) for place in PLACES]
        for sprite, card in zip(self.cards, view.cards, strict=False):
            sprite.face = card
        self.held: frozenset[int] = frozenset()
        # The hand that is lit on the odds table.
        self.hand: Hand | None = None
        # The coach's word and, in a review, the move that was made instead.
        self.advice: Advice | None = None
        self.mistake: str | None = None

    def update(self) -> None:
        for part in (self.buttons, self.meters, self.effects):
            part.update()

    def say(self, news: str) -> None:
        self.news = news

    def advise(self, advice: Advice | None, mistake: str | None = None) -> None:
        self.advice, self.mistake = advice, mistake
        if mistake and (move := read_move(mistake)).verb is Verb.DRAW:
            self.hold(held_by(move))
        if self.at_pontoon and self.best:
            self.stake = (*read_move(self.best).numbers, self.stake)[0]

    @property
    def best(self) -> str | None:
        return self.advice.choices[0].move if self.advice and self.advice.choices else None

    def catch_up(self, view: View) -> None:
        self.stage, self.recent = stage_of(view.peak), view.recent

    def memo(self) -> Memo:
        return {"news": self.news, "held": sorted(self.held), "free": self.free_hand}

    def restore(self, memo: Memo) -> None:
        self.receipt = Receipt.read(memo["receipt"])
        if "news" in memo:
            self.news, self.free_hand = str(memo["news"]), bool(memo["free"])
            self.hold(frozenset(PLACES[place] for place in memo["held"]))

    # Money

    def set_stake(self, pence: int, title: str = "STAKES") -> None:
        self.stake, self.stake_title = pence, title

    def dial(self, pence: int) -> None:
        self.stake, self.hand = pence, None
        sound.play("tick", pence // COIN % 20 - 10)

    def dial_up(self, pence: int) -> Animation:
        """Set a sum as a person would."""
        step = COIN if pence > self.stake else -COIN
        for each in range(self.stake + step, pence + step, step):
            self.buttons.push(Button.UP if step > 0 else Button.DOWN)
            self.dial(each)
            yield from wait(3)

    def pay(self, moved: Moved) -> None:
        self.meters.count(moved)
        self.receipt = self.receipt.after(moved)

    def begin_move(self, events: Events) -> None:
        self.receipt = self.receipt.before(events)

    def reach(self, stage: int) -> None:
        self.stage = stage

    def end_round(self, showdown: Showdown) -> None:
        self.recent = (*self.recent, showdown)[-RECENT_ROUNDS:]

    def open_hand(self, dealt: Dealt) -> None:
        self.stake, self.free_hand = dealt.stake, dealt.free
        self.hands += 1
        self.bonuses -= {Bonus.GIFT, Bonus.FREE_HAND} if dealt.free else {Bonus.GIFT}

    def win(self, bonus: Bonus) -> None:
        self.bonuses |= {bonus}

    def use_up(self, bonus: Bonus) -> None:
        self.bonuses -= {bonus}

    def enter_pontoon(self) -> None:
        self.at_pontoon, self.hand = True, None
        for sprite in self.cards:
            sprite.face, sprite.halo, sprite.dull = None, None, False

    def leave_pontoon(self) -> None:
        self.at_pontoon, self.stake_title = False, "STAKES"

    # The five cards

    def light(self, hand: Hand | None) -> None:
        self.hand = hand

    def pick_out(self, cards: Cards) -> None:
        """Light a finished hand on the odds table, and make its cards stand out."""
        self.hand, winners = hand_of(cards), making(cards)
        for sprite in self.cards:
            sprite.halo = GOLD if sprite.face in winners else None
            sprite.dull = sprite.face not in winners

    def hold(self, places: frozenset[int]) -> None:
        self.held = places
        for place, sprite in enumerate(self.cards):
            sprite.lift = _HELD_LIFT if place in places else 0

    def exchange(self, places: Iterable[int], cards: Cards, gap: int) -> Animation:
        self.hand = None
        yield from together((_replace(self.cards[at], cards[at]) for at in places), gap)
        self.hold(frozenset())

    def nudge(self, place: int, card: Card) -> None:
        self.cards[place].face = card

    def move_cards(self, top: int) -> None:
        for sprite in self.cards:
            sprite.y = top

    def make_plain(self) -> None:
        for sprite in self.cards:
            sprite.halo, sprite.dull = None, False

    def slide_cards(self, top: int) -> Animation:
        return together(sprite.slide(sprite.x, top, 6) for sprite in self.cards)

    def wave(self, times: int) -> Animation:
        return together((_hop(sprite, times) for sprite in self.cards if not sprite.dull), gap=3)

    def draw_cards(self) -> None:
        for sprite in self.cards:
            sprite.draw()


def held_by(draw: Move) -> frozenset[int]:
    return frozenset(place for place in PLACES if place + 1 not in draw.numbers)


def _replace(sprite: CardSprite, card: Card) -> Animation:
    sprite.halo, sprite.dull = None, False
    if sprite.face is not None:
        yield from sprite.turn(None, 6)
    yield from sprite.turn(card, 8)


def _hop(sprite: CardSprite, times: int) -> Animation:
    for lift in (9, 0) * times:
        yield from sprite.rise(lift, 9)
