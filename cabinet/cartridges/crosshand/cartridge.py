"""Crosshand, as the cabinet knows it."""

from typing import Any

from cabinet.cartridges.crosshand.coach.advice import CrosshandCoach, move_words
from cabinet.cartridges.crosshand.rules.game import (
    LEVELS,
    MOST_HINTS_FOR_SILVER,
    Crosshand,
    View,
    hint_words,
    hints_in,
)
from cabinet.core.cartridge import Cartridge, Flag, Practice, Switch
from cabinet.core.coach import Medal
from cabinet.core.rules import Options, Outcome

_RULES = Crosshand()
LESSONS = (
    Practice("One line", "Find the card that completes a line.", {"lesson": 1}),
    Practice("Two lines", "A card must suit its row and its column.", {"lesson": 2}),
    Practice("Needed cards", "Start from a card that a line must have.", {"lesson": 3}),
)
MATCHES = Switch("matches", "Show matches", "Mark what suits the card or the cell that you pick.")


def _printed(view: View) -> dict[str, Any]:
    fixed, tray, clues = view.puzzle
    return {
        "level": view.level,
        "grid": [card and str(card) for card in fixed],
        "tray": list(map(str, tray)),
        "clues": [clue.words for clue in clues],
    }


def _medal(score: int) -> Medal | None:
    if not score:
        return None
    hints = hints_in(score)
    return Medal.BRONZE if hints > MOST_HINTS_FOR_SILVER else Medal.SILVER if hints else Medal.GOLD


def _sequel(options: Options, outcome: Outcome) -> Practice | None:
    if "lesson" not in options:
        return None
    if options["lesson"] < len(LESSONS):
        return LESSONS[options["lesson"]]._replace(title="Next lesson")
    return Practice("Play level 1", "A puzzle of your own.", {"level": 1})


def _variant(options: Options) -> str:
    if "lesson" in options:
        return f"Lesson {options['lesson']}"
    return f"Level {options.get('level', 1)}"


CARTRIDGE = Cartridge(
    game="crosshand",
    title="Crosshand",
    credit="A Poker Cabinet original",
    blurb="Every row and column names the poker hand that it must make. There is one way to put"
    " the cards in, and no need to guess.",
    lesson=(),
    package=__package__,
    revisions=(_RULES,),
    coach=CrosshandCoach(),
    flags=(Flag("level", int, f"from 1 to {len(LEVELS)}"),),
    practice=LESSONS,
    switches=(MATCHES,),
    demos=({"level": 2}, {"level": 3}),
    tables={},
    score_words=hint_words,
    variant=_variant,
    move_words=move_words,
    label="cartridge.crosshand",
    small_label="crosshand.label",
    jingle="jingle.crosshand",
    ours=True,
    rated=False,
    timed=True,
    prepare=_RULES.preparing,
    daily_on=lambda day: {"level": day.isoweekday()},
    medal=_medal,
    sequel=_sequel,
    first_today=True,
    printed=_printed,
)
