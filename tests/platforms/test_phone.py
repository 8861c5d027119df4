"""The page's own buttons and words, on a phone and for a screen reader."""

import pytest

from tests.platforms import plays
from tests.platforms.tab import Tab, screen

SIZES = ((360, 740), (320, 454), (412, 915), (768, 1024), (844, 390), (667, 331), (568, 320))
MEASURE = """() => [...document.querySelectorAll("#panel button")].map((button) => {
    button.scrollIntoView({ block: "center" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return {
        name: button.ariaLabel,
        least: Math.min(width, height),
        letters: parseFloat(getComputedStyle(button).fontSize),
        reached: button.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
        fits: button.scrollWidth <= button.clientWidth,
    };
})"""
NOTE_WHAT_IS_SAID = """() => {
    window.said = [];
    new MutationObserver((changes) => {
        said.push(...changes.flatMap((each) => [...each.addedNodes]).map((p) => p.textContent));
    }).observe(document.querySelector("[aria-live]"), { childList: true });
}"""


@pytest.fixture(scope="module")
def phone(browser, stand_in):
    with browser.new_context(**screen(*SIZES[0], touch=True), service_workers="block") as context:
        tab = Tab(context, stand_in).open()
        tab.ask("cabinet().services.preferences.change(animation_speed='instant')")
        yield tab
        tab.assert_no_trouble()


def resize(tab, width, height):
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.frames(3)


def assert_a_finger_can_work_it(tab):
    for size in (*SIZES[1:], SIZES[0]):
        resize(tab, *size)
        picture, panel = tab.canvas(), tab.page.locator("#panel").bounding_box()
        below = panel["y"] >= picture["y"] + picture["height"] - 0.5
        assert below if size[1] > size[0] else panel["x"] >= picture["width"] - 0.5
        buttons = tab.page.evaluate(MEASURE)
        assert buttons
        for button in buttons:
            assert button["least"] >= 44 and button["letters"] >= 15, (size, button)
            assert button["reached"] and button["fits"], (size, button)


def test_five_squared_by_the_pages_buttons_says_only_what_has_changed(phone):
    phone.open("?game=five-squared&deal=1234").touch("^Play$")
    assert_a_finger_can_work_it(phone)
    card = plays.on_the_desktop(phone.look()).view().card
    assert repr(card) == "6d"
    phone.page.evaluate(NOTE_WHAT_IS_SAID)
    phone.touch("^B2, free")
    assert phone.look().record["moves"] == ["place B2"]
    said = phone.page.evaluate("said")
    assert "Row B: free, six of diamonds, free, face down, free." in said
    assert {line[:8] for line in said if line.startswith("Col")} == {"Column 2"}

    # As a screen reader's user does it. The keys must not reach the game as well.
    phone.offered("^D4").focus()
    phone.key("RETURN")
    phone.frames(20)
    assert phone.look().record["moves"] == ["place B2", "place D4"]
    assert phone.page.evaluate("document.activeElement.ariaLabel").startswith("D4, ")


def test_poker_manias_buttons_act_once_as_they_go_down(phone):
    phone.open("?game=poker-mania&deal=1").touch("^Full game", "^Play$")
    assert_a_finger_can_work_it(phone)
    phone.offered("^Up").hover()
    stake = "cabinet().front.screen.shown.stake"
    for step in (phone.page.mouse.down, phone.page.mouse.up):
        step()
        phone.frames(3)
        assert phone.ask(stake) == 20
    phone.touch("^Up")
    assert phone.ask(stake) == 30


def test_a_name_is_typed_on_the_phones_own_keyboard_and_stays_text(phone):
    phone.open().touch("^Start$")
    assert_a_finger_can_work_it(phone)
    phone.touch("^Options")
    assert_a_finger_can_work_it(phone)
    phone.touch("^Your name")
    phone.page.get_by_role("textbox").fill("<i>Zoë</i>")
    phone.key("RETURN")
    phone.offered("^Your name, <i>Zoë<.i>$").wait_for()
    assert phone.page.locator("#panel i").count() == 0
    assert phone.ask("cabinet().services.player") == "<i>Zoë</i>"


def test_on_a_desktop_the_buttons_are_only_for_a_screen_reader(browser, stand_in):
    with browser.new_context(**screen(1280, 720), service_workers="block") as context:
        tab = Tab(context, stand_in).open()
        assert tab.page.locator("#panel").bounding_box()["width"] == 1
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
