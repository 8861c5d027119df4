"""The offer of a sub game: the machine's pick, or the player's choice of them all."""

from cabinet.cartridges.poker_mania.rules import Move, Phase, Verb, play_move, title_of
from cabinet.cartridges.poker_mania.rules.offer import Offer, games_in
from cabinet.cartridges.poker_mania.screen.layout import GLASS, MIDDLE, PLACES
from cabinet.cartridges.poker_mania.screen.modes import board
from cabinet.cartridges.poker_mania.screen.modes.mode import PASS, PASS_PROMPT, Mode, sub_game
from cabinet.cartridges.poker_mania.screen.parts.artwork import PICTURES
from cabinet.cartridges.poker_mania.screen.parts.buttons import HOLDS, Button, Use
from cabinet.cartridges.poker_mania.screen.parts.lamps import Glow
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.hardware import sound
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import GOLD
from cabinet.hardware.text import BOLD, TEXT
from cabinet.ui.motion import Animation, wait
from cabinet.ui.status import Prompt, Status


def _playing(game: Phase) -> Use:
    return Use(play_move(game), words="PLAY", wary=True)


def _paint_terms(title: str, terms: str) -> None:
    lines = TEXT.wrap(terms, board.DISPLAY.width - 16)
    top = board.DISPLAY.centre[1] - TEXT.height * (len(lines) + 1) // 2
    BOLD.draw(MIDDLE, top, title, GOLD, "centre")
    board.paint_lines(lines, top + TEXT.height)


class OfferMode(Mode[Offer]):
    # The lamp that the light is passing, on its way to the machine's pick.
    _passing: Phase | None = None

    def set_up(self) -> None:
        self._games = games_in(self.tuning)
        self.cursor = len(PLACES) // 2 if len(self.feature.games) > 1 else None

    @property
    def _game(self) -> Phase:
        return self.feature.games[self.cursor or 0]

    def begin(self) -> Animation:
        games = self._games
        for step, game in enumerate(games + games[: games.index(self._game)]):
            self._passing = game
            sound.play("tick", step)
            yield from wait(3)
        self._passing = None
        sound.play("select")

    def draw(self, frame: int) -> None:
        game = self._passing or self._game
        PICTURES.draw(GLASS, board.paint_board, self._games)
        if self._passing:
            board.paint_ledger(self.shown.ledger)
        else:
            terms = sub_game(game).terms(self.tuning, self.money)
            PICTURES.draw(board.DISPLAY, _paint_terms, title_of(game), terms)
        box = board.lamp_box(self._games, game)
        PICTURES.draw(box, board.paint_lamp, box, game, Glow.ON if self._passing else Glow.FLASHING)
        self.shown.draw_cards()

    def question(self) -> Question:
        holds = dict(zip(HOLDS, self._games, strict=False))
        uses = {hold: _playing(game) for hold, game in holds.items() if game in self.feature.games}
        message = f"Your win earns a game of {title_of(self._game)}. Play it, or pass."
        if self.cursor is not None:
            message = (
                f"Choose any of the five sub games, or pass. This one is {title_of(self._game)}."
            )
        return Question(
            self.shown.news or "A sub game is on offer",
            Status(message, (PASS_PROMPT, Prompt(Action.NEXT, "Play"))),
            {**uses, Button.START: _playing(self._game), Button.CANCEL: PASS},
            spots={board.lamp_box(self._games, game): hold for hold, game in holds.items()},
        )

    def rehearse(self, move: Move) -> Animation:
        if move.verb is Verb.PLAY and move.game in self._games[: len(HOLDS)]:
            yield from self.walk_to(self._games.index(move.game))
        yield from wait(30)
