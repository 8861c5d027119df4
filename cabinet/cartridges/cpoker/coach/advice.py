"""CPoker's coach, who makes the best reply to whoever is at the table."""

from cabinet.cards.card import SHORT_PACK, Cards
from cabinet.cards.hands import Hand
from cabinet.cards.luck import Luck
from cabinet.cards.odds import HOLDS, draw_counts, held
from cabinet.cartridges.cpoker.coach.chances import win_chances
from cabinet.cartridges.cpoker.coach.mistakes import Habit, explanation
from cabinet.cartridges.cpoker.coach.opponents import CAST
from cabinet.cartridges.cpoker.rules.game import (
    FRIEND,
    HAND_SIZE,
    USUAL_OPPONENT,
    Tally,
    View,
    discard_move,
    discards_of,
)
from cabinet.core.cartridge import Hold
from cabinet.core.coach import Advice, Choice, Coach, Explanation, Grade, MedalMarks
from cabinet.core.thought import Thought, at_once, conclude
from cabinet.core.wording import counted

# The chance to win a round with best play, before the deal, with a tie as half.
BEST_CHANCES = {"rookie": 0.6143, "classic": 0.5148, "shark": 0.5002}
# The same, in a match of Hard hands.
HARD_CHANCES = {"rookie": 0.510, "classic": 0.407, "shark": 0.391}
# Half a percentage point of the chance to win: about the error in the coach's estimates.
_MARGIN = 0.01


def discard_words(cards: Cards) -> str:
    if len(cards) == HAND_SIZE:
        return "discard all five"
    return " ".join(["discard", *(card.label for card in cards)]) if cards else "keep all five"


def move_words(view: View, move: str) -> str:
    """The computer's discards are never shown, and only its view names no opponent."""
    cards = discards_of(move)
    if view.opponent:
        return discard_words(cards)
    return "the computer " + (f"draws {counted(len(cards), 'card')}" if cards else "keeps all five")


def chance_words(chance: float) -> str:
    """Even a royal flush can be tied, so no chance is rounded up to a certainty."""
    return f"{min(chance, 0.999):.1%}"


class CPokerCoach(Coach[View]):
    """It values a move by the match's final score, to which a round adds 1, 0 or -1."""

    version = 3
    grades = (
        Grade(100, "Master"),
        Grade(96, "Expert"),
        Grade(90, "Good"),
        Grade(75, "Casual"),
        Grade(0, "Beginner"),
    )
    medals = ((1, MedalMarks(96, 90, 75)), (3, MedalMarks(96, 92, 87)))
    head_to_head = True
    habits = tuple(Habit)

    def advise(self, view: View) -> Thought[Advice]:
        """The advice's detail is the chance of each discard, as `win_chances` gives it."""
        opponent = _opponent(view)
        chances = yield from win_chances(view.hand, opponent)
        yield
        later = max(view.rounds - len(view.played) - 1, 0)
        others = Tally.of(view.played).for_seat(view.seat).score + later * _usual_score(view)
        choices = tuple(
            Choice(discard_move(cards), others + _score(chance), discard_words(cards))
            for cards, chance in chances.items()
        )
        best, chance = choices[0], chance_words(max(chances.values()))
        says = f"Best is to {best.words}: about {chance} against {rival_words(view.opponent)}."
        return Advice(choices, says, exact=False, detail=chances, expected=best.value)

    def explain(self, view: View, advice: Advice, made: Choice) -> Thought[Explanation]:
        best = discards_of(advice.choices[0].move)
        return at_once(explanation(view.hand, best, discards_of(made.move), advice.detail))

    def par(self, opening: View) -> float:
        return opening.rounds * _usual_score(opening)

    def margin(self, view: View, advice: Advice) -> float:
        return _MARGIN

    def luck_size(self, view: View, amount: float) -> str:
        rounds = round(amount)
        return {0: "", 1: "1 round's worth"}.get(rounds, f"{rounds} rounds' worth")

    def price(self, view: View, loss: float) -> str:
        if 0 < loss < 0.005:
            return "under 0.01 of a round"
        return f"{loss:.2f} of a round" if round(loss, 2) < 1 else f"{loss:.2f} rounds"

    def moment(self, view: View) -> str:
        return f"Round {len(view.played) + 1}"

    def choose(self, view: View, luck: Luck) -> Thought[str]:
        chances = yield from win_chances(view.hand, _opponent(view))
        return discard_move(next(iter(chances)))


def rival_words(opponent: str) -> str:
    return "good play" if opponent == FRIEND else CAST[opponent or USUAL_OPPONENT].title


def _opponent(view: View) -> str:
    """The computer's own view names nobody, and a friend is taken to play well."""
    return "shark" if view.opponent == FRIEND else view.opponent or USUAL_OPPONENT


def _score(chance: float) -> float:
    return 2 * chance - 1


def _usual_score(view: View) -> float:
    """Of a round that has yet to be dealt."""
    return _score((HARD_CHANCES if view.hard else BEST_CHANCES)[_opponent(view)])


def holds(hand: Cards) -> list[Hold]:
    counts = draw_counts(hand, SHORT_PACK)
    masks = {tuple(sorted(held(hand, ~mask))): mask for mask in HOLDS}
    return [
        Hold(held(hand, masks[cards]), chance, dict(zip(Hand, counts[masks[cards]], strict=True)))
        for cards, chance in conclude(win_chances(hand)).items()
    ]
