"""CPoker for two friends."""

import pytest

from cabinet.cards.card import parse
from cabinet.cards.luck import Luck
from cabinet.cartridges.cpoker.screen.layout import LIFT_BUTTON, PLACES
from cabinet.core.game import play_out
from cabinet.core.review import Review
from cabinet.core.rules import Seat
from cabinet.core.thought import conclude
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.shell.panel import PanelLink
from tests.cartridges.cpoker.games import GAME, game, press, stacked
from tools.rig import Rig

ANN, BO, OTHER = "As Ad 7c 9h Js", "Ks Kd Kc 8h Ts", "Qs Qd 8c 7d 9s"
FRIEND = {"opponent": "friend", "rounds": 2}


def faces(rig):
    return {piece.face for piece in rig.screen.shown.pieces.out} - {None}


def test_a_friend_has_the_computers_seat_and_cards():
    against_shark = conclude(play_out(game({"opponent": "shark"}), "novice"))
    friends = game({"opponent": "friend"}, *against_shark.moves)
    assert friends.report() == against_shark.report()
    assert friends.outcome(Seat.COMPUTER).score == -friends.outcome().score != 0
    assert friends.outcome().unranked and not against_shark.outcome().unranked


def test_the_second_sees_nothing_of_the_firsts_hand_or_discards():
    one = game(stacked(ANN, BO, **FRIEND), "discard 7c 9h")
    other = game(stacked(OTHER, BO, **FRIEND), "discard")
    assert one.view(Seat.COMPUTER) == other.view(Seat.COMPUTER)


def test_each_is_rated_on_their_own_discards():
    match = game({"opponent": "friend", "rounds": 8})
    while not match.over:
        match.play(conclude(match.next_move()) if match.turn is Seat.COMPUTER else "discard")
    careless, coached = reviews = [Review(match, seat) for seat in match.people]
    for review in reviews:
        conclude(review.think())
        score = match.outcome(review.seat).score
        assert review.par - review.loss + review.friends_loss + review.luck == pytest.approx(score)
        assert sum(map(review.luck_at, range(8))) == pytest.approx(review.luck, abs=1)
    assert coached.friends_loss == pytest.approx(careless.loss) and not careless.friends_loss
    assert coached.luck == pytest.approx(-careless.luck, abs=0.01)
    assert coached.rating == 100 and careless.rating < 80
    assert coached.points[-1].height + careless.points[-1].height == pytest.approx(0, abs=1.5)


def sights(rig, *actions):
    """All that is drawn or said, in every frame, from each press until the table is at rest."""
    seen = []
    for action in actions:
        rig.press(action)
        for _ in range(30):
            rig.frames()
            seen.append((hash(rig.pixels()), rig.screen.panel(), rig.status))
    return seen


def test_nothing_drawn_or_said_depends_on_the_other_hand(hardware):
    def first_turn(theirs):
        rig = Rig()
        rig.start(GAME, options=stacked(ANN, theirs, **FRIEND))
        rig.settle()
        return sights(rig, Action.CONFIRM, Action.SLOT_5, Action.COACH, Action.NEXT)

    def second_turn(theirs, *discards):
        rig = Rig()
        rig.start(GAME, options=stacked(theirs, BO, **FRIEND))
        rig.settle()
        press(rig, Action.CONFIRM, *discards)
        return sights(rig, Action.NEXT, Action.CONFIRM, Action.SLOT_5, Action.COACH)

    assert first_turn(BO) == first_turn(OTHER)
    assert second_turn(ANN, Action.SLOT_4, Action.SLOT_5) == second_turn(OTHER)


def test_a_round_by_each_device_alone(rig, device):
    rig.start(GAME, options=stacked(ANN, BO, "Qh Jd", **FRIEND))
    for seat, hand in zip(rig.game.people, (ANN, BO), strict=True):
        rig.settle()
        assert faces(rig) == set() and rig.screen.panel().groups == ()
        if device is Device.POINTER:
            rig.click(*LIFT_BUTTON.centre)
            rig.settle()
            rig.click(*PLACES[seat][4].centre)
        else:
            for action in (Action.CONFIRM, Action.LEFT, Action.CONFIRM):
                rig.press(action, device)
                rig.settle()
        rig.settle()
        assert faces(rig) == set(parse(hand))
        rig.press(Action.NEXT, device)
    rig.settle()
    assert rig.game.moves == ["discard 7c", "discard 8h"]
    assert faces(rig) == set(parse("As Ad Qh 9h Js Ks Kd Kc Jd Ts"))
    assert "Player 2 wins. Three of a kind beats a pair." in rig.screen.panel().lines


