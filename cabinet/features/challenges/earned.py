"""What the player has earned, read from their games, and the decorations that it unlocks."""

from collections.abc import Sequence
from typing import NamedTuple

from cabinet.cartridges import GAMES, load
from cabinet.core.challenges import Challenge, challenges_of
from cabinet.core.thought import Thought, conclude
from cabinet.core.wording import counted
from cabinet.features.challenges.progress import Progress, judging
from cabinet.features.today.days import DailyGame, reading_days
from cabinet.shell.services import Services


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


class Earned(NamedTuple):
    # The challenges of each game that has any.
    trails: Sequence[Sequence[Challenge]]
    progress: Progress
    medals: int
    days: int

    @property
    def stars(self) -> int:
        return sum(map(self.progress.total, self.trails))

    def has(self, reward: Reward) -> bool:
        return (
            self.stars >= reward.stars and self.medals >= reward.medals and self.days >= reward.days
        )

    @property
    def rewards(self) -> list[Reward]:
        """Those that had to be won."""
        return [each for each in REWARDS if each.name and self.has(each)]

    def is_open(self, challenge: Challenge) -> bool:
        return any(challenge.id in self.progress.open_ids(trail) for trail in self.trails)

    def after(self, challenge: Challenge) -> Challenge | None:
        """The next without a star: further along its trail if there is one, or else anywhere."""
        ids = [each.id for trail in self.trails for each in trail]
        waiting = [each for trail in self.trails for each in self.progress.waiting(trail)]
        waiting.sort(
            key=lambda each: (
                each.cartridge.game != challenge.cartridge.game,
                ids.index(each.id) < ids.index(challenge.id),
            )
        )
        return next((each for each in waiting if each.id != challenge.id), None)


def reading_earned(services: Services) -> Thought[Earned]:
    trails, played = [], []
    for game in GAMES:
        if trail := challenges_of(load(game)):
            trails.append(trail)
            yield
            played += yield from services.own_results(game)
    challenges = [each for trail in trails for each in trail]
    progress = yield from judging(challenges, played, services.results)
    dailies = (yield from reading_days(services.store, services.player)).all()
    return Earned(trails, progress, medals_won(dailies), days_played(dailies))


def medals_won(dailies: Sequence[DailyGame]) -> int:
    return sum(bool(each.medal) for each in dailies)


def days_played(dailies: Sequence[DailyGame]) -> int:
    """By the day on which a game was played, so that catching up on old days counts as one."""
    return len({entry.began.local.date() for entry in dailies})


def tidy_away(services: Services, earned: Earned, challenge: Challenge) -> None:
    """Keep only the tries that matter, since a browser has little room."""
    spare = earned.progress.spare(challenge)
    conclude(services.results.removing(challenge.cartridge.game, spare))
