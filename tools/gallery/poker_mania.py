"""Poker Mania, from the title picture through every feature to both endings."""

from collections.abc import Callable, Iterator, Sequence

from cabinet.cards.luck import Luck
from cabinet.cartridges.poker_mania.cartridge import CARTRIDGE
from cabinet.cartridges.poker_mania.rules.bonuses import Bonus, BonusWon
from cabinet.cartridges.poker_mania.rules.chase_the_ace import Face
from cabinet.cartridges.poker_mania.rules.ladder import LOSE, NEXT_RUNG
from cabinet.cartridges.poker_mania.rules.repeat import NO, YES, ZAP
from cabinet.cartridges.poker_mania.rules.state import SUB_GAMES, Phase
from cabinet.cartridges.poker_mania.screen.parts.progress import MILESTONES
from cabinet.core.game import Game
from cabinet.core.rules import Events, Options
from cabinet.core.thought import conclude
from cabinet.hardware.actions import SLOTS, Action
from cabinet.shell.play.starting import Starter
from cabinet.store.standing import Kind, Standing
from cabinet.ui import layout
from tools.rig import Rig

GAME = CARTRIDGE.game
MONEY = {"cash": 740, "bank": 3650, "stake": 50, "meter": 280}
NOTHING = "4s 5s Kd 8c 2c"
STAND = ("stake 50", "draw")
_RICH = {"cash": 999_990, "bank": 999_990, "meter": 999_990, "stake": 100}
_BUY = (Action.UP, Action.CONFIRM)
# The player's cards and then the dealer's, with the presses that follow the stake.
_ROUNDS = {
    "won": ("Kh 9d Ts 6c 8d", [Action.EXTRA]),
    "pontoon": ("As Kd 9c 8h", []),
    "trick": ("2s 3d 4h 2c 9s Td 7c", [*_BUY] * 3),
    "tie": ("Kh 8d 9s 9c", [Action.EXTRA]),
    "bust": ("Kh 5d Qs 9c 8d", [Action.NEXT]),
    "both-bust": ("Kh 5d Qs 9c 6d Jd", [Action.NEXT]),
}


def deal_where(options: Options, moves: Sequence[str], wanted: object) -> int:
    """The first deal in which the last move ends in this phase, or has this among its events."""
    return _first_deal(options, moves, lambda game, events: wanted in (game.view().phase, *events))


def _first_deal(
    options: Options, moves: Sequence[str], suits: Callable[[Game, Events], bool]
) -> int:
    for deal in range(1, 2000):
        game = Game(CARTRIDGE, deal, options)
        if suits(game, [game.play(move) for move in moves][-1]):
            return deal
    raise LookupError(f"no deal suits after {moves}")


def expert_game(
    deal: int, options: Options, until: Callable[[Game], bool] = lambda game: game.over
) -> Game:
    game, luck = Game(CARTRIDGE, deal, options), Luck("expert", deal)
    while not until(game):
        game.play(conclude(CARTRIDGE.coach.choose(game.view(), luck)))
    return game


def sit_down(rig: Rig, game: Game) -> None:
    Starter(rig.services, CARTRIDGE).start(game, Standing(Kind.CHOSEN))
    rig.frames()


def wait_for_cell(rig: Rig, cell: int) -> None:
    rig.until(lambda: rig.screen.mode.clock and rig.screen.mode.cell == cell)


def scenes(rig: Rig) -> Iterator[str]:
    rig.welcome(GAME)
    yield "title"
    rig.press(Action.RIGHT)
    yield "title-sprint"
    parts = (_poker, _wins, _bonuses, _ladder, _nudges, _offers, _higher_lower, _find, _chase)
    for part in (*parts, _skill_cash, _accumulator, _repeat, _pontoon, _coaching):
        yield from part(rig)
    for part in (_milestones, _sprint, _first_revision, _extremes):
        yield from part(rig)


def _open(rig: Rig, phase: Phase, **options: object) -> None:
    rig.start(GAME, options={**MONEY, "start": phase.value, **options})


def _press(rig: Rig, *actions: Action, then: int | None = None) -> None:
    """Let each press play out, but for the last, which may be given only so many frames."""
    for action in actions:
        rig.until(lambda: rig.screen.at_rest)
        rig.press(action)
    if then is None:
        rig.settle()
    else:
        rig.frames(then)


def _stop_on(rig: Rig, cell: int, then: int | None = None, start: Action = Action.NEXT) -> None:
    _press(rig, start)
    wait_for_cell(rig, cell)
    _press(rig, start, then=then)


