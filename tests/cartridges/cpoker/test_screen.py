"""The table and the welcome screen, worked through the real input layer."""

import pytest
import pyxel

from cabinet.cards.card import parse
from cabinet.cards.luck import Luck
from cabinet.cartridges.cpoker.cartridge import CARTRIDGE, QUICK_TABLE
from cabinet.cartridges.cpoker.screen.layout import BUTTONS, PILE, PLACES, SCORE_PAD, shift
from cabinet.cartridges.cpoker.screen.parts.handling import RoundStep
from cabinet.cartridges.cpoker.screen.welcome import WIDE
from cabinet.core.driver import Recording
from cabinet.core.game import Game, play_out
from cabinet.core.rules import Seat
from cabinet.core.thought import conclude
from cabinet.hardware import sound
from cabinet.hardware.actions import SLOTS, Action
from cabinet.hardware.controls import Device
from cabinet.shell.play.playback import Playback
from cabinet.shell.play.result import ResultWindow
from cabinet.ui.layout import TALLEST
from tests.cartridges.cpoker.games import GAME, game, press, stacked

KEYS, TABLES = WIDE.keys, WIDE.tables
HAND = "7h 8c Ks Kd As"
DEALT = stacked(HAND, "9s 9d Qc Jh Td", "Ah Ac 7s 7d")
MINE = [place.centre for place in PLACES[Seat.PLAYER]]
BUTTON = dict(zip(RoundStep, BUTTONS, strict=True))


def shown(rig):
    return rig.screen.shown


def in_frames(rig):
    return [piece.card for piece in shown(rig).pieces.mine]


def next_step(rig, device=Device.KEYBOARD):
    if device is Device.POINTER:
        rig.click(*BUTTON[shown(rig).step].centre)
    else:
        rig.press(Action.NEXT, device)


def go_to(rig, place, device):
    while shown(rig).handling.cursor != place:
        rig.press(Action.RIGHT, device)


def use(rig, place, device):
    if device is Device.POINTER:
        rig.click(*MINE[place])
    else:
        go_to(rig, place, device)
        rig.press(Action.CONFIRM, device)


def face_up(rig, options=DEALT):
    rig.start(GAME, options=options)
    for action in (Action.NEXT, *SLOTS):
        rig.press(action)
    rig.settle()


def all_at_home(pieces):
    return all((piece.x, piece.y) == pieces.home(piece) for piece in pieces.out)


@pytest.mark.parametrize("quick", [False, True], ids=["ritual", "quick"])
def test_a_whole_match_by_one_device(rig, device, quick):
    def choose(action):
        box = TABLES[False] if action is Action.EXTRA else KEYS[action]
        rig.click(*box.centre) if device is Device.POINTER else rig.press(action, device)

    rig.set(animation_speed="fast", switches={})
    rig.welcome(GAME, deal=4)
    for action in (
        *[Action.DOWN] * 17,
        Action.RIGHT,
        *[Action.EXTRA] * (not quick),
        Action.CONFIRM,
    ):
        choose(action)
    options = {"rounds": 3, "opponent": "shark"}
    assert rig.game.options == options
    presses = 0
    while shown(rig).step:
        rig.settle()
        if shown(rig).step is RoundStep.COMPUTER_PLAY:
            best = conclude(CARTRIDGE.coach.advise(rig.table.view)).choices[0].move
            for place in range(0 if quick else 5):
                use(rig, place, device)
            for place, card in enumerate(in_frames(rig)):
                if str(card) in best.split():
                    use(rig, place, device)
            rig.settle()
        next_step(rig, device)
        presses += 1
    rig.until(lambda: isinstance(rig.page, ResultWindow))
    assert presses == 3 * (2 if quick else 6)
    assert rig.game.moves == conclude(play_out(game(options, deal=4))).moves


def test_the_rounds_run_from_1_to_99(rig):
    rig.welcome(GAME)
    for action, rounds in ((Action.PAGE_UP, 99), (Action.PAGE_DOWN, 1)):
        for _ in range(11):
            rig.press(action)
        rig.click(*KEYS[Action.UP if rounds > 1 else Action.DOWN].centre)
        rig.press(Action.CONFIRM)
        assert rig.game.options["rounds"] == rounds
        rig.welcome(GAME)


def test_presses_in_mid_animation_are_neither_lost_nor_doubled(rig):
    rig.start(GAME, options={"rounds": 2})
    for step in [*RoundStep] * 2:
        assert shown(rig).step is step
        if step is RoundStep.COMPUTER_PLAY:
            rig.press(Action.DOWN)
            rig.settle()
        rig.press(Action.NEXT)
    assert shown(rig).step is None
    assert len(rig.game.moves) == 4


