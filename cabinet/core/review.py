"""The coach's look back over a game."""

from heapq import nlargest
from typing import NamedTuple

from cabinet.core.coach import Advice, Choice
from cabinet.core.game import Game
from cabinet.core.rules import Seat
from cabinet.core.thought import Thought

DEAREST = 3
# Choices that differ by rounding alone are equally good.
_ROUNDING = 1e-6


class Mistake(NamedTuple):
    # How many moves had been made before it.
    position: int
    moment: str
    made: Choice
    advice: Advice
    price: str

    @property
    def better(self) -> Choice:
        return self.advice.choices[0]

    @property
    def loss(self) -> float:
        return self.better.value - self.made.value


class Review:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.moves_seen = 0
        # Moves where there was a choice to think about, and those where the best was chosen.
        self.decisions = self.best_chosen = 0
        self.estimated = 0
        self.dearest: list[Mistake] = []

    def think(self) -> Thought[None]:
        coach = self._game.cartridge.coach
        again = Game.opening(self._game.cartridge, self._game.record())
        for move in self._game.moves:
            if again.turn is Seat.PLAYER:
                view = again.view()
                advice = yield from coach.advise(view)
                made = next((choice for choice in advice.choices if choice.move == move), None)
                if made and len(advice.choices) > 1:
                    price = coach.price(view, advice.choices[0].value - made.value)
                    moment = coach.moment(view) or f"Move {self.moves_seen + 1:,}"
                    self._count(Mistake(self.moves_seen, moment, made, advice, price))
            again.play(move)
            self.moves_seen += 1
            yield

    def _count(self, decision: Mistake) -> None:
        self.decisions += 1
        self.estimated += not decision.advice.exact
        if decision.loss <= _ROUNDING:
            self.best_chosen += 1
        else:
            self.dearest = nlargest(DEAREST, [*self.dearest, decision], key=lambda each: each.loss)
