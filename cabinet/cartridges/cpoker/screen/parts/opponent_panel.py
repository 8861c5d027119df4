"""The right of the table: the opponent's portrait and remarks, and the chart of hands."""

from cabinet.cards.hands import Hand
from cabinet.cartridges.cpoker.coach.opponents import CAST, Mood
from cabinet.cartridges.cpoker.rules.showdown import RANKINGS
from cabinet.cartridges.cpoker.screen.layout import (
    CHART,
    NAVY,
    PORTRAIT,
    SEAT_COLOURS,
    SPEECH,
    TAN,
    WINE,
)
from cabinet.cartridges.cpoker.screen.parts import widgets
from cabinet.cartridges.cpoker.screen.parts.sides import Sides
from cabinet.core.rules import Seat
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, SMALL, TEXT
from cabinet.ui.box import Box
from cabinet.ui.ornaments import draw_badge

_ROW_HEIGHT = 26
REMARKS = {
    "rookie": {
        "idle": ("Is this a good one?", "I've read half the book.", "Aces are high, right?"),
        "thinking": ("Eeny, meeny, miny…", "Um. This one?", "Hang on, hang on…"),
        "pleased": ("I won? I won!", "Wait till I tell Mum.", "I meant to do that."),
        "dismayed": ("Oh. Is that better?", "Aw, not again.", "That's in the other half."),
    },
    "classic": {
        "idle": ("After you.", "A fine evening for it.", "Take your time."),
        "thinking": ("Now, what is the rule?", "One moment, please.", "As I always say…"),
        "pleased": ("The old ways are best.", "Most agreeable.", "Mine, I believe."),
        "dismayed": ("Good gracious!", "Well played, I'm sure.", "Most irregular."),
    },
    "shark": {
        "idle": ("Come on in. It's warm.", "I don't bite. Much.", "No hurry. I'll circle."),
        "thinking": ("Thirty-two ways…", "Counting.", "I smell a weak pair."),
        "pleased": ("Delicious.", "Just as I counted.", "Snap."),
        "dismayed": ("That one got away.", "A fluke. I hate flukes.", "Against the odds!"),
    },
}


def draw_portrait(frame: Box, opponent: str, mood: Mood) -> None:
    inside = frame.inset(5)
    with video.recoloured({WINE: NAVY} if opponent == "rookie" else {}):
        widgets.tile(inside, "cpoker.wallpaper")
    width, height = video.sprite_size(f"cpoker.{opponent}.{mood}")
    hidden = max(0, height - inside.height)
    with video.clipped(*inside):
        top = inside.bottom - height + hidden * 3 // 5
        video.sprite(f"cpoker.{opponent}.{mood}", inside.centre[0] - width // 2, top)
    widgets.picture_frame(frame)


def paint_opponent(opponent: str, mood: Mood, number: int) -> None:
    widgets.cast_shadow(PORTRAIT)
    draw_portrait(PORTRAIT, opponent, mood)
    remarks = REMARKS[opponent]["idle" if mood == "blinking" else mood]
    _caption(CAST[opponent].title, WINE, remarks[(number - 1) % len(remarks)])


def paint_friend(sides: Sides, seat: Seat | None, choosing: bool) -> None:
    """Whoever is choosing or has won the round, or else both."""
    widgets.cast_shadow(PORTRAIT)
    widgets.tile(PORTRAIT.inset(5), "cpoker.wallpaper")
    widgets.picture_frame(PORTRAIT)
    x, y = PORTRAIT.centre
    if seat is None:
        for place, name in enumerate(sides.names):
            draw_badge(name, x - 30 + 60 * place, y - 4, radius=28, place=place)
        _caption("Friends", WINE, "Both may look.")
        return
    draw_badge(sides.name(seat), x, y - 4, radius=38, place=seat.place)
    remark = "My turn. No peeking!" if choosing else "That one is mine."
    _caption(sides.name(seat), NAVY if seat is Seat.PLAYER else WINE, remark)


def _caption(name: str, ground: int, remark: str) -> None:
    middle, width = PORTRAIT.centre[0], max(76, BOLD.width(name) + 10)
    widgets.plaque(Box(middle - width // 2, PORTRAIT.bottom - 5, width, 19), ground)
    BOLD.draw(middle, PORTRAIT.bottom - 3, name, WHITE, "centre")
    bubble = Box(SPEECH.x, SPEECH.y + 3, SPEECH.width, SPEECH.height - 6)
    widgets.cast_shadow(bubble)
    widgets.plaque(bubble, WHITE, WHITE)
    video.tri(bubble.x + 12, bubble.y + 1, bubble.x + 22, bubble.y + 1, bubble.x + 24, 129, WHITE)
    SMALL.draw(middle, bubble.y + 4, remark, BLACK, "centre")


def paint_chart() -> None:
    widgets.cast_shadow(CHART)
    widgets.plaque(CHART, NAVY)
    for hand in Hand:
        _chart_row(hand, NAVY if hand % 2 else BLACK, TAN)


def mark_chart(sides: Sides, mine: Hand | None, theirs: Hand | None) -> None:
    """Light the rows of the hands that are showing."""
    for hand in {mine, theirs} - {None}:
        assert hand is not None
        row = _chart_row(hand, BLUE if hand is mine else WINE, SILVER)
        row.frame(WHITE)
        if hand is mine:
            _flag(row, 2, sides.brief(Seat.PLAYER, 24), Seat.PLAYER)
        if hand is theirs:
            _flag(row, 13, sides.brief(Seat.COMPUTER, 34), Seat.COMPUTER)


def _chart_row(hand: Hand, ground: int, second_ink: int) -> Box:
    top = CHART.y + 3 + (Hand.ROYAL_FLUSH - hand) * _ROW_HEIGHT
    row = Box(CHART.x + 3, top, CHART.width - 6, _ROW_HEIGHT)
    row.fill(ground)
    TEXT.draw(row.x + 4, top - 1, hand.words.capitalize(), WHITE)
    SMALL.draw(row.x + 4, top + 14, RANKINGS[hand].original_name, second_ink)
    return row


def _flag(row: Box, down: int, words: str, seat: Seat) -> None:
    width = SMALL.width(words) + 4
    Box(row.right - width - 2, row.y + down, width, 11).fill(
        GOLD if seat is Seat.PLAYER else SEAT_COLOURS[seat], corner=1
    )
    ink = BLACK if seat is Seat.PLAYER else WHITE
    SMALL.draw(row.right - 4, row.y + down, words, ink, "right")
