"""Browser builds for the tests."""

import json
import shutil
import subprocess

import pyxel

from cabinet.cli import main
from tests.platforms import needs

_WARM_UP = """
    const [, folder, host] = process.argv;
    const { readFileSync, writeFileSync } = require("fs");
    const pyodide = await require(folder).loadPyodide({ _makeSnapshot: true });
    pyodide.runPython("import asyncio, json, pathlib, random, urllib.parse, zipfile");
    writeFileSync(`${host}/pyodide.snapshot`, pyodide.makeMemorySnapshot());

    pyodide.FS.writeFile("app.zip", readFileSync(`${host}/cabinet/poker-cabinet.pyxapp`));
    pyodide.runPython(`
        from compileall import compile_dir
        from py_compile import PycInvalidationMode
        zipfile.ZipFile("app.zip").extractall("/")
        app = pathlib.Path("/poker-cabinet")
        assert compile_dir(app, quiet=1, invalidation_mode=PycInvalidationMode.CHECKED_HASH)
        with zipfile.ZipFile("bytecode.zip", "w") as bytecode:
            for file in app.rglob("*.pyc"):
                bytecode.write(file)
    `);
    writeFileSync(`${host}/bytecode.zip`, pyodide.FS.readFile("bytecode.zip"));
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

    Python takes seconds to start and to compile the game, so it does both once here, and each
    page loads its memory and the bytecode.
    """
    pyodide, node, host = needs.pyodide(), needs.program("node"), scratch / "host"
    runtime = stand_in_runtime(scratch / "runtime")
    shutil.copytree(pyodide, runtime / "pyodide")
    build(host / "cabinet", runtime)
    script = f"(async () => {{ {_WARM_UP} }})()"
    subprocess.run([node, "-e", script, pyodide, host], check=True)
    return host
