"""After Hours, as the cabinet knows it."""

from collections.abc import Sequence

from cabinet.cartridges.after_hours.coach.advice import AfterHoursCoach
from cabinet.cartridges.after_hours.coach.players import PLAYERS
from cabinet.cartridges.after_hours.rules.game import LEVELS, AfterHours, move_words, table_of
from cabinet.cartridges.after_hours.rules.terms import HARDSHIPS, KITS, USUAL_KIT
from cabinet.core.cartridge import Cartridge, Flag, Practice
from cabinet.core.rules import Options, Outcome


def _variant(options: Options) -> str:
    return f"Level {options.get('level', 1)}, {options.get('kit', USUAL_KIT).title()} kit"


def _sequel(options: Options, outcome: Outcome) -> Practice | None:
    level = options.get("level", 1) + 1
    if not (outcome.facts["won"] and level in LEVELS):
        return None
    return Practice(f"Play level {level}", HARDSHIPS[level].sentence, {**options, "level": level})


def _summary(outcomes: Sequence[Outcome]) -> list[str]:
    won = sum(each.facts["won"] for each in outcomes)
    return [f"Nights won: {won:,} of {len(outcomes):,} ({won / len(outcomes):.0%})"]


CARTRIDGE = Cartridge(
    game="after-hours",
    title="After Hours",
    credit="A Poker Cabinet original",
    blurb="One night, six grids, and targets that climb. Buy chips for your rows and columns, and"
    " build a score that the plain game never saw.",
    lesson=(),
    package=__package__,
    revisions=(AfterHours(),),
    coach=AfterHoursCoach(),
    players=PLAYERS,
    summary=_summary,
    flags=(
        Flag("level", int, f"from 1 to {LEVELS[-1]}"),
        Flag("kit", str, ", ".join(KITS)),
    ),
    demos=tuple({"kit": kit} for kit in KITS),
    tables={table_of(level): f"Level {level}" for level in LEVELS},
    coach_plays=True,
    variant=_variant,
    move_words=move_words,
    label="cartridge.after-hours",
    small_label="after-hours.label",
    jingle="jingle.after-hours",
    ours=True,
    weekly=True,
    sequel=_sequel,
)
