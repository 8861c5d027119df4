"""What the options add to the cabinet."""

from collections.abc import Sequence

from cabinet.features.options.options import OptionsPage
from cabinet.shell.feature import Feature
from cabinet.ui.icons import Icon
from cabinet.ui.menu import Item


class TheOptions(Feature):
    def main_menu(self) -> Sequence[Item]:
        services, about = self.services, "Sound, speed, comfort and the controls."
        item = Item(
            "Options", lambda: services.navigator.open(OptionsPage(services)), about, icon=Icon.GEAR
        )
        return services.unless_locked(item)

    def pause_menu(self) -> Sequence[Item]:
        return self.main_menu()


FEATURE = TheOptions
