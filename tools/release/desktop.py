"""A folder that runs on this kind of system with no Python, made by PyInstaller."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pyxel

from cabinet.hardware import resources
from tools.release import NAME, PARTS, ROOT
from tools.release.icon import write_icon
from tools.release.licences import write_licences

SOURCES = "sources.json"
# What Python's library and the QR library can reach, and the cabinet never does.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "readline", "tkinter"),
    *("pydoc", "unittest", "setuptools", "PyQt5", "qtpy", "PIL", "numpy", "js", "pyodide"),
]
_PACKAGE = ROOT / "cabinet"
_ONLY_FOR_THE_PAGE = ("cli/web*", "cli/page/*", "cli/page/*/*", "hardware/browser*", "launch/web*")
_SDL = "libSDL2-2.0.so.0"
# A graphics driver needs the machine's own, which may be newer.
_SYSTEMS_OWN = ("libstdc++", "libgcc_s", "ucrtbase", "api-ms-win-", "bcryptprimitives")


def _files() -> list[Path]:
    files = (each for each in sorted(_PACKAGE.rglob("*")) if each.is_file())
    unwanted = (*_ONLY_FOR_THE_PAGE, "*.pyc", ".*")
    return [each.relative_to(ROOT) for each in files if not any(map(each.match, unwanted))]


def modules() -> list[str]:
    """Every one by name, since the cabinet imports many only when they are wanted."""
    names = (".".join(each.with_suffix("").parts) for each in _files() if each.suffix == ".py")
    return [name.removesuffix(".__init__") for name in names]


def data_files() -> list[tuple[str, str]]:
    files = [(str(ROOT / each), str(each.parent)) for each in _files() if each.suffix != ".py"]
    return [*files, (str(resources.path()), _PACKAGE.name)]


def libraries() -> list[tuple[str, str]]:
    """On Linux, Pyxel's own SDL, which needs nothing else to be installed."""
    return [(str(each), ".") for each in Path(pyxel.__file__).parent.glob(f"libs/{_SDL}")]


def is_carried(name: str, source: str) -> bool:
    return not Path(name).name.lower().startswith(_SYSTEMS_OWN)


def build(scratch: Path) -> Path:
    made = scratch / "made"
    places = ["--distpath", str(made), "--workpath", str(scratch / "work")]
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", *places]
    subprocess.run([*command, str(PARTS / "cabinet.spec")], cwd=ROOT, check=True)
    folder = made / NAME
    if sys.platform == "darwin":
        shutil.rmtree(folder)
        folder.mkdir()
        (made / f"{NAME}.app").rename(folder / f"{NAME}.app")
    write_icon(folder / "icon.png")
    sources = json.loads((scratch / SOURCES).read_text(encoding="utf-8"))
    write_licences(folder, [Path(each) for each in sources if Path(each).is_absolute()])
    return made
