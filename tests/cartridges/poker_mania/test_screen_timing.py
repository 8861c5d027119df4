"""Timing games are honest: what was drawn is what counts, and lost time costs nothing."""

import pytest

from cabinet.cartridges.poker_mania.rules.ladder import LOSE
from cabinet.cartridges.poker_mania.rules.state import Phase
from cabinet.cartridges.poker_mania.rules.timing import Stopped
from cabinet.cartridges.poker_mania.screen.layout import BARS, WINDOW
from cabinet.cartridges.poker_mania.screen.modes import ladder, nudge_count, repeat
from cabinet.cartridges.poker_mania.screen.parts import lamps
from cabinet.core.driver import Help
from cabinet.hardware import video
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device, key_codes
from cabinet.store.standing import Kind
from cabinet.ui.box import Box
from cabinet.ui.layout import SHORTEST
from tests.cartridges.poker_mania.hands import GAME, Hands, reloaded
from tools.gallery.poker_mania import (
    MONEY,
    NOTHING,
    STAND,
    deal_offering,
    deal_where,
    wait_for_cell,
)
from tools.rig import Rig


def around(spot):
    return Box(*spot, 0, 0).inset(-8)


# Where on the screen each cell of a light is.
CELLS = {
    Phase.LADDER: [around(ladder.joker_spot(0, cell)) for cell in range(2)],
    Phase.NUDGES: [nudge_count.count_box(cell) for cell in range(5)],
    Phase.SKILL_CASH: [lamps.runner_box(cell) for cell in range(5)],
    Phase.ACCUMULATOR: [lamps.runner_box(cell) for cell in range(5)],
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


def start(rig, device=Device.KEYBOARD):
    rig.press(Action.UP if rig.table.view.phase is Phase.LADDER else Action.NEXT, device)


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
        start(rig, device)
        dark = looks(CELLS[phase])
        Hands(rig).wait_for(rig.table.view.feature.light.ends[step] - early)
        (lit,) = (cell for cell, look in enumerate(looks(CELLS[phase])) if look != dark[cell])
        rig.frames(undrawn, draw=False)
        start(rig, device)
        assert [event.cell for event in events if isinstance(event, Stopped)] == [lit]
        stops.add(lit)
    assert len(stops) > 1


def first_unfair_frame(layout):
    return getattr(layout, "reveal_frame", None) or layout.swap_frame


def pause(rig):
    rig.key("ESCAPE")
    rig.frames(400, draw=False)
    rig.key("ESCAPE")


def hide(rig):
    rig.stall(30)
    rig.frames()


def turn(rig):
    rig.shape = SHORTEST
    rig.frames()


def reload(rig):
    pause(rig)
    return reloaded(rig)


def window(rig):
    """Less the magnifier and the fuse's flame, which drift by the screen's own time."""
    rig.screen.frame, frame = 0, rig.screen.frame
    rig.cabinet.paint(rig.status)
    rig.screen.frame = frame
    return looks([WINDOW])


@each((*CELLS, *PICKS))
@pytest.mark.parametrize("interruption", (pause, hide, reload))
def test_an_interrupted_game_goes_on_from_the_very_frame_when_asked(rig, phase, interruption):
    sit_at(rig, phase)
    start(rig)
    layout = getattr(rig.table.view.feature, "layout", None)
    frame = first_unfair_frame(layout) - 1 if layout else 37
    Hands(rig).wait_for(frame)
    view, moves, picture = rig.table.view, rig.game.moves.copy(), window(rig)
    rig = interruption(rig) or rig
    rig.frames(600, draw=False)
    rig.frames(120)
    assert rig.screen.question.headline == "Go on when you are ready"
    assert window(rig) != picture
    rig.key("SPACE")
    rig.frames(60)
    assert rig.screen.question.headline == "Get ready…"
    rig.key("SPACE", "1")
    rig.until(lambda: rig.screen.mode.now is not None, most_frames=30)
    assert (rig.screen.mode.now, window(rig)) == (frame, picture)
    assert (rig.table.view, rig.game.moves) == (view, moves)


@each(PICKS)
@pytest.mark.parametrize("interruption", (pause, hide, reload, turn))
def test_an_ace_game_that_cannot_fairly_go_on_is_dealt_again(rig, phase, interruption):
    sit_at(rig, phase)
    start(rig)
    layout, purse = rig.table.view.feature.layout, rig.table.view.purse
    Hands(rig).wait_for(first_unfair_frame(layout))
    rig = interruption(rig) or rig
    assert "free this once" in rig.status.message
    rig.key("SPACE")
    rig.until(lambda: rig.screen.mode.now == 0, most_frames=120)
    assert rig.game.moves == ["start", "start"]
    assert rig.table.view.feature.layout != layout and rig.table.view.purse == purse


@pytest.mark.parametrize(("rate", "relaxed"), [(144, False), (23, False), (15, False), (12, True)])
def test_a_light_keeps_real_time_and_a_very_slow_display_counts_as_relaxed(hardware, rate, relaxed):
    made = []
    made.append(rig := Rig(clock=lambda: sum(each.seconds for each in made)))
    sit_at(rig, Phase.SKILL_CASH)
    start(rig)
    Hands(rig).wait_for(0)
    for _ in range(2 * rate):
        rig.seconds += 1 / rate
        rig.cabinet.update()
        rig.cabinet.draw()
    assert abs(rig.screen.mode.now - 120) <= 1
    assert (Help.RELAXED_TIMING in rig.play.journal.standing.helps) == relaxed


@pytest.mark.parametrize(
    ("bank", "words"), [(0, "fined 70p"), (20, "fined 90p"), (500, "fined £1")]
)
def test_a_fine_is_announced_as_what_is_taken(rig, bank, words):
    rig.start(GAME, 2, {"start": "find-the-ace", "cash": 70, "bank": bank, "stake": 100})
    start(rig)
    Hands(rig).wait_for(1)
    rig.key("1")
    rig.until(lambda: "fined" in rig.status.message)
    assert rig.status.message.endswith(words)


def test_space_collects_on_the_ladder_even_while_the_joker_jumps(rig):
    sit_at(rig, Phase.LADDER)
    start(rig)
    wait_for_cell(rig, LOSE)
    rig.key("SPACE")
    assert rig.game.moves == ["start", "collect"]


def test_a_pause_hides_the_cards_of_find_the_ace(rig):
    sit_at(rig, Phase.FIND_THE_ACE)
    start(rig)
    backs = looks([BARS._replace(height=90)])
    Hands(rig).wait_for(rig.table.view.feature.layout.reveal_frame)
    assert looks([BARS._replace(height=90)]) != backs
    pause(rig)
    assert looks([BARS._replace(height=90)]) == backs


@pytest.mark.parametrize("interruption", (pause, hide, reload))
@pytest.mark.parametrize("frames", (3, 30))
def test_chase_the_ace_never_starts_by_itself(rig, interruption, frames):
    """Interrupted just after Play: while it comes on, and in the lead-in."""
    options = {**MONEY, "stack": "5c 6d 7s 8h 9c"}
    rig.start(GAME, deal_offering(options, STAND, (Phase.CHASE_THE_ACE,)), options, STAND)
    rig.key("SPACE")
    rig.frames(frames)
    rig = interruption(rig) or rig
    rig.frames(200)
    assert rig.screen.mode.clock.shown is None
    assert rig.game.moves == [*STAND, "play chase-the-ace", "start"]


@each(PICKS)
def test_a_lost_place_is_dealt_afresh_when_asked_and_the_second_time_with_a_warning(rig, phase):
    options = {**MONEY, "start": phase.value}
    rig.start(GAME, 2, options, ["start"])
    layout = rig.table.view.feature.layout
    rig.frames(200)
    rig = reloaded(rig)
    assert (rig.game.moves, "free this once" in rig.status.message) == (["start"], True)
    rig.key("SPACE")
    rig.until(lambda: rig.screen.mode.now == 0, most_frames=120)
    assert rig.game.moves == ["start", "start"]
    assert rig.table.view.feature.layout != layout
    rig.start(GAME, 2, options, ["start", "start"])
    assert "off the top twenty" in rig.status.message


@pytest.mark.parametrize("updates_a_draw", (1, 2, 3))
def test_a_slow_display_keeps_real_time_and_stops_on_what_it_drew(rig, updates_a_draw):
    sit_at(rig, Phase.SKILL_CASH)
    start(rig)
    Hands(rig).wait_for(0)
    for update in range(1, 61):
        rig.tick(draw=update % updates_a_draw == 0)
    rig.frames(updates_a_draw - 1, draw=False)
    rig.key("SPACE")
    assert rig.game.moves == ["start", "stop 60"]


def test_a_stop_after_a_doubled_start_and_a_short_pause_is_not_lost(rig):
    sit_at(rig, Phase.SKILL_CASH)
    rig.doubling = True
    rig.key("SPACE")
    Hands(rig).wait_for(24)
    rig.stray_tap(key_codes()["SPACE"])
    assert rig.game.moves == ["start", "stop 24"]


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
    start(rig)
    wait_for_cell(rig, LOSE)
    rig.key("UP")
    assert rig.screen.script.busy
    view = reloaded(rig).table.view
    assert (view.phase, view.purse.cash) == (Phase.STAKE, MONEY["cash"])


@each((*CELLS, *PICKS))
def test_no_clock_runs_until_the_player_starts_it_and_a_double_press_is_harmless(rig, phase):
    sit_at(rig, phase)
    moves = rig.game.moves.copy()
    rig.frames(100)
    assert rig.game.moves == moves
    start(rig)
    start(rig)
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
