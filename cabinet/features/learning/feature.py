"""What learning adds to the cabinet: the review, and sets of drills with their answers."""

from collections.abc import Sequence
from functools import partial

from cabinet.core.cartridge import Cartridge
from cabinet.core.driver import Person
from cabinet.core.game import Game
from cabinet.core.review import Decision, judge
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought
from cabinet.core.wording import counted
from cabinet.features.learning.drills import SET_SIZE, Drill, Drills
from cabinet.features.learning.review import ReviewPage
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BROWN, GOLD, GREEN, RED, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.shell.dialogs.dialog import BACK, when_ready
from cabinet.shell.feature import Feature, FinishedGame
from cabinet.shell.page import BACK_ACTIONS, Page
from cabinet.shell.play.playback import PositionPage
from cabinet.shell.play.table_page import TablePage
from cabinet.shell.services import Services
from cabinet.ui import look
from cabinet.ui.box import Box
from cabinet.ui.menu import CHOOSE_ACTIONS, Icon, Item
from cabinet.ui.panel import Panel
from cabinet.ui.status import Prompt, Status

# A game in which nobody can go wrong has no drills, and the search for them must end.
_MOST_FRUITLESS_DEALS = 20
_NONE = "No drills", "The coach could find no position to set."
_RULE = "One that you missed, here or in a game, returns until you get it right twice."
_TILE = 52


def start_drills(services: Services, cartridge: Cartridge) -> None:
    DrillSet(services, cartridge).go_on()


class DrillSet:
    def __init__(self, services: Services, cartridge: Cartridge) -> None:
        self.services, self.cartridge = services, cartridge
        self.drills = Drills(services.store, cartridge, services.lasting_player())
        # Each as it now stands, and whether it was got right.
        self.answered: list[tuple[Drill, bool]] = []
        self._coming: list[Drill] | None = None
        self._below = services.navigator.pages[-1]

    @property
    def progress(self) -> str:
        return f"Drill {len(self.answered) + 1} of {SET_SIZE}"

    def show(self, page: Page) -> None:
        self.services.navigator.back_to(self._below)
        self.services.navigator.open(page)

    def go_on(self) -> None:
        def show(found: tuple[Drill, Game] | None) -> None:
            self.show(DrillPage(self, *found) if found else DrillSummary(self))

        when_ready(self.services, self._next(), show)

    def _next(self) -> Thought[tuple[Drill, Game] | None]:
        if self._coming is None:
            self._coming = yield from self.drills.stored()
        for _ in range(_MOST_FRUITLESS_DEALS if len(self.answered) < SET_SIZE else 0):
            if not self._coming:
                self._coming = yield from self.drills.made_up(self.services.fresh_deal())
            if self._coming:
                game = yield from self.drills.game_of(self._coming[0])
                drill = self._coming.pop(0)
                if game:
                    return drill, game
        return None


class DrillPage(TablePage):
    pause_words = "Leave"

    def __init__(self, drills: DrillSet, drill: Drill, game: Game) -> None:
        super().__init__(drills.services, game, {Seat.PLAYER: Person(drills.services.player_name)})
        self._set, self._drill, self._before = drills, drill, game.after(len(game.moves))
        self._judging = False

    def enter(self) -> None:
        sound.stop_tune()
        super().enter()

    def act(self, action: Action) -> None:
        if action in (Action.COACH, Action.UNDO):
            self.screen.complain("in a drill the coach answers after your move")
        else:
            super().act(action)

    def update(self) -> None:
        if len(self.game.moves) == len(self._before.moves):
            super().update()
        elif self._judging:
            # The wait for the answer was broken off.
            self.back()
        else:
            self._judging = True
            when_ready(self.services, self._judge(), self._answer)

    def _judge(self) -> Thought[Decision | None]:
        coach, view, at = self.game.cartridge.coach, self._before.view(), len(self._before.moves)
        advice = yield from coach.advise(view)
        return (yield from judge(coach, view, advice, self.game.moves[at], at))

    def _answer(self, decision: Decision | None) -> None:
        drills = self._set
        if decision is None:
            drills.go_on()
            return
        right = decision.is_good
        drills.answered.append((drills.drills.answer(self._drill, right), right))
        sound.play("win.2" if right else "lose")
        drills.show(DrillAnswer(drills, self._before, decision))

    def status(self) -> Status:
        status = super().status()
        if self.screen.complaint:
            return status
        source = "from your own game" if self._drill.own else "a made-up position"
        source = "missed before" if self._drill.answered else source
        return status._replace(message=f"{self._set.progress}, {source}. Make the best move.")


