"""Timing games are honest: what was drawn is what counts, and lost time costs nothing."""

import pytest

from cabinet.cartridges.poker_mania.rules.ladder import LOSE
from cabinet.cartridges.poker_mania.rules.lights import Stopped
from cabinet.cartridges.poker_mania.rules.state import Phase
from cabinet.cartridges.poker_mania.screen.modes import ladder, nudge_count, repeat
from cabinet.cartridges.poker_mania.screen.parts import runner
from cabinet.core.standing import Help, Kind
from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.shell.play.starting import Starter
from cabinet.ui.box import Box
from tests.cartridges.poker_mania.hands import GAME, Hands
from tools.gallery.poker_mania import MONEY, NOTHING, STAND, deal_where, wait_for_cell
from tools.rig import Rig


def around(spot):
    return Box(*spot, 0, 0).inset(-8)


# Where on the screen each cell of a light is.
CELLS = {
    Phase.LADDER: [around(ladder.joker_spot(0, cell)) for cell in range(2)],
    Phase.NUDGES: [nudge_count.count_box(cell) for cell in range(5)],
    Phase.SKILL_CASH: [runner.runner_box(cell) for cell in range(5)],
    Phase.ACCUMULATOR: [runner.runner_box(cell) for cell in range(5)],
    Phase.REPEAT: [around(repeat.joker_spot(cell)) for cell in range(5)],
}
PICKS = (Phase.FIND_THE_ACE, Phase.CHASE_THE_ACE)


def each(phases):
    return pytest.mark.parametrize("phase", phases, ids=lambda phase: phase.value)


def sit_at(rig, phase, kind=Kind.CHOSEN):
    if phase is Phase.NUDGES:
        options = {**MONEY, "stack": NOTHING}
        rig.start(GAME, deal_where(options, STAND, phase), options, STAND, kind)
    else:
        rig.start(GAME, 2, {**MONEY, "start": phase.value}, kind=kind)


def looks(boxes):
    pixels = video.pixels()
    rows = ((box, range(box.y, box.bottom)) for box in boxes)
    return [[pixels[y * 640 + box.x : y * 640 + box.right] for y in ys] for box, ys in rows]


@each(CELLS)
def test_a_light_stops_on_the_cell_that_was_drawn(rig, device, phase):
    """Presses on both sides of a step of the light, some after updates that were never drawn."""
    stops = set()
    for step, early, undrawn in ((0, 1, 0), (0, 1, 2), (0, 0, 0), (1, 1, 1), (2, 0, 2)):
        sit_at(rig, phase)
        events = []
        rig.table.listeners.append(events.extend)
        rig.press(Action.NEXT, device)
        dark = looks(CELLS[phase])
        Hands(rig).wait_for(rig.table.view.feature.light.ends[step] - early)
        (lit,) = (cell for cell, look in enumerate(looks(CELLS[phase])) if look != dark[cell])
        rig.frames(undrawn, draw=False)
        rig.press(Action.NEXT, device)
        assert [event.cell for event in events if isinstance(event, Stopped)] == [lit]
        stops.add(lit)
    assert len(stops) > 1


def pause(rig):
    rig.key("ESCAPE")
    rig.frames(400, draw=False)
    rig.key("ESCAPE")


def stall(rig):
    rig.stall(30)
    rig.key("SPACE", "RETURN")


def quit_and_resume(rig):
    cartridge, later = rig.game.cartridge, Rig(rig.storage)
    starter = Starter(later.services, cartridge)
    assert starter.resume(starter.saves()[0])
    later.frames()
    return later


@each((*CELLS, *PICKS))
@pytest.mark.parametrize("interruption", (pause, stall, quit_and_resume))
def test_an_interruption_brings_a_countdown_and_a_fresh_start(rig, phase, interruption):
    sit_at(rig, phase)
    rig.key("SPACE")
    rig.frames(50)
    before, moves = rig.table.view, rig.game.moves.copy()
    rig = interruption(rig) or rig
    assert rig.screen.question.headline == "Get ready…"
    rig.frames(60)
    rig.key("SPACE", "1")
    assert rig.game.moves == moves
    rig.until(lambda: rig.screen.mode.now == 0, most_frames=60)
    assert rig.game.moves == [*moves, "start"]
    assert (rig.table.view.phase, rig.table.view.purse) == (phase, before.purse)
    assert phase not in PICKS or rig.table.view.feature.layout != before.feature.layout


def test_a_slow_save_of_the_start_does_not_start_the_game_again(rig):
    sit_at(rig, Phase.SKILL_CASH)
    rig.table.listeners.append(lambda events: rig.stall())
    rig.key("SPACE")
    rig.frames(200)
    assert rig.game.moves == ["start"]


@each(PICKS)
def test_time_runs_out_only_in_frames_that_were_drawn(rig, phase):
    sit_at(rig, phase)
    rig.key("SPACE")
    last = rig.table.view.feature.layout.last_frame
    rig.frames(2 * last, draw=False)
    Hands(rig).wait_for(last)
    assert rig.game.moves == ["start"]
    rig.frames()
    assert rig.game.moves == ["start", "timeout"]


def test_quitting_cannot_take_back_a_missed_stop(rig):
    sit_at(rig, Phase.LADDER)
    rig.key("SPACE")
    wait_for_cell(rig, LOSE)
    rig.key("SPACE")
    assert rig.screen.script.busy
    view = quit_and_resume(rig).table.view
    assert (view.phase, view.purse.cash) == (Phase.STAKE, MONEY["cash"])


@each((*CELLS, *PICKS))
def test_no_clock_runs_until_the_player_starts_it_and_a_double_press_is_harmless(rig, phase):
    sit_at(rig, phase)
    moves = rig.game.moves.copy()
    rig.frames(100)
    assert rig.game.moves == moves
    rig.key("RETURN", "RETURN")
    assert rig.game.moves == [*moves, "start"]


@pytest.mark.parametrize(
    ("settings", "pace"),
    [({"animation_speed": speed}, 60) for speed in ("slow", "normal", "instant")]
    + [({"relaxed_timing": True}, 30)],
)
def test_only_relaxed_timing_changes_the_pace_and_it_is_noted(rig, settings, pace):
    rig.set(**settings)
    sit_at(rig, Phase.SKILL_CASH)
    rig.key("SPACE")
    Hands(rig).wait_for(0)
    rig.frames(60)
    rig.key("SPACE")
    assert rig.game.moves == ["start", f"stop {pace}"]
    assert (Help.RELAXED_TIMING in rig.play.journal.standing.helps) == (pace == 30)
