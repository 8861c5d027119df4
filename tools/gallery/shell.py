"""The shell's own pages, for every game, with the longest names and largest numbers."""

from collections.abc import Callable, Iterator
from itertools import count

from cabinet.cartridges import GAMES, load
from cabinet.core.cartridge import Cartridge
from cabinet.core.driver import Help
from cabinet.core.game import Game, play_out
from cabinet.core.record import DEALS
from cabinet.core.review import Review
from cabinet.core.thought import conclude
from cabinet.core.wording import LONGEST_NAME
from cabinet.features.attract.feature import Attract
from cabinet.features.learning.drills import SET_SIZE
from cabinet.features.learning.feature import DrillAnswer
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.shell.crash import CrashNotice
from cabinet.shell.play.result import ResultWindow
from cabinet.store.collections import RESULTS
from cabinet.store.ranking import TOP
from cabinet.store.result import written
from cabinet.store.standing import Kind, Standing
from tools.rig import Rig, is_at_end, keep_result, pad_code

_LONGEST_RATED = 60
_NAMES = ("Zoë", "O'Neil", "李", "W" * LONGEST_NAME, "", "Player one", "Ångström")


def scenes(rig: Rig) -> Iterator[str]:
    yield from _front(rig)
    yield from _options(rig)
    for game in GAMES:
        rig.navigator.to_menu()
        rig.frames()
        rig.cabinet.menu.pick(game)
        rig.frames(240)
        yield f"menu.{game}"
        # Our own games show their pages in their own modules.
        for name in () if load(game).ours else _one_game(rig, load(game)):
            yield f"{game}.{name}"
    yield from _fewest_hands(rig, load("poker-mania"))
    yield from _notice(rig)


def _front(rig: Rig) -> Iterator[str]:
    rig.open(Attract(rig.services))
    rig.frames(100)
    yield "title"
    rig.frames(500)
    yield "attract-scores"
    rig.until(lambda: rig.page.demo)
    rig.frames(400)
    yield "attract-demo"
    rig.key("SPACE")
    rig.choose("Museum")
    rig.key("TAB")
    yield "credits"
    rig.key("RETURN", "ESCAPE")
    rig.open(CrashNotice(rig.services, "A report is in exports/crash.json"))
    yield "crash"
    rig.key("RETURN")


def _options(rig: Rig) -> Iterator[str]:
    rig.choose("Options")
    rig.choose("Your name")
    rig.type("W" * LONGEST_NAME)
    yield "name-entry"
    rig.key("RETURN")
    rig.choose("Four-colour deck")
    yield "options"
    rig.choose("Four-colour deck")
    rig.choose("Keys")
    yield "keys"
    rig.key("ESCAPE")
    rig.choose("Pad buttons", Device.PAD)
    rig.button("A")
    yield "pad-buttons"
    rig.button("START", "B")
    rig.choose("Test the controls")
    rig.stick(30000, -9000)
    with rig.holding(pad_code("X")):
        yield "input-test"
    rig.let_go()
    rig.key("ESCAPE", "ESCAPE")


def _one_game(rig: Rig, cartridge: Cartridge) -> Iterator[str]:
    rig.set(taught={cartridge.game: True})
    rig.key("RETURN")
    rig.set(taught={})
    yield from _visit(rig, "Statistics", "statistics-empty")
    games = _fill_scores(rig, cartridge)
    yield from _visit(rig, "Top twenty", "top-twenty")
    yield from _visit(rig, "Statistics", "statistics")
    yield from _visit(rig, "Past games", "past-games")
    yield from _visit(rig, "Practice", "practice")
    yield from _visit(rig, "Choose a deal", "choose-a-deal")
    rig.choose("Manual")
    for page in range(1, 30):
        yield f"manual-{page}"
        if is_at_end(rig.page):
            break
        rig.key("RIGHT")
    rig.key("ESCAPE")
    rig.choose("Choose a deal")
    rig.choose("Type a number")
    rig.type(str(DEALS[-1]))
    yield "deal-entry"
    rig.key("ESCAPE")
    rig.choose("Daily deal")
    yield "newcomer"
    rig.choose("Read how to play")
    yield "lesson"
    rig.key("RETURN")
    rig.settle()
    _go_on_until(rig, lambda: rig.screen.open_to_advice)
    rig.press(Action.COACH)
    yield "ask-the-coach"
    rig.choose("Ask the coach")
    rig.key("ESCAPE")
    yield "pause"
    rig.choose("Save and leave")
    rig.frames(10)
    yield "saved"
    rig.key("RETURN")
    yield "game-menu"
    rig.choose("More ways to play")
    yield "ways-to-play"
    yield from _visit(rig, "Saved games", "saved-games")
    yield from _drills(rig)
    yield from _warning(rig, cartridge)
    yield from _after_a_game(rig, games[0])


