"""The offer of a sub game, with its terms: the machine's pick, or the player's choice."""

from functools import partial

from cabinet.cartridges.poker_mania.rules import Move, Phase, Verb, money_words, play_move, title_of
from cabinet.cartridges.poker_mania.rules.offer import GameOffer
from cabinet.cartridges.poker_mania.rules.repeat import Passed
from cabinet.cartridges.poker_mania.screen.layout import CARD_TOP, WINDOW, case
from cabinet.cartridges.poker_mania.screen.modes.mode import (
    PASS,
    PASS_PROMPT,
    PhaseMode,
    draw_terms,
    sub_game,
)
from cabinet.cartridges.poker_mania.screen.parts import glass
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button, Use
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow
from cabinet.cartridges.poker_mania.screen.parts.sub_game_lamps import SUNK, TERMS, lamp_box
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.core.driver import Memo
from cabinet.core.rules import Event
from cabinet.hardware import sound, video
from cabinet.hardware.actions import Action
from cabinet.ui.motion import Animation, wait
from cabinet.ui.status import Prompt, Status

_WAYS = {Button.UP: -1, Button.DOWN: 1}


class OfferMode(PhaseMode[GameOffer]):
    area = WINDOW
    # Which of the games on offer is on show.
    _chosen = 0
    # The lamp that the light is passing, on its way to the machine's pick.
    _passing: Phase | None = None

    def set_up(self) -> None:
        self.shown.move_cards(SUNK)

    @property
    def _game(self) -> Phase:
        return self.feature.games[self._chosen]

    def begin(self) -> Animation:
        self.shown.move_cards(CARD_TOP)
        for step, game in enumerate(self.games + self.games[: self.games.index(self._game) + 1]):
            self._passing = game
            sound.play("tick", step)
            yield from wait(3)
        yield from self.shown.slide_cards(SUNK)
        self._passing = None
        self.shown.effects.open_blind(TERMS)
        sound.play("select")

    def animate(self, event: Event) -> Animation:
        if isinstance(event, Passed):
            # The terms are put away, for a banner may follow.
            self._passing = self._game
            yield from self.shown.slide_cards(CARD_TOP)

    def end(self) -> Animation:
        self.shown.move_cards(CARD_TOP)
        yield from ()

    def lines(self) -> tuple[str, ...]:
        terms = self.feature.terms[self._chosen]
        fines = (f"{fault}: a fine of {money_words(pence)}." for fault, pence in terms.fines)
        return sub_game(self._game).how, f"It pays up to {money_words(terms.prizes[-1])}.", *fines

    def memo(self) -> Memo:
        return {"chosen": self._chosen}

    def restore(self, memo: Memo) -> None:
        self._chosen = range(len(self.feature.games))[memo.get("chosen", 0)]

    def draw_panel(self) -> None:
        self.draw_lamps(self._passing or self._game, on_offer=len(self.feature.games) > 1)

    def draw(self, frame: int) -> None:
        if self._passing:
            self.draw_odds(Glow.FLASHING)
        else:
            draw_terms(self._game, self.feature.terms[self._chosen])
        with video.clipped(*WINDOW):
            self.shown.draw_cards()

    def _choose(self, place: int) -> None:
        self._chosen = place % len(self.feature.games)
        sound.play("move", -2 * self._chosen)

    def move_sideways(self, step: int) -> None:
        if len(self.feature.games) > 1:
            self._choose(self._chosen + step)

    def _play(self) -> None:
        self.table.play(play_move(self._game))
        if self.table.can(Verb.START.move()):
            self.table.play(Verb.START.move())

    def question(self) -> Question:
        title, count = title_of(self._game), len(self.feature.games)
        uses = {Button.START: Use(play_move(self._game), self._play, "PLAY"), Button.CANCEL: PASS}
        prompts = (PASS_PROMPT, Prompt(Action.NEXT, "Play"))
        headline = self.shown.news or "A sub game is on offer"
        if count == 1:
            message = f"Your win earns a game of {title}. Play starts it at once."
            return Question(headline, Status(message, prompts), uses, spots={})
        for button, step in _WAYS.items():
            uses[button] = Use(None, partial(self.move_sideways, step), stepping=True)
        message = f"Choose any sub game. Play starts {title} at once."
        spots = {lamp_box(at, count): Use(None, partial(self._choose, at)) for at in range(count)}
        status = Status(message, (Prompt(Action.DOWN, "Next"), *prompts))
        return Question(headline, status, uses, spots=spots)

    def rehearse(self, move: Move) -> Animation:
        while (
            move.verb is Verb.PLAY
            and move.game in self.feature.games
            and self._game is not move.game
        ):
            self.move_sideways(1)
            yield from wait(8)
        yield from wait(45)

    def mark(self, move: Move, button: Button | None, best: bool) -> None:
        if move.verb is Verb.PLAY and len(self.feature.games) > 1 and not case().upright:
            box = lamp_box(self.games.index(move.game), len(self.games))
            glass.mark(box.right + 24, box.centre[1], best)
        if move.verb is not Verb.PLAY or move.game is self._game:
            super().mark(move, button, best)
