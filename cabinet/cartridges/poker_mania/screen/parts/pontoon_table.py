"""Pontoon's table: its cloth, its totals, the last round's cards and what each result pays."""

from functools import lru_cache

from cabinet.cards.card import SUIT_SYMBOLS, Cards
from cabinet.cartridges.poker_mania.rules.money import Purse, money_words
from cabinet.cartridges.poker_mania.rules.pontoon import Showdown
from cabinet.cartridges.poker_mania.rules.pontoon_hands import PontoonRank, Result, holding_of
from cabinet.cartridges.poker_mania.screen.layout import (
    BAIZE,
    CARD_TOP,
    GLASS,
    MIDDLE,
    PLACES,
    card_left,
)
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import PICTURES, symbol
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.odds import Chart, Row
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, GOLD, GREEN, SKIN, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.ui.box import Box
from cabinet.ui.cards import SUIT_INKS, card_box

DEALER_TOP = GLASS.y + 25
PANEL = Box(GLASS.x + 6, DEALER_TOP - 3, GLASS.width - 12, 88)
_RAIL = Box(GLASS.x, GLASS.bottom - 29, GLASS.width, 29)
_WINS = {
    PontoonRank.PONTOON: ("PONTOON", "21 in two", Hue.RED),
    PontoonRank.FIVE_CARD_TRICK: ("5 CARD TRICK", "21 or less", Hue.AMBER),
    PontoonRank.NORMAL: ("OTHER WIN", "higher total", Hue.GREEN),
}


@lru_cache(maxsize=8)
def total_words(cards: Cards) -> str:
    """
    >>> from cabinet.cards.card import parse
    >>> [total_words(parse(cards)) for cards in ("As Kd", "9s 9d", "9s 9d 9h", "2s 2d 2h 3s 3d")]
    ['Pontoon', '18', 'bust on 27', 'trick of 12']
    """
    kind, total = holding_of(cards)
    words = {
        PontoonRank.PONTOON: "Pontoon",
        PontoonRank.FIVE_CARD_TRICK: "trick of {}",
        PontoonRank.BUST: "bust on {}",
    }
    return words.get(kind, "{}").format(total)


def verdict(round_: Showdown) -> str:
    amount = money_words(abs(round_.banked))
    if round_.result is Result.CARRY:
        return f"Both bust: {money_words(round_.cashpot)} stays in the cashpot"
    if round_.result is Result.WIN:
        times = round_.banked // round_.cashpot
        return f"You win! {money_words(round_.cashpot)} × {times} banks {amount}"
    who = "A tie loses" if holding_of(round_.player) == holding_of(round_.dealer) else "Dealer wins"
    lost = f"{who}: the {money_words(round_.cashpot)} cashpot"
    return f"{lost}, and {amount} of the bank" if round_.banked else f"{lost} is lost"


@lru_cache(maxsize=32)
def pontoon_chart(times: tuple[int, ...], cashpot: int, last: Showdown | None) -> Chart:
    result, kind = (last.result, holding_of(last.player).kind) if last else (None, None)

    def row(name: str, note: str, pays: str, hue: Hue, lit: bool) -> Row:
        return Row(name, (note,), pays, hue, Glow.FLASHING if lit else Glow.OFF)

    wins = (
        row(
            name,
            f"{note}: ×{times[each]}",
            money_words(cashpot * times[each]),
            hue,
            result is Result.WIN and each is kind,
        )
        for each, (name, note, hue) in _WINS.items()
    )
    carry = row("BOTH BUST", "the cashpot stays", "Carry", Hue.BLUE, result is Result.CARRY)
    loss = row(
        "DEALER WINS",
        "the bank loses too",
        "-" + money_words(cashpot),
        Hue.VIOLET,
        result is Result.LOSS,
    )
    return Chart((f"A {money_words(cashpot)} CASHPOT",), (*wins, carry, loss))


def paint_cloth(titled: bool, least_stick: int) -> None:
    field = glass.FIELD
    field.fill(BAIZE)
    with video.clipped(*field), video.dithered(0.25):
        video.elli(field.x + 10, field.y - 30, field.width - 20, 140, GREEN)
    glass.how_to_play(f"Beat the dealer without going over 21. Stick on {least_stick} or more.")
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
        for row, words in enumerate(("5 CARD", "TRICK")):
            SMALL.draw(x, box.y + 42 + SMALL.height * row, words, GOLD, "centre")
    else:
        LARGE.draw(x, box.centre[1] - LARGE.height // 2, SUIT_SYMBOLS[place], GREEN, "centre")


def draw_totals(dealer: Cards, player: Cards) -> None:
    sides = ((6, "▲ Dealer", dealer, Hue.RED), (180, "▼ You", player, Hue.YELLOW))
    for left, who, cards, hue in sides:
        box = Box(_RAIL.x + left, _RAIL.y + 3, 168, 24)
        words = f"{who}: {total_words(cards)}" if cards else who
        PICTURES.draw(box, glass.plate, box, words, hue, lamps.glow_if(cards))


def paint_last_round(last: Showdown) -> None:
    box = PANEL.inset(1)
    lamps.chrome(box)
    SMALL.draw(box.right - 8, box.y + 4, "LAST ROUND", GOLD, "right")
    hands = (("Dealer", last.dealer, Result.LOSS), ("You", last.player, Result.WIN))
    for row, (who, cards, winning) in enumerate(hands):
        y = box.y + 6 + 38 * row
        ink = GOLD if last.result is winning else WHITE
        BOLD.draw(box.x + 10, y + 11, who, ink)
        for place, card in enumerate(cards):
            corner = Box(box.x + 60 + 24 * place, y, 22, 36)
            corner.fill(WHITE, 2)
            for line, mark in enumerate((card.label[:-1], card.label[-1])):
                BOLD.draw(corner.centre[0], y + 3 + 15 * line, mark, SUIT_INKS[card.suit], "centre")
        words = total_words(cards) + " ★" * (last.result is winning)
        BOLD.draw(box.x + 196, y + 11, words, ink)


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
