"""Today, the players and duels."""

from collections.abc import Iterator
from datetime import date, timedelta

from cabinet.cartridges import GAMES, load
from cabinet.core.driver import Help
from cabinet.core.game import Game, play_out
from cabinet.core.thought import conclude
from cabinet.core.wording import LONGEST_NAME
from cabinet.features.duels.duel import Duel
from cabinet.features.duels.invitation import receive
from cabinet.features.today.days import deal_on, first_day
from cabinet.features.today.today import play_daily
from cabinet.hardware.actions import Action
from cabinet.store.result import Rating
from cabinet.store.standing import Daily, Kind, Standing
from tools.rig import Rig, keep_result

_TODAY = date(2027, 1, 31)


def scenes(rig: Rig) -> Iterator[str]:
    rig.set(name="Zoë", taught=dict.fromkeys(GAMES, True))
    rig.frames()
    rig.choose("Today")
    yield "today-empty"
    _fill_calendar(rig)
    play_daily(rig.services, load("five-squared"))
    rig.wait()
    play_to_the_end(rig, "regular")
    rig.until(lambda: rig.page.result.review and rig.play.coaching.own_game)
    rig.frames(60)
    yield "daily-result"
    rig.key("ESCAPE")
    rig.choose("Today")
    rig.until(lambda: rig.page.ready)
    yield "today"
    rig.key("TAB")
    yield "share"
    rig.key("ESCAPE")
    if rig.shape.upright:
        rig.press(Action.COACH)
        yield "calendar"
        rig.press(Action.CANCEL)
    rig.key("PAGEUP", "PAGEUP", "LEFT")
    yield "earlier-day"
    rig.key("ESCAPE")
    rig.choose("Friends")
    yield "friends-empty"
    rig.choose("Site address")
    rig.type("example.org/cabinet/")
    yield "site-address"
    rig.key("RETURN")
    for game, name in zip(GAMES, ("O'Neil", "W" * LONGEST_NAME, "Ångström"), strict=False):
        for scene in _duel(rig, game, name):
            yield f"{game}.{scene}"
    rig.navigator.to_menu()
    rig.frames()
    rig.choose("Friends")
    rig.frames(5)
    yield "friends"
    rig.key("ESCAPE")
    for name in ("O'Neil", "W" * LONGEST_NAME, "李"):
        rig.services.players.add(name)
    rig.choose("Players")
    yield "players"
    rig.choose("Restore")
    yield "restore"


def play_to_the_end(rig: Rig, player: str, moves: int | None = None) -> None:
    """Make a simulated player's moves at the table, and go on past the ceremony."""
    play = rig.play
    for move in conclude(play_out(play.game.after(len(play.game.moves)), player)).moves[
        len(play.game.moves) : moves
    ]:
        play.table.play(move)
        play.screen.skip_animation()
    for _ in range(200 if moves is None else 0):
        if rig.page is not play:
            return
        rig.key("SPACE")


def _fill_calendar(rig: Rig) -> None:
    """One game stands in for all, since only the days and ratings are shown."""
    for place, game in enumerate(GAMES):
        played = conclude(play_out(Game(load(game), 1, load(game).daily), "random"))
        for back in range(1, 27):
            if back in (9, 10, 20) or (back + place) % 5 == 0:
                continue
            day = _TODAY - timedelta(back)
            if day != first_day(load(game), day):
                continue
            played.deal = deal_on(load(game), day)
            began = f"{_TODAY if back == 15 else day}T19:00:00"
            standing = Standing(Kind.DAILY, daily=Daily(day.isoformat(), 0))
            result = keep_result(rig.services.store, played, standing, "Zoë", began)
            rating = Rating(load(game).coach.version, 100.0 - back * (place + 3) % 40, {}, ())
            rig.services.results.put(result._replace(review=rating), played.record())


def _duel(rig: Rig, game: str, name: str) -> Iterator[str]:
    theirs = conclude(play_out(Game(load(game), 12, load(game).daily), "novice"))
    helps = frozenset(Help if name.startswith("W") else ())
    receive(rig.services, Duel(theirs.record(), name, helps, first_try=True), theirs)
    rig.until(lambda: hasattr(rig.page, "duel"))
    rig.frames()
    yield "duel"
    rig.key("RETURN")
    play_to_the_end(rig, "regular", moves=12)
    rig.play.driver.go_to(rig.game)
    rig.play.enter()
    rig.settle()
    yield "ghost"
    play_to_the_end(rig, "regular")
    rig.until(lambda: getattr(rig.page, "ready", False))
    rig.frames()
    yield "side-by-side"
    rig.key("RETURN")
    yield "answer"
