"""Find the Ace: five cards turn up at once, and the prize runs down."""

from math import sin
from typing import Any

from cabinet.cartridges.poker_mania.rules.find_the_ace import Found, Lineup
from cabinet.cartridges.poker_mania.rules.lights import FRAMES_A_SECOND
from cabinet.cartridges.poker_mania.rules.money import money_words
from cabinet.cartridges.poker_mania.rules.sub_game import Finished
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
from cabinet.cartridges.poker_mania.screen.modes.timed import PASS_PROMPT, START_PROMPT, PickGame
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.payments import show_finish
from cabinet.cartridges.poker_mania.screen.shown import Console
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLUE, GOLD, RED, WHITE
from cabinet.ui.box import Box
from cabinet.ui.cards import draw_card, draw_halo, draw_shadow
from cabinet.ui.motion import Animation
from cabinet.ui.status import Prompt, Status

# The end cards are two steps from the cursor, which would cost a pad most of the prize.
_END_CARDS = {Action.PAGE_UP: HOLDS[0], Action.PAGE_DOWN: HOLDS[-1]}


class Finding(PickGame):
    title = "Find the Ace"
    opening_sound = "find-the-ace.start"

    def __init__(self, console: Console, feature: Any) -> None:
        super().__init__(console, feature)
        self._prizes = range(self.tuning.find_prize, -self.tuning.find_fine - 1, -1)
        self._found: Found | None = None
        self._won = 0

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        match event:
            case Found():
                self._found = event
            case Finished(stakes=stakes):
                self._won = stakes
                yield from show_finish(self.console, self._verdict(), stakes)

    def _verdict(self) -> str:
        assert self._found
        slot, frame, layout = self._found
        amount = money_words(abs(self._won) * self.console.stake)
        outcome = (
            f"wins {amount}" if self._won > 0 else f"fined {amount}" if self._won else "no prize"
        )
        if frame < layout.reveal_frame:
            return f"Too early: {outcome}"
        if slot != layout.ace:
            return f"{'Too slow' if slot is None else 'Not the ace'}: {outcome}"
        return f"Found in {(frame - layout.reveal_frame) / FRAMES_A_SECOND:.2f} seconds: {outcome}"

    def tick(self, frame: int) -> None:
        layout: Lineup = self.feature.layout
        if frame == layout.reveal_frame:
            sound.play("find-the-ace.reveal")
        elif layout.prize_at(frame) < layout.prize_at(frame - 1):
            sound.play("tick", 2 * layout.prize_at(frame))

    def paint(self) -> None:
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
        for stakes in self._prizes:
            self._plate(stakes, Glow.OFF)

    def _plate(self, stakes: int, glow: Glow) -> None:
        width = (GLASS.width - 6) // len(self._prizes)
        box = Box(
            GLASS.x + 4 + width * self._prizes.index(stakes), GLASS.bottom - 41, width - 2, 37
        )
        hue = Hue.GREEN if stakes > 0 else Hue.RED if stakes else Hue.AMBER
        caption = "WIN" if stakes > 0 else "FINE" if stakes else "NO WIN"
        words = money_words(abs(stakes) * self.console.stake)
        self.console.album.draw(box, glass.plate, box, words, hue, glow, caption)

    def draw_play(self, frame: int) -> None:
        found, now = self._found, self.now
        layout: Lineup | None = found.layout if found else self.feature.layout
        faces = layout.cards if layout and (found or (now or 0) >= layout.reveal_frame) else None
        if found:
            self._plate(self._won, Glow.FLASHING)
        elif layout and faces and now:
            self._plate(layout.prize_at(now), Glow.ON)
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

    def question(self) -> str:
        if self.clock:
            return "Now!" if (self.now or 0) >= self.feature.layout.reveal_frame else "Wait for it…"
        return self.title

    def button_of(self, action: Action) -> Button | None:
        return _END_CARDS.get(action, super().button_of(action))

    def urging(self) -> Status:
        first, last = (Prompt(action, f"Card {hold + 1}") for action, hold in _END_CARDS.items())
        status = super().urging()
        return status._replace(prompts=(first, *status.prompts, last))

    def briefing(self) -> Status:
        message = "The sooner you pick the ace, the more it pays. A wrong or early pick is fined."
        return Status(message, (PASS_PROMPT, START_PROMPT))