def test_only_the_lit_button_works(rig):
    rig.start(GAME)
    rig.click(*BUTTON[RoundStep.SHOW].centre)
    assert shown(rig).step is RoundStep.DISTRIBUTE
    assert rig.status.message == "The next step is Distribute cards."


@pytest.mark.parametrize("number", [1, 2])
def test_cards_fly_in_serving_order(rig, number):
    rig.start(GAME, deal=4)
    press(rig, *[Action.NEXT] * (7 * (number - 1) + 1))
    pieces = shown(rig).pieces
    first, second = (pieces.mine, pieces.theirs)[:: 1 if number == 1 else -1]
    assert pieces.out == [piece for both in zip(first, second, strict=True) for piece in both]
    assert not any(piece.face for piece in pieces.out)
    press(rig, SLOTS[0], SLOTS[0], Action.NEXT, Action.NEXT)
    drawn = [piece in pieces.mine for piece in pieces.out[10:]]
    assert len(drawn) > 1
    assert drawn == sorted(drawn, reverse=number == 1)


def test_a_discard_can_be_taken_back_and_cards_reordered(rig, device):
    face_up(rig)
    for place in (0, 1, 4, 4):
        use(rig, place, device)
    assert shown(rig).pieces.discards == parse("7h 8c")
    if device is Device.POINTER:
        rig.drag(MINE[2], MINE[1])
    else:
        go_to(rig, 2, device)
        for action in (Action.UP, Action.LEFT, Action.DOWN):
            rig.press(action, device)
    assert in_frames(rig) == list(parse("7h Ks 8c Kd As"))
    next_step(rig, device)
    next_step(rig, device)
    rig.settle()
    assert rig.game.moves[0] == "discard 7h 8c"
    assert in_frames(rig) == list(parse("Ah Ks Ac Kd As"))
    assert all_at_home(shown(rig).pieces)


def test_one_press_turns_the_whole_hand_up_even_during_the_deal(rig, device):
    rig.start(GAME, options=DEALT)
    next_step(rig, device)
    rig.press(Action.NEXT if device is Device.POINTER else Action.DOWN, device)
    rig.settle()
    assert shown(rig).pieces.faces(Seat.PLAYER) == parse(HAND)
    assert not rig.game.moves


def test_the_press_that_deals_never_plays_blind(rig, device):
    rig.start(GAME, options=DEALT)
    rig.press(Action.NEXT, device)
    for frames in (0, 30, 120):
        rig.frames(frames)
        assert dict(rig.status.prompts)[Action.NEXT] == "Turn all"
    rig.press(Action.NEXT, device)
    rig.press(Action.NEXT, device)
    assert (shown(rig).pieces.faces(Seat.PLAYER), rig.game.moves) == (parse(HAND), [])
    rig.press(Action.NEXT, device)
    assert rig.game.moves[0] == "discard"


def test_the_button_on_the_table_still_plays_blind(rig):
    rig.start(GAME)
    press(rig, Action.NEXT)
    rig.click(*BUTTON[RoundStep.COMPUTER_PLAY].centre)
    assert rig.game.moves[0] == "discard"


@pytest.mark.parametrize("frames", [0, 20, 45])
def test_at_the_quick_table_an_early_press_only_skips(rig, device, frames):
    rig.set(switches={QUICK_TABLE.name: True})
    rig.start(GAME, options=DEALT)
    stops = []
    for _ in range(5):
        rig.frames(frames)
        rig.press(Action.NEXT, device)
        stops.append((shown(rig).number, shown(rig).step, len(rig.game.moves)))
    assert stops[::2] == [
        (1, RoundStep.COMPUTER_PLAY, 0),
        (1, RoundStep.NEW_ROUND, 2),
        (2, RoundStep.COMPUTER_PLAY, 2),
    ]


def test_at_the_quick_table_no_card_is_thrown_unseen(rig):
    rig.set(switches={QUICK_TABLE.name: True})
    rig.start(GAME, options=DEALT)
    rig.click(*MINE[0])
    assert shown(rig).pieces.faces(Seat.PLAYER) == parse("Ks Kd As 8c 7h")


def test_the_welcome_offers_the_quick_table_until_the_other_is_chosen(rig):
    rig.set(switches={})
    tables = []
    for actions in ((), (Action.EXTRA,), ()):
        rig.welcome(GAME)
        for action in (*actions, Action.CONFIRM):
            rig.press(action)
        tables.append(shown(rig).quick)
    assert tables == [True, False, False]


@pytest.mark.parametrize("slide", [(5, 0), (-9, 7), (0, -16)])
def test_a_tap_that_slides_still_counts(rig, slide):
    face_up(rig)
    x, y = MINE[1]
    rig.drag((x, y), (x + slide[0], y + slide[1]))
    rig.settle()
    assert shown(rig).pieces.discards == parse("8c")
    assert all_at_home(shown(rig).pieces)


