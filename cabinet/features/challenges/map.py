"""The map: a trail of challenges through each game's land."""

from functools import partial
from itertools import groupby

from cabinet.core.challenges import Challenge
from cabinet.core.wording import counted
from cabinet.features.challenges import map_picture
from cabinet.features.challenges.earned import Earned, reading_earned
from cabinet.features.challenges.map_picture import Stop, details_box, shift_to, stops_of
from cabinet.features.challenges.shelf import ShelfPage
from cabinet.features.challenges.starting import begin, take_up
from cabinet.features.challenges.windows import hint_item
from cabinet.hardware import sound, video
from cabinet.hardware.actions import STEPS, Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.dialogs.dialog import BACK
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.page import Page
from cabinet.shell.services import Services
from cabinet.ui import layout
from cabinet.ui.menu import CHOOSE_ACTIONS
from cabinet.ui.panel import Group, Offer, Panel
from cabinet.ui.spots import step_among
from cabinet.ui.status import Prompt, Status


def open_map(services: Services, at: Challenge | None) -> None:
    def show(earned: Earned) -> None:
        services.navigator.to_menu()
        services.navigator.open(MapPage(services, earned, at))

    when_ready(services, reading_earned(services), show)


class MapPage(Page):
    own_rgb = map_picture.OWN_RGB
    tune = "title"

    def __init__(self, services: Services, earned: Earned, at: Challenge | None) -> None:
        super().__init__(services)
        self.earned, self.stops = earned, stops_of(earned)
        wanted = (each for each in self.stops if at and each.challenge.id == at.id)
        waiting = (each for each in self.stops if each.is_open and not each.stars)
        self.picked = next(wanted, next(waiting, self.stops[0]))

    def lay_out(self) -> None:
        place = self.stops.index(self.picked)
        self.stops = stops_of(self.earned)
        self.picked = self.stops[place]

    @property
    def _has_hint(self) -> bool:
        return self.earned.progress.has_hint(self.picked.challenge)

    def act(self, action: Action) -> None:
        if action in STEPS:
            boxes, here = [each.box for each in self.stops], self.stops.index(self.picked)
            self._pick(self.stops[step_among(boxes, here, *STEPS[action])])
        elif action is Action.EXTRA:
            sound.play("select")
            self.navigator.open(ShelfPage(self.services, self.earned))
        elif action is Action.COACH and self._has_hint:
            hint_item(self.services, self.picked.challenge).choose()
        elif action in CHOOSE_ACTIONS:
            sound.play("select" if self.picked.is_open else "refuse")
            if self.picked.is_open:
                challenge = self.picked.challenge
                take_up(self.services, challenge, partial(begin, self.services, challenge))

    def _pick(self, stop: Stop) -> None:
        if stop is not self.picked:
            sound.play("move")
            self.picked = stop

    def on_pointer(self, pointer: Pointer) -> None:
        """A finger's first tap shows the goal, as a mouse does in passing, and its second plays."""
        on_the_map = pointer.shifted(-shift_to(self.picked.land), 0)
        under = next((each for each in self.stops if each.box.holds(on_the_map)), None)
        for land, tab in enumerate(map_picture.tabs(len(self.earned.trails))):
            if pointer.pressed and tab.holds(pointer):
                road = [each for each in self.stops if each.land == land]
                self._pick(
                    next((each for each in road if each.is_open and not each.stars), road[0])
                )
        if pointer.pressed and (under is self.picked or details_box().holds(pointer)):
            self.on_action(Action.CONFIRM)
        elif under and (pointer.moved or pointer.pressed):
            self._pick(under)

    def draw(self) -> None:
        land = layout.now().pick(0, self.picked.land)
        paint = partial(map_picture.paint_map, self.earned, self.stops, land)
        self.cache.draw_as(land, layout.now().stage, paint)
        paint = partial(map_picture.paint_details, self.picked)
        self.cache.draw_as(self.picked.challenge.id, details_box(), paint)
        with video.shifted(shift_to(land), 0):
            map_picture.draw_marker(self.picked, self.frame)

    def panel(self) -> Panel:
        """It leaves out what is not open."""

        def offer(stop: Stop) -> Offer:
            words = f"{stop.number}. {stop.challenge.title}"
            picked, spoken = stop is self.picked, f"{words}, {counted(stop.stars, 'star')}"
            return Offer(
                words, Action.CONFIRM, partial(self._pick, stop), picked=picked, spoken=spoken
            )

        stops = (each for each in self.stops if each.is_open)
        lands = groupby(stops, lambda stop: stop.challenge.cartridge.title)
        groups = tuple(Group(title, tuple(map(offer, land))) for title, land in lands)
        challenge = self.picked.challenge
        return Panel(groups, (f"{challenge.title}: {challenge.goal}",))

    def status(self) -> Status:
        stop, shelf = self.picked, Prompt(Action.EXTRA, "Shelf")
        if not stop.is_open:
            words = "Not open yet. Each challenge that you win a star in opens another."
            return Status(words, (shelf, BACK))
        words = "Win a star here to open another."
        if stop.stars:
            words = "Your best try is the one that counts."
        elif stop.challenge.teaches:
            words = f"This one teaches {stop.challenge.cartridge.title} as you play."
        hint = (Prompt(Action.COACH, "Hint"),) * self._has_hint
        return Status(
            words,
            (*hint, shelf, Prompt(layout.now().pick(Action.CONFIRM, Action.NEXT), "Play"), BACK),
        )
