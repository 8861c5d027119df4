"""Where a visit of the soak may begin. Random input alone would seldom get so far."""

import errno
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from unittest.mock import patch

from cabinet.cards.luck import Luck
from cabinet.cartridges import GAMES, load
from cabinet.core.cartridge import Cartridge
from cabinet.core.challenges import challenges_of
from cabinet.core.game import Game, play_out
from cabinet.core.record import DEALS, daily_deal
from cabinet.core.rules import Options
from cabinet.core.thought import conclude
from cabinet.features.attract.feature import Attract
from cabinet.features.challenges.starting import begin
from cabinet.features.duels.duel import Duel
from cabinet.features.duels.invitation import receive
from cabinet.features.duels.sending import share_deal
from cabinet.features.learning.feature import DrillAnswer, DrillPage
from cabinet.features.learning.review import ReviewPage
from cabinet.features.options.controls import RemapKeys, RemapPad
from cabinet.features.today.today import play_daily
from cabinet.hardware.actions import Action
from cabinet.shell.crash import CrashNotice
from cabinet.shell.dialogs.dialog import MenuPage, quit_cabinet
from cabinet.shell.play.play import Play
from cabinet.shell.play.result import ResultWindow
from cabinet.store.journal import Journal
from cabinet.store.standing import Daily, Kind, Standing
from tools.rig import Rig

Arrival = Callable[[Rig, Luck, Cartridge], None]

_FIRST_DAY = date(2026, 1, 1)
# Enough to get past the last animations of a game.
_MOST_PRESSES = 100


def arrivals(luck: Luck) -> Iterator[Arrival]:
    """Without end. Each comes in its turn, so that none is left out by chance."""
    while True:
        yield from luck.shuffled(_ARRIVALS)


def arrive(rig: Rig, luck: Luck, arrival: Arrival) -> None:
    # Most visits are by someone who has had the lessons, and has the warnings off.
    rig.set(taught=dict.fromkeys(GAMES, luck.chance(0.9)), tutor=luck.chance(0.1))
    arrival(rig, luck, load(luck.pick(GAMES)))
    rig.frames()


def _one_of(luck: Luck, suits: Callable[[Cartridge], object]) -> Cartridge:
    return luck.pick(list(filter(suits, map(load, GAMES))))


def _choose(rig: Rig, words: str) -> None:
    menu, words = rig.page.menu, load(words).title if words in GAMES else words
    menu.cursor.go_to([item.words for item in menu.items].index(words))
    menu.picked.choose()
    rig.frames(2)
    rig.wait()


def _choose_any(rig: Rig, luck: Luck, most: int) -> None:
    for _ in range(most):
        if isinstance(rig.page, MenuPage):
            rig.page.menu.refresh()
            _choose(rig, luck.pick(rig.page.menu.items).words)


def _play_on(rig: Rig, luck: Luck, most_left: int = 2) -> None:
    """At random, to the end or to a few moves before it."""
    if not isinstance(play := rig.page, Play):
        return
    made = len(play.game.moves)
    # Random moves would never solve a puzzle.
    player = "random" if play.game.cartridge.rated else "expert"
    moves = conclude(play_out(play.game.after(made), player)).moves
    for move in moves[made : len(moves) - luck.between(0, most_left)]:
        if not play.journal.result:
            play.table.play(move)
            play.screen.skip_animation()


