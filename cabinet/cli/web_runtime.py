"""Pyxel's web engine: the one that the page loads from the CDN, or a copy that is bundled."""

import re
import shutil
from pathlib import Path, PurePosixPath

from cabinet.cli.arguments import BadInput

TESTED = "2.6.2"
# A tag can be moved, and a commit cannot.
_TESTED_COMMIT = "0ac6f5fbe1b8d337c6f37648f353c12ac7abbdb2"
_NEVER_BUILT = "2.6.3"
SCRIPT = "pyxel.js"
SIGNATURE = "// Bundled by cabinet web, with its addresses made local."
_PYODIDE_SCRIPT = "pyodide.js"
# The script names each file that it loads in a constant.
_OWN_FILE = re.compile(r'const \w+_PATH = "([^"]+)"')
_PYODIDE_ADDRESS = re.compile(r'const PYODIDE_URL =\s*"([^"]+)"')
_PYODIDE_FILES = (_PYODIDE_SCRIPT, "pyodide.asm.*", "python_stdlib.zip", "pyodide-lock.json")


def address(version: str) -> str:
    found = re.fullmatch(r"2\.([1-9]\d?)\.(0|[1-9]\d?)", version, re.ASCII)
    if not found or (int(found[1]), int(found[2])) < (6, 2):
        raise BadInput(
            f"--engine: {version[:20]!r} is not a Pyxel 2 from {TESTED} on, such as 2.9.9"
        )
    if version == _NEVER_BUILT:
        raise BadInput(f"--engine: Pyxel {version} was released without a web engine")
    revision = _TESTED_COMMIT if version == TESTED else version
    return f"https://cdn.jsdelivr.net/gh/kitao/pyxel@{revision}/wasm/pyxel.js"


def bundle(runtime: Path, into: Path) -> str:
    """Copy what the page will load, and say whether that is all of it."""
    if not runtime.is_dir():
        raise BadInput(f"--runtime: there is no folder {runtime}")
    source = _find(runtime, SCRIPT)
    if source is None:
        raise BadInput(f"--runtime: {runtime} has no {SCRIPT}; give Pyxel's wasm folder")
    script = source.read_text(encoding="utf-8", errors="replace").removeprefix(f"{SIGNATURE}\n")
    address = _PYODIDE_ADDRESS.search(script)
    if address is None:
        raise BadInput(f"--runtime: {source} is not Pyxel's web runtime")
    into.mkdir()
    for path in ("pyxel.css", *_OWN_FILE.findall(script)):
        name = PurePosixPath(path).name
        file = source.parent / path if (source.parent / path).is_file() else _find(runtime, name)
        if file is None:
            raise BadInput(f"--runtime: {runtime} lacks {path}, which {SCRIPT} loads")
        shutil.copyfile(file, into / name)
        script = script.replace(f'"{path}"', f'"{name}"')

    needs = f"{runtime} has no {_PYODIDE_SCRIPT}, so the page still loads {address[1]}"
    if pyodide := _find(runtime, _PYODIDE_SCRIPT):
        folder = _bundle_pyodide(pyodide, address[1], into)
        script = script.replace(address[1], f"{into.name}/{folder}/{_PYODIDE_SCRIPT}")
        needs = f"Pyxel and Pyodide are in {into.name}, so the page needs no CDN."
    (into / SCRIPT).write_bytes(f"{SIGNATURE}\n{script}".encode())
    return needs


def _bundle_pyodide(pyodide: Path, address: str, into: Path) -> str:
    """Pyxel's wheel is built for one Pyodide, whose version it reads from the address."""
    wanted = re.search(r"v([\d.]+)/", address)
    if wanted is None:
        raise BadInput(f"--runtime: {SCRIPT} gives no version of Pyodide in {address}")
    if f'"{wanted[1]}"'.encode() not in pyodide.read_bytes():
        raise BadInput(f"--runtime: {SCRIPT} needs Pyodide {wanted[1]}, and {pyodide} is another")
    folder = f"pyodide-v{wanted[1]}"
    (into / folder).mkdir()
    for pattern in _PYODIDE_FILES:
        files = list(pyodide.parent.glob(pattern))
        if not files:
            raise BadInput(f"--runtime: {pyodide.parent} lacks Pyodide's {pattern}")
        for file in files:
            shutil.copyfile(file, into / folder / file.name)
    return folder


def _find(folder: Path, name: str) -> Path | None:
    """The file of that name that lies least deep, going no deeper than npm puts one."""
    for depth in range(4):
        if found := sorted(filter(Path.is_file, folder.glob("*/" * depth + name))):
            return found[0]
    return None
