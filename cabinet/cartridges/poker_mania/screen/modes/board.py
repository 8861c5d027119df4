"""The glass as it is during poker: a lamp for each sub game, over a display of what was paid."""

from collections.abc import Sequence

from cabinet.cartridges.poker_mania.rules import SUB_GAMES, Phase, title_of
from cabinet.cartridges.poker_mania.rules.money import Moved, Place, Reason, signed
from cabinet.cartridges.poker_mania.screen.layout import GLASS, GLOSS, MIDDLE, NIGHT, ORANGE
from cabinet.cartridges.poker_mania.screen.modes.mode import sub_game
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, GOLD, SILVER, WHITE
from cabinet.hardware.text import SMALL, TEXT
from cabinet.ui.box import Box
from cabinet.ui.sunburst import draw_sunburst

DISPLAY = Box(GLASS.x + 50, GLASS.y + 82, GLASS.width - 100, 57)
_LEDGER_LINES = 4


def lamp_box(games: tuple[Phase, ...], game: Phase) -> Box:
    pitch = (GLASS.width - 4) // len(games)
    return Box(GLASS.x + 3 + pitch * games.index(game), GLASS.y + 3, pitch - 2, 76)


def paint_board(games: tuple[Phase, ...]) -> None:
    draw_sunburst(GLASS, (MIDDLE, GLASS.bottom), (NIGHT, GLOSS), 48)
    for game in games:
        paint_lamp(lamp_box(games, game), game, Glow.OFF)
    for side, sign, name in ((-1, "ladder", "GAMBLE"), (1, "repeat", "REPEAT")):
        box = Box(MIDDLE + side * 152 - 22, DISPLAY.y, 44, DISPLAY.height)
        lamps.mounted_lamp(box, Hue.YELLOW, Glow.OFF)
        symbol(sign, box.centre[0], box.y + 22)
        SMALL.draw(box.centre[0], box.y + 38, name, GOLD, "centre")
    lamps.chrome(DISPLAY)
    lamps.gleam(DISPLAY.inset(3))


def paint_lamp(box: Box, game: Phase, glow: Glow) -> None:
    hue = sub_game(game).hue
    lamps.mounted_lamp(box, hue, glow)
    symbol(sub_game(game).emblem, box.centre[0], box.y + 27)
    first, _, rest = title_of(game).upper().replace("-", " ").partition(" ")
    for row, words in enumerate((first, rest)):
        SMALL.draw(box.centre[0], box.y + 50 + 11 * row, words, lamps.ink(hue, glow), "centre")


def paint_lines(lines: Sequence[str], top: int, ink: int = WHITE) -> None:
    for row, line in enumerate(lines):
        TEXT.draw(MIDDLE, top + row * TEXT.height, line, ink, "centre")


def paint_ledger(ledger: Sequence[Moved]) -> None:
    for row, moved in enumerate(ledger[-_LEDGER_LINES:]):
        y = DISPLAY.y + 5 + 12 * row
        gained = moved.destination is not Place.HOUSE
        place = moved.destination if gained else moved.source
        words = title_of(moved.reason)
        if not gained and moved.reason in SUB_GAMES:
            words += " fine"
        ink = SILVER if moved.reason is Reason.MAKE_UP or not gained else GOLD
        SMALL.draw(DISPLAY.x + 9, y, words.upper(), WHITE)
        SMALL.draw(
            DISPLAY.right - 44, y, signed(moved.amount if gained else -moved.amount), ink, "right"
        )
        SMALL.draw(DISPLAY.right - 36, y, place.name, ORANGE)
        video.rect(DISPLAY.x + 9, y + 11, DISPLAY.width - 18, 1, GLOSS if row < 3 else BLACK)
