"""The signs around the board and over it: meter, buttons, notes, hosts and verdicts."""

from typing import NamedTuple

from cabinet.cards.grid import LINE_NAMES, POINTS, SIDE
from cabinet.cartridges.after_hours.rules import shop
from cabinet.cartridges.after_hours.rules.house_rules import HouseRule
from cabinet.cartridges.after_hours.rules.placing import NUDGES, TOKEN_MOVES, nudged
from cabinet.cartridges.after_hours.rules.scoring import LineScore
from cabinet.cartridges.after_hours.rules.state import Phase, ScoredGrid, View
from cabinet.cartridges.after_hours.rules.terms import TOKEN_PRICES, TOKEN_WORDS, Token
from cabinet.cartridges.after_hours.screen import words
from cabinet.cartridges.after_hours.screen.board import draw_coins, draw_picture, tube
from cabinet.cartridges.after_hours.screen.layout import (
    CHIP,
    CYAN,
    FAMILY_COLOURS,
    LIME,
    NIGHT,
    PINK,
    PLUM,
    VIOLET,
    Plan,
)
from cabinet.cartridges.after_hours.screen.shown import Beat
from cabinet.cartridges.after_hours.screen.words import Info
from cabinet.hardware import video
from cabinet.hardware.colours import BLACK, BROWN, GOLD, RED, SILVER, SKIN, SLATE, WHITE
from cabinet.hardware.text import BOLD, LARGE, TEXT
from cabinet.ui.box import Box

_PORTRAIT = 112, 96
# The hosts are painted in their own card room's six colours. These stand in for them.
_BY_NIGHT = {VIOLET: BLACK, PINK: BROWN, CYAN: PLUM, LIME: RED}
_LINE, _VALUES_HEIGHT = 14, 73


class ButtonSign(NamedTuple):
    move: str
    words: str
    about: str
    token: Token | None = None
    price: int = 0


def buttons_of(view: View) -> tuple[ButtonSign, ...]:
    if view.phase is Phase.SHOP:
        tokens = (
            ButtonSign(shop.buy_token(each), each.value.title(), TOKEN_WORDS[each], each, price)
            for each, price in TOKEN_PRICES.items()
        )
        return *tokens, ButtonSign(
            "reroll", "Reroll", "Brings new offers.", None, view.reroll_price
        )
    labels = {move: token.value.title() for move, token in TOKEN_MOVES.items()}
    for move, step in NUDGES.items():
        to = nudged(view.card, step, view.rule.pack).label if view.card else ""
        labels[move] = f"{'▲' if step > 0 else '▼'} {to}".strip()
    return tuple(
        ButtonSign(move, labels[move], TOKEN_WORDS[token], token)
        for move, token in TOKEN_MOVES.items()
    )


def paint_button(place: Box, button: ButtonSign, view: View) -> None:
    box, owned = place.inset(1), view.tokens.count(button.token)
    lit = button.price <= view.coins if button.price else bool(owned and view.rule.tokens)
    tube(box, VIOLET if lit else PLUM, PLUM if lit else NIGHT)
    roomy = box.width > 70
    if button.token and (roomy or not button.price):
        with video.recoloured({} if lit else {GOLD: SLATE, BROWN: PLUM}):
            x, y = (box.x + 4, box.centre[1] - 13) if roomy else (box.centre[0] - 13, box.y + 3)
            draw_picture(button.token.value, x, y)
    x = box.centre[0] + 14 * (roomy and bool(button.token))
    y = box.y + 5 if button.price else box.centre[1] - 7 if roomy else box.bottom - 17
    BOLD.draw(x, y, button.words, WHITE if lit else SLATE, "centre")
    if button.price:
        draw_coins(x + 11, y + 17, str(button.price), GOLD if lit else SLATE)
    for mark in range(owned):
        video.circ(
            box.right - 6,
            box.bottom - 7 - 7 * mark if button.price else box.y + 6 + 7 * mark,
            2,
            LIME,
        )


