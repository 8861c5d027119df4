"""An estimate of how long a try takes: the screen's own frames, reading and deciding."""

from cabinet.core.rules import Seat
from cabinet.features.challenges.windows import mark_words
from cabinet.hardware.video import FRAMES_PER_SECOND

WORDS_A_SECOND = 4
# The frames already hold the wait for a light or an ace.
SECONDS_TO_DECIDE = {
    **dict.fromkeys(("place", "discard", "draw", "nudge", "higher", "lower"), 5),
    **dict.fromkeys(("twist", "buy", "stick"), 5),
    **dict.fromkeys(("flip", "stake", "free", "play", "pass", "start", "collect", "settle"), 2),
    **dict.fromkeys(("stop", "pick"), 0),
}


def seconds_of_thought(challenge):
    """The goal, the marks and each tip are read once. An open card is a word, when it appears."""
    game, texts = challenge.begin(), {challenge.goal, *mark_words(challenge)}
    cards_read, deciding, on_show = 0, 0, set()
    for move in challenge.solution:
        if game.turn is Seat.PLAYER:
            before, on_show = (
                on_show,
                {card for each in challenge.peeks(game) for card in each.cards},
            )
            cards_read += len(on_show - before)
            texts.add(challenge.tip(game))
            deciding += SECONDS_TO_DECIDE[move.split()[0]]
        game.play(move)
    return deciding + (cards_read + len(" ".join(texts).split())) / WORDS_A_SECOND


def estimated_seconds(challenge, frames):
    """`frames` are those that the solution took through the screen, at normal speed."""
    return frames / FRAMES_PER_SECOND + seconds_of_thought(challenge)
