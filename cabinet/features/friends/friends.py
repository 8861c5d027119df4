"""Friends: the ways to play with other people, and the duels that have come."""

import re
from collections.abc import Sequence
from functools import partial

from cabinet.cartridges import GAMES, load
from cabinet.core.cartridge import Cartridge, Sofa
from cabinet.core.game import Game
from cabinet.core.thought import Thought
from cabinet.features.duels.duel import Duel
from cabinet.features.duels.invitation import receive
from cabinet.features.duels.rivals import DuelTally, Received, Rivals, tally_of
from cabinet.features.duels.side_by_side import tally_words
from cabinet.features.friends.opening import ask_for_code
from cabinet.features.friends.players import open_players
from cabinet.features.sofa.feature import begun_games
from cabinet.features.sofa.seating import SeatingPage
from cabinet.hardware import clipboard, window
from cabinet.hardware.actions import Action
from cabinet.hardware.colours import BLUE, GOLD, SILVER, WHITE
from cabinet.hardware.text import BOLD, LARGE, SMALL, TEXT
from cabinet.shell.dialogs.dialog import DeleteKey, MenuPage, ask, nothing, when_read
from cabinet.shell.dialogs.entry import ADDRESS_KEYS, Entry
from cabinet.shell.dialogs.naming import shown_name
from cabinet.shell.menus.saved_games import progress_of, started_words
from cabinet.shell.play.starting import Starter
from cabinet.shell.services import Services
from cabinet.store.saves import Save
from cabinet.ui import layout, look
from cabinet.ui.box import Box
from cabinet.ui.menu import Cursor, Icon, Item, Menu
from cabinet.ui.ornaments import draw_badge
from cabinet.ui.status import Status

_LIST = Box(look.BODY.x + 4, look.BODY.y + 8, 340, 338)
_TALLIES = Box(_LIST.right + 10, _LIST.y, look.BODY.right - _LIST.right - 16, 346)
_MOST_FRIENDS = 5
_WAYS = {
    "In the same room": "Play on the sofa. Pass the controls round, or take a pad each.",
    "Far away": "Finish any game and choose Share. Your friend plays the same cards,"
    " and the tally is kept here.",
}
_ADDRESS = re.compile(r"(https?://)?([\w-]+(?:\.[\w-]+)*(?::\d+)?(?:/[^\s?#]*)?)(?:[?#]\S*)?", re.I)
_LONGEST_ADDRESS = 120


def site_in(typed: str) -> str | None:
    """
    >>> site_in(" example.org/cards/?game=cpoker "), site_in("no site")
    ('https://example.org/cards/', None)
    """
    found = _ADDRESS.fullmatch(typed.strip())
    return found and (found[1] or "https://").lower() + found[2]