def paint_meter(box: Box, view: View, score: int | None) -> None:
    """With no score, as in the shop, it shows the target alone."""
    tube(box, PINK)
    left, right, roomy = box.x + 7, box.right - 7, box.height > 60
    night, target = len(view.terms.targets), view.target
    BOLD.draw(left, box.y + 3, f"Grid {view.number}", WHITE)
    for grid in range(night):
        x, y = left + 58 + 12 * grid, box.y + 10
        if grid < len(view.finished):
            passed = view.finished[grid].passed
            TEXT.draw(x + 1, y - 7, "✓" if passed else "✗", LIME if passed else PINK, "centre")
        else:
            now = grid == len(view.finished)
            (video.circ if now else video.circb)(x, y, 2 + grid % 2 * 2, GOLD if now else VIOLET)
    draw_coins(right, box.y + 3, str(view.coins))
    bar = Box(left, box.bottom - 11, right - left, 6)
    if score is None:
        TEXT.draw(left, box.y + (36 if roomy else 27), "Next target", SILVER)
        LARGE.draw(right, box.y + (28 if roomy else 20), words.short(target), CYAN, "right")
        if roomy:
            TEXT.draw(left, box.y + 58, "Tonight so far", SILVER)
            BOLD.draw(right, box.y + 58, f"{view.score:,}", WHITE, "right")
        return
    passed = score >= target
    figure = f"{score:,}" if score < 10**7 else words.short(score)
    LARGE.draw(left, box.y + (19 if roomy else 15), figure, LIME if passed else WHITE)
    BOLD.draw(right, box.y + (26 if roomy else 22), f"of {words.short(target)}", CYAN, "right")
    gap = f"{words.short(target - score)} to go"
    if passed:
        gap = f"{words.short(2 * target - score)} to double" if score < 2 * target else "Doubled"
    x, y = (left, box.y + 48) if roomy else (box.centre[0] - 30, box.y + 22)
    TEXT.draw(x, y, gap, LIME if passed else SILVER)
    bar.fill(PLUM)
    for lap, colour in enumerate((LIME if passed else PINK, GOLD)):
        share = min(target, max(0, score - lap * target))
        bar._replace(width=bar.width * share // target).fill(colour)


def paint_info(box: Box, info: Info) -> None:
    tube(box, VIOLET)
    left, y, roomy = box.x + 6, box.y + 3, box.height > 120
    if info.picture and roomy:
        draw_picture(info.picture, box.centre[0] - CHIP, y + 4, large=True)
        y += 2 * CHIP + 8
    BOLD.draw(left, y, info.heading, GOLD)
    y += _LINE + 3 * roomy
    for paragraph in info.lines:
        for line in TEXT.wrap(paragraph, box.width - 12):
            if y + _LINE < box.bottom:
                TEXT.draw(left, y, line, WHITE)
            y += _LINE
        y += 3 * roomy
    if roomy and not info.picture and y < box.bottom - _VALUES_HEIGHT:
        _paint_values(Box(left, box.bottom - _VALUES_HEIGHT, box.width - 12, _VALUES_HEIGHT))


def _paint_values(box: Box) -> None:
    video.rect(box.x, box.y, box.width, 1, PLUM)
    for place, (hand, name) in enumerate(words.HAND_NAMES.items()):
        x, y = box.x + place // 5 * (box.width // 2 + 6), box.y + 3 + place % 5 * 13
        TEXT.draw(x, y, name, SILVER)
        TEXT.draw(x + box.width // 2 - 6, y, f"{POINTS[hand]:,}", CYAN, "right")


def paint_sheet(box: Box, score: LineScore, in_shop: bool) -> None:
    """A line's chips and its sum. With many chips, there is no room for their sentences."""
    tube(box, CYAN)
    left, right, y = box.x + 7, box.right - 7, box.y + 5
    name = LINE_NAMES[score.line.place].title()
    BOLD.draw(left, y, name if in_shop else f"{name}: {words.hand_words(score).lower()}", GOLD)
    if not in_shop:
        BOLD.draw(right, y, f"{score.points:,}", WHITE, "right")
        video.rect(left, box.bottom - 24, right - left, 1, VIOLET)
        BOLD.draw(right, box.bottom - 20, words.sum_words(score), LIME, "right")
    y += 21
    texts = [TEXT.wrap(part.source.held.words, right - left - CHIP - 5) for part in score.parts]
    room = box.bottom - 26 - y
    if sum(_LINE * (len(text) + 1) + 4 for text in texts) > room:
        texts = [()] * len(texts)
    for part, text in list(zip(score.parts, texts, strict=True))[: room // _LINE]:
        chip, elsewhere = part.source.held.chip, part.source.line != score.line.place
        if text:
            draw_picture(chip.id, left, y + 1)
        title = f"{chip.name}, {LINE_NAMES[part.source.line]}" if elsewhere else chip.name
        BOLD.draw(left + CHIP + 5, y, title, WHITE)
        if not in_shop:
            BOLD.draw(right, y, words.part_words(part, score) or "-", CYAN, "right")
        for line in text:
            y += _LINE
            TEXT.draw(left + CHIP + 5, y, line, SILVER)
        y += _LINE + 4 * bool(text)
    if not score.parts:
        TEXT.draw(left, y, "No chip acts on this line.", SILVER)


def _draw_portrait(x: int, y: int, host: str, mood: str) -> None:
    video.rect(x, y, *_PORTRAIT, PLUM)
    with video.recoloured(_BY_NIGHT):
        video.sprite(f"cpoker.{host}.{mood}", x, y)


def paint_host(box: Box, view: View) -> None:
    """This grid's host, or the one who comes next."""
    rule = view.rule if view.rule.host else view.next_rule
    here = rule is view.rule
    tube(box, GOLD if here else PLUM)
    _draw_portrait(box.x + 2, box.y + 2, rule.host, "idle" if here else "thinking")
    left = box.x + _PORTRAIT[0] + 7
    title = rule.name if here else f"On grid {view.number + 1}"
    BOLD.draw(left, box.y + 4, title, GOLD if here else SILVER)
    TEXT.paragraph(left, box.y + 20, rule.sentence, WHITE if here else SILVER, box.right - left - 4)


def paint_plaque(
    room: Plan, headline: str, news: str, colour: int, rule: HouseRule, done: ScoredGrid | None
) -> None:
    """Over the grid: a verdict, or a host's arrival."""
    x, y = room.grid.centre
    lines = TEXT.wrap(news, 250)
    height = 46 + TEXT.height * len(lines) + (_PORTRAIT[1] + 4) * bool(rule.host)
    box = Box(x - 136, y - height // 2, 272, height)
    box.inset(-3).fill(BLACK, corner=5)
    tube(box, colour, colour)
    tube(box.inset(1), colour)
    LARGE.draw(x, box.y + 6, headline, colour, "centre")
    foot = TEXT.paragraph(x, box.y + 36, news, WHITE, 250, "centre")
    if rule.host:
        remark, mood = words.remark(rule, done)
        _draw_portrait(box.x + 8, foot + 6, rule.host, mood)
        left = box.x + _PORTRAIT[0] + 18
        BOLD.draw(left, foot + 22, rule.host.title(), GOLD)
        TEXT.paragraph(left, foot + 40, f"“{remark}”", SKIN, box.right - left - 8)


def draw_beat(room: Plan, beat: Beat) -> None:
    """The sum of the line that is firing, beside that line, and the chip that is acting."""
    score, (x, y), grid = beat.score, room.grid.centre, room.grid
    line, box = score.line.place, Box(x - 82, y - 34, 164, 68)
    rack = room.racks[line]
    if line < SIDE:
        box = box._replace(y=rack.bottom + 2 if line < 3 else rack.y - box.height - 2)
        lane = Box(grid.x, rack.y, rack.right - grid.x, rack.height)
    else:
        box = box._replace(x=rack.right + 1 if line < SIDE + 3 else rack.x - box.width - 1)
        lane = Box(rack.x, grid.y, rack.width, rack.bottom - grid.y)
    lane.frame(GOLD, 2)
    acting = score.parts[-1].source if beat.words else None
    tube(box, FAMILY_COLOURS[acting.held.chip.family] if acting else GOLD, BLACK)
    middle = box.centre[0]
    title = f"{acting.held.chip.name} {beat.words}" if acting else words.hand_words(score)
    BOLD.draw(middle, box.y + 4, title, GOLD, "centre")
    LARGE.draw(middle, box.y + 19, words.short(score.total), WHITE, "centre")
    made_of = f"{words.short(score.points + score.added)} × {words.short(score.times)}"
    TEXT.draw(middle, box.y + 48, made_of + (" × 0", " × ½", "")[score.halves], CYAN, "centre")
    if acting:
        left, top = room.chip_at(acting.line, acting.slot)
        left = min(left - CHIP // 2, video.size[0] - 2 * CHIP)
        draw_picture(acting.held.chip.id, left, top - CHIP // 2, large=True)
