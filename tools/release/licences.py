"""The licence of everything in a download. A file whose licence is not found stops the build."""

import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path

from cabinet.cli.web_licences import files_of, of_parts, pyxels_parts
from tools.release import ROOT

# A licence's files, by the name of what they cover.
Licences = dict[str, list[Path]]

_PYTHON = Path(sys.base_prefix).resolve()


def write_licences(folder: Path, sources: Iterable[Path]) -> None:
    """`sources` are the files from which the download was made."""
    found = {"pyinstaller": files_of(metadata.distribution("pyinstaller"))}
    for source in sources:
        found |= _licences_of(source.resolve())
    copy_licences(folder, found)
    parts = of_parts(list(pyxels_parts()))
    (folder / "licences" / "pyxel-parts.txt").write_text(parts, encoding="utf-8")


def copy_licences(folder: Path, licences: Licences) -> None:
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE.txt")
    (folder / "licences").mkdir()
    for name, files in licences.items():
        if not files:
            sys.exit(f"The download would hold {name}, which comes with no licence.")
        texts = b"\n\n".join(file.read_bytes() for file in files)
        (folder / "licences" / f"{name}.txt").write_bytes(texts)


def _licences_of(source: Path) -> Licences:
    if known := _installed().get(source):
        return known
    if source.is_relative_to(_PYTHON) and Path("/usr") != _PYTHON:
        places = (_PYTHON, Path(sysconfig.get_path("stdlib")))
        return {"python": [file for place in places for file in place.glob("LICENSE*.txt")]}
    # PyInstaller's own archive holds parts of Python, whose licence is there already.
    if source.is_relative_to(ROOT) or source.name == "base_library.zip":
        return {}
    return _of_debian_package(source)


@cache
def _installed() -> dict[Path, Licences]:
    """What covers each file that conda or pip has installed."""
    return {file.resolve(): licences for files, licences in _packages() for file in files}


def _packages() -> Iterator[tuple[list[Path], Licences]]:
    for record in _PYTHON.glob("conda-meta/*.json"):
        about = json.loads(record.read_text(encoding="utf-8"))
        texts = Path(about["extracted_package_dir"], "info", "licenses").rglob("*")
        files = [_PYTHON / each for each in about["files"]]
        yield files, {about["name"]: sorted(filter(Path.is_file, texts))}
    for package in metadata.distributions():
        files = [Path(each.locate()) for each in package.files or ()]
        yield files, {package.name.lower(): files_of(package)}


def _of_debian_package(source: Path) -> Licences:
    if shutil.which("dpkg"):
        # The package may know the file as in /lib, which is a link to /usr/lib.
        pattern = "*" + str(source).removeprefix("/usr")
        search = subprocess.run(["dpkg", "-S", pattern], capture_output=True, text=True)
        if name := search.stdout.partition(":")[0]:
            return {name: [Path("/usr/share/doc", name, "copyright")]}
    return {source.name: []}
