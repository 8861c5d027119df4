"""Set pieces: an opening, a goal and three marks. A try is judged from its record alone."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from cabinet.cards.card import Cards
from cabinet.core.cartridge import Cartridge
from cabinet.core.game import Game
from cabinet.core.record import BadRecord, Record, tidy_options
from cabinet.core.rules import Options, StateT
from cabinet.core.thought import Thought
from cabinet.core.wording import counted

MOST_STARS = 3
_NONE: Mapping[str, int] = MappingProxyType({})


class Try(NamedTuple, Generic[StateT]):
    """How far a challenge has got."""

    challenge: "Challenge"
    state: StateT
    # Those made since the opening.
    moves: Sequence[str]


class Measure(NamedTuple):
    count: Callable[[Try[Any]], int]
    words: Callable[[int], str]


class Peek(NamedTuple):
    """Cards that a challenge lays open, so that luck does not decide it."""

    label: str
    cards: Cards
    struck_out: Cards = ()


class Goals(NamedTuple):
    """The terms in which one game's challenges are written."""

    measures: Mapping[str, Measure]
    peeks: Callable[[Try[Any]], Sequence[Peek]]
    # What the coach says in a lesson when the game has a question between its steps.
    interjection: Callable[[Try[Any]], str] = lambda attempt: ""
    # The names by which a table of tips may know the present moment, the most exact first.
    moments: Callable[[Try[Any]], Sequence[str]] = lambda attempt: ()


class Challenge(NamedTuple):
    """One entry of a cartridge's assets/challenges.toml. See docs/challenges.md."""

    cartridge: Cartridge
    goals: Goals
    id: str
    title: str
    goal: str
    # The goal in a few words, for the sign over the table.
    sign: str
    hint: str
    rules: int
    deal: int
    options: Options
    measure: str
    # For one, two and three stars. If they fall, less is better.
    marks: Sequence[int]
    solution: Sequence[str]
    opening: Sequence[str] = ()
    # With a target, the figure is how far the measure is from it.
    target: int | None = None
    # By measure: what a try needs for any star, and what ends it before its game does.
    at_least: Mapping[str, int] = _NONE
    at_most: Mapping[str, int] = _NONE
    until: Mapping[str, int] = _NONE
    open_cards: bool = False
    teaches: bool = False
    # What the coach says, once the measure "steps" has reached each one's place in the list.
    # Where a try can take several courses, they are a table by `Goals.moments`.
    tips: Sequence[str] | Mapping[str, str] = ()
    # By measure, the least that the tips take for granted at each step.
    plan: Mapping[str, Sequence[int]] = MappingProxyType({})

    @property
    def record(self) -> Record:
        game, options = self.cartridge.game, tidy_options(self.options)
        return Record(game, self.rules, self.deal, options, tuple(self.opening))

    def begin(self) -> Game:
        return Game.replayed(self.cartridge, self.record)

    def measured(self, measure: str, game: Game) -> int:
        return self.goals.measures[measure].count(self._try(game))

    def figure(self, game: Game) -> int:
        figure = self.measured(self.measure, game)
        return figure if self.target is None else abs(figure - self.target)

    def words(self, figure: int) -> str:
        if self.target is None:
            return self.goals.measures[self.measure].words(figure)
        return f"{figure:,} away" if figure else "spot on"

    def is_over(self, game: Game) -> bool:
        return game.over or any(
            self.measured(name, game) >= end for name, end in self.until.items()
        )

    def keeps_terms(self, game: Game) -> bool:
        enough = all(self.measured(name, game) >= least for name, least in self.at_least.items())
        return enough and all(
            self.measured(name, game) <= most for name, most in self.at_most.items()
        )

    @property
    def way(self) -> int:
        """1 if more is better, and -1 if less is."""
        return 1 if self.marks[0] < self.marks[-1] else -1

    def stars(self, game: Game) -> int:
        if not (self.is_over(game) and self.keeps_terms(game)):
            return 0
        figure = self.figure(game)
        return sum(self.way * figure >= self.way * mark for mark in self.marks)

    def peeks(self, game: Game) -> Sequence[Peek]:
        showing = self.open_cards and not self.is_over(game)
        return self.goals.peeks(self._try(game)) if showing else ()

    def has_left_plan(self, game: Game) -> bool:
        """Whether the next tip would speak of a table that is not there."""
        return any(
            self.measured(name, game) < least
            for name, steps in self.plan.items()
            for least in steps[self.measured("steps", game) :][:1]
        )

    def tip(self, game: Game) -> str:
        if not self.tips:
            return ""
        if isinstance(self.tips, Mapping):
            moments = self.goals.moments(self._try(game))
            return next(filter(None, map(self.tips.get, moments)), "")
        step = min(self.measured("steps", game), len(self.tips) - 1)
        return self.goals.interjection(self._try(game)) or self.tips[step]

    def fits(self, record: Record) -> bool:
        """Whether a game began as this challenge does."""
        return record._replace(moves=record.moves[: len(self.opening)]) == self.record

    @property
    def latest(self) -> "Challenge":
        """The edition that is on the map."""
        return next(each for each in challenges_of(self.cartridge) if each.id == self.id)

    def edition_for(self, record: Record) -> "Challenge | None":
        """This challenge as it was when a game of it began: as it is now, or as once released."""
        if self.fits(record):
            return self
        former = (each for each in former_editions(self.cartridge) if each.id == self.id)
        return next((each for each in former if each.fits(record)), None)

    def judge(self, record: Record) -> Thought[int]:
        """The stars that a record earns. Moves after the challenge's end count for nothing."""
        edition = self.edition_for(record)
        if edition is not self:
            return (yield from edition.judge(record)) if edition else 0
        game = yield from Game.rebuilt(self.cartridge, self.record)
        try:
            for _ in game.replaying(record.moves[len(self.opening) :]):
                if self.is_over(game):
                    break
                yield
        except BadRecord:
            return 0
        return self.stars(game)

    def _try(self, game: Game) -> Try[Any]:
        return Try(self, game.state, game.moves[len(self.opening) :])


def challenges_of(cartridge: Cartridge) -> Sequence[Challenge]:
    """In the order of the map. They are read when they are first wanted."""
    return _listed(cartridge, "challenges.toml")


def former_editions(cartridge: Cartridge) -> Sequence[Challenge]:
    """Challenges as they were released, before a change. Tries begun then are judged by these."""
    return _listed(cartridge, "former-challenges.toml")


def _listed(cartridge: Cartridge, name: str) -> Sequence[Challenge]:
    if not (goals := cartridge.goals):
        return ()
    file = cartridge.folder / "assets" / name
    return [Challenge(cartridge, goals, **entry) for entry in _read(file)]


@cache
def _read(file: Path) -> list[dict[str, Any]]:
    import tomllib  # It is slow to import, and the launch does not need it.

    return tomllib.loads(file.read_text("utf-8"))["challenge"] if file.is_file() else []


def so_many(thing: str) -> Callable[[int], str]:
    return lambda count: counted(count, thing)


def longest_run(flags: Sequence[bool]) -> int:
    """
    >>> longest_run([True, False, True, True, False])
    2
    """
    best = run = 0
    for flag in flags:
        run = run + 1 if flag else 0
        best = max(best, run)
    return best
