"""The people at one sitting, and the end of their game: who won, and how well each played."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from cabinet.core.cartridge import Cartridge
from cabinet.core.thought import Thought
from cabinet.core.verdict import rating_words
from cabinet.core.wording import seat_name
from cabinet.features.sofa.picture import keys
from cabinet.hardware import sound, video
from cabinet.hardware.colours import BLACK, BLUE, GOLD, RED, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import MenuPage
from cabinet.shell.play.finished import open_finished_game
from cabinet.shell.services import Services
from cabinet.store.players import Players
from cabinet.store.result import Result
from cabinet.store.standing import Party
from cabinet.ui import layout, look, motion
from cabinet.ui.box import Box
from cabinet.ui.menu import Item, Menu, Spots, draw_key, side_by_side
from cabinet.ui.motion import Sparks
from cabinet.ui.ornaments import ORDINALS, draw_badge, draw_sunburst, paint_step, paint_trophy
from cabinet.ui.status import STAGE

_TITLE_LETTERS = 32
_STEPS = Box(0, 66, STAGE.width, 304)
_HEIGHTS = (170, 146, 124, 106)


def names_of(players: Players, party: Sequence[str]) -> tuple[str, ...]:
    return tuple(seat_name(players.name_of(each), place) for place, each in enumerate(party))


def title_of(names: Sequence[str]) -> str:
    """
    >>> title_of(["Zoë", "Maximiliana Featherstone"])
    'Zoë v Maximiliana Fea…'
    """
    longest = _TITLE_LETTERS // len(names)
    return " v ".join(name if len(name) <= longest else f"{name[: longest - 1]}…" for name in names)


def place_of(result: Result) -> int:
    """Its player's seat or turn, counted from 0."""
    return result.seat or (result.standing.party.turn if result.standing.party else 0)


def is_same_sitting(one: Party | None, other: Party | None) -> bool:
    """For two games on one deal."""
    return bool(one and other and one.players == other.players)


def companions(result: Result, results: Iterable[Result]) -> list[Result]:
    """Everyone's result from one sitting, in the order of their seats or turns."""
    found = {}
    for each in (*(each for each in results if each.deal == result.deal), result):
        in_turns = is_same_sitting(result.standing.party, each.standing.party)
        if in_turns or (each.started, each.options) == (result.started, result.options):
            found[place_of(each)] = each
    return [found[place] for place in sorted(found)]


def places(scores: Sequence[int]) -> list[int]:
    """
    >>> places([300, 725, 300, 150])
    [2, 1, 2, 4]
    """
    return [1 + sum(other > score for other in scores) for score in scores]


class Placing(NamedTuple):
    name: str
    seat: int
    place: int
    score: str
    play: str
    helps: str


