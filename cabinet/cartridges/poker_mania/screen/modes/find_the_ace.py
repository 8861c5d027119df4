"""Find the Ace: five cards turn up at once, and the prize runs down."""

from math import sin

from cabinet.cartridges.poker_mania.rules import money_words
from cabinet.cartridges.poker_mania.rules.find_the_ace import FindTheAce, Found
from cabinet.cartridges.poker_mania.rules.sub_game import SubGameOver
from cabinet.cartridges.poker_mania.rules.timing import FRAMES_A_SECOND
from cabinet.cartridges.poker_mania.screen.layout import (
    CARD_TOP,
    GLASS,
    GLOSS,
    MIDDLE,
    NIGHT,
    PLACES,
    card_left,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import SubGameLook
from cabinet.cartridges.poker_mania.screen.modes.timed import PICK_PROMPT, PickMode, ask_to_start
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.payments import show_finish
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLUE, GOLD, RED, WHITE
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card, draw_halo, draw_shadow
from cabinet.ui.motion import Animation
from cabinet.ui.paint_cache import PICTURES
from cabinet.ui.status import Prompt

# The end cards are two steps from the cursor, which would cost a pad most of the prize.
_END_CARDS = {Action.PAGE_UP: HOLDS[0], Action.PAGE_DOWN: HOLDS[-1]}


def _paint(prizes: range, stake: int) -> None:
    field = glass.FIELD
    field.fill(NIGHT)
    with video.clipped(*field):
        for row, y in enumerate(range(field.y, field.bottom, 11)):
            for x in range(field.x - row % 2 * 14, field.right, 28):
                video.rect(x, y + 1, 26, 9, GLOSS)
        with video.dithered(0.5):
            video.elli(MIDDLE - 130, field.y + 2, 260, 76, BLUE)
        video.elli(MIDDLE - 112, field.y + 9, 224, 62, BLUE)
    glass.how_to_play("When the cards turn up, pick the ace at once. Not before!")
    symbol("title.find", MIDDLE, field.y + 24)
    for stakes in prizes:
        _draw_plate(prizes, stakes, stake, Glow.OFF)


def _draw_plate(prizes: range, stakes: int, stake: int, glow: Glow) -> None:
    width = (GLASS.width - 6) // len(prizes)
    box = Box(GLASS.x + 4 + width * prizes.index(stakes), GLASS.bottom - 41, width - 2, 37)
    hue = Hue.GREEN if stakes > 0 else Hue.RED if stakes else Hue.AMBER
    caption = "Win" if stakes > 0 else "Fine" if stakes else "No win"
    words = money_words(abs(stakes) * stake)
    PICTURES.draw(box, glass.plate, box, words, hue, glow, caption)


class FindTheAceMode(PickMode[FindTheAce]):
    title = "Find the Ace"
    opening_sound = "find-the-ace.start"

    def set_up(self) -> None:
        self._prizes = range(self.tuning.find_prize, -self.tuning.find_fine - 1, -1)
        self._found: Found | None = None
        self._won = 0

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        match event:
            case Found():
                self._found = event
            case SubGameOver(stakes=stakes):
                self._won = stakes
                yield from show_finish(self.shown, self._verdict(), stakes)

    def _verdict(self) -> str:
        assert self._found
        slot, frame, layout = self._found
        amount = self.money(self._won)
        outcome = (
            f"wins {amount}" if self._won > 0 else f"fined {amount}" if self._won else "no prize"
        )
        if frame < layout.reveal_frame:
            return f"Too early: {outcome}"
        if slot != layout.ace:
            return f"{'Too slow' if slot is None else 'Not the ace'}: {outcome}"
        return f"Found in {(frame - layout.reveal_frame) / FRAMES_A_SECOND:.2f} seconds: {outcome}"

    def can_go_on(self, frame: int) -> bool:
        return self.feature.layout is None or frame < self.feature.layout.reveal_frame

    def tick(self, frame: int) -> None:
        layout = self.feature.layout
        assert layout
        if frame == layout.reveal_frame:
            sound.play("find-the-ace.reveal")
        elif layout.prize_at(frame) < layout.prize_at(frame - 1):
            sound.play("tick", 2 * layout.prize_at(frame))

    def draw_game(self, frame: int) -> None:
        found, now, stake = self._found, self.now, self.shown.stake
        PICTURES.draw(GLASS, _paint, self._prizes, stake)
        layout = found.layout if found else self.feature.layout
        faces = layout.cards if layout and (found or (now or 0) >= layout.reveal_frame) else None
        if found:
            _draw_plate(self._prizes, self._won, stake, Glow.FLASHING)
        elif layout and faces and now:
            _draw_plate(self._prizes, layout.prize_at(now), stake, Glow.ON)
        for place in PLACES:
            x = card_left(place)
            draw_shadow(x, CARD_TOP)
            if found and place in (found.slot, found.layout.ace):
                draw_halo(x, CARD_TOP, GOLD if place == found.layout.ace else RED)
            draw_card(faces[place] if faces else None, x, CARD_TOP)
        if found and found.slot is not None:
            glass.tag(column(found.slot), CARD_TOP - 6, "YOUR PICK", WHITE)
        x = column(found.layout.ace) if found else MIDDLE + round(120 * sin(frame / 35))
        symbol("find-the-ace", x, GLASS.y + 79)

    def before_start(self) -> Question:
        message = "The sooner you pick the ace, the more it pays. A wrong or early pick is fined."
        return ask_to_start(self.title, message)

    def in_play(self) -> Question:
        layout = self.feature.layout
        headline = "Now!" if layout and (self.now or 0) >= layout.reveal_frame else "Wait for it…"
        first, last = (Prompt(action, f"Card {hold + 1}") for action, hold in _END_CARDS.items())
        return self.ask_to_pick(
            headline,
            "Pick the ace by its number, with the cursor or by pointing.",
            first,
            PICK_PROMPT,
            last,
        )._replace(keys=_END_CARDS)


SUB_GAME = SubGameLook(
    FindTheAceMode,
    "find-the-ace",
    Hue.BLUE,
    "Five cards turn up at once. The sooner you pick the ace, the more it pays.",
)
