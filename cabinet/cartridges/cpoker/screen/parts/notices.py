"""What is written in the middle of the table: the round, both hands, the verdict and the odds."""

from typing import NamedTuple

from cabinet.cards.card import Cards
from cabinet.cards.hands import Hand, hand_of
from cabinet.cartridges.cpoker.coach.advice import chance_words, discard_words, rival_words
from cabinet.cartridges.cpoker.rules import showdown
from cabinet.cartridges.cpoker.rules.game import HAND_SIZE, SEATS, Round, serving_order
from cabinet.cartridges.cpoker.screen.layout import (
    BOTTLE,
    CENTRE,
    MEDALLION,
    NAME_TAGS,
    NAVY,
    NOTICE,
    PILE,
    STOCK,
    TAN,
    WINE,
)
from cabinet.cartridges.cpoker.screen.parts import widgets
from cabinet.cartridges.cpoker.screen.parts.sides import Sides
from cabinet.core.rules import Seat
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, RAINBOW, SILVER, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.ui.box import Box

# A win with this or better is an occasion.
GRAND_HAND = Hand.FOUR_OF_A_KIND


class Weighed(NamedTuple):
    """The discard being considered and the best one, each with its chance."""

    considered: Cards
    chance: float
    best: Cards
    best_chance: float


class Notices(NamedTuple):
    sides: Sides
    number: int
    rounds: int
    mine: Cards
    theirs: Cards
    # Whether the player is choosing discards with every card still face down.
    blind: bool
    # How many cards the player and the computer threw, once both have.
    thrown: tuple[int, int] | None
    verdict: Round | None
    weighed: Weighed | None
    looking_back: bool

    @property
    def draws(self) -> list[str]:
        counts = zip(SEATS, self.thrown or (), strict=False)
        return [f"{self.sides.doing(seat, 'draw')} {count or 'none'}" for seat, count in counts]

    def paint(self) -> None:
        middle = MEDALLION.centre[0]
        top = MEDALLION.y
        SMALL.draw(middle, top + 18, "RECAP" if self.looking_back else "ROUND", GOLD, "centre")
        LARGE.draw(middle, top + 31, str(self.number), WHITE, "centre", shadow=BLACK)
        SMALL.draw(middle, top + 60, f"of {self.rounds}", GOLD, "centre")
        for box, words in (
            (STOCK, "STOCK"),
            (PILE, "YOUR DISCARDS" if self.looking_back and not self.sides.friends else "DISCARDS"),
        ):
            SMALL.draw(box.centre[0], box.bottom + 6, words, WHITE, "centre", shadow=BOTTLE)
        for seat in SEATS:
            self.paint_tag(seat)
        if self.verdict:
            self._verdict(self.verdict)
        elif self.weighed:
            _odds(self.weighed, rival_words(self.sides.opponent))
        else:
            self._lettering()

    def paint_tag(self, seat: Seat, lit: bool = False) -> None:
        box = NAME_TAGS[seat]
        mine = seat is Seat.PLAYER
        cards = self.mine if mine else self.theirs
        words = f"{self.sides.whose(seat)} hand"
        if len(cards) == HAND_SIZE:
            words = showdown.name(cards)
        won = self.verdict is not None and self.verdict.winner is seat
        widgets.plaque(box, GOLD if lit else NAVY if mine else WINE, WHITE if won else TAN)
        ink = BLACK if lit else WHITE
        (BOLD if won else TEXT).draw(CENTRE, box.y + 2, words, ink, "centre")
        if won:
            for x in (box.x + 13, box.right - 13):
                BOLD.draw(x, box.y + 2, "★", BLACK if lit else GOLD, "centre")

    def _lettering(self) -> None:
        """Printed on the baize, as in a casino."""
        words = f"{self.sides.doing(serving_order(self.number)[0], 'are')} served first"
        if self.blind:
            words = "Turn your cards over"
        elif self.thrown:
            words = "  ·  ".join(self.draws)
        video.sprite("cpoker.flourish", NOTICE.x, NOTICE.y + 4)
        BOLD.draw(CENTRE, NOTICE.y + 19, words, GOLD, "centre", shadow=BOTTLE)

    def _verdict(self, result: Round) -> None:
        widgets.plaque(NOTICE, BLACK)
        reason = showdown.reason(result.player, result.computer)
        fits = TEXT.width(reason) <= NOTICE.width - 16
        lines = [reason] if fits else reason.replace(": ", ":\n").splitlines()
        headline, font = "A tie: nobody scores", BOLD
        if result.winner:
            headline = f"{self.sides.doing(result.winner, 'win')} the round"
        if self.sides.is_person(result.winner) and hand_of(result.best) >= GRAND_HAND and fits:
            headline, font = f"{hand_of(result.best).words.capitalize()}!", LARGE
            widgets.gleam(NOTICE.inset(1), RAINBOW)
        top = NOTICE.y + (NOTICE.height - font.height - TEXT.height * len(lines)) // 2
        font.draw(CENTRE, top, headline, GOLD, "centre")
        for row, line in enumerate(lines):
            TEXT.draw(CENTRE, top + font.height + row * TEXT.height, line, WHITE, "centre")


def _odds(weighed: Weighed, opponent: str) -> None:
    widgets.plaque(NOTICE, BLACK)
    video.sprite("coach", NOTICE.x + 6, NOTICE.y + 14)
    left, right = NOTICE.x + 37, NOTICE.right - 7
    SMALL.draw(left, NOTICE.y + 4, f"Chance to beat {opponent} (an estimate)", SILVER)
    is_best = weighed.chance == weighed.best_chance
    rows = (
        ("Yours", weighed.considered, weighed.chance, GOLD if is_best else WHITE),
        ("Best", weighed.best, weighed.best_chance, GOLD),
    )
    for row, (title, cards, chance, ink) in enumerate(rows):
        y = NOTICE.y + 17 + 16 * row
        BOLD.draw(left, y, title, ink)
        TEXT.draw(left + 44, y, discard_words(cards), WHITE)
        bar = Box(right - 80, y + 4, 36, 7)
        bar.fill(SLATE)
        bar._replace(width=round(bar.width * chance)).fill(ink)
        BOLD.draw(right, y, chance_words(chance), ink, "right")
