"""What these tests need from the machine. A lack skips a test, except in CI, where it fails."""

import os
import shutil
from importlib import import_module
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parent.parent


def lacking(what):
    reason = f"needs {what} (see .ci/install-platforms)"
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or lacking(names[0])


def module(name):
    try:
        return import_module(name)
    except ImportError:
        lacking(f"the Python package {name.partition('.')[0]}")


def pyodide():
    folder = HERE / "node_modules" / "pyodide"
    return folder if folder.is_dir() else lacking("the npm package pyodide")
