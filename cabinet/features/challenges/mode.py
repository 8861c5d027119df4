"""A challenge being played. It has no undo and no coach, so that its stars are earned."""

from collections.abc import Sequence
from functools import cached_property, partial

from cabinet.cards.card import Card
from cabinet.core.challenges import Challenge, Peek, challenges_of
from cabinet.core.game import Game
from cabinet.core.thought import Thought
from cabinet.core.wording import capitalised
from cabinet.features.challenges.earned import Earned, reading_earned, tidy_away
from cabinet.features.challenges.map import open_map
from cabinet.features.challenges.starting import begin, full_game_item
from cabinet.features.challenges.windows import GoalWindow, VerdictWindow
from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLACK, BLUE, GOLD, SILVER, WHITE
from cabinet.hardware.controls import Pointer
from cabinet.hardware.text import BOLD, TEXT
from cabinet.shell.dialogs.dialog import when_ready
from cabinet.shell.play.mode import Extras
from cabinet.shell.play.modes import PracticeMode
from cabinet.shell.play.play import AGAIN, MOST_PROMPTS, Play
from cabinet.store.journal import Journal
from cabinet.ui.box import Box
from cabinet.ui.cards import SUIT_INKS
from cabinet.ui.menu import Icon, Item
from cabinet.ui.ornaments import sign_width
from cabinet.ui.paint_cache import PaintCache
from cabinet.ui.status import Prompt, Status, fits_upright

OFF_THE_PLAN = "This try has left the lesson's plan. Press Again to start over, or play on."
_GOAL = Prompt(Action.COACH, "Goal")
_CHIP_WIDTH, _CHIP_HEIGHT, _GAP = 22, 18, 1
_MARGIN = 4
# In a box this wide, a label stands beside its cards and not over them.
_WIDE = 300
_OWL = 26


class ChallengeMode(PracticeMode):
    why_no_undo = "a challenge has no undo, but you can start it again"
    has_coach = False
    has_score = False
    coach_plays = False

    @property
    def fits(self) -> bool:
        """A game stored as a challenge that this version lacks goes on as plain practice."""
        return bool(self.standing.challenge) and any(
            each.id == self.standing.challenge for each in challenges_of(self.cartridge)
        )

    @cached_property
    def challenge(self) -> Challenge:
        return next(
            each for each in challenges_of(self.cartridge) if each.id == self.standing.challenge
        )

    def edition(self, game: Game) -> Challenge:
        return self.challenge.edition_for(game.record()) or self.challenge

    @property
    def title(self) -> str:
        return self.challenge.title

    def is_over(self, game: Game) -> bool:
        return self.edition(game).is_over(game)

    def extras(self, play: Play) -> Extras:
        return Guide(play, self.edition(play.game))

    def again(self, journal: Journal) -> None:
        """A try that is given up after a move counts towards the hint."""
        if not journal.result and len(journal.game.moves) > len(self.edition(journal.game).opening):
            journal.finish()
        journal.discard()

        def afresh(earned: Earned) -> None:
            tidy_away(self.services, earned, self.challenge)
            begin(self.services, self.challenge, self.standing.newcomer)

        when_ready(self.services, reading_earned(self.services), afresh, can_stop=False)

    def follow(self, play: Play) -> None:
        services, edition = self.services, self.edition(play.game)

        def judge(earned: Earned) -> None:
            to_map = partial(open_map, services)
            services.navigator.open(VerdictWindow(services, edition, play.journal, earned, to_map))

        when_ready(services, reading_earned(services), judge, can_stop=False)


