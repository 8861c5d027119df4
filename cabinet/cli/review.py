"""`cabinet review`."""

import json
from argparse import Namespace
from typing import Any

from cabinet.cli.games import read_game
from cabinet.core.review import Review, grade_of
from cabinet.core.thought import conclude
from cabinet.core.verdict import cost_words, grade_words, luck_words, timing_words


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
        "par": review.par,
        "luck": review.luck,
        "coach": review.coach.version,
        "stops": review.timings,
        "judged": [
            {
                "at": each.position,
                "made": each.made.move,
                "best": (each.better if each.loss else each.made).move,
                "loss": each.loss,
                "exact": each.advice.exact,
                "weight": each.weight,
                "why": each.explanation.why,
            }
            for each in review.judged
        ],
    }


def _words(review: Review) -> str:
    game = review.game
    outcome, unfinished = game.outcome(review.seat), "" if game.over else ", unfinished"
    who = f", player {review.seat.place + 1}" * game.is_shared
    verdict = (
        f"{outcome.headline}.",
        f"{grade_words(review)}.",
        luck_words(review),
        timing_words(review),
    )
    lines = [
        f"{game.cartridge.title}, deal {game.deal:,}{who}{unfinished}",
        " ".join(filter(None, verdict)),
        f"Best moves: {review.best_chosen:,} of {review.decisions:,}",
    ]
    for each in review.dearest:
        lines += [
            f"  {each.moment} cost {cost_words(each)}: {each.made.words}.",
            f"    Better: {each.better.words}. {each.explanation.why}",
        ]
    return "\n".join(lines)