def _wait_for_news(rig: Rig, words: str) -> None:
    rig.until(lambda: words in rig.status.message)


def _poker(rig: Rig) -> Iterator[str]:
    rig.start(GAME, options={"stack": "Kh 8s Kc 4d 3h Kd 9c 2s"})
    yield "idle"
    _press(rig, Action.UP, Action.NEXT, SLOTS[0], SLOTS[2], Action.RIGHT)
    yield "holds"
    _press(rig, Action.NEXT, then=50)
    yield "win"
    rig.start(
        GAME,
        options={**MONEY, "cash": 20, "stack": "Kh 8s Qc 4d 3h", "features": False, "meter": 0},
    )
    _press(rig, Action.NEXT)
    yield "bank-makes-up"


def _wins(rig: Rig) -> Iterator[str]:
    rig.start(GAME, options={**MONEY, "stack": "Th Jh Qh Kh Ah"}, moves=STAND[:1])
    _press(rig, *SLOTS, Action.NEXT, then=130)
    yield "royal-flush"
    for name in ("Cashpot", "Jackpot"):
        _wait_for_news(rig, name)
        rig.frames(60)
        yield name.lower()
    rig.start(GAME, options={**MONEY, "stack": "7h 7s 7d 2c 7c"}, moves=STAND[:1])
    _press(rig, *SLOTS, Action.NEXT, then=60)
    yield "four-of-a-kind"


def _bonuses(rig: Rig) -> Iterator[str]:
    options = {**MONEY, "stack": NOTHING}
    for bonus in Bonus:
        deal = deal_where(options, STAND, BonusWon(bonus, 50))
        rig.start(GAME, deal, options, STAND[:1])
        _press(rig, *SLOTS, Action.NEXT, then=70)
        yield f"bonus-{bonus.value.replace(' ', '-')}"
        if bonus is Bonus.FREE_HAND:
            rig.settle()
            yield "free-hand"


def _ladder(rig: Rig) -> Iterator[str]:
    rig.start(GAME, options={**MONEY, "stack": "9s 9d Kd 8c 2c"}, moves=STAND)
    yield "ladder"
    if layout.now().upright:
        rig.press(Action.PAGE_UP)
        yield "details"
        rig.press(Action.PAGE_UP)
    _stop_on(rig, NEXT_RUNG, start=Action.UP)
    _press(rig, Action.UP)
    wait_for_cell(rig, NEXT_RUNG)
    yield "ladder-jumping"
    wait_for_cell(rig, LOSE)
    _press(rig, Action.UP, then=8)
    yield "ladder-lost"


def _nudges(rig: Rig) -> Iterator[str]:
    options = {**MONEY, "stack": NOTHING}
    deal = deal_where(options, STAND, Phase.NUDGES)
    rig.start(GAME, deal, options, STAND)
    _press(rig, Action.NEXT)
    wait_for_cell(rig, 1)
    yield "nudges-counting"
    _press(rig, Action.NEXT, SLOTS[3], then=10)
    yield "nudges"
    _press(rig, SLOTS[0], Action.UP)
    yield "nudges-blocked"
    _press(rig, Action.NEXT)
    yield "nudges-settle"


def deal_offering(options: Options, moves: Sequence[str], games: tuple[Phase, ...]) -> int:
    """The first deal in which the last move brings an offer of just these sub games."""
    return _first_deal(options, moves, lambda game, events: game.view().feature.games == games)


def _offers(rig: Rig) -> Iterator[str]:
    options = {**MONEY, "bank": 6270, "stack": "5c 6d 7s 8h 9c"}
    rig.start(GAME, deal_offering(options, STAND, (Phase.FIND_THE_ACE,)), options, STAND[:1])
    _press(rig, *SLOTS, Action.NEXT)
    rig.frames(10)
    yield "offer"
    rig.start(GAME, deal_offering(options, STAND, SUB_GAMES), options, STAND)
    for game in SUB_GAMES:
        yield f"choice-{game.value}"
        _press(rig, Action.DOWN)


def _higher_lower(rig: Rig) -> Iterator[str]:
    _open(rig, Phase.HIGHER_LOWER, stack="8s Kd 3c Ah 5d Js")
    yield "higher-lower"
    _press(rig, Action.UP, Action.DOWN, Action.UP)
    yield "higher-lower-calling"
    _press(rig, Action.DOWN, Action.UP, then=30)
    yield "higher-lower-won"
    rig.frames(60)
    yield "winner"
    _open(rig, Phase.HIGHER_LOWER, stack="8s 8d")
    _press(rig, Action.UP, then=30)
    yield "higher-lower-lost"