class Guide(Extras):
    """The goal on the sign, and a tip or the open cards beside it."""

    def __init__(self, play: Play, challenge: Challenge) -> None:
        super().__init__(play)
        self.challenge = challenge
        is_newcomer = play.journal.standing.newcomer
        self._full_game = (
            full_game_item(self.services, challenge.cartridge) if is_newcomer else None
        )
        self._cache = PaintCache()
        self.heading = self.tip = ""
        self._astray = False
        self.peeks: Sequence[Peek] = ()
        self._read_at = self._counted_at = -1
        self._follow_the_table(at_once=True)
        self.has_hint = False
        self._reading = self.services.think(self._look_for_a_hint())

    def _look_for_a_hint(self) -> Thought[None]:
        earned = yield from reading_earned(self.services)
        self.has_hint = earned.progress.has_hint(self.challenge)

    @property
    def _begun(self) -> bool:
        return len(self.play.game.moves) > len(self.challenge.opening)

    def takes_action(self, action: Action) -> bool:
        if action is Action.COACH:
            self._show_goal()
        elif action is Action.PAGE_UP and self._full_game:
            self._skip_lessons()
        else:
            return False
        return True

    def takes_pointer(self, pointer: Pointer) -> bool:
        screen = self.play.screen
        if (
            on_the_sign := pointer.pressed
            and screen.has_room_for_sign
            and screen.sign.holds(pointer)
        ):
            self._show_goal()
        return on_the_sign

    def _show_goal(self) -> None:
        def show(earned: Earned) -> None:
            self.services.navigator.open(GoalWindow(self.services, self.challenge, earned.progress))

        when_ready(self.services, reading_earned(self.services), show)

    def _skip_lessons(self) -> None:
        assert self._full_game
        if not self.play.journal.result:
            self.play.journal.discard()
        self.services.navigator.to_menu()
        self._full_game.choose()

    def _to_the_map(self) -> None:
        """A try that has begun waits there."""
        if not self._begun:
            self.play.journal.discard()
        self.services.navigator.to_menu()
        open_map(self.services, self.challenge)

    def pause_items(self) -> Sequence[Item]:
        return [
            *([self._full_game._replace(choose=self._skip_lessons)] if self._full_game else []),
            Item("The goal", self._show_goal, "See what each star takes.", icon=Icon.STAR),
            Item("The map", self._to_the_map, "This try waits for you there.", icon=Icon.TARGET),
        ]

    def update(self) -> None:
        self._follow_the_table()
        next(self._reading, None)

    def _follow_the_table(self, at_once: bool = False) -> None:
        """The rules run ahead of the table, and the sign must not."""
        challenge, game, screen = self.challenge, self.play.game, self.play.screen
        made = len(game.moves)
        if at_once or (made != self._read_at and screen.has_room_for_aside):
            self._read_at, self.peeks = made, challenge.peeks(game)
            self._astray = challenge.has_left_plan(game)
            tip = OFF_THE_PLAN if self._astray else challenge.tip(game)
            self.tip = "" if challenge.is_over(game) else tip
        settled = screen.at_rest and (screen.open_to_advice or screen.finished)
        if at_once or (made != self._counted_at and settled):
            self._counted_at, self.heading = made, self._figure_or_title()

    def _figure_or_title(self) -> str:
        challenge = self.challenge
        figure = challenge.figure(self.play.game)
        words = challenge.words(figure)
        if challenge.target is None:
            if not (self._begun and figure):
                return challenge.title
            if BOLD.width(so_far := f"So far: {words}") <= sign_width(self.play.screen.sign):
                return so_far
        return capitalised(words)

    def sign(self) -> tuple[str, str]:
        return self.heading, self.challenge.sign

    @property
    def _rows(self) -> list[Peek]:
        return [each for each in self.peeks if each.label not in self.play.screen.spots]

    def _with_the_sign(self, message: str) -> str:
        """On a short phone the aside covers the sign, so the status line says what it can of it."""
        screen = self.play.screen
        covers = screen.aside.holds(Pointer(*screen.sign.centre))
        if not (covers and screen.has_room_for_aside and (self.tip or self._rows)):
            return message
        goal = f"Goal: {self.challenge.sign}."
        count = f"{self.heading}." * (self.heading != self.challenge.title)
        wordings = (
            " ".join(filter(None, (message, *ours)))
            for ours in ((goal, count), (count,), (goal,))
            if any(ours)
        )
        return next(filter(fits_upright, wordings), message)

    def draw(self) -> None:
        screen = self.play.screen
        if not screen.has_room_for_aside:
            return
        if self.tip:
            self._cache.draw(screen.aside, paint_tip, screen.aside, self.tip)
        elif rows := self._rows:
            self._cache.draw(screen.aside, paint_peeks, screen.aside, rows)
        for label, cards, _ in self.peeks:
            if label in screen.spots and (self.play.game.moves or screen.at_rest):
                draw_tag(screen.spots[label], cards[0])

    def lines(self) -> Sequence[str]:
        peeks = (_peek_words(each) for each in self.peeks if each.cards)
        return [*filter(None, [self.tip]), *peeks]

    def status(self, status: Status) -> Status:
        prompts = [each for each in status.prompts if each != AGAIN]
        ours = [_GOAL._replace(words="Hint") if self.has_hint else _GOAL, AGAIN]
        if self._full_game:
            prompts = [each for each in prompts if each.action is not Action.PAGE_UP]
            ours = [AGAIN if self._astray else Prompt(Action.PAGE_UP, self._full_game.words)]
        elif len(prompts) + len(ours) > MOST_PROMPTS and not self.has_hint:
            # The sign has the gist of the goal, so its button may give way.
            ours = [AGAIN]
        return Status(self._with_the_sign(status.message), (*ours, *prompts), status.colour)


