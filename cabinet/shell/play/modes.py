"""The shell's own modes. A feature's modes are built on these."""

from functools import partial

from cabinet.shell.feature import Feature
from cabinet.shell.play.mode import Mode
from cabinet.shell.play.play import Play
from cabinet.shell.play.result import ResultWindow
from cabinet.shell.play.starting import Starter
from cabinet.store.journal import Journal
from cabinet.store.standing import Kind, Standing
from cabinet.ui.menu import Icon, Item


class UsualMode(Mode):
    def again(self, journal: Journal) -> None:
        record = journal.game.record()
        kind = Kind.PRACTICE if self.cartridge.is_practice(record.options) else Kind.FRESH
        standing = Standing(kind, original=self.standing.original)
        self.starter.begin(self.services.fresh_deal(), record.options, standing, record.rules)

    def follow(self, play: Play) -> None:
        self.services.navigator.open(ResultWindow(play))

    def next_item(self, journal: Journal) -> Item:
        return self._sequel(journal) or super().next_item(journal)

    def _sequel(self, journal: Journal) -> Item | None:
        game = journal.game
        if not (sequel := self.cartridge.sequel(game.options, game.outcome())):
            return None

        def begin() -> None:
            self.starter.begin(self.services.fresh_deal(), sequel.options, Standing(Kind.FRESH))

        return Item(sequel.title, begin, sequel.about, icon=Icon.PLAY)

    @property
    def starter(self) -> Starter:
        return Starter(self.services, self.cartridge)


class PracticeMode(UsualMode):
    offers_again = True

    @property
    def fits(self) -> bool:
        return self.standing.kind is Kind.PRACTICE

    def again(self, journal: Journal) -> None:
        journal.discard()
        record, given = journal.game.record(), self.standing.from_move
        if given is None:
            self.starter.begin(
                self.services.fresh_deal(), record.options, Standing(Kind.PRACTICE), record.rules
            )
        else:
            self.starter.play_from(record._replace(moves=record.moves[:given]))

    def next_item(self, journal: Journal) -> Item:
        again = partial(self.again, journal)
        usual = Item("Again", again, "Start this practice afresh.", icon=Icon.AGAIN)
        return self._sequel(journal) or usual


class UsualModes(Feature):
    modes = (PracticeMode, UsualMode)