def _find(rig: Rig) -> Iterator[str]:
    _open(rig, Phase.FIND_THE_ACE)
    yield "find-the-ace"
    for name, off in (("won", 0), ("lost", 1)):
        _open(rig, Phase.FIND_THE_ACE)
        _press(rig, Action.NEXT)
        layout = rig.table.view.feature.layout
        _wait_for_frame(rig, layout.reveal_frame + 30)
        if not off:
            yield "find-the-ace-turned-up"
        _press(rig, SLOTS[layout.ace - off], then=20)
        yield f"find-the-ace-{name}"


def _wait_for_frame(rig: Rig, frame: int) -> None:
    rig.until(lambda: rig.screen.mode.now == frame)


def _chase(rig: Rig) -> Iterator[str]:
    _open(rig, Phase.CHASE_THE_ACE)
    yield "chase-the-ace"
    _press(rig, Action.NEXT, then=40)
    yield "chase-the-ace-look"
    layout = rig.table.view.feature.layout
    _wait_for_frame(rig, layout.swap_frame + layout.frames_a_swap // 3)
    yield "chase-the-ace-swapping"
    for name, face in (("won", Face.ACE), ("bomb", Face.BOMB)):
        _wait_for_frame(rig, layout.ready_frame + 100)
        _press(rig, SLOTS[layout.final_faces.index(face)], then=32)
        yield f"chase-the-ace-{name}"
        _open(rig, Phase.CHASE_THE_ACE)
        _press(rig, Action.NEXT)


def _skill_cash(rig: Rig) -> Iterator[str]:
    for name, choose in (("won", max), ("lost", min)):
        _open(rig, Phase.SKILL_CASH)
        prizes = rig.table.view.feature.prizes
        _stop_on(rig, prizes.index(choose(prizes)), then=20)
        yield f"skill-cash-{name}"
    _open(rig, Phase.SKILL_CASH)
    yield "skill-cash"
    _press(rig, Action.NEXT, then=30)
    yield "skill-cash-running"
    rig.stall()
    rig.frames(2)
    yield "paused"
    _press(rig, Action.NEXT, then=35)
    yield "countdown"


def _accumulator(rig: Rig) -> Iterator[str]:
    _open(rig, Phase.ACCUMULATOR)
    yield "accumulator"
    for _ in range(4):
        _stop_on(rig, rig.table.view.feature.target)
    _press(rig, Action.NEXT)
    wait_for_cell(rig, rig.table.view.feature.target)
    yield "accumulator-running"
    _press(rig, Action.NEXT, then=45)
    yield "accumulator-won"
    _open(rig, Phase.ACCUMULATOR)
    _stop_on(rig, (rig.table.view.feature.target + 1) % len(SLOTS), then=20)
    yield "accumulator-lost"


def _repeat(rig: Rig) -> Iterator[str]:
    _open(rig, Phase.REPEAT)
    yield "repeat"
    for answer in (YES, NO, ZAP):
        _open(rig, Phase.REPEAT)
        _stop_on(rig, rig.table.view.feature.row.index(answer), then=28 if answer == ZAP else 12)
        yield f"repeat-{answer}"


def _pontoon(rig: Rig) -> Iterator[str]:
    options = {**MONEY, "bank": 9990, "stack": "5c 6d 7s 8h 9c"}
    rig.start(GAME, options=options, moves=STAND)
    _press(rig, Action.CANCEL, then=60)
    yield "hundred-banked"
    rig.until(lambda: rig.screen.ceremony)
    rig.frames(60)
    yield "between-the-parts"
    _press(rig, Action.NEXT)
    yield "pontoon-stake"
    _press(rig, Action.PAUSE)
    yield "pontoon-leave"
    _open(rig, Phase.PONTOON, stack="7h 4d 6s")
    _press(rig, Action.NEXT, Action.UP)
    yield "pontoon-buy"
    _press(rig, Action.CONFIRM)
    yield "pontoon-play"
    for name, (stack, actions) in _ROUNDS.items():
        _open(rig, Phase.PONTOON, stack=stack, cash=6400)
        _press(rig, Action.NEXT, *actions, then=1)
        rig.until(lambda: rig.screen.mode.last)
        rig.frames(20)
        yield f"pontoon-{name}"
        if name == "trick":
            rig.frames(40)
            yield "pontoon-banner"
    rig.settle()
    yield "pontoon-next-round"
    options = {**MONEY, "start": "pontoon", "cash": 6400, "bank": 5800}
    rig.start(GAME, 5, options, expert_game(5, options, lambda game: game.view().rounds > 8).moves)
    yield "pontoon-run"
    _open(rig, Phase.PONTOON, stack=_ROUNDS["pontoon"][0], bank=9990)
    yield from _ending(rig, "end-picture", Action.NEXT)
    options = {"cash": 10, "stack": NOTHING}
    rig.start(GAME, deal_where(options, ("stake 10", "draw"), Phase.BROKE), options, ["stake 10"])
    yield from _ending(rig, "broke", *SLOTS, Action.NEXT)


def _ending(rig: Rig, name: str, *actions: Action) -> Iterator[str]:
    _press(rig, *actions)
    rig.frames(130)
    yield name


def _coaching(rig: Rig) -> Iterator[str]:
    tables: dict[str, tuple[Options, Sequence[str]]] = {
        "stake": ({}, ()),
        "holds": ({"stack": "Th Jh Qh Qs 4h"}, STAND[:1]),
        "nudges": ({"start": "nudges", "stack": NOTHING}, ()),
        "repeat": ({"start": "repeat"}, ()),
        "accumulator": ({"start": "cash-accumulator"}, ()),
        "offer": ({"stack": "5c 6d 7s 8h 9c"}, STAND),
        "higher-lower": ({"start": "higher-lower"}, ()),
        "ladder": ({"start": "gamble"}, ()),
        "pontoon-stake": ({"start": "pontoon", "stack": "As"}, ()),
        "pontoon": ({"start": "pontoon", "stack": "7h 4d"}, ["stake 100"]),
    }
    for name, (options, moves) in tables.items():
        rig.start(GAME, options={**MONEY, **options}, moves=moves)
        rig.press(Action.COACH)
        rig.until(lambda: rig.table.advice)
        rig.frames()
        yield f"coach-{name}"
        if name in ("holds", "nudges", "pontoon"):
            advice = conclude(CARTRIDGE.coach.advise(rig.table.view))
            rig.screen.show_advice(advice, advice.choices[len(advice.choices) // 2].move)
            rig.frames(2)
            yield f"review-{name}"


def _milestones(rig: Rig) -> Iterator[str]:
    for milestone in MILESTONES:
        options = {**MONEY, "bank": milestone - 100, "stack": "5c 6d 7s 8h 9c"}
        rig.start(GAME, options=options, moves=STAND[:1])
        _press(rig, *SLOTS, Action.NEXT, then=1)
        _wait_for_news(rig, "in the bank!")
        rig.frames(40)
        yield f"milestone-{milestone // 100}"


def _sprint(rig: Rig) -> Iterator[str]:
    options = {"sprint": True}
    rig.start(GAME, options=options)
    yield "sprint"
    moves = expert_game(2, options, lambda game: game.view().hands == 21).moves
    rig.start(GAME, 2, options, moves)
    yield "sprint-late"
    *moves, last = expert_game(2, options).moves
    rig.start(GAME, 2, options, moves)
    rig.table.play(last)
    yield from _ending(rig, "sprint-finish")


def _first_revision(rig: Rig) -> Iterator[str]:
    for phase in (Phase.HIGHER_LOWER, Phase.SKILL_CASH, Phase.ACCUMULATOR):
        sit_down(rig, Game(CARTRIDGE, 1, {**MONEY, "start": phase.value}, revision=1))
        if phase is Phase.ACCUMULATOR:
            yield "first-revision-terms"
        _press(rig, Action.NEXT, then=30)
        yield f"first-revision-{phase.value}"


def _extremes(rig: Rig) -> Iterator[str]:
    rig.set(four_colour_deck=True, reduced_flashing=True)
    rig.start(GAME, options={**_RICH, "stack": "9c Tc Jc Qc Kc"}, moves=["stake 100"])
    _press(rig, *SLOTS, Action.NEXT)
    rig.frames(10)
    yield "largest-offer"
    rig.start(
        GAME,
        options={**_RICH, "sprint": True, "stake": 90, "stack": "9c Tc Jc Qc Kc"},
        moves=["stake 90"],
    )
    _press(rig, *SLOTS, Action.NEXT, Action.CANCEL)
    rig.frames(10)
    yield "largest-poker"
    _open(rig, Phase.REPEAT, **_RICH)
    yield "largest-repeat"
    _open(rig, Phase.PONTOON, **{**_RICH, "bank": 9990, "stack": "2s 3d 4h 2c 9s 2d 3c 4c 2h 9d"})
    _press(rig, Action.NEXT, *_BUY * 3)
    yield "largest-pontoon"
