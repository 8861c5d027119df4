"""Pages that call one person forward: to take a pad, or to have their go."""

from collections.abc import Callable

from cabinet.features.sofa.picture import draw_pad, keys
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, BROWN, GOLD, SILVER, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.services import Services
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import draw_key, side_by_side
from cabinet.ui.ornaments import draw_badge, draw_sunburst
from cabinet.ui.panel import Panel
from cabinet.ui.status import Prompt, Status

# For each person in turn, the numbers that their pad is heard under. It may have two, or none.
Pads = list[frozenset[int]]


def _key() -> Box:
    return layout.now().pick(Box(220, 288, 200, 38), keys(1)[0])


class PadsPage(Page):
    def __init__(self, services: Services, names: tuple[str, ...], pads: Pads) -> None:
        """It fills `pads`."""
        super().__init__(services)
        self._names, self._pads = names, pads

    @property
    def _place(self) -> int:
        return min(len(self._pads), len(self._names) - 1)

    def hears(self, action: Action, pad: int | None) -> bool:
        """A pad that is taken can still say that the next person has none."""
        return action is not Action.CONFIRM or not any(pad in each for each in self._pads)

    def on_action(self, action: Action) -> None:
        pressed = frozenset(pad for _, pad in self.services.controls.pads.pressed)
        if action is Action.CONFIRM:
            self._give(pressed.difference(*self._pads))
        elif action is Action.NEXT:
            self._give(frozenset())
        elif action in BACK_ACTIONS:
            self._pads += [frozenset()] * (len(self._names) - len(self._pads))
            self.back()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed and _key().holds(pointer):
            self._give(frozenset())

    def _give(self, pad: frozenset[int]) -> None:
        sound.play("select")
        self._pads.append(pad)
        if len(self._pads) == len(self._names):
            self.navigator.close(self)

    def draw(self) -> None:
        self.cache.draw_as(self._place, layout.now().stage, self._paint)

    def _paint(self) -> None:
        button = self.services.controls.buttons[Action.CONFIRM][:1]
        words = f"Press {''.join(button)} on your pad"
        _paint_call("A pad each", self._names, self._place, words)
        draw_key(_key(), "I have no pad", picked=False)
        for box, pad in zip(_queue(self._names), self._pads, strict=False):
            if pad:
                draw_pad(box.centre[0] + layout.now().pick(34, 20), box.y + 40)

    def panel(self) -> Panel:
        return Panel(lines=("A pad each",))

    def status(self) -> Status:
        name = TEXT.shorten(self._names[self._place], 200)
        prompts = Prompt(Action.NEXT, "No pad"), Prompt(Action.CANCEL, "Skip the rest")
        return Status(f"{name}: take a pad. Anyone without one shares the rest.", prompts)


class TurnPage(Page):
    """It hides a game for one until its player is alone with it."""

    on_stage = (Action.CONFIRM,)

    def __init__(
        self,
        services: Services,
        names: tuple[str, ...],
        turn: int,
        hears: Callable[[Action, int | None], bool],
    ) -> None:
        super().__init__(services)
        self._names, self._turn, self._hears = names, turn, hears

    def hears(self, action: Action, pad: int | None) -> bool:
        return self._hears(action, pad)

    def on_action(self, action: Action) -> None:
        if action is Action.CONFIRM:
            sound.play("select")
            self.navigator.close(self)
        elif action in BACK_ACTIONS:
            sound.stop_tune()
            self.navigator.to_menu()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed and _key().holds(pointer):
            self.on_action(Action.CONFIRM)

    def draw(self) -> None:
        self.cache.draw_as(None, layout.now().stage, self._paint)

    def _paint(self) -> None:
        names, turn = self._names, self._turn
        words = "Those still to play: look away!" if names[turn + 1 :] else "The last to play"
        _paint_call(f"Turn {turn + 1} of {len(names)}", names, turn, words)
        draw_key(_key(), "Ready", picked=True)
        for box in _queue(names)[:turn]:
            LARGE.draw(
                box.centre[0] + layout.now().pick(34, 20),
                box.y + 12,
                "✓",
                GOLD,
                "centre",
                shadow=BLACK,
            )

    def panel(self) -> Panel:
        return Panel(lines=(f"Turn {self._turn + 1} of {len(self._names)}",))

    def status(self) -> Status:
        name = TEXT.shorten(self._names[self._turn], 150)
        prompts = Prompt(Action.CONFIRM, "Ready"), Prompt(Action.CANCEL, "Save and leave")
        return Status(f"{name} plays now. The scores are a secret until all have played.", prompts)


def _queue(names: tuple[str, ...]) -> list[Box]:
    return side_by_side(
        Box(0, 340, layout.now().width, 76), len(names), *layout.now().pick((130, 8), (86, 0))
    )


def _paint_call(title: str, names: tuple[str, ...], called: int, words: str) -> None:
    look.draw_page(title)
    x, body = layout.now().width // 2, look.body()
    with video.dithered(0.5):
        draw_sunburst(body._replace(height=334 - body.y), (x, 142), (BLUE, None), count=28)
    draw_badge(names[called], x, 142, radius=64, place=called)
    LARGE.draw(x, 220, LARGE.shorten(names[called], body.width - 44), GOLD, "centre", shadow=BROWN)
    BOLD.draw(x, 256, words, WHITE, "centre", shadow=BLACK)
    for place, (box, name) in enumerate(zip(_queue(names), names, strict=True)):
        if place == called:
            look.draw_panel(box, BLUE)
        draw_badge(name, box.centre[0], box.y + 28, radius=22, place=place)
        ink = WHITE if place == called else SILVER
        BOLD.draw(box.centre[0], box.y + 57, BOLD.shorten(name, box.width - 8), ink, "centre")
