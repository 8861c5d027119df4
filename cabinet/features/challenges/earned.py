"""What the player has earned, read from their games."""

from collections.abc import Sequence
from typing import NamedTuple

from cabinet.cartridges import GAMES, load
from cabinet.core.challenges import Challenge, challenges_of
from cabinet.core.thought import Thought, conclude
from cabinet.features.challenges.progress import Progress, judging
from cabinet.features.challenges.rewards import REWARDS, Reward
from cabinet.features.today.days import Days, reading_days
from cabinet.shell.services import Services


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
    days = yield from reading_days(services.store, services.player)
    return Earned(trails, progress, len(days.medals()), days_played(days))


def days_played(days: Days) -> int:
    """By the day on which a game was played, so that catching up on old days counts as one."""
    return len({entry.began.local.date() for entry in days.all()})


def tidy_away(services: Services, earned: Earned, challenge: Challenge) -> None:
    """Keep only the tries that matter, since a browser has little room."""
    spare = earned.progress.spare(challenge)
    conclude(services.results.removing(challenge.cartridge.game, spare))
