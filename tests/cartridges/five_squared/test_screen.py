"""Playing through the real screen and input layer."""

import re
from itertools import count

import pytest
import pyxel

from cabinet.cards.grid import CELL_NAMES, CELLS
from cabinet.cards.luck import Luck
from cabinet.cartridges.five_squared.screen import layout
from cabinet.cartridges.five_squared.screen.shown import IN_HAND
from cabinet.core.table import Table
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.hardware.text import BOLD, LARGE, Font
from cabinet.shell.play.playback import Playback
from cabinet.shell.play.result import ResultWindow
from cabinet.ui import paint_cache
from cabinet.ui.layout import SHORTEST
from cabinet.ui.screen import screen_of
from tests.cartridges.five_squared.games import FREE, GAME, finished, first_move, new_game, stacked
from tests.cartridges.remade import picture, remade

PAIR = {"options": stacked("2h 2s 9d"), "moves": ["place A1", "place A2"]}


def centre(name):
    return layout.CELL_BOXES[CELLS[name]].centre


def cursor(rig):
    return CELL_NAMES[rig.screen.cursor.cell]


def make(rig, move, device):
    name = move[-2:]
    rig.until(lambda: rig.screen.shown.view == rig.table.view)
    if device is Device.POINTER:
        rig.click(*centre(name))
        return
    for _ in CELL_NAMES:
        if cursor(rig) != name:
            rig.press(Action.RIGHT if cursor(rig)[0] == name[0] else Action.DOWN, device)
    rig.press(Action.CONFIRM, device)


@pytest.fixture
def scores_shown(monkeypatch):
    """Reads the ten line scores and the total from the words last written in their places."""
    places = {(BOLD, box.inset(-2)): line for line, box in enumerate(layout.SCORE_BOXES)}
    places[LARGE, layout.TOTAL] = "total"
    shown, draw = {}, Font.draw

    def spy(font, x, y, words, *rest, **named):
        for (face, box), place in places.items():
            if font is face and box.x <= x < box.right and box.y <= y < box.bottom:
                shown[place] = int(words)
        draw(font, x, y, words, *rest, **named)

    monkeypatch.setattr(Font, "draw", spy)
    return lambda: ([shown[line] for line in range(10)], shown["total"])


def test_a_whole_game_by_each_device_alone(rig, device, scores_shown):
    plan, luck = new_game(deal=3), Luck("plan")
    while not plan.over:
        plan.play(luck.pick(plan.rules.legal_moves(plan.state)))
    assert any(move.startswith("flip") for move in plan.moves)
    rig.start(GAME, deal=3)
    for move in plan.moves:
        make(rig, move, device)
    assert rig.game.moves == plan.moves
    rig.press(Action.CONFIRM, device)
    assert isinstance(rig.page, ResultWindow)
    assert scores_shown()[1] == plan.outcome().score


@pytest.mark.parametrize(
    ("key", "name"),
    [
        *zip(
            [f"KP_{n}" for n in "12346789"],
            ["C1", "C2", "C3", "B1", "B3", "A1", "A2", "A3"],
            strict=True,
        ),
        *(("UP", "A2"), ("DOWN", "C2"), ("LEFT", "B1"), ("RIGHT", "B3"), ("5", "B5")),
    ],
)
def test_keys_move_the_block(rig, key, name):
    rig.start(GAME)
    rig.settle()
    rig.key("KP_3", key)
    assert cursor(rig) == name


def test_the_block_wraps_and_skips_to_free_cells(rig):
    rig.start(GAME)
    rig.settle()
    rig.key("KP_7")
    assert cursor(rig) == "E5"
    visited = []
    for _ in FREE:
        rig.press(Action.NEXT)
        visited.append(cursor(rig))
    assert visited == FREE


def test_the_block_keeps_to_face_down_cards_and_then_comes_back(rig):
    rig.start(GAME, options=PAIR["options"])
    rig.settle()
    make(rig, "place A1", Device.KEYBOARD)
    make(rig, "place A2", Device.KEYBOARD)
    visited = [cursor(rig)]
    for key in ("DOWN", "LEFT", "KP_1", "SPACE", "DOWN", "UP", "RIGHT", "KP_9", "4"):
        rig.key(key)
        visited.append(cursor(rig))
    assert visited == ["A5", "B4", "C3", "D2", "E1", "A5", "E1", "D2", "C3", "B4"]
    rig.key("RETURN")
    assert (rig.game.moves[-1], cursor(rig)) == ("flip B4", "A2")


