"""CPoker, as the cabinet knows it."""

from collections.abc import Sequence

from cabinet.cards.card import SHORT_PACK
from cabinet.cartridges.cpoker.coach.advice import CPokerCoach, holds, move_words
from cabinet.cartridges.cpoker.coach.opponents import CAST, thumb
from cabinet.cartridges.cpoker.rules.game import (
    FRIEND,
    RANKED_ROUNDS,
    ROUNDS,
    USUAL_OPPONENT,
    CPoker,
    Tally,
    rounds_in,
    unranked,
)
from cabinet.cartridges.cpoker.rules.goals import GOALS
from cabinet.cartridges.cpoker.rules.showdown import judge
from cabinet.core.cartridge import Cartridge, Flag, Introduction, Odds, Practice, Sofa, Switch
from cabinet.core.game import slipping_players
from cabinet.core.rules import Options, Outcome
from cabinet.core.wording import counted

QUICK_TABLE = Switch(
    "cpoker.quick-table",
    "Quick table",
    "Deals, turns and scores for you. Off, there are six buttons.",
    usual=True,
)


_RULES, _COACH = CPoker(), CPokerCoach()
_FOR_TWO = Introduction(
    "Five-card draw against a friend, with a short pack and no betting.",
    (
        f"You each get five cards from a pack of {len(SHORT_PACK)}, seven to ace. The better poker"
        " hand wins the round, and most rounds wins the match.",
        "A curtain comes down between turns. Look away while it is up for your friend.",
        "Choose a card, or drag it to the discard frame, to throw it away. You may take it back"
        " until you press Play my hand. After both turns, the hands are refilled and shown.",
    ),
)


def _summary(outcomes: Sequence[Outcome]) -> list[str]:
    wins, losses, ties = (sum(each.facts[fact] for each in outcomes) for fact in Tally._fields)
    share = (wins + ties / 2) / max(1, wins + losses + ties)
    return [
        f"Rounds: {wins:,} won, {losses:,} lost, {ties:,} tied",
        f"Share of the rounds, with a tie as half: {share:.2%}",
    ]


def _variant(options: Options) -> str:
    name = options.get("opponent", USUAL_OPPONENT)
    opponent = "a friend" if name == FRIEND else CAST[name].title
    match = "Hard hands" if options.get("hard") else counted(rounds_in(options), "round")
    return f"{match} against {opponent}"


def _puzzle(title: str, about: str, stack: str) -> Practice:
    return Practice(title, about, {"rounds": 1, "stack": stack})


CARTRIDGE = Cartridge(
    game="cpoker",
    title="CPoker",
    credit="Eddie Brüggemann, Linux, 2015",
    blurb="Five-card draw against the computer, with a short pack and no betting."
    " Three opponents wait at the table.",
    lesson=(
        f"You and the computer each get five cards from a pack of {len(SHORT_PACK)}, seven to ace."
        " The better poker hand wins the round, and most rounds wins the match.",
        "Choose a card, or drag it to the discard frame, to throw it away. You may take it back"
        " until you press Computer play. Then both hands are refilled and shown.",
        "The lit button is always the next step. The Quick table presses most of them for you.",
        "With the original's six buttons your cards come face down: choose one to turn it over."
        " The pause menu switches between the two tables.",
    ),
    introduction=lambda options: _FOR_TWO if options.get("opponent") == FRIEND else None,
    package=__package__,
    revisions=(_RULES,),
    coach=_COACH,
    manual_figures=_RULES.figures,
    players={name: opponent.play for name, opponent in CAST.items()}
    | slipping_players(_COACH)
    | {"thumb": thumb},
    opponent=lambda options: CAST[options.get("opponent", USUAL_OPPONENT)].play,
    summary=_summary,
    variant=_variant,
    unrankable=lambda options: unranked(rounds_in(options)),
    flags=(
        Flag("rounds", int, f"rounds in a match, from 1 to {ROUNDS[-1]}"),
        Flag("opponent", str, f"who the computer is: {', '.join(CAST)}"),
        Flag("hard", bool, "play Hard hands: ten rounds that each pose a question"),
    ),
    daily={"hard": True},
    practice=(
        Practice(
            "Hard hands", "Ten rounds. In about half, the obvious discard is wrong.", {"hard": True}
        ),
        Practice("Five rounds", "A short match against Classic.", {"rounds": 5, "stack": ""}),
        _puzzle(
            "A card from royal",
            "A pair of aces, or four to a royal flush? Choose, then ask the coach.",
            "Ah 9c Kh 9d Qh 7s Jh 8c As Qd",
        ),
        _puzzle(
            "The kicker",
            "A low pair and an ace. Is the ace worth keeping?",
            "8s Kc 8d Qs Ac Td 7h 9h Js 7c",
        ),
        _puzzle(
            "Nothing at all",
            "No pair, and only part of a straight. What is worth keeping?",
            "7c Js 9d Jd Th 8h Ks Qc Ad 7s",
        ),
    ),
    sofa=Sofa(
        "CPoker for two",
        "A curtain comes down between turns, so neither sees the other's hand.",
        2,
        lambda people: {
            counted(rounds, "round"): {"rounds": rounds, "opponent": FRIEND}
            for rounds in (10, RANKED_ROUNDS, 3, 5)
        },
    ),
    switches=(QUICK_TABLE,),
    demos=tuple({"rounds": 3, "opponent": name} for name in ("classic", "shark", "rookie")),
    tables={name: f"Against {opponent.title}" for name, opponent in CAST.items()},
    score_words=lambda score: f"{score:+}" if score else "0",
    move_words=move_words,
    pack=SHORT_PACK,
    odds=Odds(
        holds,
        "The value is the chance to beat Classic, with a tie as half. The counts are exact; the"
        " value is an estimate, as your cards are not taken out of Classic's spread of hands.",
    ),
    judge=judge,
    goals=GOALS,
    label="cartridge.cpoker",
    jingle="jingle.cpoker",
)
