"""The gamble ladder: a golden Joker on the prize held, and another who jumps for the next."""

from cabinet.cartridges.poker_mania.rules import Verb
from cabinet.cartridges.poker_mania.rules.ladder import LOSE, Climbed, Fell, Ladder
from cabinet.cartridges.poker_mania.rules.money import Moved, Reason, money_words
from cabinet.cartridges.poker_mania.screen.layout import BAIZE, GLASS, GLOSS, NIGHT, STEEL, column
from cabinet.cartridges.poker_mania.screen.modes.mode import COLLECT, START
from cabinet.cartridges.poker_mania.screen.modes.timed import LightMode
from cabinet.cartridges.poker_mania.screen.parts import glass, lamps
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button, Uses
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow, Hue
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, RED, SLATE
from cabinet.ui.box import Box
from cabinet.ui.motion import Animation, during, wait
from cabinet.ui.ornaments import draw_sunburst
from cabinet.ui.paint_cache import PICTURES
from cabinet.ui.status import Prompt, Status

_PIT_TOP = GLASS.bottom - 34
_SKIES = (BLUE, BAIZE, BROWN, GLOSS)
_HUES = (Hue.BLUE, Hue.GREEN, Hue.YELLOW, Hue.AMBER, Hue.VIOLET)


def rung_box(rung: int) -> Box:
    return Box(column(rung) - 33, GLASS.y + 84 - 7 * rung, 66, 23)


def joker_spot(rung: int, cell: int) -> tuple[int, int]:
    """Where the jumping Joker is: on the rung above this one, or in the pit under that."""
    return column(rung + 1), _PIT_TOP + 15 if cell == LOSE else rung_box(rung + 1).y - 18


def _paint(prizes: tuple[str, ...], held: int, sky: int) -> None:
    draw_sunburst(glass.FIELD, (column(4), GLASS.y + 30), (NIGHT, sky), 40)
    glass.how_to_play("Stop the jumping Joker on the next rung, not on LOSE.")
    symbol("title.gamble", GLASS.x + 56, GLASS.y + 32)
    video.rect(GLASS.x, _PIT_TOP, GLASS.width, 34, BLACK)
    with video.dithered(0.25):
        video.rect(GLASS.x, _PIT_TOP + 10, GLASS.width, 24, RED)
    with video.clipped(*GLASS):
        for x in range(GLASS.x + 6, GLASS.right + 8, 15):
            symbol("flame", x, GLASS.bottom - 9 + x % 4 * 2, mirrored=x % 2 == 0)
    for rung, hue in enumerate(_HUES):
        box = rung_box(rung)
        for x in (box.x + 6, box.right - 10):
            video.rect(x, box.bottom, 4, _PIT_TOP - box.bottom, SLATE)
            video.rect(x + 1, box.bottom, 1, _PIT_TOP - box.bottom, STEEL)
        glow = Glow.FLASHING if rung == held + 1 else lamps.glow_if(rung == held)
        glass.plate(box, prizes[rung], hue, glow)
    top = rung_box(len(_HUES) - 1)
    glass.tag(top.centre[0], top.bottom + 11, "+BONUS", GOLD)
    if held + 1 < len(_HUES):
        x = column(held + 1)
        glass.plate(Box(x - 84, _PIT_TOP + 5, 64, 24), "LOSE →", Hue.RED, Glow.ON)


class LadderMode(LightMode[Ladder]):
    title = "Gamble ladder"
    opening_sound = "lift"

    def set_up(self) -> None:
        self._rung = self.feature.rung
        # How far the golden Joker has got in his jump to the next rung, and the other in his fall.
        self._jump = self._fall = 0.0

    def _prize(self, rung: int) -> str:
        return self.money(self.tuning.rungs[rung])

    def begin(self) -> Animation:
        yield from wait(4)

    def animate(self, event: Event) -> Animation:
        yield from super().animate(event)
        match event:
            case Climbed(rung):
                self.shown.say(f"Up to {self._prize(rung)}!")
                sound.play("ladder.up", 2 * rung)
                self.shown.effects.firework(*rung_box(rung).centre, count=6 * rung)
                for self._jump in during(16):
                    yield
                self._rung, self._jump, self.stopped_on = rung, 0, None
            case Fell(rung):
                self.shown.say(f"LOSE: the {self._prize(rung)} is gone")
                sound.play("ladder.fall")
                yield from wait(16)
                for self._fall in during(18):
                    yield
            case Moved(reason=Reason.LADDER):
                self.shown.say(f"{money_words(event.amount)} collected to cash")
                sound.play("collect")

    def draw_game(self, frame: int) -> None:
        prizes, sky = (
            tuple(map(self.money, self.tuning.rungs)),
            _SKIES[self.shown.hands % len(_SKIES)],
        )
        PICTURES.draw(GLASS, _paint, prizes, self._rung, sky)
        self.shown.draw_cards()
        rung, jump = self._rung, self._jump
        with video.clipped(*glass.FIELD):
            if (cell := self.cell) is not None:
                x, y = joker_spot(rung, cell)
                symbol("joker", x, y + 40 * self._fall)
            rise = 7 * jump + 60 * jump * (1 - jump)
            symbol("joker.gold", column(rung + jump), rung_box(rung).y - 18 - rise)

    def _ask(self, message: str, uses: Uses) -> Question:
        """Each key keeps its meaning, whether or not the Joker is jumping."""
        headline = f"Collect {self._prize(self._rung)} or gamble for {self._prize(self._rung + 1)}"
        status = Status(message, (Prompt(Action.NEXT, "Collect"), Prompt(Action.UP, "Gamble")))
        keys = dict.fromkeys((Action.NEXT, Action.CONFIRM), Button.COLLECT)
        return Question(
            headline, status, {**uses, Button.COLLECT: COLLECT}, {**keys, Action.UP: Button.GAMBLE}
        )

    def before_start(self) -> Question:
        message = "Collect the prize to cash, or Gamble to set a Joker jumping."
        return self._ask(message, {Button.GAMBLE: START})

    def in_play(self) -> Question:
        message = "Gamble again to stop the Joker while he is on the next rung."
        stops = dict.fromkeys((Button.GAMBLE, Button.STOP), self.timed(Verb.STOP))
        return self._ask(message, stops)