@pytest.mark.parametrize("key", ["SPACE", "1", "DOWN", "H", "TAB"])
def test_only_its_own_button_lifts_the_curtain(rig, key):
    rig.start(GAME, options=stacked(ANN, BO, **FRIEND), moves=["discard"])
    for _ in range(3):
        rig.key(key)
        rig.settle()
    assert rig.screen.shown.curtain == 1 and faces(rig) == set() and len(rig.game.moves) == 1


@pytest.mark.parametrize("moves", [[], ["discard"]])
@pytest.mark.parametrize("away", ["reload", "pause"])
def test_coming_back_finds_the_curtain_down_and_the_discards_kept(rig, moves, away):
    rig.start(GAME, options=stacked(ANN, BO, **FRIEND), moves=moves)
    rig.settle()
    press(rig, Action.CONFIRM, Action.SLOT_5)
    pile = rig.screen.shown.pieces.discards
    for _ in range(2):
        if away == "pause":
            rig.key("ESCAPE")
        else:
            rig = Rig(rig.storage)
            rig.come_back(GAME)
        assert rig.screen.shown.curtain == 1 and faces(rig) == set()
        if away == "pause":
            rig.choose("Resume")
    press(rig, Action.CONFIRM)
    assert rig.screen.shown.pieces.discards == pile != ()


def test_a_reload_before_the_showdown_is_seen_shows_it(rig):
    rig.start(GAME, options=stacked(ANN, BO, **FRIEND), moves=["discard"])
    press(rig, Action.CONFIRM)
    rig.key("SPACE")
    rig = Rig(rig.storage)
    rig.come_back(GAME)
    assert faces(rig) == set(parse(f"{ANN} {BO}"))
    press(rig, Action.NEXT)
    assert rig.screen.shown.number == 2 and faces(rig) == set()


@pytest.mark.parametrize("pause", [0, 6])
def test_random_input_shows_one_hand_at_most_until_the_showdown(rig, pause):
    rig.start(GAME, options={"opponent": "friend", "rounds": 3})
    luck, screen, match = Luck("fidget", pause), rig.screen, rig.game
    for _ in range(20_000):
        rig.frames() if luck.below(pause + 1) else rig.fidget(luck, stay_in_game=True)
        shown = screen.shown
        if shown.result is None and shown.step.name == "COMPUTER_PLAY":
            assert faces(rig) <= (set() if shown.curtained else set(match.view(match.turn).hand))
        if screen.finished:
            break
    assert screen.finished


def reload(rig):
    rig.press(Action.PAUSE)
    again = Rig(rig.storage)
    again.come_back(GAME)
    return again


ROUTES = {
    "menu": lambda rig: [rig.press(Action.PAUSE), rig.choose("Resume")],
    "play": lambda rig: rig.press(Action.NEXT),
    "reload": reload,
}


@pytest.mark.parametrize("thinking_frames", [None, 0, 30])
@pytest.mark.parametrize("route", ROUTES)
def test_with_the_curtain_down_nothing_depends_on_the_hand(hardware, route, thinking_frames):
    def behind_the_curtain(hand):
        rig, sent = Rig(), []
        rig.start(GAME, options=stacked(hand, BO, **FRIEND))
        rig.settle()
        press(rig, Action.CONFIRM, Action.SLOT_5)
        if thinking_frames is not None:
            rig.play.coaching.advise()
            rig.frames(thinking_frames)
        rig = later if isinstance(later := ROUTES[route](rig), Rig) else rig
        rig.frames(60)
        assert rig.screen.shown.curtain == 1
        PanelLink(rig.cabinet, sent.append).refresh(rig.status)
        return rig.pixels(), rig.status, sent

    assert behind_the_curtain(ANN) == behind_the_curtain(OTHER)
