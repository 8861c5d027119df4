"""What the sub games share: what each must give, and how they end."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from cabinet.cartridges.poker_mania.rules import repeat
from cabinet.cartridges.poker_mania.rules.bonuses import end_hand
from cabinet.cartridges.poker_mania.rules.money import Place, Reason
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Phase, Takings, View
from cabinet.cartridges.poker_mania.rules.step import Moves, Step, replaced


class Terms(NamedTuple):
    """All that one play of a sub game can pay or take, in pence."""

    # From the least.
    prizes: tuple[int, ...]
    # What a perfect play adds, if anything.
    jackpot: int = 0
    # What is fined, as in "A bomb", and how much.
    fines: tuple[tuple[str, int], ...] = ()

    @staticmethod
    def of(
        view: View, prizes: Iterable[int], fines: Mapping[str, int], jackpot: int = 0
    ) -> "Terms":
        """From sums in stakes, leaving out blanks and fines of nothing."""
        return Terms(
            tuple(sorted({stakes * view.stake for stakes in prizes if stakes > 0})),
            jackpot * view.stake,
            tuple((fault, stakes * view.stake) for fault, stakes in fines.items() if stakes > 0),
        )


class SubGame(NamedTuple):
    """What a sub game's file gives, as `SUB_GAME`. Its feature is a `SubGamePlay`."""

    # Also its key in the report's "income".
    title: str
    # One line, for the Practice menu.
    about: str
    begin: Callable[[Step], None]
    # Besides `pass`, which every sub game has until it is under way.
    moves: Moves
    # Given the view once it has begun.
    terms: Callable[[View], Terms]
    # The first revision that offers it. Older games must replay as they were played.
    since: int = 1


class SubGameOver(NamedTuple):
    """A sub game is over. The money follows as `Moved` events."""

    game: Phase
    # The prize in stakes: nought for nothing, and less for a fine.
    stakes: int
    jackpot: bool


def finish(step: Step, stakes: int, jackpot: bool = False) -> None:
    game, before = step.view.phase, step.view.purse.funds
    step.tell(SubGameOver(game, stakes, jackpot))
    if stakes < 0:
        fine = -stakes * step.view.stake
        fine -= step.pay(fine, Place.CASH, Place.HOUSE, game)
        step.pay(fine, Place.BANK, Place.HOUSE, game)
    else:
        step.award(stakes, game)
    extra = step.tuning.jackpot if jackpot else 0
    step.award(extra, Reason.JACKPOT)
    _count(step, game, stakes + extra, step.view.purse.funds - before)
    if stakes > 0 and step.luck("repeat").chance(step.tuning.repeat_chance):
        repeat.begin(step, stakes)
    else:
        end_hand(step)


def _count(step: Step, game: Phase, stakes: int, pence: int) -> None:
    takings, index = step.state.totals.sub_games, SUB_GAMES.index(game)
    old = takings[index]
    new = Takings(old.plays + 1, old.stakes + stakes, old.pence + pence)
    step.count(sub_games=replaced(takings, index, new))
