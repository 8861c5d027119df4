"""What the features are made of: a table of moves, and the step that one of them takes."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from cabinet.cards.card import FULL_PACK, Cards
from cabinet.cards.luck import Luck, shuffle
from cabinet.cartridges.poker_mania.rules.money import Moved, Place, Purse, Reason
from cabinet.cartridges.poker_mania.rules.moves import Verb
from cabinet.cartridges.poker_mania.rules.state import CAUSES, Feature, Phase, State
from cabinet.core.rules import Event

T = TypeVar("T")

_PLAYERS_PLACES = (Place.CASH, Place.BANK, Place.CASHPOT)


class Handler(NamedTuple):
    # Given the step, and the move's numbers.
    make: Callable[..., None]
    # Given only the view and the move's numbers, so that a refusal can give nothing away.
    objection: Callable[..., str | None] = lambda view, *numbers: None
    # Given the view: numbers that include those of every legal move with this verb.
    numbers: Callable[..., Iterable[tuple[int, ...]]] = lambda view: [()]


Moves = Mapping[Verb, Handler]


class Step:
    """One move being made. It gathers the next state, and the events on the way to it."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.view = state.view
        self.tuning = state.view.tuning
        self.events: list[Event] = []

    @property
    def state(self) -> State:
        if self._state.view is not self.view:
            self._state = self._state._replace(view=self.view)
        return self._state

    def show(self, **changes: Any) -> None:
        """Change what the player sees."""
        self.view = self.view._replace(**changes)

    def change(self, **changes: Any) -> None:
        """Change the feature that is on show."""
        feature: Any = self.view.feature
        self.show(feature=feature._replace(**changes))

    def note(self, **changes: Any) -> None:
        """Change what the player does not see."""
        self._state = self._state._replace(**changes)

    def count(self, **changes: Any) -> None:
        self.note(totals=self._state.totals._replace(**changes))

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def enter(self, phase: Phase, feature: "Feature | None" = None) -> None:
        self.show(phase=phase, feature=feature)
        self.tell(Entered(phase, feature))
        if self.tuning.even_luck:
            self.note(starts=0)

    def ask_for_stake(self) -> None:
        """Go to poker's stake prompt, unless there is nothing left to play with."""
        self.enter(
            Phase.STAKE if self.view.purse.funds or self.view.kept.free_hand else Phase.BROKE
        )

    def luck(self, *name: int | str) -> Luck:
        """A stream of this hand's feature luck."""
        return Luck(self._state.deal, "luck", self.view.hands, *name)

    def fresh_luck(self) -> Luck:
        """Luck for a clock that is starting, different each time it does."""
        self.note(starts=self._state.starts + 1)
        clock = self.view.phase.value if self.tuning.even_luck else "start"
        return self.luck(clock, self._state.starts)

    def shuffle(self, *name: int | str) -> None:
        luck = Luck(self._state.deal, "cards", *name)
        self.note(pack=shuffle(FULL_PACK, luck, self._state.stack), stack=())

    def take(self, count: int) -> Cards:
        pack = self._state.pack
        self.note(pack=pack[count:])
        return pack[:count]

    def pay(self, amount: int, source: Place, destination: Place, reason: Reason | Phase) -> int:
        """Move money, as far as the source has it, and say how much that was."""
        sums = self.view.purse._asdict()
        amount = min(amount, sums.get(source.value, amount))
        if not amount:
            return 0
        for place, change in ((source, -amount), (destination, amount)):
            if place is not Place.HOUSE:
                sums[place.value] += change
        self.show(purse=Purse(**sums), peak=max(self.view.peak, sums["bank"]))
        self.tell(Moved(amount, source, destination, reason, self.view.purse))
        if gain := amount * ((destination in _PLAYERS_PLACES) - (source in _PLAYERS_PLACES)):
            income, index = self._state.totals.income, CAUSES.index(reason)
            self.count(income=replaced(income, index, income[index] + gain))
        return amount

    def award(self, stakes: int, reason: Reason | Phase, destination: Place = Place.BANK) -> int:
        return self.pay(stakes * self.view.stake, Place.HOUSE, destination, reason)


class Entered(NamedTuple):
    """The machine has gone on to another phase, which opens with this on show."""

    phase: Phase
    feature: "Feature | None"


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