def _after_a_game(rig: Rig, game: Game) -> Iterator[str]:
    play = rig.start(game.cartridge.game, game.deal, game.options, game.moves, Kind.FRESH)
    _go_on_until(rig, lambda: rig.page is not play)
    rig.frames(2)
    if isinstance(rig.page, ResultWindow):
        rig.until(lambda: rig.page.review.done or not game.cartridge.rated)
        rig.until(lambda: play.coaching.own_game or not play.mode.coach_plays)
    rig.frames(60)
    yield "result"
    rig.choose("More")
    yield "result-more"
    rig.choose("Watch the replay")
    rig.key("PAGEDOWN", "PAGEDOWN", "RIGHT")
    rig.frames(90)
    yield "replay"
    rig.key("ESCAPE")
    rig.choose("Review")
    rig.until(lambda: rig.page.ready)
    yield "review"
    rig.key("RETURN")
    rig.frames(30)
    yield "mistake"


def _fewest_hands(rig: Rig, cartridge: Cartridge) -> Iterator[str]:
    """A win that is placed by its hands alone, since twenty games have banked more."""
    results = rig.services.results
    won = next(each for each in results.of(cartridge.game) if each.measures and each.may_rank)
    record = conclude(results.game_of(cartridge, won)).record()
    for place in range(TOP):
        richer = won._replace(score=10**7, measures=dict.fromkeys(won.measures, 10**4))
        data = written(richer, record._replace(deal=place + 1))
        rig.services.files.store(RESULTS.file(cartridge.game, f"richer{place}"), data)
    games = (conclude(play_out(Game(cartridge, deal, {}), "expert")) for deal in count(TOP + 1))
    game = next(each for each in games if each.outcome().measures)
    rig.navigator.to_menu()
    play = rig.start(cartridge.game, game.deal, moves=game.moves[:-1], kind=Kind.FRESH)
    rig.table.play(game.moves[-1])
    _go_on_until(rig, lambda: rig.page is not play)
    rig.until(lambda: rig.page.card().standing)
    rig.frames(60)
    yield "fewest-hands"


def _notice(rig: Rig) -> Iterator[str]:
    rig.navigator.to_menu()
    rig.frames()
    rig.choose("Options")
    rig.services.tell(
        "results/poker-mania.0123456789abcdef012345.json was damaged, and is set aside in the"
        " folder damaged. All that could be read of it is still in use."
    )
    rig.frames(10)
    yield "notice"


def _make_worst_move(rig: Rig) -> None:
    page = rig.page
    choices = conclude(page.game.cartridge.coach.advise(page.table.view)).choices
    page.table.play(choices[-1].move if choices else conclude(page.game.next_move()))
    rig.frames()


def _drills(rig: Rig) -> Iterator[str]:
    rig.choose("Drills")
    rig.frames(60)
    yield "drill"
    _make_worst_move(rig)
    rig.until(lambda: isinstance(rig.page, DrillAnswer))
    rig.frames(30)
    yield "drill-answer"
    drills = rig.page.drills
    drills.answered = [(drills.answered[0][0], bool(place % 3)) for place in range(SET_SIZE)]
    rig.key("RETURN")
    yield "drills-done"


def _warning(rig: Rig, cartridge: Cartridge) -> Iterator[str]:
    rig.set(tutor=True)
    play = rig.start(cartridge.game, 7)
    while rig.page is play:
        _make_worst_move(rig)
        rig.until(
            lambda: (
                rig.page is not play
                or (play.game.turn is play.table.seat and play.coaching.review.done)
            )
        )
        rig.frames()
    rig.frames(30)
    yield "warning"
    rig.set(tutor=False)


def _go_on_until(rig: Rig, done: Callable[[], bool]) -> None:
    for _ in range(100):
        if done():
            return
        rig.key("SPACE")
    raise TimeoutError(rig.status.message)


def _visit(rig: Rig, item: str, name: str) -> Iterator[str]:
    rig.choose(item)
    rig.until(lambda: getattr(rig.page, "ready", True))
    if hasattr(rig.page, "monitor"):
        rig.frames(2)
        rig.until(lambda: rig.page.monitor.ready)
        rig.frames(10)
    yield name
    rig.key("ESCAPE")


def _fill_scores(rig: Rig, cartridge: Cartridge) -> list[Game]:
    """Two dozen games. Random moves are quick, but would never beat Poker Mania."""
    games = []
    for number, deal in enumerate(DEALS[-24:]):
        player = "expert" if number in (5, 20) else "random"
        game = conclude(play_out(Game(cartridge, deal, {}), player))
        standing = (
            Standing(Kind.CHOSEN, frozenset(Help)) if number % 9 == 8 else Standing(Kind.FRESH)
        )
        name, now = _NAMES[number % len(_NAMES)], f"2027-01-{number + 1:02}T20:15:00"
        if game.over:
            result = keep_result(rig.services.store, game, standing, name, now)
            if name == rig.services.player_name and len(game.moves) < _LONGEST_RATED:
                review = Review(game)
                conclude(review.think())
                rig.services.results.rate(result, review)
            games.append(game)
    return games