def test_a_second_press_places_no_second_card_and_says_why(rig):
    rig.start(GAME)
    rig.settle()
    rig.key("RETURN")
    rig.settle()
    rig.key("RETURN")
    assert (rig.game.moves, rig.status.message) == (["place A1"], "A1 is taken.")


def test_a_press_before_the_next_card_shows_only_skips(rig, device):
    def press(name):
        rig.point(*centre(name))
        rig.click(*centre(name)) if device is Device.POINTER else rig.press(Action.CONFIRM, device)

    rig.start(GAME, options=stacked("2h 9s 5d"))
    made = []
    for name in ("A1", "A1", "B2", "B2"):
        press(name)
        made.append(len(rig.game.moves))
    assert made == [0, 1, 1, 2]


@pytest.mark.parametrize("slide", [(-6, 0), (12, 0), (0, 14)])
def test_a_tap_that_slides_stays_on_its_cell(rig, slide):
    """It begins in the corner of A1, or for a slide to the left at the edge of the grid."""
    box = layout.CELL_BOXES[CELLS["A1"]]
    x, y = (box.x - 2, box.y + 9) if slide[0] < 0 else (box.right - 2, box.bottom - 2)
    rig.start(GAME)
    rig.settle()
    rig.drag((x, y), (x + slide[0], y + slide[1]))
    assert rig.game.moves == ["place A1"]


def test_every_turn_comes_back_as_the_same_picture(rig):
    rig.set(animation_speed="instant")
    rig.start(GAME, deal=3)
    luck = Luck("wandering")
    for move in finished(new_game(deal=3)).moves:
        rig.press(luck.pick([Action.LEFT, Action.DOWN, Action.NEXT]))
        again = remade(rig).screen
        assert (again.memo(), again.status()) == (rig.screen.memo(), rig.screen.status())
        assert picture(again) == picture(rig.screen)
        make(rig, move, Device.KEYBOARD)


def test_an_unseen_ending_is_acted_out_on_coming_back(rig):
    games = (finished(new_game(deal=deal)) for deal in count(1))
    game = next(game for game in games if len(game.moves) < 24)
    *moves, last = game.moves
    rig.start(GAME, deal=game.deal, moves=moves)
    face_down = rig.table.view.face_down
    rig.table.play(last)
    again = remade(rig)
    shown = again.screen.shown
    assert shown.view.face_down == face_down != ()
    while not again.screen.finished:
        again.update()
    assert (shown.total, shown.view) == (game.outcome().score, rig.table.view)


def test_the_last_flip_promises_no_more(rig, written):
    rig.start(GAME, **PAIR)
    assert "A match earns more flips" in written
    rig.start(GAME, options=stacked("2h 2s 2d 2c 3h", "4c 8d Jh Ks Qc"), moves=["place A1"])
    while len(rig.table.view.face_down) > 1 or not rig.table.view.flips:
        rig.table.play(first_move(rig.game))
    rig.screen.skip_animation()
    written.clear()
    rig.frames()
    assert "Turn over E1?" in written
    assert "A match earns more flips" not in written


def test_a_click_beside_the_face_down_cards_flips_none(rig):
    rig.start(GAME, **PAIR)
    rig.click(*centre("B1"))
    assert rig.table.view.flips == 1
    assert rig.status.message == "First choose a face-down card to turn over."


def test_a_finger_previews_while_down_and_places_where_it_lifts(rig):
    rig.start(GAME)
    rig.settle()
    pyxel.set_mouse_pos(*centre("B2"))
    with rig.holding(pyxel.MOUSE_BUTTON_LEFT):
        rig.point(*centre("D4"))
        assert (cursor(rig), rig.game.moves) == ("D4", [])
    assert rig.game.moves == ["place D4"]


@pytest.mark.parametrize(
    ("start", "end", "moves"),
    [
        (centre("B2"), layout.VALUES.centre, []),
        (layout.VALUES.centre, centre("B2"), []),
        (layout.STOCK.centre, centre("B2"), ["place B2"]),
    ],
)
def test_dragging(rig, start, end, moves):
    rig.start(GAME)
    rig.settle()
    rig.drag(start, end)
    assert rig.game.moves == moves


def test_a_stalled_frame_loses_no_click(rig):
    rig.start(GAME)
    rig.settle()
    pyxel.set_mouse_pos(*centre("B2"))
    with rig.holding(pyxel.MOUSE_BUTTON_LEFT):
        rig.stall()
    assert rig.game.moves == ["place B2"]