def test_a_newcomer_has_the_quick_table_but_the_original_has_six_buttons(rig):
    rig.set(switches={})
    rig.start(GAME, options=DEALT)
    assert shown(rig).quick
    rig.table.original = True
    assert not shown(rig).quick and rig.services.preferences.now.switches == {}


def test_upright_a_tap_throws_a_card_and_the_header_opens_the_chart(rig, written):
    rig.shape = TALLEST
    face_up(rig)
    rig.click(*PLACES[Seat.PLAYER][1].moved(*shift()).centre)
    rig.click(180, 30)
    assert "Royal flush" in written
    rig.click(*PLACES[Seat.PLAYER][2].moved(*shift()).centre)
    assert shown(rig).pieces.discards == parse("8c")


def test_cancel_takes_back_the_last_discard(rig):
    face_up(rig)
    for action in (SLOTS[1], SLOTS[0], Action.CANCEL):
        rig.press(action)
    assert shown(rig).pieces.discards == parse("8c")


def test_putting_a_card_down_turns_none(rig):
    rig.start(GAME)
    for action in (Action.NEXT, Action.UP, Action.DOWN):
        rig.press(action)
    rig.settle()
    assert shown(rig).pieces.faces(Seat.PLAYER) == ()


def test_a_card_is_dragged_to_the_discard_frame_and_back(rig):
    face_up(rig)
    rig.drag(MINE[0], PILE.centre)
    rig.settle()
    assert shown(rig).pieces.discards == parse("7h")
    rig.drag((PILE.x + 20, PILE.y + 20), MINE[3])
    rig.settle()
    assert shown(rig).pieces.discards == ()
    assert in_frames(rig) == list(parse("Kd 8c Ks 7h As"))


def test_a_dragged_card_follows_the_pointer_and_snaps_back_from_a_bad_drop(rig):
    face_up(rig)
    pieces = shown(rig).pieces
    rig.point(*MINE[0])
    with rig.holding(pyxel.MOUSE_BUTTON_LEFT):
        rig.point(300, 60)
        assert pieces.mine[0].box.centre == (300, 60)
    rig.settle()
    assert all_at_home(pieces)
    assert (pieces.discards, in_frames(rig)) == ((), list(parse(HAND)))


@pytest.mark.parametrize("end", [MINE[0], PILE.centre], ids=["click", "drag"])
def test_lost_frames_lose_no_click_and_drop_no_card(rig, end):
    face_up(rig)
    rig.point(*MINE[0])
    with rig.holding(pyxel.MOUSE_BUTTON_LEFT):
        rig.stall()
        rig.point(*end)
        rig.stall()
    rig.settle()
    assert shown(rig).pieces.discards == parse("7h")


def test_a_pause_puts_a_dragged_card_back(rig):
    face_up(rig)
    rig.point(*MINE[0])
    with rig.holding(pyxel.MOUSE_BUTTON_LEFT):
        rig.point(*PILE.centre)
        rig.key("ESCAPE")
        assert rig.page is not rig.play
        rig.key("ESCAPE")
    rig.settle()
    assert all_at_home(shown(rig).pieces)
    assert shown(rig).pieces.discards == ()


def test_only_face_up_cards_are_discarded_and_only_before_the_draw(rig):
    rig.start(GAME, options=DEALT)
    next_step(rig)
    rig.drag(MINE[0], PILE.centre)
    assert rig.status.message == "Turn a card over before you discard it."
    press(rig, SLOTS[0], Action.NEXT, Action.NEXT)
    rig.drag(MINE[0], PILE.centre)
    assert rig.status.message == "The discards are fixed: there is only one draw."
    rig.settle()
    assert rig.game.moves[0] == "discard"
    assert all_at_home(shown(rig).pieces)


def test_the_quick_table_turns_and_sorts(rig):
    rig.set(switches={QUICK_TABLE.name: True})
    rig.start(GAME, options=DEALT)
    rig.settle()
    assert shown(rig).pieces.faces(Seat.PLAYER) == parse("Ks Kd As 8c 7h")


def test_past_rounds_can_be_looked_through(rig, device):
    rig.start(GAME, moves=["discard"] * 30)
    before = list(rig.game.moves)
    rig.click(*SCORE_PAD.inset(4)[:2]) if device is Device.POINTER else rig.press(
        Action.EXTRA, device
    )
    seen = []
    for _ in range(16):
        seen.append(rig.status.message)
        rig.press(Action.UP, device)
    assert seen == [f"Round {number}, as it ended." for number in (*range(15, 0, -1), 1)]
    rig.press(Action.CANCEL, device)
    assert (shown(rig).pad.chosen, shown(rig).step) == (None, RoundStep.COMPUTER_PLAY)
    assert rig.game.moves == before


