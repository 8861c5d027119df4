"""Everything the cabinet knows about a game, short of its screen."""

import sys
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from cabinet.cards.card import FULL_PACK, Cards
from cabinet.cards.hands import Hand
from cabinet.core.coach import Coach, Medal, Player
from cabinet.core.record import tidy_options
from cabinet.core.rules import Options, Outcome, Rules
from cabinet.core.thought import Thought, at_once

if TYPE_CHECKING:
    from cabinet.core.challenges import Goals


class Practice(NamedTuple):
    """An entry in the Practice menu."""

    title: str
    about: str
    options: Options


class Flag(NamedTuple):
    """An option that leaves a game fit for the scores. `cabinet simulate` takes it as --NAME."""

    name: str
    kind: type
    about: str


class Switch(NamedTuple):
    """A preference of the cartridge's screen, which the pause menu offers."""

    name: str
    title: str
    about: str
    # Whether it is on until the player sets it.
    usual: bool = False


class Sofa(NamedTuple):
    """How several people play it. Where the options give a game for one, they take turns."""

    title: str
    about: str
    most: int
    # For so many people, the options of each game on offer, by its title. The first is the usual.
    games: Callable[[int], Mapping[str, Options]]


class Introduction(NamedTuple):
    """What a newcomer is told of one sort of game."""

    blurb: str
    lesson: tuple[str, ...]


class PastGame(NamedTuple):
    """One of the player's finished games, as a welcome screen is told of it."""

    options: Options
    score: int
    notes: Mapping[str, int]


class Hold(NamedTuple):
    """One way of playing a five-card draw."""

    cards: Cards
    value: float
    # In how many of the possible draws each hand comes.
    counts: Mapping[Hand, int]


class Odds(NamedTuple):
    """What `cabinet hand --odds` prints."""

    # All 32 holds, best first.
    holds: Callable[[Cards], Sequence[Hold]]
    # What the value of a hold means, and whether it is exact.
    about: str


class Cartridge(NamedTuple):
    """Only the first eight fields must be given."""

    # The name on the command line and in records.
    game: str
    title: str
    # The original's author, machine and year.
    credit: str
    # One or two sentences for the menu.
    blurb: str
    # Three or four short paragraphs that teach the game on its first launch.
    lesson: tuple[str, ...]
    # The package that holds screen.py and manual.txt: give `__package__`.
    package: str
    # Every revision ever released, the newest last.
    revisions: tuple[Rules[Any, Any], ...]
    coach: Coach[Any]

    # --- Kinds of game ---

    flags: tuple[Flag, ...] = ()
    # Names the sort of game that options give, as in "20 rounds against Shark". Scores are
    # compared only within one.
    variant: Callable[[Options], str] = lambda options: ""
    practice: tuple[Practice, ...] = ()
    sofa: Sofa | None = None
    # The terms in which its assets/challenges.toml is written, if it has challenges.
    goals: "Goals | None" = None
    # Whether any of its moves depend on the moment of a press.
    has_timing: bool = False
    # Long work that `Rules.start` would otherwise do at once, for a deal and options. It checks
    # the options before its first pause.
    prepare: Callable[[int, Options], Thought[object]] | None = None

    # --- Computer players ---

    # Who plays Seat.COMPUTER in a game with these options.
    opponent: Callable[[Options], Player[Any]] | None = None
    # Simulated players besides `random` and the coach, who is `expert` unless one is given here.
    players: Mapping[str, Player[Any]] = {}
    # Lines that `cabinet simulate` adds to its summary.
    summary: Callable[[Sequence[Outcome]], Sequence[str]] = lambda outcomes: ()
    # The attract mode plays games with these options in turn.
    demos: tuple[Options, ...] = ({},)

    # --- Scores and ratings ---

    # The titles of its top twenties, by the name that `Outcome.table` gives.
    tables: Mapping[str, str] = {"": ""}
    # Why no game with these options can be ranked, if so.
    unrankable: Callable[[Options], str] = lambda options: ""
    # A game that is not rated has no review. Its screen is given the Coach and Undo presses.
    rated: bool = True
    # Whether the time that a game took is kept, and shown with its result.
    timed: bool = False
    # Whether the result shows what the coach scores on the same cards.
    coach_plays: bool = False

    # --- Today ---

    # The options of the daily deal.
    daily: Options = MappingProxyType({})
    # Stands in for `daily` where the options depend on the day.
    daily_on: Callable[[date], Options] | None = None
    # The medal for a daily game's score, in place of one for its rating.
    medal: Callable[[int], Medal | None] | None = None
    # The game that should follow one with these options and this outcome, such as the next level.
    sequel: Callable[[Options, Outcome], Practice | None] = lambda options, outcome: None
    first_today: bool = False
    # Whether Today has one deal of it for a whole week, from Monday.
    weekly: bool = False

    # --- Words ---

    # Fills each {name} in manual.txt, so that the manual quotes the tables that the rules use.
    manual_figures: Callable[[], Mapping[str, str]] = dict
    # Stands in for `blurb` and `lesson` in a game whose options would make them untrue.
    introduction: Callable[[Options], Introduction | None] = lambda options: None
    score_words: Callable[[int], str] = "{:,}".format
    # By table, the words for a figure from `Outcome.measures`.
    measure_words: Mapping[str, Callable[[int], str]] = MappingProxyType({})
    # Stands in for `score_words` in a review, where the coach's prices are written another way.
    review_words: Callable[[int], str] | None = None
    # A move as a replay says it, from the mover's view before it: "hold K♠ K♦".
    move_words: Callable[[Any, str], str] = lambda view, move: move

    # --- Look and sound ---

    # The sprite that stands for it in the menu.
    label: str = "cartridge.blank"
    # Its name as a sprite of at most 116 by 24, for where the menu has no room for that.
    small_label: str = ""
    # The tune that opens a game.
    jingle: str | None = None
    switches: tuple[Switch, ...] = ()
    # Whether it is one of the cabinet's own games, and no revival.
    ours: bool = False

    # --- The command line ---

    pack: Cards = FULL_PACK
    odds: Odds | None = None
    # Which of two hands wins (1, 2, or 0 for a tie), and why.
    judge: Callable[[Cards, Cards], tuple[int, str]] | None = None
    # What `cabinet puzzle` prints of an opening view: its level, grid, tray and clues.
    printed: Callable[[Any], Mapping[str, Any]] | None = None

    def preparing(self, deal: int, options: Options) -> Thought[object]:
        return self.prepare(deal, options) if self.prepare else at_once(None)

    def check(self, options: Options) -> None:
        """Raises `BadOption`, with none of the long work that a start may take."""
        if self.prepare:
            next(self.prepare(1, options), None)
        else:
            self.rules.start(1, options)

    @property
    def rules(self) -> Rules[Any, Any]:
        """The revision that new games use."""
        return self.revisions[-1]

    @property
    def folder(self) -> Path:
        return Path(sys.modules[self.package].__path__[0])

    def is_same_game(self, one: Options, other: Options) -> bool:
        """An option that is left out may be the same as one that is given."""
        if self.is_practice(one) or self.is_practice(other):
            return tidy_options(one) == tidy_options(other)
        return self.variant(one) == self.variant(other)

    def is_practice(self, options: Options) -> bool:
        return not options.keys() <= {flag.name for flag in self.flags}
