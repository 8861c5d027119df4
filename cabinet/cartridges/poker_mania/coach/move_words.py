"""Any move, in the words that the coach uses for its choices."""

from cabinet.cartridges.poker_mania.coach.holds import hold_words
from cabinet.cartridges.poker_mania.rules import Verb, View, money_words, read_move, title_of

_PLAIN = {
    Verb.FREE: "play the free hand",
    Verb.START: "start the clock",
    Verb.STOP: "stop the light",
    Verb.SETTLE: "settle for this hand",
    Verb.HIGHER: "call higher",
    Verb.LOWER: "call lower",
    Verb.TIMEOUT: "run out of time",
    Verb.LEAVE: "go back to poker",
}


def move_words(view: View, text: str) -> str:
    verb, numbers = move = read_move(text)
    match verb:
        case Verb.STAKE:
            return f"stake {money_words(numbers[0])}"
        case Verb.BUY:
            return f"buy a card for {money_words(numbers[0])}"
        case Verb.DRAW:
            places = enumerate(view.cards, 1)
            return hold_words([card.label for place, card in places if place not in numbers])
        case Verb.NUDGE_UP | Verb.NUDGE_DOWN:
            way = "up" if verb is Verb.NUDGE_UP else "down"
            return f"nudge {view.cards[numbers[0] - 1].label} {way}"
        case Verb.PLAY:
            return f"play {title_of(move.game)}"
        case Verb.PICK:
            return f"pick card {numbers[0]}"
    return _PLAIN.get(verb, text) if verb else text