class DrillAnswer(PositionPage):
    def __init__(self, drills: DrillSet, game: Game, decision: Decision) -> None:
        super().__init__(drills.services)
        self.drills = drills
        self.lay_table(game, decision.position, decision)

    def act(self, action: Action) -> None:
        if action in CHOOSE_ACTIONS:
            self.drills.go_on()

    def status(self) -> Status:
        return self.explained([Prompt(Action.CONFIRM, "Next"), Prompt(Action.CANCEL, "Leave")])


class DrillSummary(Page):
    def __init__(self, drills: DrillSet) -> None:
        super().__init__(drills.services)
        self._cartridge, self.answered = drills.cartridge, drills.answered

    def on_action(self, action: Action) -> None:
        if action in (*CHOOSE_ACTIONS, *BACK_ACTIONS):
            self.back()
        if action in CHOOSE_ACTIONS and self.answered:
            start_drills(self.services, self._cartridge)

    def _lines(self) -> tuple[str, ...]:
        if not self.answered:
            return _NONE
        right = sum(right for _, right in self.answered)
        owed = sum(bool(drill.owed) for drill, _ in self.answered)
        coming = f"{counted(owed, 'position')} will come back on another day."
        return (
            f"{right} of {len(self.answered)} right",
            coming if owed else "Nothing here needs to come back.",
            _RULE,
        )

    def panel(self) -> Panel:
        return Panel(lines=self._lines())

    def draw(self) -> None:
        look.draw_page("Drills", self._cartridge.title)
        if not self.answered:
            look.draw_empty(*_NONE)
            return
        body, (score, coming, rule) = look.body(), self._lines()
        (middle, y), across = body.centre, len(self.answered)
        across = across if across * _TILE <= body.width else (across + 1) // 2
        y -= _TILE // 2 * (across < len(self.answered))
        video.sprite_turned("coach", middle - 14, y - 133, scale=3)
        LARGE.draw(middle, y - 57, score, GOLD, "centre", shadow=BROWN)
        for place, (_, was_right) in enumerate(self.answered):
            row, column = divmod(place, across)
            left = middle - _TILE * across // 2 + _TILE * column
            tile = Box(left, y - 14 + _TILE * row, _TILE, _TILE).inset(3)
            look.draw_panel(tile, GREEN if was_right else RED)
            BOLD.draw(tile.centre[0], tile.y + 7, str(place + 1), WHITE, "centre")
            BOLD.draw(tile.centre[0], tile.y + 25, "✓" if was_right else "✗", WHITE, "centre")
        BOLD.draw(middle, tile.bottom + 28, coming, WHITE, "centre")
        TEXT.paragraph(middle, tile.bottom + 50, rule, SILVER, body.width - 16, "centre")

    def status(self) -> Status:
        more = (Prompt(Action.CONFIRM, "Ten more"),) if self.answered else ()
        return Status("Your mistakes of today will be drills from tomorrow.", (*more, BACK))


class Learning(Feature):
    def ways_to_play(self, cartridge: Cartridge) -> Sequence[Item]:
        about = "Ten quick positions, from your own mistakes."
        drills = Item(
            "Drills", partial(start_drills, self.services, cartridge), about, icon=Icon.BOLT
        )
        return [drills] * cartridge.rated

    def review_items(self, finished: FinishedGame) -> Sequence[Item]:
        show = self.services.opener(ReviewPage, finished.game, finished.result, finished.review)
        about = "The whole game as a graph: your mistakes, and why, and your luck."
        return [Item("Review", show, about, icon=Icon.OWL)] * finished.game.cartridge.rated


FEATURE = Learning
