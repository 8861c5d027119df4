"""The page on a phone and for a screen reader. Each rule of a real browser is imitated here."""

import pytest

from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from cabinet.hardware.window import Keeping
from cabinet.shell.panel import aloud
from tests.platforms import plays
from tests.platforms.tab import Tab, screen
from tests.tiers import slow

pytestmark = slow

DEAL = "?game=five-squared&deal=1234"
UPRIGHT = ((360, 560), (375, 553), (393, 659), (360, 740), (412, 915), (430, 900))
SIDEWAYS = ((844, 390), (667, 331), (568, 320))
NOTE_WHAT_IS_SAID = """() => {
    window.said = [];
    new MutationObserver((changes) => {
        said.push(...changes.flatMap((each) => [...each.addedNodes]).map((p) => p.textContent));
    }).observe(document.querySelector("[aria-live]"), { childList: true });
}"""
# Safari's clipboard answers only inside the handler of a press.
SAFARIS_CLIPBOARD = """
    window.copied = [];
    Object.defineProperty(navigator, "clipboard", { value: { writeText: async (text) => {
        const inPress = ["touchend", "mouseup", "click", "keydown"].includes(window.event?.type);
        if (window.refusing || !inPress) throw new DOMException("", "NotAllowedError");
        copied.push(text);
    } } });
"""


@pytest.fixture(scope="module")
def phone(browser, stand_in):
    with browser.new_context(**screen(360, 740, touch=True), service_workers="block") as context:
        context.add_init_script(SAFARIS_CLIPBOARD)
        tab = Tab(context, stand_in).open()
        tab.device = Device.POINTER
        tab.ask("cabinet().services.preferences.change(animation_speed='instant')")
        yield tab
        tab.assert_no_trouble()


def at_the_table(tab, query=DEAL):
    resize(tab.open(query), 360, 740)
    plays.begin(tab, "five-squared")
    return tab


def resize(tab, width, height):
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.frames(5)


def test_the_picture_fills_an_upright_phone_and_turns_with_no_reload(phone):
    at_the_table(phone)
    for moves, (width, height) in enumerate((*UPRIGHT, *SIDEWAYS, UPRIGHT[0]), 1):
        resize(phone, width, height)
        box, (across, down) = phone.canvas(), phone.ask("video.size")
        buttons = [each.bounding_box() for each in phone.page.locator("#prompts button").all()]
        phone.assert_whole_screen_shows()
        if height > width:
            assert down > across and box["width"] * box["height"] >= 0.9 * width * height
            assert box["width"] / across >= (1 if height >= 560 else 0.98)
            assert phone.page.locator("#prompts").bounding_box()["width"] == 1
        else:
            assert (across, down) == (640, 480) and box["height"] >= height - 1
            assert 1 < len(buttons) <= 5
            for button in buttons:
                assert min(button["width"], button["height"]) >= 44
                assert box["x"] + box["width"] <= button["x"] <= width - button["width"]
        assert plays.play(phone, "five-squared", moves).report["moves"] == moves


def test_a_screen_reader_has_every_cell_and_hears_only_what_has_changed(phone):
    at_the_table(phone, "?game=five-squared&amp;deal=1235")
    assert phone.look().record["deal"] == 1235
    card = aloud(plays.on_the_desktop(phone.look()).view().card.label)
    phone.page.evaluate(NOTE_WHAT_IS_SAID)
    phone.touch("^B2, free")
    assert phone.look().record["moves"] == ["place B2"]
    said = phone.page.evaluate("said")
    assert f"Row B: free, {card}, free, face down, free." in said
    assert {line[:8] for line in said if line.startswith("Col")} == {"Column 2"}

    # The keys must not reach the game as well.
    phone.offered("^D4").focus()
    phone.key("RETURN")
    phone.frames(20)
    assert phone.look().record["moves"] == ["place B2", "place D4"]
    assert phone.page.evaluate("document.activeElement.ariaLabel").startswith("D4, ")


def test_back_pauses_and_goes_back_a_page_and_leaves_only_from_the_title(phone):
    def back():
        phone.mean_it()
        phone.page.evaluate("history.back()")
        phone.page.wait_for_timeout(300)

    at_the_table(phone)
    for page in ("PauseMenu", "Play", "PauseMenu"):
        back()
        phone.until_page(page)
    phone.page.goto("about:blank")
    phone.open()
    back()
    phone.page.wait_for_url("about:blank")


def test_a_copy_is_made_inside_the_press_and_a_refusal_is_told(phone):
    at_the_table(phone)
    phone.ask("copy_at_each_press('a link')")
    for refusing, copied in ((False, True), (True, False)):
        phone.page.evaluate("(refusing) => (window.refusing = refusing)", refusing)
        phone.tap(100, 10)
        phone.frames(5)
        assert phone.ask("copies[-1]") is copied
    assert phone.page.evaluate("copied") == ["a link"]


def test_losing_the_focus_or_leaving_interrupts_the_game(phone):
    at_the_table(phone)
    for event in ("blur", "beforeunload"):
        phone.ask("note_interruptions()")
        phone.page.evaluate("(type) => dispatchEvent(new Event(type))", event)
        phone.frames()
        assert phone.ask("len(interruptions)") >= 1


def test_it_tells_whether_storage_is_kept_and_offers_to_install(phone):
    # Chromium grants it by rules of its own.
    phone.page.add_init_script("navigator.storage.persist = async () => false")
    phone.open()
    assert phone.ask("window.keeping()._asdict()") == dict.fromkeys(Keeping._fields, False)
    offer = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
        prompt: async () => (window.prompted = true),
    }))"""
    phone.page.evaluate(offer)
    phone.page.evaluate("Object.defineProperty(navigator, 'standalone', { value: false })")
    assert phone.ask("window.keeping().can_install, window.keeping().app_is_apart") == [True, True]
    phone.ask("window.install()")
    assert phone.page.evaluate("prompted")


def test_a_name_is_typed_on_the_phones_own_keyboard_and_stays_text(phone):
    phone.open()
    phone.press(Action.NEXT)
    phone.touch("^Options", "^Your name")
    field = phone.page.get_by_role("textbox")
    assert field.bounding_box()["height"] >= 44
    field.fill("<i>Zoë</i>")
    phone.key("RETURN")
    phone.offered("^Your name, <i>Zoë<.i>$").wait_for()
    assert phone.page.locator("#panel i").count() == 0


def test_on_a_desktop_the_buttons_are_only_for_a_screen_reader(browser, stand_in):
    with browser.new_context(**screen(1280, 720), service_workers="block") as context:
        tab = Tab(context, stand_in).open()
        assert tab.page.locator("#prompts").bounding_box()["width"] == 1
        tab.offered("^Start$").dispatch_event("click")
        tab.until_page("MainMenu")

        def option():
            tab.frames(5)
            return tab.ask("cabinet().services.preferences.now.full_screen")

        tab.page.keyboard.press("Alt+Enter")
        tab.page.wait_for_function("document.fullscreenElement == document.documentElement")
        assert option() and tab.look().page == "MainMenu"
        # What Esc does, which the page never hears.
        tab.page.evaluate("document.exitFullscreen()")
        assert not option()

        tab.page.goto(f"{stand_in}?kiosk")
        tab.page.wait_for_selector("body.playing")
        assert tab.canvas()["height"] == 720
        assert not tab.page.evaluate("document.fullscreenElement")
        tab.page.keyboard.press("Space")
        tab.page.wait_for_function("document.fullscreenElement")
        assert tab.page.url.endswith("?kiosk")
