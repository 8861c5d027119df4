"""Thinking that can be spread over frames: a generator that pauses often and returns an answer."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

# It should yield at least every third of a millisecond.
Thought = Generator[None, None, T]
# Makes a thought pause once a frame.
Pace = Callable[[Thought[str]], Thought[str]]


def conclude(thought: Thought[T]) -> T:
    """Think to the end without pausing."""
    while True:
        try:
            next(thought)
        except StopIteration as finished:
            answer: T = finished.value
            return answer


def at_once(answer: T) -> Thought[T]:
    """An answer that took no thinking."""
    yield from ()
    return answer
