"""Chase the Ace among bombs. The moves are `start`, then `pick CARD FRAME` or `timeout`."""

from enum import Enum
from typing import NamedTuple

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.rules.state import SLOTS, Phase, View
from cabinet.cartridges.poker_mania.rules.step import Step
from cabinet.cartridges.poker_mania.rules.sub_game import SubGame, Terms, finish
from cabinet.cartridges.poker_mania.rules.timing import pick_moves


class Face(Enum):
    ACE = "ace"
    BOMB = "bomb"
    # Neither pays nor fines.
    BLANK = "blank"


class Chase(NamedTuple):
    """Five cards that show their faces, turn down, are swapped about and wait for a pick."""

    # As they lie at first.
    faces: tuple[Face, ...]
    # Pairs of slots, the lower first.
    swaps: tuple[tuple[int, int], ...]
    # The cards start to turn down on `turn_frame`, and to swap on `swap_frame`.
    turn_frame: int
    swap_frame: int
    frames_a_swap: int
    # How long the player has once they lie still, before a bomb goes off by itself.
    fuse: int

    @property
    def ready_frame(self) -> int:
        """The first frame on which a pick is not early."""
        return self.swap_frame + len(self.swaps) * self.frames_a_swap

    @property
    def last_frame(self) -> int:
        return self.ready_frame + self.fuse

    def faces_after(self, swaps: int) -> tuple[Face, ...]:
        faces = list(self.faces)
        for left, right in self.swaps[:swaps]:
            faces[left], faces[right] = faces[right], faces[left]
        return tuple(faces)

    @property
    def final_faces(self) -> tuple[Face, ...]:
        return self.faces_after(len(self.swaps))


class ChaseTheAce(NamedTuple):
    layout: Chase | None = None

    @property
    def under_way(self) -> bool:
        return self.layout is not None


class Caught(NamedTuple):
    """A pick. With no face it was early; with no slot either, the fuse ran out."""

    slot: int | None
    frame: int
    face: Face | None
    layout: Chase


def begin(step: Step) -> None:
    step.enter(Phase.CHASE_THE_ACE, ChaseTheAce())


def _chase(view: View, luck: Luck) -> Chase:
    tuning, stake = view.tuning, view.stake
    bombs = tuning.at(tuning.chase_bombs, stake)
    faces = luck.shuffled([Face.ACE, *[Face.BOMB] * bombs, *[Face.BLANK] * (SLOTS - 1 - bombs)])
    ace = faces.index(Face.ACE)
    swaps = []
    for _ in range(tuning.at(tuning.chase_swaps, stake)):
        one = ace if luck.chance(tuning.chase_ace_chosen) else luck.below(SLOTS)
        other = (one + luck.between(1, SLOTS - 1)) % SLOTS
        ace = {one: other, other: one}.get(ace, ace)
        swaps.append((min(one, other), max(one, other)))
    return Chase(
        faces,
        tuple(swaps),
        turn_frame=tuning.chase_look,
        swap_frame=tuning.chase_look + tuning.chase_turn,
        frames_a_swap=tuning.at(tuning.chase_swap_frames, stake),
        fuse=tuning.chase_fuse,
    )


def _pick(step: Step, slot: int | None, frame: int) -> None:
    tuning, layout = step.tuning, step.view.showing(ChaseTheAce).layout
    assert layout
    face = None
    if slot is None:
        stakes = -tuning.chase_fine
    elif frame < layout.ready_frame:
        stakes = -tuning.chase_early_fine
    else:
        face = layout.final_faces[slot]
        stakes = {Face.ACE: tuning.chase_prize, Face.BOMB: -tuning.chase_fine}.get(face, 0)
    step.tell(Caught(slot, frame, face, layout))
    finish(step, stakes)


def _terms(view: View) -> Terms:
    tuning = view.tuning
    fines = {"A bomb, or no pick": tuning.chase_fine, "An early pick": tuning.chase_early_fine}
    return Terms.of(view, [tuning.chase_prize], fines)


SUB_GAME = SubGame(
    "Chase the Ace",
    "Follow the ace as it is swapped among the bombs.",
    begin,
    pick_moves(_chase, _pick),
    _terms,
)
