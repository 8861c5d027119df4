"""A game on the sofa, at one table or in turns."""

from collections.abc import Callable
from functools import partial
from itertools import product

from cabinet.cartridges import GAMES
from cabinet.core.cartridge import Cartridge
from cabinet.core.controllers import Person
from cabinet.core.owners import is_same_player
from cabinet.core.rules import Options
from cabinet.core.saves import Journal, Waiting
from cabinet.core.sofa import Party
from cabinet.core.standing import Kind
from cabinet.core.thought import Thought
from cabinet.hardware.actions import Action
from cabinet.shell.page import Page
from cabinet.shell.play.play import Play
from cabinet.shell.play.result import LastLook
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.shell.sofa.calls import Pads, PadsPage, TurnPage
from cabinet.shell.sofa.podium import PodiumPage
from cabinet.ui.menu import Item
from cabinet.ui.sign import paint_sign


def begin(
    services: Services,
    cartridge: Cartridge,
    options: Options,
    party: Party,
    after: "SofaPlay | None" = None,
) -> None:
    """A later turn has the deal of the game that it comes after. Either way, pads stay put."""
    later = after.game if after and party.turn else None
    deal, rules = (later.deal, later.rules.revision) if later else (services.fresh_deal(), None)
    kind = Kind.PRACTICE if cartridge.is_practice(options) else Kind.FRIENDLY
    play = Starter(services, cartridge).begin(deal, options, kind, rules, party.occasion())
    if after and isinstance(play, SofaPlay):
        play.pads += after.pads


def begun_games(services: Services) -> Thought[list[Waiting]]:
    """Those that the player began or has a seat in. The last played comes first."""
    player, found = services.player, {}
    for game, host in product(GAMES, {player, *services.players.listed()}):
        for each in (yield from services.saves.waiting(game, host)):
            party = Party.of(each.save.standing)
            if party and any(is_same_player(player, name) for name in (host, *party.names)):
                found[each.save.game_id] = each
    return sorted(found.values(), key=lambda each: -each.played)


class SofaPlay(Play):
    def __init__(
        self,
        services: Services,
        journal: Journal,
        again: Callable[[], None],
        retry: Callable[[], None],
    ) -> None:
        assert journal.party
        self.party = journal.party
        people = {seat: Person(name) for seat, name in self.party.seated(journal.game).items()}
        super().__init__(services, journal, again, retry, people)
        self.coaching.may_tutor = False
        # A pad's number may differ from one launch to the next, so these are not saved.
        self.pads: Pads = []
        self._called = self.game.is_shared or self.game.over

    def enter(self) -> None:
        party = self.party
        if party.pads and not (self.pads or self.game.over):
            self.navigator.open(PadsPage(self.services, party, self.pads))
            return
        seated = party.seated(self.game).items()
        for (seat, name), pad in zip(seated, self.pads[party.turn :], strict=False):
            self.driver.seating[seat] = Person(name, min(pad, default=None))
        if self._called:
            super().enter()
        else:
            self._called = True
            self.navigator.open(TurnPage(self.services, party, self.hears))

    def on_lost_pad(self) -> None:
        self.pads.clear()
        super().on_lost_pad()

    def hears(self, action: Action, pad: int | None) -> bool:
        owner = next((place for place, each in enumerate(self.pads) if pad in each), None)
        if owner is None or action is Action.PAUSE:
            return super().hears(action, pad)
        at_the_table = self.game.is_shared or owner == self.party.turn
        return at_the_table and super().hears(action, min(self.pads[owner]))

    def draw(self) -> None:
        super().draw()
        if not self.game.is_shared and self.screen.has_room_for_sign:
            names, turn = self.party.shown_names, self.party.turn
            paint_sign(self.screen.sign, names[turn], f"Turn {turn + 1} of {len(names)}")

    def finish(self) -> None:
        assert self.journal.result
        self.services.chores[self.journal.result.file] = self._rate()
        turn = self.party.turn + 1
        if self.game.is_shared or turn == len(self.party.names):
            super().finish()
        else:
            self._begin(turn)
            self.journal.discard()

    def _rate(self) -> Thought[None]:
        yield from self.coaching.review.think()
        if self.journal.result:
            self.services.results.rate(self.journal.result, self.coaching.review)

    def _begin(self, turn: int) -> None:
        party = self.party._replace(turn=turn)
        begin(self.services, self.game.cartridge, self.game.options, party, self)

    def ending(self) -> Page:
        assert self.journal.result
        look = partial(self.navigator.open, LastLook(self.services, self.screen))
        items = [
            Item("Rematch", partial(self._begin, 0), "The same seats, and a new deal."),
            Item("See the table", look, "As the game left it."),
        ]
        cartridge, seen = self.game.cartridge, self.journal.discard
        return PodiumPage(self.services, cartridge, self.journal.result, items, seen)
