"""The exported game's own Python, under real Pyodide in Chromium, with a stand-in for Pyxel."""

import json

import pytest

from cabinet.cartridges import load
from cabinet.core.game import Game
from cabinet.hardware.actions import Action
from cabinet.hardware.controls import Device
from tests.platforms import plays
from tests.platforms.tab import Tab, screen
from tests.records import read_record
from tests.tiers import slow

BLOCK_STORAGE = """void Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
FILL_STORAGE = """() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
    }
}"""
DROP_FILE = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


@pytest.fixture(scope="module")
def shared_tab(browser, stand_in):
    """Chromium compiles Pyodide again for each new tab, so the tests share one."""
    with browser.new_context(**screen(640, 480), service_workers="block") as context:
        yield Tab(context, stand_in)


@pytest.fixture
def tab(shared_tab):
    shared_tab.device = Device.POINTER
    shared_tab.errors.clear()
    yield shared_tab
    shared_tab.page.goto(shared_tab.address + "pyxel-runtime/pyxel.css")
    shared_tab.page.evaluate("localStorage.clear()")
    shared_tab.assert_no_trouble()


def assert_as_on_the_desktop(sight):
    game = plays.on_the_desktop(sight)
    assert (sight.view, sight.report) == (repr(game.view()), game.report())


@pytest.mark.parametrize("game", plays.GAMES)
@slow
def test_a_linked_deal_has_the_desktops_cards_and_resumes_after_a_reload(tab, game):
    deal = plays.short_deal(game)
    tab.open(f"?game={game}&deal={deal}")
    plays.begin(tab, game)
    before = plays.play(tab, game, moves=1)
    assert (before.record["game"], before.record["deal"]) == (game, deal)
    assert_as_on_the_desktop(before)

    after = tab.reload().look()
    assert after.page == "Play"
    assert after.record["moves"][: before.report["moves"]] == before.record["moves"]
    end = plays.play(tab, game)
    assert end.page == "ResultWindow" and end.report["over"]
    assert_as_on_the_desktop(end)

    with tab.page.expect_download() as download:
        tab.choose("Export the record")
    assert read_record(download.value.path().read_bytes()) == plays.on_the_desktop(end).record()


@slow
def test_two_tabs_lose_neithers_scores_nor_options(tab):
    first, second = tabs = tab, Tab(tab.page.context, tab.address)
    ends = []
    with second.page:
        for deal, each in enumerate(tabs, 1):
            each.page.bring_to_front()
            each.device = Device.KEYBOARD
            plays.begin(each.open(f"?game=cpoker&deal={deal}"), "cpoker")
        for each, option in zip(tabs, ("Four-colour deck", "Reduced flashing"), strict=True):
            each.page.bring_to_front()
            each.press(Action.PAUSE)
            each.choose("Options", option)
            each.press(Action.CANCEL, Action.CANCEL)
            ends.append(plays.play(each, "cpoker"))
    first.open()
    results = first.ask("[(r.deal, r.score) for r in cabinet().services.results.of('cpoker')]")
    assert results == [[end.report["deal"], end.report["score"]] for end in ends]
    settings = first.ask("cabinet().services.preferences.now._asdict()")
    assert settings["four_colour_deck"] and settings["reduced_flashing"]


@slow
def test_with_storage_blocked_the_game_plays_on_and_says_so(tab):
    tab.page.goto(f"{tab.address}?game=five-squared")
    tab.page.evaluate(BLOCK_STORAGE)
    assert "can't save (the browser blocks storage)" in tab.start().look().notices
    plays.begin(tab, "five-squared")
    assert plays.play(tab, "five-squared", moves=2).page == "Play"


@slow
def test_with_storage_full_the_game_plays_on_and_saves_when_there_is_room(tab):
    tab.open("?game=five-squared&deal=999999999")
    plays.begin(tab, "five-squared")
    plays.play(tab, "five-squared", moves=1)
    tab.page.evaluate(FILL_STORAGE)
    assert "the browser's storage is full" in plays.play(tab, "five-squared", moves=2).notices
    tab.page.evaluate("localStorage.removeItem('filler')")
    sight = plays.play(tab, "five-squared", moves=3)
    assert_as_on_the_desktop(sight)
    saved = tab.ask("[save.record.fields() for save in saves('five-squared')]")
    assert saved == [sight.record]

    # A long save lies in several items, which must read back as one file.
    storage, lines = "cabinet().services.files.storage", [f"{n} é\n" for n in range(1500)]
    tab.ask(f"[{storage}.append('long/file.jsonl', line.encode()) for line in {lines}]")
    assert tab.ask(f"{storage}.read('long/file.jsonl').decode()") == "".join(lines)
    assert tab.ask(f"{storage}.size('long/file.jsonl')") == len("".join(lines).encode())
    assert tab.ask(f"{storage}.names('long')") == ["long/file.jsonl"]
    tab.ask(f"{storage}.remove('long/file.jsonl')")
    assert not [key for key in tab.page.evaluate("Object.keys(localStorage)") if "long" in key]


@slow
def test_a_bad_link_opens_the_menu_where_records_can_be_opened(tab, tmp_path):
    menu = tab.open("?game=bridge&deal=7").look()
    assert menu.page == "MainMenu" and "there is no game 'bridge'" in menu.notices
    assert "Quit" not in menu.items
    assert tab.page.url == tab.address

    game = Game(load("five-squared"), 77, {})
    game.play("place B2")
    (tmp_path / "Zoë's game.json").write_text(game.record().text(), encoding="utf-16")
    with tab.page.expect_file_chooser() as picker:
        tab.choose("Friends", "Open a file")
    picker.value.set_files(tmp_path / "Zoë's game.json")
    assert tab.until_page("ReplayViewer").record["deal"] == 77

    illegal = {**game.record().fields(), "moves": ["place B2", "place B2"]}
    tab.page.evaluate(DROP_FILE, ["twice.json", json.dumps(illegal)])
    tab.until(lambda sight: "twice.json can't be shown: move 2" in sight.notices)


@slow
def test_the_screen_fits_any_window_and_an_unplugged_pad_pauses(tab):
    tab.open("?game=five-squared")
    for width, height in ((360, 740), (844, 390), (1920, 1080), (640, 480)):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.frames(3)
        tab.assert_whole_screen_shows()
    tab.device = Device.PAD
    for pad in (0, 2):
        tab.plug_in(pad)
    tab.choose("Play")
    tab.unplug(0)
    assert tab.look().page == "Play"
    tab.unplug(2)
    paused = tab.look()
    assert paused.page == "PauseMenu" and "Quit" not in paused.items


@slow
def test_a_page_that_cannot_load_says_so(tab):
    tab.page.route("**/pyodide.js", lambda route: route.abort(), times=1)
    tab.page.goto(tab.address)
    assert "could not be loaded" in tab.page.inner_text("body.failed #prompt")


@slow
def test_a_french_keyboards_digits_reach_the_engine_as_digits_and_still_write(tab):
    tab.open()
    tab.page.evaluate("""() => {
        window.heard = [];
        for (const type of ["keydown", "keypress", "keyup"]) {
            document.addEventListener(type, (event) => heard.push(event.key));
        }
    }""")
    session = tab.page.context.new_cdp_session(tab.page)
    for digit, sign in enumerate("&é\"'(", 1):
        key = {"key": sign, "code": f"Digit{digit}", "windowsVirtualKeyCode": ord(str(digit))}
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": sign, **key})
        session.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})
    assert "".join(tab.page.evaluate("heard")) == "1&12é23\"34'45(5"
