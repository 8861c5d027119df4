"""What the coach works out, one file for each kind of decision."""

from cabinet.cartridges.poker_mania.coach.advice import (
    ManiaCoach,
    opening_holds,
    stake_move,
    steady_stake,
)

__all__ = ["ManiaCoach", "opening_holds", "stake_move", "steady_stake"]
