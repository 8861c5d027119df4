"""`cabinet replay --json`, `share` and `review`, of a game given by its file, code or link."""

import json
import os
from argparse import Namespace
from pathlib import Path
from typing import Any

from cabinet.cartridges import UnknownGame, load
from cabinet.cli.arguments import BadInput
from cabinet.cli.terminal import opened_store
from cabinet.core.game import Game
from cabinet.core.record import BadRecord
from cabinet.core.review import Review, grade_of
from cabinet.core.thought import conclude
from cabinet.core.verdict import (
    cost_words,
    friend_words,
    grade_words,
    luck_words,
    part_words,
    timing_words,
)
from cabinet.core.wording import LONGEST_NAME, tidy_name
from cabinet.features.duels.code import TooLong, decoding, encoding, has_code, reading_game
from cabinet.features.duels.duel import Duel
from cabinet.hardware.storage import read_file


def read_game(source: Path | str) -> tuple[Duel, Game]:
    words = str(source)
    is_code = not os.path.exists(words) and has_code(words)
    try:
        if is_code:
            return conclude(decoding(words, load))
        duel, game = conclude(reading_game(words, read_file(Path(source)), load))
    except (BadRecord, UnknownGame) as error:
        raise BadInput(str(error) if is_code else f"{words[:200]}: {error}") from None
    if duel.sender and not duel.name:
        # A result's own file has only its player's id.
        with opened_store() as store:
            duel = duel._replace(name=store.players.name_of(duel.sender))
    return duel, game


def run_check(arguments: Namespace) -> None:
    print(json.dumps(read_game(arguments.file)[1].report()))


def run_share(arguments: Namespace) -> None:
    duel, game = read_game(arguments.file)
    if arguments.name is not None and tidy_name(arguments.name) != duel.name:
        duel = duel._replace(name=tidy_name(arguments.name), sender="")
    if len(duel.name) > LONGEST_NAME:
        raise BadInput(f"a name has {LONGEST_NAME} letters at most, not {len(duel.name)}")
    try:
        code = conclude(encoding(duel, game))
    except BadRecord as error:
        raise BadInput(f"{error}{': send its file' * isinstance(error, TooLong)}") from None
    print(json.dumps({"code": code, "name": duel.name}) if arguments.json else code)


def run_review(arguments: Namespace) -> None:
    for file in arguments.files:
        game = read_game(file)[1]
        reviews = [Review(game, seat) for seat in game.people]
        for review in reviews:
            conclude(review.think())
        if arguments.json:
            people = list(map(_fields, reviews))
            print(
                json.dumps(people[0] | ({"people": people} if game.is_shared else {})), flush=True
            )
        else:
            print(*map(_words, reviews), sep="\n", flush=True)


def _fields(review: Review) -> dict[str, Any]:
    game, rating = review.game, review.rating
    return {
        "game": game.cartridge.game,
        "deal": game.deal,
        "score": game.outcome(review.seat).score,
        "over": game.over,
        "decisions": review.decisions,
        "loss": review.loss,
        "rating": rating,
        "grade": None if rating is None else grade_of(review.coach, rating),
        "medal": _medal(review),
        "par": review.par,
        "friends_loss": review.friends_loss,
        "luck": review.luck,
        "parts": [part._asdict() for part in review.parts],
        "coach": review.coach.version,
        "stops": review.timings,
        "judged": [
            {
                "at": each.position,
                "made": each.made.move,
                "best": (each.better if each.loss else each.made).move,
                "loss": each.loss,
                "mark": each.mark,
                "exact": each.advice.exact,
                "weight": each.weight,
                "why": each.explanation.why,
            }
            for each in review.judged
        ],
    }


def _medal(review: Review) -> str | None:
    """What this play would earn as today's daily game, if it is a finished game of that sort."""
    game, cartridge = review.game, review.game.cartridge
    daily = cartridge.daily_on or cartridge.is_same_game(game.options, cartridge.daily)
    if not game.over or not daily:
        return None
    if cartridge.medal:
        return cartridge.medal(game.outcome().score)
    return review.coach.medal(review.rating)


def _words(review: Review) -> str:
    game = review.game
    outcome, unfinished = game.outcome(review.seat), "" if game.over else ", unfinished"
    who = f", player {review.seat.place + 1}" * game.is_shared
    verdict = (
        f"{outcome.headline}.",
        f"{grade_words(review)}.",
        luck_words(review),
        friend_words(review),
        timing_words(review),
    )
    lines = [
        f"{game.cartridge.title}, deal {game.deal:,}{who}{unfinished}",
        " ".join(filter(None, verdict)),
        f"Good moves: {review.well_chosen:,} of {review.decisions:,}",
    ]
    lines += map(part_words, review.parts)
    for each in review.worst:
        lines += [
            f"  {each.moment}, a {each.mark}, cost {cost_words(each)}: {each.made.words}.",
            f"    Better: {each.better.words}. {each.explanation.why}",
        ]
    return "\n".join(lines)
