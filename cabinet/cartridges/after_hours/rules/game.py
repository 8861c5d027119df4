"""The rules of After Hours: shops and grids in turn, until the night is won or lost."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from cabinet.cards.grid import CELLS, LINE_LABELS, POINTS, line_hands, with_card
from cabinet.cards.hands import Hand
from cabinet.cartridges.after_hours.rules import placing, shop
from cabinet.cartridges.after_hours.rules.chips import LARGEST_NUMBER
from cabinet.cartridges.after_hours.rules.line import Held, Line
from cabinet.cartridges.after_hours.rules.scoring import line_scores, total_of
from cabinet.cartridges.after_hours.rules.state import (
    Deed,
    Phase,
    ScoredGrid,
    State,
    View,
    without_chip,
)
from cabinet.cartridges.after_hours.rules.terms import (
    CHIPS_A_LINE,
    HARDSHIPS,
    KITS,
    LAST_GRID,
    MOST_TOKENS,
    TOKEN_PRICES,
    TOKEN_WORDS,
    USUAL_KIT,
    Kit,
    NightTerms,
    Token,
    terms_of,
)
from cabinet.core.cartridge import PastGame
from cabinet.core.manual import table_text
from cabinet.core.options import allow_only, one_of, whole_number
from cabinet.core.rules import Events, Options, Outcome, Rules, Seat
from cabinet.core.wording import counted

LEVELS = range(1, len(HARDSHIPS) + 1)
# In `Outcome.notes`, beside the id of each chip that was played with.
WON = "won"
_ENDINGS = {"stay": "play on", "leave": "end the night"}
_UPPER_CASE = {name.lower(): name for name in (*CELLS, *LINE_LABELS)}


def table_of(level: int) -> str:
    return f"level-{level}"


def move_words(view: View, move: str) -> str:
    if view.phase is Phase.WON:
        return _ENDINGS[move]
    return (shop.move_words if view.phase is Phase.SHOP else placing.move_words)(view, move)


class AfterHours(Rules[State, View]):
    # A later revision gives its own, and with them its own chips and house rules.
    levels: Mapping[int, NightTerms] = MappingProxyType(
        {level: terms_of(level) for level in LEVELS}
    )
    kits: Mapping[str, Kit] = KITS

    def start(self, deal: int, options: Options) -> State:
        allow_only(options, "level", "kit")
        level = whole_number(options, "level", 1, LEVELS)
        name = one_of(options, "kit", USUAL_KIT, self.kits)
        terms, kit = self.levels[level], self.kits[name]
        view = View(level, name, terms, kit.racks, terms.coins + kit.coins, kit.tokens)
        return State(shop.opened(view, deal), deal)

    def turn(self, state: State) -> Seat | None:
        return None if state.view.phase is Phase.OVER else Seat.PLAYER

    def legal_moves(self, state: State) -> list[str]:
        view = state.view
        moves = (*shop.candidates(view), *placing.candidates(view), *_ENDINGS)
        return [move for move in moves if not self.refusal(state, move)]

    def spell(self, move: str) -> str:
        return " ".join(_UPPER_CASE.get(word, word) for word in move.lower().split())

    def objection(self, state: State, move: str) -> str | None:
        view = state.view
        if view.phase is Phase.WON:
            return None if move in _ENDINGS else 'the night is won: a move is "stay" or "leave"'
        return (shop.objection if view.phase is Phase.SHOP else placing.objection)(view, move)

    def apply(self, state: State, move: str) -> tuple[State, Events]:
        view, deal = state.view, state.deal
        if move == "stay":
            return State(shop.opened(view, deal), deal), (Deed.STAYED,)
        if move == "leave":
            return State(view._replace(phase=Phase.OVER), deal), (Deed.LEFT,)
        if move == "play":
            return placing.dealt(state)
        if view.phase is Phase.SHOP:
            view, event = shop.apply(view, deal, move)
            return State(view, deal), (event,)
        state, events = placing.apply(state, move)
        if state.view.free:
            return state, events
        view = _scored(state)
        return State(view, deal), (*events, view.finished[-1])

    def view(self, state: State, seat: Seat = Seat.PLAYER) -> View:
        return state.view

    def outcome(self, state: State) -> Outcome:
        view, hands, worth = state.view, Counter[Hand](), Counter[str]()
        for made, added in map(_summary, view.finished):
            hands.update(made)
            worth.update(added)
        return Outcome(
            score=view.score,
            headline=_headline(view),
            facts={
                "won": view.won,
                "grids": [each.score for each in view.finished],
                "targets": [each.target for each in view.finished],
                "chips": [held.chip.id for held in view.chips],
            },
            hands=hands,
            table=table_of(view.level),
            notes={WON: int(view.won), **worth},
        )

    def figures(self) -> dict[str, str]:
        terms = self.levels[1]
        points = [(hand.words.capitalize(), worth) for hand, worth in POINTS.items() if worth]
        chips = [
            (chip.name, chip.price, Held.new(chip).words) for chip in dict.fromkeys(terms.stock)
        ]
        rules = [(rule.host.title(), rule.sentence) for rule in terms.house_rules]
        tokens = [(each.value.title(), TOKEN_PRICES[each], TOKEN_WORDS[each]) for each in Token]
        levels = [(level, each.sentence) for level, each in HARDSHIPS.items()]
        kits = [(name.title(), kit.nights, kit.about) for name, kit in self.kits.items()]
        return {
            "targets": ", ".join(f"{target:,}" for target in terms.targets),
            "most_chips": str(terms.most_chips),
            "chips_a_line": str(CHIPS_A_LINE),
            "most_tokens": str(MOST_TOKENS),
            "opening_flips": str(terms.opening_flips),
            "last_grid": str(LAST_GRID),
            "reroll": str(terms.first_reroll),
            **dict(zip(("miss_pay", "pass_pay", "double_pay"), map(str, terms.pay), strict=True)),
            "points": table_text([("Hand", "Points"), *points]),
            "chips": table_text([("Chip", "Price", "What it does"), *chips]),
            "house_rules": table_text([("Host", "House rule"), *rules]),
            "tokens": table_text([("Token", "Price", "What it does"), *tokens]),
            "levels": table_text([("Level", "What it adds"), *levels]),
            "kits": table_text([("Kit", "Nights", "What it is for"), *kits]),
        }


def _scored(state: State) -> View:
    """Turn the last cards over, pay out, let the chips grow, and go on to what follows."""
    view, grid = state.view, state.view.grid
    for cell in view.face_down:
        grid = with_card(grid, cell, state.pack[view.rule.hidden.index(cell)])
    board = view.board._replace(grid=grid)
    scores = line_scores(board)
    effects = [part.effect for score in scores for part in score.parts]
    total, earned = total_of(scores), int(sum(each.coins for each in effects))
    gifts = (Token.NUDGE,) * int(sum(each.tokens for each in effects))
    done = ScoredGrid(
        board, total, view.target, view.terms.pay[min(2, total // view.target)], earned
    )
    goes_on = (done.passed or view.may_miss) and view.number < LAST_GRID
    is_last = view.number == len(view.terms.targets)
    view = view._replace(
        finished=(*view.finished, done),
        coins=view.coins + done.pay + earned,
        tokens=(view.tokens + gifts)[:MOST_TOKENS],
        racks=tuple(
            tuple(_grown(held, score.line) for held in rack)
            for rack, score in zip(view.racks, scores, strict=True)
        ),
        grid=grid,
        face_down=(),
    )
    if goes_on and not is_last:
        return shop.opened(view, state.deal)
    return view._replace(phase=Phase.WON if goes_on else Phase.OVER)


def _grown(held: Held, line: Line) -> Held:
    chip = held.chip
    if chip.grow is None:
        return held
    return Held(chip, min(LARGEST_NUMBER, int(chip.grow(line, held.number, chip.step))))


def _headline(view: View) -> str:
    grids, night = len(view.finished), len(view.terms.targets)
    if view.won:
        beyond = sum(each.passed for each in view.finished[night:])
        return f"Won, and {counted(beyond, 'grid')} more" if beyond else "You won the night"
    if view.phase is not Phase.OVER:
        return f"Grid {view.number} of {night}"
    last = view.finished[-1]
    return f"Out on grid {grids}, {last.target - last.score:,} short"


# A review asks for the outcome after every move, and this scores a grid once for each chip.
@lru_cache(maxsize=LAST_GRID)
def _summary(done: ScoredGrid) -> tuple[Counter[Hand], Counter[str]]:
    """A grid's hands, and for each chip how many fewer points it would have had without it."""
    board, worth = done.board, Counter[str]()
    for line, rack in enumerate(board.racks):
        for slot, held in enumerate(rack):
            without = board._replace(racks=without_chip(board.racks, line, slot))
            worth[held.chip.id] += max(0, done.score - total_of(line_scores(without)))
    return Counter(line_hands(board.grid)), worth


class ChipRecord(NamedTuple):
    nights: int
    wins: int
    # The points that it has added in all, and in its best night.
    points: int
    best: int


class Career(NamedTuple):
    """What a player's past nights have opened, and what each chip has done for them."""

    nights: Sequence[PastGame]

    def at_level(self, level: int) -> list[PastGame]:
        return [night for night in self.nights if night.options.get("level", 1) == level]

    def has_won(self, level: int) -> bool:
        return any(night.notes.get(WON) for night in self.at_level(level))

    @property
    def top_level(self) -> int:
        """The highest that is open."""
        return min(LEVELS[-1], 1 + max(filter(self.has_won, LEVELS), default=0))

    def nights_short_of(self, kit: str) -> int:
        return max(0, KITS[kit].nights - len(self.nights))

    def record_of(self, chip: str) -> ChipRecord:
        nights = [night for night in self.nights if chip in night.notes]
        points = [night.notes[chip] for night in nights]
        wins = sum(night.notes.get(WON, 0) for night in nights)
        return ChipRecord(len(nights), wins, sum(points), max(points, default=0))
