"""What the options add to the cabinet."""

from collections.abc import Sequence
from functools import partial

from cabinet.cards.card import parse
from cabinet.core.settings import LOUDEST, SPEEDS, Settings
from cabinet.features.options.controls import InputTest, RemapKeys, RemapPad
from cabinet.hardware import display, sound
from cabinet.hardware.colours import BROWN, GREEN, SILVER
from cabinet.hardware.text import BOLD, TEXT
from cabinet.shell.dialogs.dialog import MenuPage, ask, nothing
from cabinet.shell.dialogs.naming import ask_name
from cabinet.shell.feature import Feature
from cabinet.shell.play.pause import ABOUT_WARNINGS, on_or_off
from cabinet.shell.services import Services
from cabinet.ui import layout, look, motion
from cabinet.ui.box import Box
from cabinet.ui.cards import CardSprite
from cabinet.ui.menu import Cursor, Icon, Item, Menu

_LIST = Box(look.BODY.x + 2, look.BODY.y + 6, 400, 352)
_MAT = Box(_LIST.right + 16, look.BODY.y + 14, 156, 300)
_SAMPLE_FRAMES = 200
# The rest of the settings are what the cabinet remembers, not choices.
_OPTIONS = set(Settings._fields) - {
    "player",
    "site",
    "taught",
    "last_options",
    "last_daily",
    "warned_at",
}
_SWITCHES = (
    (
        "relaxed_timing",
        "Relaxed timing",
        "Timing games run at half speed. A game that uses it wins no medal or top twenty place.",
    ),
    (
        "reduced_flashing",
        "Reduced flashing",
        "Lamps stay steady, lights run slowly, and nothing shakes.",
    ),
    ("four_colour_deck", "Four-colour deck", "Green clubs and blue diamonds."),
    ("crt", "CRT look", "Scan lines and a curved glass. It is at its best on a large screen."),
    ("full_screen", "Full screen", "Fill the whole screen."),
    (
        "whole_multiples",
        "Whole multiples",
        "Enlarge the picture only by whole numbers: even pixels, with a wider border.",
    ),
)


def _is_offered(setting: str) -> bool:
    return {"crt": display.has_crt(), "whole_multiples": not display.IN_BROWSER}.get(setting, True)


class OptionsPage(MenuPage):
    own_rgb = look.OWN_COLOURS

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.menu = Menu(Cursor(_LIST, row_height=20), self._items)
        self._faces = parse("As Qh Jd 9c Kc 7d")
        self._cards = [
            CardSprite(_MAT.x + 16 + place % 2 * 68, _MAT.y + 14 + place // 2 * 94, face)
            for place, face in enumerate(self._faces)
        ]
        self._script = motion.Script()

    def lay_out(self) -> None:
        self.menu.cursor.place(*layout.now().pick((_LIST, 20), (look.body(), layout.FINGER)))

    def _items(self) -> list[Item]:
        services, settings = self.services, self.services.preferences.now
        name = BOLD.shorten(services.player_name, 190) or "(none yet)"
        return [
            Item(
                "Your name",
                partial(ask_name, services, "Your name"),
                "It goes on the top twenty.",
                name,
            ),
            self._switch("sound", "Sound", "Turn all the sound on or off."),
            self._volume("music_volume", "Music volume"),
            self._volume("effects_volume", "Effects volume"),
            self._steps(
                "animation_speed",
                "Animation speed",
                "How quickly cards and meters move. Timing games keep their own pace.",
                tuple(SPEEDS),
                settings.animation_speed.capitalize(),
            ),
            self._switch("tutor", "Coach's warnings", f"{ABOUT_WARNINGS} No medal or top twenty."),
            *(self._switch(*each) for each in _SWITCHES if _is_offered(each[0])),
            Item("Keys", services.opener(RemapKeys), "Choose a key for each action."),
            Item("Pad buttons", services.opener(RemapPad), "Choose a button for each action."),
            Item("Test the controls", services.opener(InputTest), "See what is being pressed."),
            Item(
                "Default controls",
                services.reset_controls,
                "F12, or holding Start for three seconds, does this on any screen.",
            ),
            Item("Default options", self._ask_to_reset, "Put every option back as it first was."),
        ]

    def _ask_to_reset(self) -> None:
        defaults = {name: Settings._field_defaults[name] for name in _OPTIONS}
        ask(
            self.services,
            "Put the options back?",
            ["Your name, games and scores stay as they are."],
            Item("Leave them", nothing, "Change nothing."),
            Item(
                "Put them back",
                partial(self.services.preferences.change, **defaults),
                "Sound, speed, comfort, the controls and each game's switches.",
            ),
        )

    def _switch(self, setting: str, words: str, about: str) -> Item:
        on = getattr(self.services.preferences.now, setting)

        def toggle(step: int = 0) -> None:
            self.services.preferences.change(**{setting: not on})

        return Item(words, toggle, about, on_or_off(on), toggle)

    def _volume(self, setting: str, words: str) -> Item:
        level = getattr(self.services.preferences.now, setting)
        about = "Left is quieter and right is louder."
        item = self._steps(setting, words, about, range(LOUDEST + 1), f"{level * 100 // LOUDEST}%")
        # Going round from the loudest would be silence.
        return item._replace(choose=nothing)

    def _steps(
        self, setting: str, words: str, about: str, steps: Sequence[object], value: str
    ) -> Item:
        preferences = self.services.preferences
        place = steps.index(getattr(preferences.now, setting))

        def adjust(step: int) -> None:
            preferences.change(**{setting: steps[max(0, min(place + step, len(steps) - 1))]})

        def cycle() -> None:
            preferences.change(**{setting: steps[(place + 1) % len(steps)]})

        return Item(words, cycle, about, value, adjust)

    def update(self) -> None:
        super().update()
        if self.frame % _SAMPLE_FRAMES == 0:
            self._faces = self._faces[1:] + self._faces[:1]
            turns = (card.turn(face) for card, face in zip(self._cards, self._faces, strict=True))
            self._script.add(motion.together(turns, gap=4))
        with sound.hushed():
            self._script.update()

    def draw(self) -> None:
        look.draw_page("Options")
        self.menu.draw()
        if layout.now().upright:
            return
        _MAT.inset(-4).fill(BROWN, corner=5)
        _MAT.fill(GREEN, corner=3)
        for card in self._cards:
            card.draw()
        TEXT.paragraph(
            _MAT.centre[0],
            _MAT.bottom + 10,
            "The deck and its speed, as you have set them",
            SILVER,
            _MAT.width,
            "centre",
        )


class TheOptions(Feature):
    def main_menu(self) -> Sequence[Item]:
        about = "Sound, speed, comfort and the controls."
        item = Item("Options", self.services.opener(OptionsPage), about, icon=Icon.GEAR)
        return self.services.unless_locked(item)

    def pause_menu(self) -> Sequence[Item]:
        return self.main_menu()


FEATURE = TheOptions
