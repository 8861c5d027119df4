"""Install the cabinet into .venv, then open it (`play`) or run the tests (`test`).

`test --all` adds the slow tests, and the packages that they need.
It needs only Python 3.11 or later. Further arguments go to `cabinet` or to pytest.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

LEAST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What each task installs, and the module that it then runs.
_PYTEST = ["pytest", "--numprocesses", "auto", "--dist", "loadfile", "--no-loadscope-reorder"]
TASKS = {"play": (".", ["cabinet"]), "test": (".[test]", _PYTEST), "test-all": (".[dev]", _PYTEST)}
# Fails if the environment's Python is too old, or lacks one of the modules named after it.
_CHECK = f"""import sys, importlib.util as util
sys.exit(sys.version_info < {LEAST_PYTHON} or not all(map(util.find_spec, sys.argv[1:])))"""


def has(*modules: str) -> bool:
    try:
        checked = subprocess.run([str(PYTHON), "-I", "-c", _CHECK, *modules], capture_output=True)
    except OSError:
        return False
    return checked.returncode == 0


def install(task: str) -> None:
    """Only when the project has changed or moved, so that later launches need no network."""
    stamp = ENVIRONMENT / f"{task}.installed"
    project = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    unchanged = stamp.exists() and stamp.read_bytes() == project
    if unchanged and has("cabinet", "pyxel", TASKS[task][1][0]):
        return
    print(f"Installing into {ENVIRONMENT}", file=sys.stderr)
    # If it lost a module by itself, pip's own records can't be trusted either.
    if unchanged or not has("pip"):
        try:
            venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            sys.exit(f"{ENVIRONMENT} can't be made: {error}\nOn Debian, install python3-venv.")
    # Most of the packages' modules are never imported, so they are not compiled beforehand.
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--no-compile"]
    if subprocess.call([*pip, "--editable", TASKS[task][0]], cwd=ROOT):
        sys.exit("The install failed: pip's message above says why.")
    stamp.write_bytes(project)


def main(task: str = "", *arguments: str) -> int:
    if sys.version_info < LEAST_PYTHON:
        needed, running = ".".join(map(str, LEAST_PYTHON)), sys.version.split()[0]
        print(f"Poker Cabinet needs Python {needed} or later; this is {running}.", file=sys.stderr)
        return 2
    if task not in ("play", "test"):
        print("usage: python3 tools/run.py play | test [--all] [ARGUMENT ...]", file=sys.stderr)
        return 2
    if task == "test" and "--all" in arguments:
        task, arguments = "test-all", tuple(each for each in arguments if each != "--all")
        os.environ["CABINET_TESTS"] = "all"
    install(task)
    command = [str(PYTHON), "-m", *TASKS[task][1], *arguments]
    return subprocess.call(command, cwd=None if task == "play" else ROOT)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
