"""`cabinet web`: a folder for any static host, with the whole game inside its page."""

import json
import os
import shutil
import subprocess
import sys
from argparse import Namespace
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import segno

from cabinet.cartridges import GAMES, load
from cabinet.cli import web_install, web_licences, web_runtime
from cabinet.cli.arguments import BadInput
from cabinet.cli.web_install import data_address
from cabinet.core.wording import printable
from cabinet.hardware import resources
from cabinet.hardware.storage import FolderStorage

_APP = "poker-cabinet"
_PAGE, _PYXAPP, _RUNTIME = "index.html", f"{_APP}.pyxapp", "pyxel-runtime"
_WORKER = f"{_APP}-worker.js"
_STYLES = ("page.css", "panel.css")
# Listeners hear an event in this order.
_SCRIPTS = ("kiosk.js", "fit.js", "panel.js", "keys.js", "offline.js", "page.js")
_BUILD = "$build"
_PARTS = Path(__file__).resolve().parent / "page"
# How to tell what an earlier build left, which may be replaced: a file, and words that are in it.
_SIGNATURES = {
    _PAGE: (_PAGE, '<meta name="generator" content="cabinet web">'),
    _PYXAPP: (_PYXAPP, "title : Poker Cabinet"),
    _RUNTIME: (f"{_RUNTIME}/{web_runtime.SCRIPT}", web_runtime.SIGNATURE),
    _WORKER: (_WORKER, "// Written by cabinet web"),
    web_licences.FILE_NAME: (web_licences.FILE_NAME, web_licences.HEADING),
    **{name: (name, words) for name, words in web_install.SIGNATURES.items()},
}


def run_web(arguments: Namespace) -> None:
    folder: Path = arguments.folder
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file, not a folder")
    try:
        with TemporaryDirectory() as scratch:
            site = Path(scratch, "site")
            needs = _build(
                Path(scratch),
                site,
                arguments.runtime,
                web_runtime.TESTED if arguments.engine is None else arguments.engine,
            )
            _publish(site, folder)
        kilobytes = (folder / _PAGE).stat().st_size // 1000
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise BadInput(f"{error.filename or folder}: {cause}") from None
    print(printable(f"Wrote {folder / _PAGE} ({kilobytes} KB) and {_PYXAPP}."))
    print(needs)


def _build(scratch: Path, site: Path, runtime: Path | None, engine: str) -> str:
    """Write the site, and say what the page needs from elsewhere."""
    site.mkdir()
    licences = web_licences.of_the_game()
    _stage(scratch / _APP, licences)
    script = web_runtime.address(engine)
    needs = f"The page loads Pyxel {engine} and Pyodide from their CDN."
    if engine != web_runtime.TESTED:
        needs += f" Only {web_runtime.TESTED} has been tested."
    if runtime:
        script = f"{_RUNTIME}/{web_runtime.SCRIPT}"
        needs = web_runtime.bundle(runtime, site / _RUNTIME)
        licences += web_licences.of_the_runtime()
    (site / web_licences.FILE_NAME).write_text(licences, encoding="utf-8")
    _pyxel(scratch, "package", _APP, f"{_APP}/main.py")
    (scratch / _PYXAPP).rename(site / _PYXAPP)
    for name, data in web_install.files().items():
        (site / name).write_bytes(data)
    shutil.copyfile(_PARTS / "worker.js", site / _WORKER)
    page = _page(script, (site / _PYXAPP).read_bytes())
    (site / _PAGE).write_bytes(page.replace(_BUILD, _digest(page, site), 1).encode())
    return needs


def _digest(page: str, site: Path) -> str:
    """It names the build, so that the service worker knows when to keep another."""
    digest = sha256(page.encode())
    for file in sorted(filter(Path.is_file, site.rglob("*"))):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _stage(app: Path, licences: str) -> None:
    """Pyxel packs a whole folder, so give it one that holds only the game."""
    package = _PARTS.parent.parent
    unwanted = shutil.ignore_patterns(".*", "__pycache__", _PARTS.name)
    # Without their dates, which some installers set earlier than a zip file can hold.
    shutil.copytree(package, app / package.name, ignore=unwanted, copy_function=shutil.copyfile)
    library = Path(segno.__file__).parent
    shutil.copytree(library, app / library.name, ignore=unwanted, copy_function=shutil.copyfile)
    shutil.copyfile(_PARTS / "main.py", app / "main.py")
    (app / web_licences.FILE_NAME).write_text(licences, encoding="utf-8")
    # Half of the resources are the same again as TOML, which only Pyxel's editor reads.
    with (
        ZipFile(resources.path()) as whole,
        ZipFile(app / package.name / resources.FILE_NAME, "w") as lean,
    ):
        for member in whole.infolist():
            if not member.filename.endswith(".toml"):
                lean.writestr(member, whole.read(member), compresslevel=9)


def _pyxel(folder: Path, *command: str) -> None:
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "pyxel", *command], cwd=folder, capture_output=True
    )
    if done.returncode:
        lines = (done.stdout + done.stderr).decode(errors="replace").splitlines()
        raise BadInput(f"pyxel {command[0]} failed: {lines[-1] if lines else done.returncode}")


def _page(engine: str, app: bytes) -> str:
    def part(name: str) -> str:
        return (_PARTS / name).read_text(encoding="utf-8")

    return Template(part(_PAGE)).substitute(
        build=_BUILD,
        icon=data_address("icon", scale=6),
        logo=data_address("logo.cabinet"),
        cartridges="".join(
            f'<img src="{data_address(cartridge.label)}" alt="{cartridge.title}">'
            for cartridge in map(load, GAMES)
        ),
        style="".join(map(part, _STYLES)),
        first_script=part("errors.js"),
        engine=engine,
        app=b64encode(app).decode(),
        start=json.dumps(part("start.py")),
        script="".join(map(part, _SCRIPTS)),
    )


def _publish(site: Path, folder: Path) -> None:
    for built in site.iterdir():
        file, words = _SIGNATURES[built.name]
        ours = (folder / file).is_file() and words.encode() in (folder / file).read_bytes()
        if os.path.lexists(folder / built.name) and not ours:
            raise BadInput(
                f"{folder / built.name} is not from an earlier build, so nothing was written: "
                "move it, or choose another folder"
            )
    # Each file is replaced whole, and the page last, so a full disk leaves the old site working.
    storage = FolderStorage(folder)
    for built in sorted(filter(Path.is_file, site.rglob("*")), key=lambda path: path.name == _PAGE):
        storage.write(built.relative_to(site).as_posix(), built.read_bytes())
