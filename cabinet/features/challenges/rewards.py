"""What stars, medals and days of play unlock. All of it is decoration."""

from typing import NamedTuple

from cabinet.core.wording import counted


class Reward(NamedTuple):
    # The field of `Settings` that it goes in, and its value there. The usual one is "".
    setting: str
    name: str
    title: str
    stars: int = 0
    medals: int = 0
    # Days with a daily game, in a row or not.
    days: int = 0

    @property
    def kind(self) -> str:
        return KINDS[self.setting]

    @property
    def price(self) -> str:
        if self.days:
            return counted(self.days, "day")
        return counted(self.medals, "medal") if self.medals else counted(self.stars, "star")


KINDS = {"card_back": "card back", "cloth": "table colour", "tune": "menu tune"}
REWARDS = (
    Reward("card_back", "", "Rosette"),
    Reward("card_back", "sunrise", "Sunrise", stars=3),
    Reward("card_back", "tartan", "Tartan", stars=27),
    Reward("card_back", "harbour", "Harbour", medals=6),
    Reward("card_back", "lighthouse", "Lighthouse", days=30),
    Reward("card_back", "night-owl", "Night owl", stars=75),
    Reward("card_back", "crown", "Crown", stars=130),
    Reward("card_back", "fireworks", "Fireworks", days=90),
    Reward("cloth", "", "Usual"),
    Reward("cloth", "claret", "Claret", stars=9),
    Reward("cloth", "midnight", "Midnight", medals=1),
    Reward("cloth", "olive", "Olive", days=14),
    Reward("cloth", "plum", "Plum", stars=42),
    Reward("cloth", "charcoal", "Charcoal", stars=100),
    Reward("cloth", "cocoa", "Cocoa", days=60),
    Reward("tune", "", "Title tune"),
    Reward("tune", "waltz", "Dealer's waltz", stars=18),
    Reward("tune", "blues", "Last chip blues", medals=15),
    Reward("tune", "march", "Winners' march", stars=57),
)
