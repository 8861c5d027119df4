"""Pontoon's table: its cloth, its totals, the last round's cards and what each result pays."""

from functools import lru_cache

from cabinet.cards.card import SUIT_SYMBOLS, Cards
from cabinet.cartridges.poker_mania.rules.money import Purse, money_words
from cabinet.cartridges.poker_mania.rules.pontoon import Showdown
from cabinet.cartridges.poker_mania.rules.pontoon_hands import PontoonRank, Verdict, holding_of
from cabinet.cartridges.poker_mania.screen.layout import (
    BAIZE,
    CARD_TOP,
    GLASS,
    LEFT_PANEL,
    MIDDLE,
    PLACES,
    card_left,
)
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.receipt import change_words
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, GOLD, GREEN, SKIN, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui.box import Box
from cabinet.ui.cards import SUIT_INKS, card_box
from cabinet.ui.paint_cache import PICTURES

DEALER_TOP = GLASS.y + 25
PANEL = Box(GLASS.x + 6, DEALER_TOP - 3, GLASS.width - 12, 88)
_RAIL = Box(GLASS.x, GLASS.bottom - 29, GLASS.width, 29)
_WINS = {
    PontoonRank.PONTOON: ("Pontoon", Hue.YELLOW),
    PontoonRank.FIVE_CARD_TRICK: ("5 card trick", Hue.AMBER),
    PontoonRank.NORMAL: ("Other win", Hue.GREEN),
}


@lru_cache(maxsize=8)
def total_words(cards: Cards) -> str:
    """
    >>> from cabinet.cards.card import parse
    >>> [total_words(parse(cards)) for cards in ("As Kd", "9s 9d", "9s 9d 9h", "2s 2d 2h 3s 3d")]
    ['Pontoon', '18', 'bust 27', 'trick 12']
    """
    kind, total = holding_of(cards)
    words = {
        PontoonRank.PONTOON: "Pontoon",
        PontoonRank.FIVE_CARD_TRICK: "trick {}",
        PontoonRank.BUST: "bust {}",
    }
    return words.get(kind, "{}").format(total)


def verdict(round_: Showdown) -> str:
    amount = money_words(abs(round_.banked))
    if round_.result is Verdict.CARRY:
        return f"Both bust: {money_words(round_.cashpot)} stays in the cashpot"
    if round_.result is Verdict.WIN:
        times = round_.banked // round_.cashpot
        return f"You win! {money_words(round_.cashpot)} × {times} banks {amount}"
    who = "A tie loses" if holding_of(round_.player) == holding_of(round_.dealer) else "Dealer wins"
    if round_.banked:
        return f"{who}: the cashpot, and {amount} of the bank"
    return f"{who}: the {money_words(round_.cashpot)} cashpot is lost"


def paint_chart(times: tuple[int, ...], cashpot: int, loss: int, last: Showdown | None) -> None:
    """What this cashpot would do to the bank, with the result lit once it is known."""
    result, kind = (last.result, holding_of(last.player).kind) if last else (None, None)
    glass.heading(LEFT_PANEL, f"{money_words(cashpot)} AT STAKE")
    rows = [
        (
            f"{name} ×{times[each]}",
            cashpot * times[each],
            hue,
            result is Verdict.WIN and each is kind,
        )
        for each, (name, hue) in _WINS.items()
    ]
    rows.append(("Dealer wins", -loss, Hue.RED, result is Verdict.LOSS))
    for row, (name, pence, hue, lit) in enumerate(rows):
        box = Box(LEFT_PANEL.x, LEFT_PANEL.y + glass.HEADING + 57 * row, LEFT_PANEL.width, 56)
        glow = Glow.FLASHING if lit else Glow.OFF
        PICTURES.draw(box, _paint_row, box, name, hue, glow)
        # An empty bank has nothing to lose, but the cashpot still goes.
        words = change_words(pence) if pence else "Pot only"
        LARGE.draw(box.right - 6, box.y + 25, words, lamps.ink(hue, glow), "right")