def test_a_pause_in_mid_click_places_nothing(rig):
    rig.start(GAME)
    rig.settle()
    pyxel.set_mouse_pos(*centre("A1"))
    with rig.holding(pyxel.MOUSE_BUTTON_LEFT):
        rig.key("ESCAPE")
    resume = dict(rig.page.menu.cursor.visible())[0]
    rig.drag(resume.centre, centre("B2"))
    assert rig.page is rig.play
    assert rig.game.moves == []


def test_the_sound_switch(rig, device):
    rig.start(GAME)
    rig.settle()
    rig.press(Action.NEXT)
    rig.press(Action.EXTRA, device)
    assert not rig.services.preferences.now.sound
    for on in (True, True, False, False):
        rig.click(*layout.SOUND_BUTTONS[on].centre)
        assert rig.services.preferences.now.sound is on


def test_the_next_button_goes_to_the_coachs_choice(rig):
    rig.start(GAME, moves=["place A1"])
    rig.press(Action.COACH)
    rig.until(lambda: rig.table.advice)
    best = rig.table.advice.choices[0].move
    rig.key("SPACE", "RETURN")
    assert rig.game.moves[-1] == best


def test_the_status_line_explains_the_heat_map(rig):
    rig.start(GAME, options=stacked("9h 9s"), moves=["place A1"])
    rig.press(Action.COACH)
    rig.until(lambda: rig.table.advice)
    rig.frames()
    assert rig.status.message.endswith("earns a flip. Other cells lose the points shown.")


def test_at_instant_speed_the_news_can_still_be_read(rig):
    rig.set(animation_speed="instant")
    rig.start(GAME, options=PAIR["options"])
    rig.settle()
    rig.key("RETURN", "RIGHT", "RETURN")
    assert rig.screen.at_rest
    assert rig.status.message == "Pair in row A: +25. Turn 1 card over."
    assert rig.screen.shown.spotlight.cells == (CELLS["A1"], CELLS["A2"])


def test_a_win_is_lit_then_counted_then_celebrated_and_a_greater_one_takes_longer(rig):
    frames_taken = []
    rig.start(GAME, options=stacked("7s 7c 7d 7h", "2c 3d 4h 9s Jc"))
    shown = rig.screen.shown
    for name, before, after in (("A1", 0, 0), ("A2", 0, 25), ("A3", 25, 125), ("A4", 125, 340)):
        while rig.table.view.flips:
            rig.table.play(f"flip {CELL_NAMES[rig.table.view.face_down[-1]]}")
        rig.settle()
        rig.table.play(f"place {name}")
        film = []
        while not rig.screen.at_rest:
            rig.frames()
            film.append((bool(shown.spotlight.lines), shown.total, bool(shown.plaque)))
        if after:
            lit, climbing = film.index((True, before, False)), {total for _, total, _ in film}
            assert lit < film.index((True, after, False)) < film.index((True, after, True))
            assert len(climbing) > 5 and all(total == after for _, total, up in film if up)
        frames_taken.append(len(film))
    assert frames_taken == sorted(set(frames_taken))


@pytest.mark.parametrize(
    ("best", "coach", "words"),
    [
        (-5, 40, "A new best!"),
        (-5, -1, "A new best, and you beat the coach!"),
        (10, -1, "You beat the coach!"),
        (0, 40, "The same as your best"),
        (10, 40, "10 below your best"),
        (None, 40, "40 below the coach"),
        (None, None, ""),
    ],
)
def test_the_game_ends_against_the_scores_to_beat_within_seconds(rig, best, coach, words):
    game = finished(new_game(deal=5))
    score, said = game.outcome().score, set()
    rig.start(GAME, deal=5, moves=game.moves[:-1])
    # Or it would put the true scores in their place.
    rig.play.coaching.think_a_little = lambda: None
    rig.table.best_score, rig.table.coach_score = (
        None if each is None else score + each for each in (best, coach)
    )
    rig.table.play(game.moves[-1])
    rig.until(lambda: rig.screen.shown.complete)
    began = rig.cabinet.frame
    while rig.page is rig.play:
        said.add(rig.status.message)
        rig.tick(draw=False)
    assert f"The ten lines score {score}. {words}".strip() in said
    assert rig.cabinet.frame - began < 210


