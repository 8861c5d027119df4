"""Chase the Ace: follow it through the swaps, or set off a bomb."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise
from math import cos, pi, sin, tau

from cabinet.cartridges.poker_mania.rules.chase_the_ace import Caught, Chase, ChaseTheAce, Face
from cabinet.cartridges.poker_mania.rules.sub_game import SubGameOver
from cabinet.cartridges.poker_mania.screen.layout import (
    CARD_TOP,
    GLASS,
    GLOSS,
    MIDDLE,
    NIGHT,
    ORANGE,
    PLACES,
    card_left,
    column,
)
from cabinet.cartridges.poker_mania.screen.modes.mode import SubGameLook
from cabinet.cartridges.poker_mania.screen.modes.timed import PICK_PROMPT, PickMode, ask_to_start
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.parts.payments import show_finish
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.colours import BLACK, BROWN, GOLD, RED, SKIN, SLATE, WHITE
from cabinet.ui.box import Box
from cabinet.ui.cards import CARD_HEIGHT, draw_halo, draw_shadow
from cabinet.ui.motion import Animation, wait
from cabinet.ui.paint_cache import PICTURES

_SPRITES = {
    Face.ACE: "As",
    Face.BOMB: "poker-mania.bomb-card",
    Face.BLANK: "poker-mania.blank-card",
}
_BOMB = (GLASS.x + 30, GLASS.bottom - 38)
_FUSE_LENGTH = 284
_BLAST_FRAMES = 44


@cache
def _fuse() -> list[tuple[float, float]]:
    """It leaves the top of the bomb, and then snakes along the wall."""
    x, y = _BOMB[0] + 16, _BOMB[1] + 10
    return [
        (x + along, y - 25 * cos(min(along, 26) / 26 * pi / 2) + 6 * sin(along / 13))
        for along in range(0, _FUSE_LENGTH, 6)
    ]


def _draw_blast(x: float, y: float, age: float) -> None:
    """A ball of fire that swells, breaks up and drifts away as smoke."""
    swell = 1 - (1 - min(1, age * 2.2)) ** 3
    layers = (
        (SLATE, 1.0, 1.0),
        (RED, 0.85, 0.8),
        (ORANGE, 0.66, 0.66),
        (GOLD, 0.46, 0.5),
        (WHITE, 0.26, 0.32),
    )
    for colour, size, life in layers:
        if age < life:
            with video.dithered(min(1, 2.5 * (1 - age / life))):
                for puff in range(7):
                    turn, reach = puff * tau / 7 + size * 5, 40 * swell * size
                    radius = (20 + puff % 3 * 5) * swell * (0.4 + 0.6 * size)
                    video.circ(
                        x + reach * cos(turn), y + reach * sin(turn) - 30 * age, radius, colour
                    )


def _paint(prize: str, fine: str) -> None:
    field = glass.FIELD
    field.fill(NIGHT)
    with video.clipped(*field):
        for x in range(field.x, field.right, 59):
            Box(x + 1, field.y, 57, field.height).fill(GLOSS)
            for y in range(field.y + 14, field.bottom, 19):
                video.pset(x + 4, y, SLATE)
                video.pset(x + 54, y, SLATE)
        for y in (field.y, field.bottom - 8):
            video.rect(field.x, y, field.width, 8, GOLD)
            for x in range(field.x, field.right + 16, 16):
                video.tri(x, y, x + 7, y, x - 7, y + 7, BLACK)
                video.tri(x + 7, y, x, y + 7, x - 7, y + 7, BLACK)
    glass.how_to_play("Follow the ace, and pick it before the fuse runs out.")
    symbol("title.chase", MIDDLE, field.y + 32)
    symbol("title.the-ace", MIDDLE, field.y + 66)
    glass.plate(Box(field.x + 5, field.y + 14, 82, 44), prize, Hue.GREEN, Glow.ON, "Ace pays")
    glass.plate(Box(field.right - 87, field.y + 14, 82, 44), fine, Hue.RED, Glow.ON, "Bomb fine")
    symbol("chase-the-ace", *_BOMB)


class ChaseTheAceMode(PickMode[ChaseTheAce]):
    title = "Chase the Ace"
    opening_sound = "chase-the-ace.start"
    _caught: Caught | None = None
    _burnt: int | None = None

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        match event:
            case Caught(slot, _, face, layout):
                self._caught = event
                if face is Face.BOMB or slot is None:
                    self.shown.say("Uh-oh…")
                    sound.play("fuse")
                    yield from wait(24)
                    self._explode(layout.final_faces.index(Face.BOMB) if slot is None else slot)
            case SubGameOver(stakes=stakes):
                effect = "" if self._burnt is None else "explosion"
                yield from show_finish(self.shown, self._verdict(stakes), stakes, effect)

    def _explode(self, place: int) -> None:
        self._burnt = place
        x, y, effects = column(place), CARD_TOP + CARD_HEIGHT // 2, self.shown.effects
        effects.add(partial(_draw_blast, x, y), _BLAST_FRAMES)
        effects.sparks.burst(x, y, (WHITE, WHITE, GOLD, ORANGE, RED), count=60, reach=340)

    def _verdict(self, stakes: int) -> str:
        assert self._caught
        amount = self.money(stakes)
        if self._caught.slot is None:
            return f"The fuse ran out: fined {amount}"
        return {
            Face.ACE: f"The ace! It pays {amount}",
            Face.BOMB: f"BOOM! The bomb costs you {amount}",
            Face.BLANK: "A blank: no prize, no fine",
            None: f"Too early: fined {amount}",
        }[self._caught.face]

    def can_go_on(self, frame: int) -> bool:
        return self.feature.layout is None or frame < self.feature.layout.swap_frame

    def tick(self, frame: int) -> None:
        chase = self.feature.layout
        assert chase
        if frame == chase.turn_frame:
            sound.play("flip")
        elif chase.swap_frame <= frame < chase.ready_frame:
            if (frame - chase.swap_frame) % chase.frames_a_swap == 0:
                sound.play("chase-the-ace.swap")
        elif frame >= chase.ready_frame and (frame - chase.ready_frame) % 32 == 0:
            sound.play("fuse")

    def draw_game(self, frame: int) -> None:
        chase, tuning = self.feature.layout, self.tuning
        PICTURES.draw(GLASS, _paint, self.money(tuning.chase_prize), self.money(tuning.chase_fine))
        now = self._caught.frame if self._caught else self.now
        burnt = max(0, now - chase.ready_frame) / chase.fuse if chase and now else 0
        self._draw_fuse(1 - burnt, frame if burnt and self.clock else None)
        if self._caught:
            self._draw_result(self._caught)
        elif chase is None or now is None:
            _draw_row(["back"] * len(PLACES))
        elif now < chase.swap_frame:
            turned = max(0, now - chase.turn_frame) / (chase.swap_frame - chase.turn_frame)
            names = [_SPRITES[face] if turned < 0.5 else "back" for face in chase.faces]
            _draw_row(names, abs(cos(turned * pi)))
        else:
            _draw_swapping(chase, now)

    def _draw_fuse(self, share: float, flicker: int | None) -> None:
        points = _fuse()[: 1 + round(share * len(_fuse()))]
        for (x, y), (to_x, to_y) in pairwise(points):
            video.line(x, y, to_x, to_y, SKIN)
            video.line(x, y + 1, to_x, to_y + 1, BROWN)
        if flicker is not None:
            x, y = points[-1]
            symbol("flame", x, y - 7, mirrored=flicker // 4 % 2 == 0)

    def _draw_result(self, caught: Caught) -> None:
        chase = caught.layout
        swaps = max(0, caught.frame - chase.swap_frame) // chase.frames_a_swap
        faces = chase.faces_after(swaps)
        draw_halo(card_left(faces.index(Face.ACE)), CARD_TOP, GOLD)
        _draw_row([None if at == self._burnt else _SPRITES[face] for at, face in enumerate(faces)])
        if self._burnt is not None:
            video.elli(card_left(self._burnt), CARD_TOP + 62, 56, 22, BLACK)
            for right in (-14, 0, 14):
                symbol("flame", column(self._burnt) + right, CARD_TOP + 60 + abs(right) // 3)
        if caught.slot is not None:
            glass.tag(column(caught.slot), CARD_TOP - 6, "YOUR PICK", WHITE)

    def before_start(self) -> Question:
        message = "Watch the ace as the cards are swapped. Picking before they lie still is fined."
        return ask_to_start(self.title, message)

    def in_play(self) -> Question:
        chase = self.feature.layout
        fine = self.money(self.tuning.chase_fine)
        message = (
            f"Pick the ace once the cards lie still. If the fuse runs out you are fined {fine}."
        )
        ready = chase and (self.now or 0) >= chase.ready_frame
        return self.ask_to_pick(
            "Pick the ace!" if ready else "Watch the ace…", message, PICK_PROMPT
        )


def _draw_row(names: Sequence[str | None], width: float = 1) -> None:
    for place, name in enumerate(names):
        if name and width < 1:
            video.sprite_squeezed(name, card_left(place), CARD_TOP, width)
        elif name:
            draw_shadow(card_left(place), CARD_TOP)
            video.sprite(name, card_left(place), CARD_TOP)


def _draw_swapping(chase: Chase, now: int) -> None:
    number, into = divmod(now - chase.swap_frame, chase.frames_a_swap)
    moving = chase.swaps[number] if number < len(chase.swaps) else ()
    _draw_row([None if place in moving else "back" for place in PLACES])
    turn = pi * into / chase.frames_a_swap
    # One goes over and the other under, so that they are never mistaken as they cross.
    for start, end, rise in zip(moving, moving[::-1], (44, -14), strict=False):
        x, y = card_left(start + (end - start) * (1 - cos(turn)) / 2), CARD_TOP - rise * sin(turn)
        draw_shadow(x, y, depth=4)
        video.sprite("back", x, y)


SUB_GAME = SubGameLook(
    ChaseTheAceMode,
    "chase-the-ace",
    Hue.RED,
    "Follow the ace through the swaps. Pick it once the cards lie still, before the fuse runs out.",
)