def _paint_row(box: Box, name: str, hue: Hue, glow: Glow) -> None:
    lamps.lamp(box, hue, glow, corner=2)
    BOLD.draw(box.x + 6, box.y + 7, name, BLACK if glow else WHITE)


def paint_cloth(titled: bool, least_stick: int) -> None:
    field = glass.FIELD
    field.fill(BAIZE)
    with video.clipped(*field), video.dithered(0.25):
        video.elli(field.x + 10, field.y - 30, field.width - 20, 140, GREEN)
    glass.how_to_play(f"Beat the dealer without going over 21. Sticking needs {least_stick}.")
    if titled:
        symbol("title.pontoon", MIDDLE, DEALER_TOP + 30)
        words = "The dealer plays after you, and wins a tie"
        TEXT.draw(MIDDLE, DEALER_TOP + 60, words, WHITE, "centre", shadow=BLACK)
    _RAIL.fill(BROWN)
    video.rect(_RAIL.x, _RAIL.y, _RAIL.width, 1, SKIN)
    video.rect(_RAIL.x, _RAIL.y - 1, _RAIL.width, 1, BLACK)
    for place in PLACES:
        if not titled:
            card_box(card_left(place), DEALER_TOP).inset(1).frame(GREEN)
        _paint_place(place)


def _paint_place(place: int) -> None:
    box = card_box(card_left(place), CARD_TOP)
    box.fill(BLACK, 3)
    box.inset(1).fill(BAIZE, 2)
    box.inset(4).frame(GREEN)
    x = box.centre[0]
    if place == PLACES[-1]:
        symbol("star", x, box.y + 26)
        TEXT.draw(x, box.y + 44, "Trick", GOLD, "centre")
    else:
        LARGE.draw(x, box.centre[1] - LARGE.height // 2, SUIT_SYMBOLS[place], GREEN, "centre")


def draw_totals(dealer: Cards, player: Cards) -> None:
    sides = ((6, "Dealer", dealer, Hue.RED), (180, "You", player, Hue.YELLOW))
    for left, who, cards, hue in sides:
        box = Box(_RAIL.x + left, _RAIL.y + 2, 168, 27)
        words = f"{who} {total_words(cards)}" if cards else who
        if cards and holding_of(cards).kind is not PontoonRank.NORMAL:
            words = total_words(cards).capitalize()
        PICTURES.draw(box, glass.plate, box, words, hue, lamps.glow_if(cards))


def paint_last_round(last: Showdown) -> None:
    box = PANEL.inset(1)
    lamps.chrome(box)
    hands = (("Dealer", last.dealer, Verdict.LOSS), ("You", last.player, Verdict.WIN))
    for row, (who, cards, winning) in enumerate(hands):
        y = box.y + 6 + 38 * row
        ink = GOLD if last.result is winning else WHITE
        BOLD.draw(box.x + 9, y + 11, who, ink)
        for place, card in enumerate(cards):
            corner = Box(box.x + 60 + 24 * place, y, 22, 36)
            corner.fill(WHITE, 2)
            for line, mark in enumerate((card.label[:-1], card.label[-1])):
                BOLD.draw(corner.centre[0], y + 3 + 15 * line, mark, SUIT_INKS[card.suit], "centre")
        words = total_words(cards)
        LARGE.draw(box.right - 26, y + 5, words, ink, "right")
        BOLD.draw(box.right - 20, y + 11, "★" * (last.result is winning), ink)


def paint_question(purse: Purse, goal: int) -> None:
    box, cash, bank = PANEL.inset(1), purse.cash + purse.cashpot, purse.bank
    lamps.chrome(box)
    BOLD.draw(MIDDLE, box.y + 9, "Leave Pontoon for poker?", GOLD, "centre")
    lines = (
        f"You keep your {money_words(cash)} cash"
        + f" and {money_words(bank)} bank" * bool(bank)
        + ".",
        f"To come back, you must have {money_words(goal)}",
        "in the bank at poker again.",
    )
    for row, line in enumerate(lines):
        TEXT.draw(MIDDLE, box.y + 28 + 16 * row, line, WHITE, "centre")
