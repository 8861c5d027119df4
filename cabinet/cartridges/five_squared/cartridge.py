"""Five Squared, as the cabinet knows it."""

from cabinet.cartridges.five_squared.coach.advice import FiveSquaredCoach, move_words, thumb
from cabinet.cartridges.five_squared.rules.game import PLAYERS, FiveSquared
from cabinet.cartridges.five_squared.rules.goals import GOALS
from cabinet.core.cartridge import Cartridge, Flag, Practice, Sofa
from cabinet.core.game import slipping_players
from cabinet.core.rules import Options

_RULES, _COACH = FiveSquared(), FiveSquaredCoach()


def _variant(options: Options) -> str:
    players = options.get("players", 1)
    return f"For {players} players" if players != 1 else ""


def _puzzle(title: str, about: str, face_down: str, to_place: str) -> Practice:
    return Practice(title, about, {"stack": f"{face_down} {to_place}"})


CARTRIDGE = Cartridge(
    game="five-squared",
    title="Five Squared",
    credit="Daniel Williams, DOS, 1991-92",
    blurb="Build ten poker hands at once on a five-by-five grid. Five cards lie face down,"
    " and there is no peeking until you have earned it.",
    lesson=(
        "Twenty cards come one at a time. Put each on a free cell, where it stays for good.",
        "Every row and every column scores as a poker hand, so each card counts twice.",
        "Five cards lie face down. Match a rank in a row or column to earn a flip, and choose"
        " which of them to turn over.",
        "The grey block shows what your card would make. Flushes pay well: try giving each suit"
        " a column, and matching ranks along the rows.",
    ),
    package=__package__,
    revisions=(_RULES,),
    coach=_COACH,
    players=slipping_players(_COACH) | {"thumb": thumb},
    manual_figures=_RULES.figures,
    practice=(
        _puzzle(
            "Chain reaction",
            "Each face-down card has a twin coming, from E1 up. Make one pair turn all five.",
            face_down="7d 4c 9h Js 2d",
            to_place="2s Jd 9c 4h 7h 7s",
        ),
        _puzzle(
            "The hidden ace",
            "Four of a royal flush are coming. The ace is face down: find it first.",
            face_down="3d 8c 5h As 9d",
            to_place="6h 6d 6c Ks 2h Qs 4d Js 8h Ts",
        ),
        _puzzle(
            "Four royals",
            "Every ten, court card and ace is here. Use the nines to see where each suit goes.",
            face_down="As Kh Qd Jc 9s",
            to_place="9h 9d 9c Ah Kd Qs Tc Jh Ad Ks Qc Td Js Ac Qh Jd Kc Th 8s Ts",
        ),
    ),
    flags=(
        Flag("players", int, f"how many grids, from 1 to {PLAYERS[-1]}; the score is the first's"),
    ),
    variant=_variant,
    sofa=Sofa(
        "Five Squared for two to four",
        "A grid each, and the same twenty cards. The highest score wins.",
        PLAYERS[-1],
        lambda people: {"One deal": {"players": people}},
    ),
    move_words=move_words,
    coach_plays=True,
    goals=GOALS,
    label="cartridge.five-squared",
    jingle="jingle.five-squared",
)