def test_the_original_table_has_no_preview_counts_or_shortcuts(rig, written):
    rig.start(GAME, options=stacked("7s 7c 7d"), moves=["place A1", "place B2"])
    rig.table.original = True
    rig.settle()
    paint_cache.clear()
    written.clear()
    rig.point(*centre("B1"))
    rig.key("SPACE", "4")
    assert cursor(rig) == "B1" and "Hand Values" in written
    assert not {"+50", "2 flips", "Not Yet Seen"} & set(written)


def test_a_watched_record_does_not_ask_for_the_watchers_name(rig, written):
    Playback(rig.services, finished(new_game(deal=5)), None).screen.draw()
    assert written[written.index("Registered to:") + 1] == "A guest"


def test_upright_a_finger_previews_slides_off_places_and_opens_the_other_windows(rig, written):
    rig.shape = SHORTEST
    rig.start(GAME, options=stacked("7s 7c 7d"), moves=["place A1", "place B2"])
    rig.settle()
    cell = layout.CELL_BOXES[CELLS["B1"]].moved(*layout.shift()).centre
    with rig.long_press(*cell):
        assert {"On B1", "+50"} <= set(written)
        rig.point(350, 10)
    rig.press(Action.EXTRA, Device.POINTER)
    assert "Not Yet Seen" in written
    rig.click(*cell)
    assert len(rig.game.moves) == 2
    rig.click(*cell)
    assert rig.game.moves[2:] == ["place B1"]


def test_a_performance_walks_the_block_a_step_at_a_time(rig):
    plan, game = new_game(deal=3), new_game(deal=3)
    while not plan.over:
        plan.play(plan.rules.legal_moves(plan.state)[-(len(plan.moves) % 2)])
    screen = screen_of(game.cartridge)(Table(game, rig.services.preferences))
    for move in plan.moves:
        screen.skip_animation()
        was = screen.cursor.cell
        for _ in screen.perform(move):
            screen.update()
            now = screen.cursor.cell
            seen = screen.shown.view == game.view()
            steps = abs(now // 5 - was // 5), abs(now % 5 - was % 5)
            assert max(steps) <= 1 or game.view().flips
            was = now
        assert seen
        assert CELL_NAMES[was] == move[-2:]
    assert game.moves == plan.moves


def cards_on_show(shown):
    """The faces to be seen, and how many cards there are in all."""
    view, moving = shown.view, shown.moving
    faces = [card for cell, card in enumerate(view.grid) if card and cell not in moving]
    backs = [cell for cell in view.face_down if cell not in moving]
    cards = len(faces) + len(backs) + len(moving) + view.cards_left - (IN_HAND in moving)
    faces += [sprite.face for sprite in moving.values() if sprite.face]
    if view.card and IN_HAND not in moving:
        faces.append(view.card)
    return faces, cards


@pytest.mark.parametrize(("deal", "pause"), [(1, 0), (2, 0), (3, 6)])
def test_random_input_loses_no_card_and_the_total_always_adds_up(rig, scores_shown, deal, pause):
    """With no pause there is input on every frame; with one, animations get further."""
    # With no name, a click on "Registered to" would leave the table to ask for one.
    rig.set(name="Zoë")
    rig.start(GAME, deal=deal)
    rig.settle()
    dealt = set(rig.game.state.under + rig.game.state.to_place)
    luck, screen, game = Luck("fidget", deal), rig.screen, rig.game
    for _ in range(20_000):
        if luck.below(pause + 1):
            rig.frames()
        else:
            rig.fidget(luck, stay_in_game=True)
        faces, cards = cards_on_show(screen.shown)
        assert cards == 25
        assert len(faces) == len(set(faces))
        assert dealt.issuperset(faces)
        lines, total = scores_shown()
        assert total <= sum(lines)
        if screen.at_rest:
            assert total == sum(lines)
            assert (screen.shown.view, total) == (game.view(), game.outcome().score)
        if screen.finished:
            break
    assert screen.finished


def test_a_hint_tells_each_lines_chances_after_the_cell_and_after_the_best(rig):
    rig.start(
        GAME,
        options={"stack": "2c 3d Kc Qd 7h 5s 8s Js 9h"},
        moves=["place A1", "place B1", "place C1"],
    )
    rig.screen.show_advice(conclude(rig.game.cartridge.coach.advise(rig.game.view())), "place D1")
    rig.settle()
    spoken = rig.screen.panel().spoken
    assert any(line.startswith("Chances in %: D1 → ") for line in spoken)
    assert any(re.match(r"Column 1: flush 0→\d\d", line) for line in spoken)
