"""`cabinet web`: what it writes, and what it refuses."""

import json
import re
from base64 import b64decode
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from cabinet.cli import main
from tests.platforms import needs, sites

MEGABYTE = 1_000_000


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web") / "new" / "Zoë's site"
    assert main(["web", str(folder)]) == 0
    return files_in(folder)


@pytest.fixture
def runtime(tmp_path):
    return sites.stand_in_runtime(tmp_path / "runtime")


@pytest.fixture
def refusal(tmp_path, capsys):
    def refused(*arguments):
        before = files_in(tmp_path)
        assert main(["web", *map(str, arguments)]) == 2
        assert files_in(tmp_path) == before
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return refused


def test_the_page_holds_the_game_and_is_under_two_and_a_half_megabytes(built):
    assert all(name == "index.html" or name.startswith("poker-cabinet") for name in built)
    assert len(built["index.html"]) < 2.5 * MEGABYTE
    packed = re.search(rb'cabinetApp = "([^"]+)"', built["index.html"])[1]
    assert b64decode(packed) == built["poker-cabinet.pyxapp"]


def test_the_page_has_a_title_and_an_icon(built):
    page = built["index.html"].decode()
    assert "<title>Poker Cabinet</title>" in page
    packed = re.search('rel="icon" href="data:image/png;base64,([^"]+)"', page)[1]
    icon = Image.open(BytesIO(b64decode(packed))).convert("RGBA")
    assert icon.width == icon.height >= 96 and len(icon.getcolors()) > 3


def engine_of(page):
    [address] = re.findall(rb'<script src="([^"]+)"', page)
    return address.decode()


def test_the_page_loads_the_tested_engine_by_its_commit_unless_told_another(built, tmp_path):
    cdn = "https://cdn.jsdelivr.net/gh/kitao/pyxel@{}/wasm/pyxel.js".format
    assert engine_of(built["index.html"]) == cdn("0ac6f5fbe1b8d337c6f37648f353c12ac7abbdb2")
    assert main(["web", str(tmp_path), "--engine", "2.9.9"]) == 0
    assert engine_of((tmp_path / "index.html").read_bytes()) == cdn("2.9.9")


@pytest.mark.parametrize(
    ("version", "cause"),
    [
        ("2.6.3", "without a web engine"),
        *((each, "from 2.6.2 on") for each in ("2.6.1", "3.0.0", "latest", "", '2.9.9"><b')),
    ],
)
def test_an_engine_that_would_not_load_is_refused(tmp_path, refusal, version, cause):
    assert cause in refusal(tmp_path / "site", "--engine", version)


def test_the_manifest_names_icons_of_the_sizes_that_it_says(built):
    name = re.search(rb'rel="manifest" href="([^"]+)"', built["index.html"])[1].decode()
    icons = json.loads(built[name])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        picture = Image.open(BytesIO(built[icon["src"]])).convert("RGBA")
        assert icon["sizes"] == "{}x{}".format(*picture.size)
        assert len(picture.getcolors()) > 3 and picture.getextrema()[3] == (255, 255)


def test_the_app_has_every_file_of_the_game_and_nothing_else(built):
    packed = {
        name.partition("/")[2]
        for name in ZipFile(BytesIO(built["poker-cabinet.pyxapp"])).namelist()
    }
    sources = {f"cabinet/{name}" for name in files_in(needs.ROOT / "cabinet")}
    wanted = {name for name in sources if not re.search(r"__pycache__|cli/page/|/\.", name)}
    library = {name for name in packed if name.startswith("segno/")}
    assert "segno/encoder.py" in library
    assert packed - library == {
        *wanted,
        "cabinet/resources.pyxres",
        "main.py",
        "poker-cabinet-licences.txt",
        ".pyxapp_startup_script",
    }


def test_the_licences_of_all_that_is_shipped_are_there_in_full(built, tmp_path, runtime):
    name, ours = "poker-cabinet-licences.txt", (needs.ROOT / "LICENSE").read_bytes().strip()
    in_the_app = ZipFile(BytesIO(built["poker-cabinet.pyxapp"])).read(f"poker-cabinet/{name}")
    for text in (built[name], in_the_app):
        assert ours in text and b"Lars Heuer" in text and b"Kitao" not in text
    bundled = (sites.build(tmp_path / "site", runtime) / name).read_text("utf-8")
    for words in ("Takashi Kitao", "Mozilla Public License Version 2.0", "zlib License"):
        assert words in bundled
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in bundled
    assert "@" not in bundled.partition("compiled in ====")[2].partition("====")[0]


def test_building_again_replaces_only_our_own_files(tmp_path, runtime, capsys):
    site = sites.build(tmp_path / "site", runtime)
    assert "has no pyodide.js, so the page still loads https://" in capsys.readouterr().out
    for name in ("notes.txt", "pyxel-runtime/notes.txt"):
        (site / name).write_text("mine")
    (runtime / "pyxel.css").write_text("newer")
    files = files_in(sites.build(site, runtime))
    assert files["notes.txt"] == files["pyxel-runtime/notes.txt"] == b"mine"
    assert files["pyxel-runtime/pyxel.css"] == b"newer"


@pytest.mark.parametrize(
    "name",
    ["index.html", "poker-cabinet.pyxapp", "poker-cabinet-192.png", "pyxel-runtime/pyxel.js"],
)
def test_a_file_that_is_not_ours_is_never_replaced(tmp_path, runtime, refusal, name):
    file = tmp_path / "site" / name
    file.parent.mkdir(parents=True)
    file.write_text("mine")
    assert "is not from an earlier build" in refusal(tmp_path / "site", "--runtime", runtime)


def test_a_file_is_no_folder(tmp_path, refusal):
    (tmp_path / "file").write_text("mine")
    assert "is a file, not a folder" in refusal(tmp_path / "file")
    assert "file" in refusal(tmp_path / "file" / "site")


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("pyxel.js", None, "has no pyxel.js"),
        ("pyxel.js", "alert()", "is not Pyxel's web runtime"),
        ("names.json", None, "lacks names.json"),
        ("pyodide.js", 'version = "0.1.0"', "needs Pyodide 314.0.4"),
        ("pyodide.js", 'version = "314.0.4"', "lacks Pyodide's pyodide.asm"),
    ],
)
def test_a_runtime_that_would_not_load_is_refused(
    tmp_path, runtime, refusal, name, contents, cause
):
    (runtime / name).write_text(contents) if contents else (runtime / name).unlink()
    assert cause in refusal(tmp_path / "site", "--runtime", runtime)


def test_a_missing_runtime_is_refused(tmp_path, refusal):
    assert "there is no folder" in refusal(tmp_path / "site", "--runtime", tmp_path / "none")
