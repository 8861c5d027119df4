"""Browser builds for the tests."""

import json
import shutil
import subprocess

import pyxel

from cabinet.cli import main
from tests.platforms import needs

_TAKE_SNAPSHOT = """
    const pyodide = await require(process.argv[1]).loadPyodide({ _makeSnapshot: true });
    pyodide.runPython("import asyncio, json, pathlib, random, runpy, urllib.parse, zipfile");
    require("fs").writeFileSync(process.argv[2], pyodide.makeMemorySnapshot());
"""


def build(folder, runtime=None):
    assert main(["web", str(folder), *(["--runtime", str(runtime)] if runtime else [])]) == 0
    return folder


def stand_in_runtime(folder):
    """A runtime folder for the stand-in, as yet without Pyodide."""
    shutil.copytree(needs.HERE / "stand_in", folder)
    (folder / "pyxel.css").write_text("div#pyxel-screen { position: absolute; inset: 0 }")
    public = {name: value for name, value in vars(pyxel).items() if not name.startswith("_")}
    constants = {
        name: value
        for name, value in public.items()
        if name.isupper() and isinstance(value, int | str)
    }
    functions = [name for name, value in public.items() if name.islower() and callable(value)]
    (folder / "names.json").write_text(json.dumps([constants, functions]))
    return folder


def stand_in_host(scratch):
    """A folder to serve, with the site in cabinet/.

    Python takes seconds to start, so it starts once here and each page loads its memory.
    """
    pyodide, node, host = needs.pyodide(), needs.program("node"), scratch / "host"
    runtime = stand_in_runtime(scratch / "runtime")
    shutil.copytree(pyodide, runtime / "pyodide")
    build(host / "cabinet", runtime)
    script = f"(async () => {{ {_TAKE_SNAPSHOT} }})()"
    subprocess.run([node, "-e", script, pyodide, host / "pyodide.snapshot"], check=True)
    return host
