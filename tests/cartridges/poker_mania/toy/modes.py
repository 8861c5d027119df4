"""The toy sub game's picture. It is copied in as screen/modes/coin_stop.py."""

from cabinet.cartridges.poker_mania.rules import Verb
from cabinet.cartridges.poker_mania.screen.layout import CARD_TOP, MIDDLE
from cabinet.cartridges.poker_mania.screen.modes.mode import STOP_PROMPT, SubGameLook
from cabinet.cartridges.poker_mania.screen.modes.timed import LightMode, ask_to_start
from cabinet.cartridges.poker_mania.screen.parts.artwork import symbol
from cabinet.cartridges.poker_mania.screen.parts.buttons import Button
from cabinet.cartridges.poker_mania.screen.parts.lamps import Hue, draw_runner
from cabinet.cartridges.poker_mania.screen.question import Question
from cabinet.ui.status import Status


class CoinStopMode(LightMode):
    title = "Coin Stop"
    opening_sound = "coin"

    def draw_game(self, frame):
        symbol("coin.large", MIDDLE, CARD_TOP + 40)
        draw_runner(self.cell)

    def before_start(self):
        return ask_to_start(self.title, "Start the light.")

    def in_play(self):
        status = Status("Stop it on the coin.", (STOP_PROMPT,))
        return Question(self.title, status, {Button.STOP: self.timed(Verb.STOP)})


SUB_GAME = SubGameLook(CoinStopMode, "coin.large", Hue.YELLOW, "Hit the coin.")