def _peek_words(peek: Peek) -> str:
    cards = (f"({card.label})" if card in peek.struck_out else card.label for card in peek.cards)
    return f"{peek.label}: {' '.join(cards)}"


def _paint_board(box: Box, colour: int) -> None:
    box.fill(BLACK)
    box.inset(1).fill(GOLD, corner=2)
    box.inset(2).fill(colour, corner=1)


def paint_tip(box: Box, tip: str) -> None:
    _paint_board(box, WHITE)
    inside = box.inset(_MARGIN + 2)
    if box.width < box.height:
        video.sprite_turned("coach", box.centre[0] - _OWL // 2, inside.y + 22, scale=2)
        TEXT.paragraph(box.centre[0], inside.y + 72, tip, BLACK, inside.width, "centre")
        return
    video.sprite("coach", inside.x, box.centre[1] - _OWL // 2)
    left, width = inside.x + _OWL + 4, inside.width - _OWL - 4
    top = box.centre[1] - len(TEXT.wrap(tip, width)) * TEXT.height // 2
    TEXT.paragraph(left, top, tip, BLACK, width)


def paint_peeks(box: Box, peeks: Sequence[Peek]) -> None:
    _paint_board(box, BLUE)
    inside, step = box.inset(_MARGIN), _CHIP_WIDTH + _GAP
    beside = box.width >= _WIDE
    across = min(10, (inside.width + _GAP) // step)
    left, y = inside.right + _GAP - across * step if beside else inside.x + 1, inside.y + 2
    for label, cards, struck_out in peeks:
        if beside:
            TEXT.draw(left - 4, y + 2, label, WHITE, "right", shadow=BLACK)
        else:
            TEXT.draw(left + 1, y, label if cards else "This is the last card", WHITE, shadow=BLACK)
            y += TEXT.height + 2
        for place, card in enumerate(cards):
            row, column = divmod(place, across)
            _paint_chip(
                left + column * step, y + row * (_CHIP_HEIGHT + 2), card, card in struck_out
            )
        y += -(-len(cards) // across) * (_CHIP_HEIGHT + 2) + (3 if beside else 12)


def _paint_chip(x: int, y: int, card: Card, struck_out: bool) -> None:
    chip = Box(x, y, _CHIP_WIDTH, _CHIP_HEIGHT)
    chip.fill(SILVER if struck_out else WHITE, corner=1)
    # A ten fits only with its letters closed up.
    squeeze = TEXT.width(card.label) > _CHIP_WIDTH
    left = x + (_CHIP_WIDTH + 1 - TEXT.width(card.label)) // 2 + squeeze
    for letter in card.label:
        TEXT.draw(left, y + 2, letter, SUIT_INKS[card.suit])
        left += TEXT.width(letter) - squeeze
    if struck_out:
        video.line(x, chip.bottom - 1, chip.right - 1, y, BLACK)


def draw_tag(box: Box, card: Card) -> None:
    """Name a face-down card on its back."""
    x, y = box.centre
    tag = Box(x - 20, y - 12, 40, 24)
    tag.fill(BLACK, corner=3)
    tag.inset(1).fill(GOLD, corner=2)
    tag.inset(3).fill(WHITE, corner=1)
    BOLD.draw(x + 1, y - 7, card.label, SUIT_INKS[card.suit], "centre")
