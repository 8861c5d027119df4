"""One driver runs a game for whoever is seated."""

from unittest.mock import Mock

import pytest

from cabinet.core.driver import Computer, GameDriver, Person
from cabinet.core.game import Game
from cabinet.core.rules import Seat
from cabinet.shell.play.pause import PauseMenu
from cabinet.shell.play.starting import Starter
from cabinet.store.standing import Kind, Standing
from tests.example.cartridge import CARTRIDGE
from tests.example.rules import ThreeCalls


class CallsInTurn(ThreeCalls):
    def turn(self, state):
        return super().turn(state) and list(Seat)[state.calls % 2]

    def people(self, state):
        return Seat.PLAYER, Seat.COMPUTER

    def view(self, state, seat=Seat.PLAYER):
        return super().view(state)._replace(right=seat)


def seat_two(rig, first, second):
    game = Game(CARTRIDGE._replace(revisions=(CallsInTurn(),)), 1, {})
    play = Starter(rig.services, game.cartridge).start(game, Standing(Kind.CHOSEN))
    play.driver.seating |= {Seat.PLAYER: first, Seat.COMPUTER: second}
    rig.frames()
    return game


def test_two_people_each_play_on_a_pad_of_their_own(rig):
    game = seat_two(rig, Person("Ann", pad=0), Person("Bo", pad=2))
    for idle, acting, button in ((3, 1, "A"), (1, 3, "B"), (3, 1, "B")):
        assert rig.table.view.right is game.turn, "the view is that of the person to move"
        made = len(game.moves)
        rig.button(button, slot=idle)
        rig.button(button, slot=2)
        assert len(game.moves) == made
        rig.button(button, slot=acting)
    assert game.moves == ["higher", "lower", "lower"]


def test_a_person_with_no_pad_has_every_device_but_the_others(rig):
    game = seat_two(rig, Person("Ann"), Person("Bo", pad=0))
    rig.button("A", slot=1)
    assert game.moves == []
    rig.button("B", slot=2)
    assert game.moves == ["lower"]


@pytest.mark.parametrize("slot", [1, 2])
def test_either_pad_pauses(rig, slot):
    seat_two(rig, Person(pad=0), Person(pad=1))
    rig.button("START", slot=slot)
    assert isinstance(rig.page, PauseMenu)


def test_undo_takes_back_one_persons_move(rig):
    game = seat_two(rig, Person(), Person())
    rig.key("RETURN", "BACKSPACE", "U")
    assert game.moves == ["higher"] and rig.table.seat is Seat.COMPUTER


def test_a_demo_chooses_during_an_animation_and_moves_only_after_it():
    screen, chosen = Mock(at_rest=False, perform=Mock(return_value=())), []

    def pace(thought):
        chosen.append((yield from thought))
        return chosen[-1]

    seating = {Seat.PLAYER: Computer()}
    driver = GameDriver(Game(CARTRIDGE, 1, {}), seating, lambda table: screen, Mock(), pace)
    for _ in range(100):
        driver.update()
    [move] = chosen
    screen.perform.assert_not_called()
    screen.at_rest = True
    driver.update()
    screen.perform.assert_called_once_with(move)