def _attract(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    rig.open(Attract(rig.services))


def _crash(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    rig.open(CrashNotice(rig.services, "This is no real fault."))


def _full_disk(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    with patch.object(rig.storage, "write", side_effect=OSError(errno.ENOSPC, "No room")):
        rig.set(crt=not rig.services.preferences.now.crt)
        quit_cabinet(rig.services)


def _museum(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _choose(rig, "Museum")
    if luck.chance(0.5):
        rig.press(Action.EXTRA)


def _remapping(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    rig.open(luck.pick((RemapKeys, RemapPad))(rig.services))


def _main_menu(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _choose_any(rig, luck, luck.between(1, 3))


def _game_menu(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _choose(rig, cartridge.game)
    _choose_any(rig, luck, 2)


def _other_way(rig: Rig, cartridge: Cartridge, way: str) -> None:
    rig.set(taught=dict.fromkeys(GAMES, True))
    for words in (cartridge.game, "More ways to play", way):
        _choose(rig, words)


def _drills(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _other_way(rig, _one_of(luck, lambda each: each.rated), "Drills")


def _drills_done(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _drills(rig, luck, cartridge)
    while isinstance(rig.page, DrillPage):
        page = rig.page
        page.table.play(
            luck.pick(conclude(page.game.cartridge.coach.advise(page.table.view)).choices).move
        )
        rig.until(lambda: isinstance(rig.page, DrillAnswer))
        rig.key("RETURN")


def _new_game(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    rig.start(cartridge.game, luck.pick(DEALS), kind=Kind.FRESH)


def _ending(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _new_game(rig, luck, cartridge)
    _play_on(rig, luck)


def _finish(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _new_game(rig, luck, cartridge)
    _play_on(rig, luck, most_left=0)
    for _ in range(_MOST_PRESSES):
        if not isinstance(rig.page, ResultWindow):
            rig.key("RETURN" if isinstance(rig.page, Play) else "ESCAPE")
            rig.frames(30)


def _result(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _finish(rig, luck, cartridge)
    if luck.chance(0.5):
        rig.press(Action.EXTRA)
    else:
        _choose_any(rig, luck, 2)


def _review(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    cartridge = _one_of(luck, lambda each: each.rated)
    game = conclude(play_out(Game(cartridge, luck.pick(DEALS), {}), "random"))
    rig.open(review := ReviewPage(rig.services, game))
    rig.until(lambda: review.ready, most_frames=50_000)
    rig.key("RETURN")


def _shared_puzzle(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _finish(rig, luck, _one_of(luck, lambda each: not each.rated))
    share_deal(rig.services, rig.game, rig.page.result)


def _practice_list(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _other_way(rig, _one_of(luck, lambda each: each.practice), "Practice")


def _practice(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    choices: list[Options] = [each.options for each in cartridge.practice] or [{}]
    rig.start(cartridge.game, luck.pick(DEALS), luck.pick(choices), kind=Kind.PRACTICE)


def _daily(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    play_daily(rig.services, cartridge, _FIRST_DAY + timedelta(luck.below(396)))
    rig.frames(2)
    rig.wait()
    _play_on(rig, luck)


def _shared_day(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    """A day can be shared only once one of its games is over."""
    day = _FIRST_DAY + timedelta(luck.below(396))
    cartridge = _one_of(luck, lambda each: each.rated and not each.weekly)
    game = Game(cartridge, daily_deal(cartridge.game, str(day)), cartridge.daily)
    conclude(play_out(game, "random"))
    standing = Standing(Kind.DAILY, daily=Daily(str(day), 0))
    Journal.begin(rig.services.store, game, standing, rig.services.lasting_player()).finish()
    _choose(rig, "Today")
    rig.until(lambda: rig.page.ready)
    rig.page.pick_day(day)
    rig.press(Action.EXTRA)


def _challenge(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    begin(rig.services, luck.pick(challenges_of(_one_of(luck, lambda each: each.goals))))


def _duel(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    cartridge = _one_of(luck, lambda each: each.rated)
    theirs = conclude(play_out(Game(cartridge, luck.pick(DEALS), cartridge.daily), "random"))
    receive(rig.services, Duel(theirs.record(), "Zoë", frozenset(), first_try=True), theirs)
    rig.frames(2)
    rig.wait()
    if luck.chance(0.8):
        rig.key("RETURN")
        _play_on(rig, luck)


def _sofa(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _choose(rig, "Friends")
    _choose(rig, luck.pick([each.sofa.title for each in map(load, GAMES) if each.sofa]))


def _pad_each(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _sofa(rig, luck, cartridge)
    _choose(rig, "Pads: shared")
    _choose(rig, "Start")


def _sofa_game(rig: Rig, luck: Luck, cartridge: Cartridge) -> None:
    _sofa(rig, luck, cartridge)
    _choose(rig, "Start")
    if luck.chance(0.6):
        _play_on(rig, luck)


_ARRIVALS: tuple[Arrival, ...] = (
    *(_attract, _crash, _full_disk, _museum, _remapping, _drills, _drills_done, _practice_list),
    *(_new_game, _ending, _result, _review, _daily, _shared_day, _shared_puzzle, _challenge),
    *(_duel, _sofa, _pad_each),
    *(_game_menu, _practice, _sofa_game) * 2,
    *(_main_menu,) * 3,
)
