"""A deal or a duel shared as a link, such as ?game=five-squared&deal=1234 or ?duel=CODE."""

from functools import partial
from urllib.parse import parse_qsl

from cabinet.cartridges import UnknownGame, load
from cabinet.core.deals import BadDeal, read_deal
from cabinet.core.names import printable
from cabinet.core.standing import Kind
from cabinet.core.thought import conclude
from cabinet.shell.launch import attract
from cabinet.shell.opening import open_code
from cabinet.shell.play.play import Play
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services


class Link:
    def __init__(self, query: str) -> None:
        # Sites add fields of their own to a link, which mean nothing here.
        fields = parse_qsl(query, keep_blank_values=True)
        self._fields = {name.lower(): value for name, value in fields}
        self._deal: int | None = None
        self.kiosk = "kiosk" in self._fields

    def follow(self, services: Services) -> None:
        try:
            self._open(services)
        except (UnknownGame, BadDeal) as error:
            services.tell(printable(f"That link can't be followed: {error}."))

    def is_left(self, services: Services) -> bool:
        """Whether the player has gone on to something that the link would not bring back."""
        if self.kiosk:
            return False
        if len(services.navigator.pages) == 1:
            return True
        page = services.navigator.pages[1]
        return isinstance(page, Play) and self._deal not in (None, page.game.deal)

    def _open(self, services: Services) -> None:
        game, deal = self._fields.get("game"), self._fields.get("deal")
        if self.kiosk or not self._fields.keys() & {"game", "deal", "duel"}:
            attract(services)
            return
        if "duel" in self._fields:
            open_code(services, self._fields["duel"])
            return
        if game is None:
            raise UnknownGame("it gives a deal but no game")
        starter = Starter(services, load(game))
        self._deal = None if deal is None else read_deal(deal)
        # A reload follows the link again, and must not start the deal afresh.
        begun = [
            each
            for each in conclude(starter.waiting())
            if each.save.standing.kind is Kind.CHOSEN and each.save.record.deal == self._deal
        ]
        starter.resume_or(begun, partial(starter.straight_in, self._deal))
