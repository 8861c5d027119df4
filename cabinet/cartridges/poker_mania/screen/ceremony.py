"""A picture that takes the stage in the course of a game, until it is waved away."""

from cabinet.cartridges.poker_mania.rules import Phase, View, money_words, pounds
from cabinet.cartridges.poker_mania.screen.parts.pictures import (
    Island,
    Picture,
    Podium,
    RainyStreet,
    Riverboat,
)
from cabinet.core.wording import counted
from cabinet.hardware.actions import Action
from cabinet.ui.status import Prompt, Status

# A press sooner than this was meant for the game.
GUARD_FRAMES = 30


class Ceremony:
    def __init__(self, phase: Phase, view: View) -> None:
        self.last = phase is not Phase.PONTOON
        self.dismissed = False
        self.frame = 0
        counts = ((view.hands, "poker hand"), (view.rounds, "Pontoon round"))
        played = " and ".join(counted(*each) for each in counts if each[0]) or "one feature"
        self.picture: Picture
        if phase is Phase.BEATEN:
            self.picture = Island((f"Final amount {pounds(view.purse.bank)}", f"after {played}"))
            self._message = "You have beaten Poker Mania. Your score is the final amount."
        elif phase is Phase.FINISHED:
            cash, bank = map(money_words, view.purse[:2])
            sums = f"{cash} cash and {bank} in the bank, after {played}"
            self.picture = Podium((f"Final score {pounds(view.score)}", sums))
            self._message = "The Sprint is over. Your score is your cash and your bank together."
        elif phase is Phase.BROKE:
            self.picture = RainyStreet(("Not a penny left", f"after {played}"))
            self._message = "Your cash and your bank are empty. Smaller stakes last longer."
        else:
            stake_money = f"Your winnings are now {money_words(view.purse.cash)} of stake money."
            self.picture = Riverboat(
                (f"Now bank another {money_words(view.tuning.goal)}", stake_money)
            )
            self._message = (
                "Part two: beat the dealer to 21. Wins go to the bank, and losses come from it."
            )

    def update(self) -> None:
        self.frame += 1
        self.picture.update(self.frame)

    def wave_away(self) -> None:
        self.dismissed |= self.frame >= GUARD_FRAMES

    def draw(self) -> None:
        self.picture.draw(self.frame)

    def status(self) -> Status:
        return Status(self._message, (Prompt(Action.NEXT, "Continue"),))
