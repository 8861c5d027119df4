"""A mode answers the questions that `Play` has about why a game is played, and puts it in words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cabinet.core.cartridge import Cartridge
from cabinet.core.driver import Help
from cabinet.core.game import Game
from cabinet.core.rules import WITH_A_FRIEND
from cabinet.core.wording import listed
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Pointer
from cabinet.shell.services import Services
from cabinet.store.journal import Journal
from cabinet.store.result import Result
from cabinet.store.standing import Kind, Standing
from cabinet.ui.menu import Icon, Item
from cabinet.ui.status import Status

if TYPE_CHECKING:
    from cabinet.shell.play.play import Play
_HELPS = {
    Help.HINTS: "hints",
    Help.UNDO: "undo",
    Help.RELAXED_TIMING: "relaxed timing",
    Help.WARNINGS: "the coach's warnings",
}
_KINDS = {Kind.CHOSEN: "a chosen deal", Kind.PRACTICE: "practice", Kind.FRIENDLY: WITH_A_FRIEND}


class Prize(NamedTuple):
    """What a result has won, beyond its place."""

    words: str = ""
    # It is given the top right corner of the result's card.
    paint: Callable[[int, int], None] | None = None


class Extras:
    """What a mode adds to the table while its game is in play."""

    def __init__(self, play: "Play") -> None:
        self.play, self.services = play, play.services

    def is_ready(self) -> bool:
        """Asked as the game comes to the front. It may open a page that must come first."""
        return True

    def update(self) -> None:
        pass

    def sign(self) -> tuple[str, str] | None:
        """The heading and the words on the sign."""
        return None

    def draw(self) -> None:
        pass

    def lines(self) -> Sequence[str]:
        """What `draw` shows, for a screen reader."""
        return ()

    def status(self, status: Status) -> Status:
        return status

    def takes_action(self, action: Action) -> bool:
        return False

    def takes_pointer(self, pointer: Pointer) -> bool:
        return False

    def pad_of(self, pad: int | None) -> int | None:
        """The number that the driver knows a pad by. `NO_PAD` if it may not act."""
        return pad

    def on_lost_pad(self) -> None:
        pass

    def pause_items(self) -> Sequence[Item]:
        return ()


NO_PAD = -1


class Mode(ABC):
    """It is made from the stored standing, so a resumed game gets the same answers."""

    def __init__(self, services: Services, cartridge: Cartridge, standing: Standing) -> None:
        self.services, self.cartridge, self.standing = services, cartridge, standing

    @property
    def fits(self) -> bool:
        """Is this the mode for such a standing?"""
        return True

    @property
    def title(self) -> str:
        """What do lists call the game, if not by its deal?"""
        return ""

    @property
    def why_no_undo(self) -> str:
        """May I undo? Yes, if this is empty."""
        return (
            "" if self.standing.is_rehearsal else "only practice games and chosen deals allow undo"
        )

    @property
    def has_coach(self) -> bool:
        """May I ask the coach?"""
        return self.cartridge.rated and not self.standing.original

    @property
    def has_warnings(self) -> bool:
        """May the coach stop me after a costly move?"""
        return self.has_coach

    def help_cost(self, journal: Journal) -> str:
        """What would help cost here? Nothing, if this is empty."""
        may_rank = journal.standing_now.may_rank and not self.cartridge.unrankable(
            journal.game.options
        )
        return "a place on the top twenty" if may_rank and self.cartridge.tables else ""

    @property
    def help_costs_a_medal(self) -> bool:
        return False

    @property
    def coach_plays(self) -> bool:
        """Does the result show the coach's score on the same cards?"""
        return self.cartridge.coach_plays

    @property
    def has_score(self) -> bool:
        """Does the score mean anything?"""
        return True

    @property
    def offers_again(self) -> bool:
        """May I start afresh in the middle of a game?"""
        return False

    def is_over(self, game: Game) -> bool:
        return game.over

    def extras(self, play: "Play") -> Extras:
        return Extras(play)

    @abstractmethod
    def again(self, journal: Journal) -> None:
        """What does Again do?"""

    @abstractmethod
    def follow(self, play: "Play") -> None:
        """What follows the last move? It calls `Journal.discard` once the result has been seen."""

    def next_item(self, journal: Journal) -> Item:
        """What comes first on the result?"""
        return Item("Play again", partial(self.again, journal), "Start a new deal.", icon=Icon.PLAY)

    def prize(self, result: Result) -> Prize:
        return Prize()


def helps_in_words(helps: Collection[Help]) -> list[str]:
    return [words for each, words in _HELPS.items() if each in helps]


def help_words(helps: Collection[Help], first_try: bool) -> str:
    had = listed(helps_in_words(helps), "and") or "no help"
    return f"{'A first try' if first_try else 'Not a first try'}, with {had}."


def reasons(standing: Standing, by_the_rules: str = "") -> list[str]:
    """What keeps a game off the top twenty."""
    repeat = "not the first try at this deal" * (standing.repeat and not standing.is_rehearsal)
    found = (_KINDS.get(standing.kind), *helps_in_words(standing.helps), repeat, by_the_rules)
    return list(dict.fromkeys(filter(None, found)))


def off_the_table(cartridge: Cartridge, standing: Standing, by_the_rules: str = "") -> str:
    found = reasons(standing, by_the_rules) if cartridge.tables else []
    return f"Off the top twenty: {'; '.join(found)}." if found else ""


def origin_words(services: Services, cartridge: Cartridge, result: Result) -> str:
    return services.mode_of(cartridge, result.standing).title or f"Deal {result.deal:,}"
