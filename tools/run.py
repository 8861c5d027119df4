"""Install the cabinet into .venv, then open it (`play`) or run the tests (`test`).

It needs only Python 3.11 or later. Further arguments go to `cabinet` or to pytest.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What each task installs, and the module that it then runs.
TASKS = {
    "play": (".", ["cabinet"]),
    "test": (".[test]", ["pytest", "--numprocesses", "auto", "--dist", "loadfile"]),
}


def install(task: str) -> None:
    """Only when the project has changed, so that later launches need no network."""
    stamp, project = ENVIRONMENT / f"{task}.installed", (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == project:
        return
    print(f"Installing into {ENVIRONMENT}", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", TASKS[task][0]]
    if subprocess.call(pip, cwd=ROOT):
        sys.exit("The install failed: pip's message above says why.")
    stamp.write_bytes(project)


def main(task: str = "", *arguments: str) -> int:
    if task not in TASKS:
        print(f"usage: python3 tools/run.py {'|'.join(TASKS)} [ARGUMENT ...]", file=sys.stderr)
        return 2
    install(task)
    command = [str(PYTHON), "-m", *TASKS[task][1], *arguments]
    return subprocess.call(command, cwd=ROOT if task == "test" else None)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