class PodiumPage(MenuPage):
    def __init__(
        self,
        services: Services,
        cartridge: Cartridge,
        result: Result,
        offers: Sequence[Item] = (),
        on_seen: Callable[[], None] | None = None,
    ) -> None:
        """`on_seen` is for a game that has just ended, and is called once this is on show."""
        super().__init__(services)
        self._cartridge, self._on_seen, self._leaves = cartridge, on_seen, bool(on_seen)
        self._offers = [*offers, Item("Done", self.back, "It is under each one's Past games.")]
        self._party = result.standing.party
        self.results: list[Result] = []
        self.lay_out()
        self.work = services.think(self._work(result))
        self._sparks, self._script = Sparks(), motion.Script()
        next(self.work, None)

    def lay_out(self) -> None:
        self._spots = Spots([*_places(self.steps), *keys(len(self._offers))])
        self.menu = Menu(self._spots, self._items)
        self._spots.go_to(len(self.results))

    def _work(self, result: Result) -> Thought[None]:
        stored = self.services.results
        everyone = companions(result, (yield from stored.reading(self._cartridge.game)))
        ranked = sorted(everyone, key=lambda each: -each.score)
        # The winner stands in the middle.
        self.results = [*ranked[1:2], ranked[0], *ranked[2:]] if ranked[2:] else everyone
        self.lay_out()
        self._script.add(self._celebrate())
        for at, each in enumerate(self.results):
            # Not `yield from`, which would close the chore with this page.
            for _ in self.services.chores.get(each.file, ()):
                yield
            self.results[at] = yield from stored.rating(self._cartridge, stored.latest(each))
            self.menu.refresh()

    def _celebrate(self) -> motion.Animation:
        sound.play_tune("high-score", loop=False)
        for rocket in range(6):
            yield from motion.wait(26)
            x = layout.now().width * (47, 153, 100)[rocket % 3] // 200
            self._sparks.burst(x, 130, (GOLD, WHITE, RED), count=30, reach=170)

    @property
    def steps(self) -> tuple[Placing, ...]:
        ranks = places([each.score for each in self.results])
        return tuple(map(self._step, self.results, ranks))

    def _step(self, result: Result, place: int) -> Placing:
        play = rating_words(self._cartridge.coach, result.rating) if result.review else "…"
        helps = "with help" * bool(result.standing.helps)
        score, seat = self._cartridge.score_words(result.score), place_of(result)
        return Placing(seat_name(result.name, seat), seat, place, score, play, helps)

    @property
    def headline(self) -> str:
        winners = [step.name for step in self.steps if step.place == 1]
        if winners and self._party and len(self.results) < len(self._party.players):
            return "Not everyone's game is here"
        if len(winners) == 1:
            return f"{LARGE.shorten(winners[0], layout.now().pick(320, 220))} wins!"
        return "A shared win!" if winners else "…"

    def lines(self) -> Sequence[str]:
        return (self.headline,)

    def _items(self) -> list[Item]:
        return [
            *(
                Item(
                    step.name,
                    partial(open_finished_game, self.services, self._cartridge, result),
                    f"Review or replay the game of {TEXT.shorten(step.name, 200)}.",
                    f"{ORDINALS[step.place - 1]}, {step.score}. {step.play}",
                )
                for step, result in zip(self.steps, self.results, strict=True)
            ),
            *self._offers,
        ]

    def back(self) -> None:
        super().back()
        if self._leaves:
            self.navigator.to_menu()

    def update(self) -> None:
        super().update()
        self._script.update()
        self._sparks.update()

    def on_drawn(self) -> None:
        if self._on_seen and self.results:
            self._on_seen()
            self._on_seen = None

    def draw(self) -> None:
        self.cache.draw(
            layout.now().stage, _paint_podium, self.headline, self._cartridge.title, self.steps
        )
        with video.clipped(*look.body()):
            self._sparks.draw()
        for row, box in self._spots.visible():
            if row >= len(self.results):
                draw_key(box, self.menu.items[row].words, row == self._spots.row)
            elif row == self._spots.row:
                _block(box, self.steps[row].place).inset(-1).frame(WHITE, 3)


def _places(steps: tuple[Placing, ...]) -> list[Box]:
    """Columns of a podium, or upright a row each, with the winner's at the top."""
    if not layout.now().upright:
        return side_by_side(_STEPS, len(steps), 140, gap=4)
    x, y, width, height = look.body()
    pitch = min(110, (height - 108) // max(1, len(steps)))
    order = sorted(steps, key=lambda step: step.place)
    return [Box(x + 4, y + 4 + order.index(step) * pitch, width - 8, pitch - 4) for step in steps]


def _block(column: Box, place: int) -> Box:
    if layout.now().upright:
        return column
    height = _HEIGHTS[place - 1]
    return Box(column.x, column.bottom - height, column.width, height)


def _paint_podium(headline: str, title: str, steps: tuple[Placing, ...]) -> None:
    look.draw_page(headline, layout.now().pick(title, ""))
    columns = _places(steps)
    if layout.now().upright:
        for row, step in zip(columns, steps, strict=True):
            _paint_row(row, step)
        return
    hall = look.BODY._replace(height=_STEPS.bottom - look.BODY.y)
    first = next((box for box, step in zip(columns, steps, strict=True) if step.place == 1), hall)
    with video.dithered(0.5):
        draw_sunburst(hall, (first.centre[0], 160), (BLUE, None), count=28)
    video.rect(hall.x, hall.bottom, hall.width, 4, RED)
    for column, step in zip(columns, steps, strict=True):
        _paint_step(_block(column, step.place), step)


def _paint_row(row: Box, step: Placing) -> None:
    look.draw_panel(row, BLUE if step.place == 1 else BLACK)
    left, middle = row.x + 76, row.centre[1]
    draw_badge(step.name, row.x + 38, middle - 2, radius=30, place=step.seat)
    title = BOLD.shorten(f"{ORDINALS[step.place - 1]}: {step.name}", row.width - 84)
    BOLD.draw(left, middle - 32, title, WHITE)
    LARGE.draw(left, middle - 14, step.score, GOLD)
    TEXT.draw(left, middle + 15, ", ".join(filter(None, (step.play, step.helps))), SILVER)
    if step.place == 1:
        paint_trophy(row.right - 36, middle + 36)


def _paint_step(block: Box, step: Placing) -> None:
    x, rest = block.centre[0], paint_step(block, step.place, step.name, step.score)
    draw_badge(step.name, x, block.y - 42, radius=38, place=step.seat)
    if step.place == 1:
        paint_trophy(x, block.y - 80)
    TEXT.draw(x, rest.y, step.play, WHITE, "centre")
    TEXT.draw(x, rest.y + 15, step.helps, SILVER, "centre")
