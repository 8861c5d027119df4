"""Browser builds for the tests."""

import json
import shutil

import pyxel

from cabinet.cli import main
from tests.platforms import needs


def build(folder, runtime):
    assert main(["web", str(folder), "--runtime", str(runtime)]) == 0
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
