"""Reading and writing moves, which number the five cards from 1."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from cabinet.cartridges.poker_mania.rules.state import SLOTS, SUB_GAMES, Phase

_MOST_DIGITS = 9


class Verb(StrEnum):
    """How each move is written, with N for a number."""

    STAKE = "stake N"
    FREE = "free"
    # With a number for each card to exchange.
    DRAW = "draw"
    COLLECT = "collect"
    START = "start"
    STOP = "stop N"
    NUDGE_UP = "nudge N up"
    NUDGE_DOWN = "nudge N down"
    SETTLE = "settle"
    # With a sub game's name, which as a number is its place in SUB_GAMES.
    PLAY = "play"
    PASS = "pass"
    HIGHER = "higher"
    LOWER = "lower"
    # A card, and the frame.
    PICK = "pick N N"
    TIMEOUT = "timeout"
    LEAVE = "leave"
    TWIST = "twist"
    BUY = "buy N"
    STICK = "stick"

    def move(self, *numbers: int) -> str:
        """
        >>> Verb.NUDGE_UP.move(2), Verb.DRAW.move(1, 4), Verb.PLAY.move(0)
        ('nudge 2 up', 'draw 1 4', 'play higher-lower')
        """
        if self is Verb.PLAY:
            return play_move(SUB_GAMES[numbers[0]])
        form = self + " N" * len(numbers) if self is Verb.DRAW else self
        return form.replace("N", "{}").format(*numbers)


class Move(NamedTuple):
    # None for text that is no move at all.
    verb: Verb | None
    numbers: tuple[int, ...] = ()

    @property
    def game(self) -> Phase:
        """The sub game that `Verb.PLAY` names."""
        return SUB_GAMES[self.numbers[0]]


def play_move(game: Phase) -> str:
    return f"{Verb.PLAY} {game.value}"


_VERBS = {verb.value: verb for verb in Verb if verb is not Verb.PLAY}
_VERBS |= {Verb.DRAW + " N" * count: Verb.DRAW for count in range(SLOTS + 1)}
_PLAYS = {play_move(game): Move(Verb.PLAY, (place,)) for place, game in enumerate(SUB_GAMES)}


# One press has its move read four times.
@lru_cache(maxsize=256)
def read_move(text: str) -> Move:
    """
    >>> read_move("nudge 2 up")
    Move(verb=<Verb.NUDGE_UP: 'nudge N up'>, numbers=(2,))
    """
    words = text.lower().split()
    digits = [w for w in words if w.isascii() and w.isdigit() and len(w) <= _MOST_DIGITS]
    form = " ".join("N" if word in digits else word for word in words)
    return _PLAYS.get(form) or Move(_VERBS.get(form), tuple(map(int, digits)))