class FriendsPage(MenuPage):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._received: list[Received] = []
        self._begun: list[Save] = []
        self.menu = Menu(Cursor(_LIST, row_height=26), self._items)
        self._delete_key = DeleteKey(services, self._ask_to_remove)

    def lay_out(self) -> None:
        self.menu.refresh()
        self.menu.cursor.place(*layout.now().pick((_LIST, 26), (look.body(), layout.FINGER)))

    def _friends(self) -> list[tuple[Duel, DuelTally]]:
        """The one who sent a duel last comes first."""
        latest = {each.duel.friend: each.duel for each in reversed(self._received)}
        order = dict.fromkeys(each.duel.friend for each in self._received)
        return [(latest[friend], tally_of(friend, self._received)) for friend in order]

    def lines(self) -> Sequence[str]:
        return "Friends", *(
            f"{duel.shown_name}. {tally_words(tally)}" for duel, tally in self._friends()
        )

    def enter(self) -> None:
        self.work = self.services.think(self._read())
        next(self.work, None)

    def _read(self) -> Thought[None]:
        self._begun = yield from begun_games(self.services)
        self._received = yield from Rivals(self.services.store, self.services.player).reading()
        self.menu.refresh()

    def _items(self) -> list[Item]:
        playing = shown_name(self.services, self.services.player, 180)
        players = Item(
            "Players",
            partial(open_players, self.services),
            "Change who is playing, rename, or back up.",
            playing,
            icon=Icon.CHIP,
        )
        items = [
            Item(
                "Paste a duel",
                clipboard.ask_to_paste,
                "Open the code or link that you have copied.",
                icon=Icon.LETTER,
            ),
            Item(
                "Type a code",
                partial(ask_for_code, self.services),
                "Where nothing can be pasted.",
                icon=Icon.PENCIL,
            ),
        ]
        if window.IN_BROWSER:
            items.append(
                Item(
                    "Open a file",
                    self.services.pick_file,
                    "A game that a friend exported, or a backup.",
                    icon=Icon.FOLDER,
                )
            )
        else:
            site = self.services.preferences.now.site
            about = "Where the cabinet's web page is. With it, duels are sent as links."
            items.append(
                Item(
                    "Site address",
                    self._ask_site,
                    about,
                    TEXT.shorten(site, 180) or "(none)",
                    icon=Icon.GEAR,
                )
            )
        return [
            *self.services.unless_locked(players),
            *(self._sofa_item(each, each.sofa) for each in map(load, GAMES) if each.sofa),
            *map(self._begun_item, self._begun),
            *self.services.unless_locked(*items),
            *map(self._duel_item, self._received),
        ]

    def _sofa_item(self, cartridge: Cartridge, sofa: Sofa) -> Item:
        sit_down = self.services.opener(SeatingPage, cartridge, sofa)
        return Item(sofa.title, sit_down, sofa.about, "On the sofa", icon=Icon.FRIENDS)

    def _begun_item(self, save: Save) -> Item:
        cartridge = load(save.record.game)
        return Item(
            BOLD.shorten(f"Continue {self.services.mode_of(cartridge, save.standing).title}", 210),
            partial(Starter(self.services, cartridge).resume, save),
            f"{cartridge.title}. {started_words(save)}",
            progress_of(save),
            icon=Icon.PLAY,
        )

    def _duel_item(self, received: Received) -> Item:
        cartridge = load(received.duel.record.game)
        state, about = "To play", f"They scored {cartridge.score_words(received.score)}."
        if received.mine:
            state = ("Drawn", "Won", "Lost")[received.sign]
            about += f" You scored {cartridge.score_words(received.mine.score)}."
        if layout.now().upright and any(tally := tally_of(received.duel.friend, self._received)):
            state += f" ({'-'.join(map(str, tally))})"
        words = f"{BOLD.shorten(received.duel.shown_name, 140)}, {cartridge.title}"
        return Item(words, partial(self._open, received.duel), about, state, icon=Icon.FLAG)

    def _open(self, duel: Duel) -> None:
        replaying = Game.rebuilt(load(duel.record.game), duel.record)
        show = partial(receive, self.services, duel)
        when_read(self.services, replaying, "That duel can't be opened", show)

    def on_action(self, action: Action) -> None:
        if not (self._received and self._delete_key.takes(action)):
            super().on_action(action)

    def _ask_to_remove(self) -> None:
        at = self.menu.cursor.row - len(self.menu.items) + len(self._received)
        if at < 0:
            self.services.tell("Only a friend's duel can be deleted here.")
            return
        picked, duel = self._received[at], self._received[at].duel
        theirs = [each for each in self._received if each.duel.friend == duel.friend]

        def remove(some: list[Received]) -> None:
            for each in some:
                self.services.files.remove(each.file)

        every = Item(
            f"Delete all {len(theirs)} of theirs",
            partial(remove, theirs),
            "The friend and the tally go too.",
        )
        ask(
            self.services,
            "Delete this duel?",
            [
                f"{self.menu.picked.words}, from {picked.date[:10]}.",
                f"{self.menu.picked.about} Your own game stays.",
            ],
            Item("Keep it", nothing, "Delete nothing."),
            Item("Delete it", partial(remove, [picked]), "It leaves the tally."),
            *[every] * (len(theirs) > 1),
        )

    def status(self) -> Status:
        return self._delete_key.added_to(super().status()) if self._received else super().status()

    def _ask_site(self) -> None:
        def accept(typed: str) -> str | None:
            site = site_in(typed) if typed.strip() else ""
            if site is None:
                return "An address is like https://example.org/cabinet/ and has no spaces."
            self.services.preferences.change(site=site)
            return None

        about, site = "Type or paste the page's address.", self.services.preferences.now.site
        self.navigator.open(
            Entry(
                self.services, "Site address", about, ADDRESS_KEYS, _LONGEST_ADDRESS, site, accept
            )
        )

    def draw(self) -> None:
        look.draw_page("Friends")
        self.menu.draw()
        if layout.now().upright:
            return
        look.draw_panel(_TALLIES, BLUE)
        middle = _TALLIES.centre[0]
        friends = self._friends()
        if not friends:
            draw_badge(self.services.player_name or "You", middle - 34, _TALLIES.y + 62, radius=44)
            draw_badge("", middle + 34, _TALLIES.y + 88, radius=44)
            y = _TALLIES.y + 152
            for heading, words in _WAYS.items():
                BOLD.draw(middle, y, heading, GOLD, "centre")
                y = 14 + TEXT.paragraph(middle, y + 18, words, WHITE, _TALLIES.width - 24, "centre")
            return
        SMALL.draw(_TALLIES.right - 10, _TALLIES.y + 6, "WON - LOST - DRAWN", SILVER, "right")
        for place, (duel, tally) in enumerate(friends[:_MOST_FRIENDS]):
            y = _TALLIES.y + 24 + 64 * place
            draw_badge(duel.name, _TALLIES.x + 36, y + 26, radius=27)
            BOLD.draw(
                _TALLIES.x + 72, y + 4, BOLD.shorten(duel.shown_name, _TALLIES.width - 80), WHITE
            )
            LARGE.draw(
                _TALLIES.x + 72,
                y + 22,
                " - ".join(map(str, tally)),
                GOLD,
            )