def test_asking_the_coach_deals_and_turns_the_cards_up(rig, device):
    rig.start(GAME, options=DEALT)
    rig.press(Action.COACH, device)
    rig.until(lambda: shown(rig).pieces.faces(Seat.PLAYER) == parse(HAND))
    assert rig.status.message.startswith("Best is to discard 7♥ 8♣")


def test_the_coach_is_silent_while_the_table_is_behind_the_rules(rig):
    rig.start(GAME)
    press(rig, *[Action.NEXT] * 3, Action.COACH)
    rig.frames(60)
    assert rig.game.turn is Seat.PLAYER
    assert rig.table.advice is None


@pytest.mark.parametrize(
    ("computer", "tune"),
    [("9s 9d Qc Jh Td", "won"), ("7s 8s 9s Ts Qs", "lost"), ("7c 8h 9c Th Js", "drawn")],
)
def test_a_match_ends_with_its_tune(rig, monkeypatch, computer, tune):
    tunes = []
    monkeypatch.setattr(sound, "play_tune", lambda name, loop=True: tunes.append(name))
    options = stacked("7h 8c 9h Tc Jd", computer, "7d 8d", rounds=1)
    rig.start(GAME, options=options)
    press(rig, *[Action.NEXT] * 7)
    assert tunes[-1] == f"match.{tune}"


@pytest.mark.parametrize("moves_made", [1, 2, 3])
def test_a_game_resumes_at_any_move(rig, moves_made):
    whole = conclude(play_out(game({"rounds": 2})))
    rig.start(GAME, options=whole.options, moves=whole.moves[:moves_made])
    while shown(rig).step:
        rig.settle()
        next_step(rig)
    rig.until(lambda: isinstance(rig.page, ResultWindow))
    assert shown(rig).pad.played == rig.table.view.played
    assert rig.game.moves[:moves_made] == whole.moves[:moves_made]


@pytest.mark.parametrize("speed", ["fast", "instant"])
def test_a_watched_game_plays_itself_through_every_step(rig, speed):
    rig.set(animation_speed=speed, switches={QUICK_TABLE.name: True})
    whole = conclude(play_out(game({"rounds": 3}), "random"))
    show = Playback(rig.services, Game.opening(CARTRIDGE, whole.record()), Recording(whole.moves))
    for _ in range(3000):
        show.update()
        if show.screen.finished:
            break
    assert show.screen.finished
    assert show.game.moves == whole.moves
    assert show.screen.shown.pad.played == whole.view().played


def check_cards(rig):
    now, view = shown(rig), rig.table.view
    pieces = now.pieces
    known = [piece.card for piece in pieces.out if piece.card]
    assert len(known) == len(set(known))
    assert len(pieces.out) == len(set(pieces.out)) <= 20
    assert len(pieces.pile) == len(set(pieces.pile))
    assert all(piece.face in (None, piece.card) for piece in pieces.out)
    if not rig.screen.at_rest:
        return
    assert set(pieces.out) == {*pieces.mine, *pieces.theirs, *pieces.pile}
    assert now.handling.dragged or all_at_home(pieces)
    if now.step is RoundStep.DISTRIBUTE:
        assert pieces.stock == 32
    elif now.step is RoundStep.COMPUTER_PLAY:
        assert (sorted(in_frames(rig)), pieces.stock) == (sorted(view.hand), 22)
    elif now.step is not RoundStep.GIVE:
        result = view.played[now.number - 1]
        assert sorted(in_frames(rig)) == sorted(result.player)
        assert pieces.discards == result.discards
        assert len(pieces.pile) == len(result.discards) + len(result.thrown) == 22 - pieces.stock


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("quick", [False, True], ids=["ritual", "quick"])
def test_random_input_never_loses_or_doubles_a_card_or_sticks(rig, quick, speed):
    rig.set(animation_speed=speed, switches={QUICK_TABLE.name: quick})
    rig.start(GAME, options={"rounds": 12, "opponent": "rookie"})
    luck = Luck("fidget", speed, quick)
    for _ in range(20_000):
        if rig.page is not rig.play:
            break
        if luck.chance(0.05):
            rig.let_go()
            rig.drag(luck.pick([*MINE, PILE.centre]), luck.pick([*MINE, PILE.centre, (9, 9)]))
        else:
            rig.fidget(luck, stay_in_game=True)
        check_cards(rig)
    assert isinstance(rig.page, ResultWindow)
    assert any(result.discards for result in rig.table.view.played)
    assert Game.replayed(CARTRIDGE, rig.game.record()).over
