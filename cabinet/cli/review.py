"""`cabinet review`."""

import json
from argparse import Namespace
from typing import Any

from cabinet.cli.games import read_game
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


def run(arguments: Namespace) -> None:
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
