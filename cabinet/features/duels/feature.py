"""What duels add to the cabinet: ways to send a game, and play against a friend's ghost."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from cabinet.core.game import Game
from cabinet.core.record import BadRecord
from cabinet.core.thought import Thought
from cabinet.features.duels.duel import Duel
from cabinet.features.duels.rivals import Rivals, ghost_of, point_of
from cabinet.features.duels.sending import export_game, send_duel, share_deal
from cabinet.features.duels.side_by_side import show_side_by_side
from cabinet.features.today.feature import DailyMode
from cabinet.shell.feature import Feature, FinishedGame
from cabinet.shell.play.mode import Extras
from cabinet.shell.play.modes import UsualMode
from cabinet.shell.play.play import Play
from cabinet.ui.menu import Icon, Item


class DuelMode(UsualMode):
    @property
    def fits(self) -> bool:
        return self.standing.duel is not None

    @property
    def title(self) -> str:
        return super().title or "A duel"

    def extras(self, play: Play) -> Extras:
        return Ghost(play)

    def follow(self, play: Play) -> None:
        super().follow(play)
        ghost, mine = play.extras, play.journal.result
        if isinstance(ghost, Ghost) and ghost.received and ghost.theirs and mine:
            play.journal.discard()
            show_side_by_side(
                self.services,
                ghost.received._replace(mine=mine),
                ghost.theirs,
                play.coaching.review,
            )


class DailyDuelMode(DuelMode, DailyMode):
    @property
    def fits(self) -> bool:
        return self.standing.duel is not None and self.standing.daily is not None


class Ghost(Extras):
    """The friend's score at the same point of the game, on the sign."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        rivals = Rivals(self.services.store, play.journal.player)
        self.received = rivals.find(play.game, play.journal.standing.duel or "")
        self.theirs: Game | None = None
        self._scores: dict[str, int] = {}
        self._point = ""
        self._raising = self.services.think(self._raise())
        next(self._raising, None)

    def _raise(self) -> Thought[None]:
        if self.received:
            with suppress(BadRecord):
                theirs = yield from Game.rebuilt(
                    self.play.game.cartridge, self.received.duel.record
                )
                self._scores, self.theirs = (yield from ghost_of(theirs)), theirs

    def update(self) -> None:
        next(self._raising, None)
        game, screen = self.play.game, self.play.screen
        # The rules run ahead of the table, and the ghost must not.
        if screen.open_to_advice or not self._point or screen.finished:
            self._point = "over" if game.over else point_of(game)

    def sign(self) -> tuple[str, str] | None:
        if not (self.received and self.theirs):
            return None
        name, words = self.received.duel.shown_name, self.play.game.cartridge.score_words
        final = words(self.theirs.outcome().score)
        if self._point not in self._scores:
            return name, f"Ended on {final}"
        return name, f"{words(self._scores[self._point])} now, {final} in the end"


class Duels(Feature):
    modes = (DailyDuelMode, DuelMode)

    def share_items(self, finished: FinishedGame) -> Sequence[Item]:
        services, game, result = self.services, finished.game, finished.result
        if not game.over or game.is_shared or result.standing.challenge:
            return ()
        if not game.cartridge.rated:
            if game.cartridge.is_practice(game.options):
                return ()
            about = "Your result, and the same puzzle for a friend. It spoils nothing."
            return [Item("Share the puzzle", partial(share_deal, services, game, result), about)]
        about = "A friend plays the same cards, against your score."
        return [
            Item(
                "Send as a duel",
                partial(send_duel, services, game, result),
                about,
                icon=Icon.LETTER,
            )
        ]

    def more_items(self, finished: FinishedGame) -> Sequence[Item]:
        duel = Duel.of(finished.game.record(), finished.result)
        export = partial(export_game, self.services, duel, finished.result)
        about = "Write a small file that any cabinet can replay."
        return self.services.unless_locked(Item("Export the record", export, about, icon=Icon.DISK))


FEATURE = Duels
