from cabinet.core.cartridge import Cartridge

from .coach import ThreeCallsCoach
from .rules import CALLS, ThreeCalls

CARTRIDGE = Cartridge(
    game="three-calls",
    title="Three Calls",
    credit="An example",
    blurb="Is the next card higher or lower?",
    lesson=("Call each next card higher or lower. Aces are high.",),
    package=__package__,
    revisions=(ThreeCalls(),),
    coach=ThreeCallsCoach(),
    manual_figures=lambda: {"calls": str(CALLS)},
)
