"""A challenge's goal, marks and hint, as every window gives them."""

from functools import partial

from cabinet.core.challenges import Challenge
from cabinet.core.progress import FAILURES_FOR_A_HINT
from cabinet.hardware import sound
from cabinet.shell.challenges.earned import Earned, reading_earned
from cabinet.shell.dialogs.dialog import ask, nothing
from cabinet.shell.dialogs.waiting import when_ready
from cabinet.shell.services import Services
from cabinet.ui.menu import Item


def mark_words(challenge: Challenge) -> list[str]:
    return [challenge.words(mark) for mark in challenge.marks]


def hint_item(services: Services, challenge: Challenge) -> Item:
    def show() -> None:
        sound.play("coach")
        thanks = Item("Thank you", nothing, "A hint costs no stars.")
        ask(services, "The coach's hint", [challenge.hint], thanks)

    return Item("The coach has a hint", show, "A hint costs no stars.")


def show_goal(services: Services, challenge: Challenge) -> None:
    when_ready(services, reading_earned(services), partial(_show_goal, services, challenge))


def _show_goal(services: Services, challenge: Challenge, earned: Earned) -> None:
    marks = [f"{'★' * stars}  {words}" for stars, words in enumerate(mark_words(challenge), 1)]
    later = f"After {FAILURES_FOR_A_HINT} tries short of three stars, the coach offers a hint."
    answers = [Item("Play on", nothing, later)]
    if earned.progress.has_hint(challenge):
        answers = [hint_item(services, challenge), Item("Play on", nothing, "Go back to the game.")]
    ask(services, challenge.title, [challenge.goal, *marks], *answers)
