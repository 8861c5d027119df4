"""What the sofa adds to the cabinet: a game at one table or in turns. Friends starts one."""

from collections.abc import Sequence
from functools import partial

from cabinet.cartridges import GAMES
from cabinet.core.cartridge import Cartridge
from cabinet.core.rules import Options
from cabinet.core.thought import Thought
from cabinet.features.sofa.calls import Pads, PadsPage, TurnPage
from cabinet.features.sofa.podium import PodiumPage, names_of, title_of
from cabinet.shell.dialogs.dialog import when_ready
from cabinet.shell.feature import Feature, FinishedGame
from cabinet.shell.play.mode import NO_PAD, Extras
from cabinet.shell.play.modes import UsualMode
from cabinet.shell.play.play import Play
from cabinet.shell.play.result import LastLook
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.store.journal import Journal
from cabinet.store.result import Result
from cabinet.store.saves import Save
from cabinet.store.standing import Kind, Party, Standing
from cabinet.ui.menu import Icon, Item


def begin(
    services: Services,
    cartridge: Cartridge,
    options: Options,
    party: Party,
    pads: Pads | None = None,
) -> None:
    starter, standing = Starter(services, cartridge), Standing(Kind.FRIENDLY, party=party)
    starter.begin(services.fresh_deal(), options, standing, then=partial(_hand_on, pads or []))


def _hand_on(pads: Pads, play: Play) -> None:
    if isinstance(play.extras, SofaExtras):
        play.extras.pads += pads


def begun_games(services: Services) -> Thought[list[Save]]:
    """Those that the player began or has a seat in. The last played comes first."""
    found = []
    for game in GAMES:
        found += [each for each in (yield from services.waiting(game)) if each.standing.party]
    return sorted(found, key=lambda each: -each.bookmark.played)


class SofaMode(UsualMode):
    has_warnings = False
    coach_plays = False

    @property
    def fits(self) -> bool:
        return self.standing.party is not None

    @property
    def party(self) -> Party:
        assert self.standing.party
        return self.standing.party

    @property
    def title(self) -> str:
        return title_of(names_of(self.services.players, self.party.players))

    def extras(self, play: Play) -> Extras:
        return SofaExtras(play, self.party)

    def follow(self, play: Play) -> None:
        services, journal, game = self.services, play.journal, play.game
        assert journal.result and isinstance(play.extras, SofaExtras)
        services.chores[journal.result.file] = self._rating(play, journal.result)
        turn, pads = self.party.turn + 1, play.extras.pads
        if not game.is_shared and turn < len(self.party.players):
            self._pass_on(journal, self.party._replace(turn=turn), pads)
            return
        rematch = partial(
            begin, services, self.cartridge, game.options, self.party._replace(turn=0), pads
        )
        look = services.opener(LastLook, play.screen)
        items = [
            Item("Rematch", rematch, "The same seats, and a new deal."),
            Item("See the table", look, "As the game left it."),
        ]
        services.navigator.open(
            PodiumPage(services, self.cartridge, journal.result, items, journal.discard)
        )

    def _rating(self, play: Play, result: Result) -> Thought[None]:
        yield from play.coaching.review.think()
        self.services.results.rate(result, play.coaching.review)

    def _pass_on(self, journal: Journal, party: Party, pads: Pads) -> None:
        """The next turn may have been begun before a crash, and must not be begun twice."""
        services, game = self.services, journal.game

        def finding() -> Thought[tuple[Save | None, bool]]:
            saves = yield from services.saves.waiting(self.cartridge.game)
            results = yield from services.results.reading(self.cartridge.game)
            turn = game.deal, party
            begun = (each for each in saves if (each.record.deal, each.standing.party) == turn)
            return next(begun, None), turn in ((each.deal, each.standing.party) for each in results)

        def go_on(found: tuple[Save | None, bool]) -> None:
            begun, is_over = found
            services.navigator.to_menu()
            if begun:
                self.starter.resume(begun)
            elif not is_over:
                play = self.starter.start(game.after(0), Standing(Kind.FRIENDLY, party=party))
                _hand_on(pads, play)
            journal.discard()

        when_ready(services, finding(), go_on, can_stop=False)


class SofaExtras(Extras):
    def __init__(self, play: Play, party: Party) -> None:
        super().__init__(play)
        self._party, self._names = party, names_of(self.services.players, party.players)
        # A pad's number may differ from one launch to the next, so these are not saved.
        self.pads: Pads = []
        self._called = play.game.is_shared or play.game.over

    def is_ready(self) -> bool:
        play, party, navigator = self.play, self._party, self.services.navigator
        if party.pads and not (self.pads or play.game.over):
            navigator.open(PadsPage(self.services, self._names, self.pads))
            return False
        for (seat, person), pad in zip(
            play.driver.people.items(), self.pads[party.turn :], strict=False
        ):
            play.driver.seating[seat] = person._replace(pad=min(pad, default=None))
        if not self._called:
            self._called = True
            navigator.open(TurnPage(self.services, self._names, party.turn, play.hears))
            return False
        return True

    def on_lost_pad(self) -> None:
        self.pads.clear()

    def pad_of(self, pad: int | None) -> int | None:
        owner = next((place for place, each in enumerate(self.pads) if pad in each), None)
        if owner is None:
            return pad
        return (
            min(self.pads[owner])
            if self.play.game.is_shared or owner == self._party.turn
            else NO_PAD
        )

    def sign(self) -> tuple[str, str] | None:
        turn = self._party.turn
        return (
            None
            if self.play.game.is_shared
            else (self._names[turn], f"Turn {turn + 1} of {len(self._names)}")
        )


class OnTheSofa(Feature):
    modes = (SofaMode,)

    def review_items(self, finished: FinishedGame) -> Sequence[Item]:
        services, game, result = self.services, finished.game, finished.result
        is_on_show = any(isinstance(page, PodiumPage) for page in services.navigator.pages)
        if is_on_show or not (game.is_shared or result.standing.party):
            return ()

        show = services.opener(PodiumPage, game.cartridge, result)
        return [Item("See the podium", show, "How everyone did.", icon=Icon.CUP)]


FEATURE = OnTheSofa
